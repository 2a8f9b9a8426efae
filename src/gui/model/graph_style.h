// The sizes and colours that the parts of the node editor share. Sizes are in scene units, which
// are pixels at a zoom of 1.
#pragma once

#include <QColor>
#include <QPalette>

#include "model/graph.h"

namespace ansatz::gui::graph_style {

constexpr double node_width = 150;
constexpr double node_gap = 40;
constexpr double grid_step = 10;
constexpr double port_spacing = 20;

double node_height(std::size_t outputs);

QColor group_colour(model::Group group, const QPalette& palette);
QColor fault_colour(core::Severity severity);

// `share` of `colour` over the canvas's background.
QColor tint(const QColor& colour, double share, const QPalette& palette);

}  // namespace ansatz::gui::graph_style
