// The menu of usual conditions for an edge or a face.
#pragma once

#include <QMenu>

#include "gui/problem/families.h"

namespace ansatz::gui {

// Its entries are named "offer_" and the offer's name.
QMenu* boundary_menu(const problem::Equations& problem, const QString& face,
                     const std::function<void(const BoundaryOffer&)>& take, QWidget* parent);

}  // namespace ansatz::gui
