#include "gui/model/graph_edge_item.h"

#include <QGraphicsScene>
#include <QPainter>

#include "gui/common/text.h"
#include "gui/model/graph_node_item.h"
#include "gui/model/graph_route.h"
#include "gui/model/graph_style.h"

namespace ansatz::gui {
namespace {

// How far from its line an edge can be clicked.
constexpr double graph_edge_reach = 6;

}  // namespace

GraphEdgeItem::GraphEdgeItem(model::Edge edge, std::size_t index, Ends ends,
                             const core::Diagnostics& faults)
    : edge_(std::move(edge)), index_(index), ends_(ends) {
  setFlag(ItemIsSelectable);
  setZValue(-1);
  if (!faults.empty()) {
    severity_ = faults.front().severity;
    setToolTip(plain_tooltip(translated(faults.front().message)));
  }
}

QLineF GraphEdgeItem::span() const {
  return {ends_.from->output_point(edge_.output), ends_.to->input_point(ends_.slot)};
}

void GraphEdgeItem::follow_ends(std::span<const QRectF> cards, int track) {
  const QLineF line = span();
  if (!path_.isEmpty() && QLineF(path_.elementAt(0), path_.currentPosition()) == line &&
      track == track_) {
    return;
  }
  prepareGeometryChange();
  track_ = track;
  path_ = graph_route(line.p1(), line.p2(), cards, track);
  arrow_.clear();
  if (line.dx() < 0) {
    const QPointF middle = path_.pointAtPercent(0.5);
    arrow_ = QTransform::fromTranslate(middle.x(), middle.y())
                 .rotate(-path_.angleAtPercent(0.5))
                 .map(QPolygonF({{5, 0}, {-4, -4}, {-4, 4}}));
  }
  constexpr double reach = graph_edge_reach;
  bounds_ = path_.controlPointRect().adjusted(-reach, -reach, reach, reach);
}

QPainterPath GraphEdgeItem::shape() const {
  QPainterPathStroker stroker;
  stroker.setWidth(2 * graph_edge_reach);
  return stroker.createStroke(path_);
}

void GraphEdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                          QWidget* /*widget*/) {
  const QPalette palette = scene()->palette();
  QPen pen(graph_style::tint(palette.text().color(), 0.5, palette), 1.6);
  if (ends_.delayed) {
    pen = QPen(graph_style::group_colour(model::Group::combinations, palette), 2, Qt::DotLine);
  }
  if (severity_) {
    pen = QPen(graph_style::fault_colour(*severity_), 2, Qt::DashLine);
  }
  if (isSelected()) {
    pen.setColor(palette.color(QPalette::Active, QPalette::Highlight));
    pen.setWidthF(3);
  }
  painter->strokePath(path_, pen);
  if (!arrow_.isEmpty()) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(pen.color());
    painter->drawPolygon(arrow_);
  }
}

}  // namespace ansatz::gui
