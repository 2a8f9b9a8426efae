// The line that an edge takes across the canvas.
#pragma once

#include <QPainterPath>
#include <QRectF>

#include <span>

namespace ansatz::gui {

// An S that leaves `from` and reaches `to` heading right.
QPainterPath graph_curve(QPointF from, QPointF to);

// That curve, unless it would run backwards or through one of the cards. Then the edge takes a
// horizontal lane that is clear of them. Edges on different tracks keep their distance.
QPainterPath graph_route(QPointF from, QPointF to, std::span<const QRectF> cards, int track);

}  // namespace ansatz::gui
