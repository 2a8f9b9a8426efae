#include "gui/model/graph_view.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

#include "gui/common/text.h"
#include "gui/model/graph_edge_item.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_node_item.h"
#include "gui/model/graph_route.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_style.h"
#include "gui/model/node_palette.h"

namespace ansatz::gui {
namespace {

constexpr double graph_min_zoom = 0.02;
constexpr double graph_max_zoom = 3;
constexpr double graph_zoom_step = 1.2;
constexpr QPointF graph_card_middle(graph_style::node_width / 2, 1.5 * graph_style::port_spacing);

// QGraphicsScene extends a selection with Control alone.
void treat_shift_as_control(QMouseEvent& event) {
  if (event.modifiers().testFlag(Qt::ShiftModifier)) {
    event.setModifiers(event.modifiers() | Qt::ControlModifier);
  }
}

QPointF graph_arrow_direction(int key) {
  return QPoint(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
}

}  // namespace

GraphView::GraphView(GraphEditor& editor, GraphScene& scene, QWidget* parent)
    : QGraphicsView(&scene, parent), editor_(editor), scene_(scene) {
  setObjectName("model_canvas");
  setAccessibleName(tr("Network"));
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setDragMode(RubberBandDrag);
  setTransformationAnchor(NoAnchor);
  viewport()->setMouseTracking(true);
  connect(&editor, &GraphEditor::replaced, this, [this] {
    scene_.select({});
    fit();
  });
  connect(&editor, &GraphEditor::cycle_refused, this, &GraphView::mark_cycle);
  connect(&editor, &GraphEditor::changed, this, [this] {
    // After an undo, the network may lie somewhere else altogether.
    if (scene_.items(visible_area(), Qt::IntersectsItemBoundingRect).isEmpty()) {
      fit();
    }
    viewport()->update();
  });
}

QRectF GraphView::visible_area() const {
  return mapToScene(viewport()->rect()).boundingRect();
}

void GraphView::zoom_in() {
  zoom_about(viewport()->rect().center(), graph_zoom_step);
}

void GraphView::zoom_out() {
  zoom_about(viewport()->rect().center(), 1 / graph_zoom_step);
}

void GraphView::zoom_about(QPoint pointer, double factor) {
  const QPointF anchor = mapToScene(pointer);
  const double wanted = std::clamp(zoom() * factor, graph_min_zoom, graph_max_zoom);
  setTransform(QTransform::fromScale(wanted, wanted));
  pan(pointer - mapFromScene(anchor));
}

void GraphView::pan(QPoint pixels) {
  fitted_ = false;
  horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
  verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphView::fit() {
  constexpr double margin = 16;
  const QRectF bounds = scene_.itemsBoundingRect().adjusted(-margin, -margin, margin, margin);
  const double filling =
      std::min(viewport()->width() / bounds.width(), viewport()->height() / bounds.height());
  const double wanted = std::clamp(filling, graph_min_zoom, 1.0);
  setTransform(QTransform::fromScale(wanted, wanted));
  centerOn(bounds.center());
  fitted_ = true;
}

void GraphView::bring_into_view(const QRectF& area) {
  const QRectF visible = visible_area();
  if (area.isEmpty() || visible.contains(area)) {
    return;
  }
  if (fitted_ || area.width() > visible.width() || area.height() > visible.height()) {
    fit();
  } else {
    ensureVisible(area);
  }
}

void GraphView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  if (fitted_) {
    fit();
  }
}

bool GraphView::add_node(const model::Node& node) {
  const QRectF selected = scene_.selected_cards();
  const QPointF wanted = selected.isEmpty()
                             ? visible_area().center() - graph_card_middle
                             : selected.topRight() + QPointF(graph_style::node_gap, 0);
  const bool added = place_node(node, scene_.free_corner(wanted, visible_area()));
  bring_into_view(scene_.selected_cards());
  return added;
}

bool GraphView::place_node(const model::Node& node, QPointF corner) {
  const QString text = tr("Add node: %1").arg(translated(node.type().label));
  const model::Positions added = editor_.insert(text, {{.nodes = {node}}}, on_graph_grid(corner));
  scene_.select({.nodes = added});
  return !added.empty();
}

void GraphView::mark_cycle(const model::Positions& nodes) {
  cycle_ = nodes;
  viewport()->update();
}

QPointF GraphView::paste_corner() const {
  const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
  if (viewport()->underMouse() && scene_.node_near(mapToScene(pointer), port_reach()) == nullptr) {
    return on_graph_grid(mapToScene(pointer));
  }
  return scene_.corner_below_all();
}

void GraphView::set_placeholder(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

// Ports are easier to hit than they look, but must leave room to grab a small card.
double GraphView::port_reach() const {
  return std::clamp(10 / zoom(), 8.0, 24.0);
}

std::optional<GraphView::Wire> GraphView::wire_from(QPoint pointer) const {
  const QPointF point = mapToScene(pointer);
  const GraphNodeItem* node = scene_.node_near(point, port_reach());
  if (node == nullptr) {
    return std::nullopt;
  }
  const std::string& id = editor_.graph().nodes[node->index()]->id;
  const auto within_reach = [&](QPointF port) {
    return QLineF(port, point).length() <= port_reach();
  };
  const auto output = node->nearest_output(point);
  if (output && within_reach(node->output_point(*output))) {
    return Wire{{.from = id, .output = *output}, false, node->output_point(*output), point};
  }
  if (node->takes_input() && within_reach(node->input_point())) {
    return Wire{{.to = id}, true, node->input_point(), point};
  }
  return std::nullopt;
}

// The whole card of another node takes the wire, not only its port.
void GraphView::pull_wire(QPoint pointer) {
  Wire& wire = *wire_;
  wire.tip = mapToScene(pointer);
  const GraphNodeItem* node = scene_.node_near(wire.tip, port_reach());
  wire.landed = node != nullptr && QLineF(wire.anchor, wire.tip).length() > 2 * port_reach();
  core::Text fault;
  if (wire.landed) {
    const std::string& id = editor_.graph().nodes[node->index()]->id;
    if (wire.backwards) {
      wire.edge.from = id;
      wire.edge.output = node->nearest_output(wire.tip).value_or("");
    } else {
      wire.edge.to = id;
    }
    fault = editor_.connection_fault(wire.edge);
    wire.allowed = fault.empty();
    if (wire.allowed) {
      wire.tip = wire.backwards ? node->output_point(wire.edge.output) : node->input_point();
    }
  }
  emit hint_changed(translated(fault));
  mark_cycle(fault.empty() ? model::Positions() : editor_.cycle_through(wire.edge));
}

void GraphView::drop_wire() {
  wire_.reset();
  emit hint_changed({});
  mark_cycle({});
}

void GraphView::mousePressEvent(QMouseEvent* event) {
  const bool left = event->button() == Qt::LeftButton;
  if (event->button() == Qt::MiddleButton || (left && space_held_)) {
    pan_from_ = event->pos();
    viewport()->setCursor(Qt::ClosedHandCursor);
  } else if (left) {
    wire_ = wire_from(event->pos());
    if (!wire_) {
      press_ = event->pos();
      treat_shift_as_control(*event);
      QGraphicsView::mousePressEvent(event);
    }
  } else if (QGraphicsItem* item = itemAt(event->pos()); item != nullptr && !item->isSelected()) {
    // The context menu that follows acts on what was clicked.
    scene_.clearSelection();
    item->setSelected(true);
  }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
  if (pan_from_) {
    pan(event->pos() - *std::exchange(pan_from_, event->pos()));
  } else if (wire_) {
    pull_wire(event->pos());
  } else if (event->buttons() == Qt::NoButton) {
    const Qt::CursorShape over_item = wire_from(event->pos()) ? Qt::CrossCursor : Qt::ArrowCursor;
    viewport()->setCursor(space_held_ ? Qt::OpenHandCursor : over_item);
  } else if (!press_ ||
             (event->pos() - *press_).manhattanLength() >= QApplication::startDragDistance()) {
    press_.reset();
    treat_shift_as_control(*event);
    QGraphicsView::mouseMoveEvent(event);
    scene_.route_edges();
  }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
  if (pan_from_) {
    pan_from_.reset();
    viewport()->setCursor(space_held_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
  } else if (wire_) {
    pull_wire(event->pos());
    const Wire wire = *wire_;
    drop_wire();
    if (wire.landed) {
      editor_.link(wire.edge);
    }
  } else if (event->button() == Qt::LeftButton) {
    // The scene takes a release for a click only if it is exactly where the press was.
    const QPoint place = std::exchange(press_, std::nullopt).value_or(event->pos());
    QMouseEvent release(event->type(), place, viewport()->mapToGlobal(place), event->button(),
                        event->buttons(), event->modifiers());
    treat_shift_as_control(release);
    QGraphicsView::mouseReleaseEvent(&release);
    editor_.move(scene_.displaced_corners());
  }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
  mousePressEvent(event);
  if (press_ && event->modifiers() == Qt::NoModifier &&
      scene_.node_near(mapToScene(event->pos()), 0) != nullptr) {
    emit node_opened();
  }
}

void GraphView::wheelEvent(QWheelEvent* event) {
  constexpr double notch = 120;
  const QPoint turn = event->angleDelta();
  if (std::abs(turn.x()) > std::abs(turn.y())) {
    pan({turn.x() / 2, 0});
  } else {
    zoom_about(event->position().toPoint(), std::pow(graph_zoom_step, turn.y() / notch));
  }
}

void GraphView::nudge(QPointF step) {
  std::map<std::size_t, QPointF> corners;
  QString merge_key = "nudge";
  for (const std::size_t node : scene_.selection().nodes) {
    corners.emplace(node, editor_.corner(node) + step);
    merge_key += ' ' + QString::number(node);
  }
  editor_.move(corners, merge_key);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
  const QPointF arrow = graph_arrow_direction(event->key());
  if (event->key() == Qt::Key_Space) {
    space_held_ = true;
    viewport()->setCursor(pan_from_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
  } else if (event->key() == Qt::Key_Escape && wire_) {
    drop_wire();
  } else if (event->key() == Qt::Key_Escape) {
    scene_.select({});
  } else if (arrow.isNull()) {
    event->ignore();
  } else if (scene_.selection().nodes.empty()) {
    pan((-graph_style::node_gap * arrow).toPoint());
  } else {
    nudge(graph_style::grid_step * arrow);
  }
}

void GraphView::keyReleaseEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
    space_held_ = false;
    viewport()->setCursor(Qt::ArrowCursor);
  }
  QGraphicsView::keyReleaseEvent(event);
}

void GraphView::focusOutEvent(QFocusEvent* event) {
  space_held_ = false;
  QGraphicsView::focusOutEvent(event);
}

void GraphView::dragEnterEvent(QDragEnterEvent* event) {
  dragMoveEvent(event);
}

void GraphView::dragMoveEvent(QDragMoveEvent* event) {
  event->setAccepted(dragged_node(*event->mimeData()).has_value());
}

// The scene never heard of the drag, and QGraphicsView would complain of that.
void GraphView::dragLeaveEvent(QDragLeaveEvent* event) {
  event->accept();
}

void GraphView::dropEvent(QDropEvent* event) {
  if (const std::optional<model::Node> node = dragged_node(*event->mimeData())) {
    event->acceptProposedAction();
    place_node(*node, mapToScene(event->position().toPoint()) - graph_card_middle);
    setFocus();
  }
}

void GraphView::drawBackground(QPainter* painter, const QRectF& area) {
  painter->fillRect(area, palette().base());
  constexpr double least_pixels_between_dots = 14;
  double step = 2 * graph_style::grid_step;
  while (step * zoom() < least_pixels_between_dots) {
    step *= 2;
  }
  const QPointF first(std::floor(area.left() / step) * step, std::floor(area.top() / step) * step);
  QPolygonF dots;
  for (int row = 0; row <= area.height() / step + 1; ++row) {
    for (int column = 0; column <= area.width() / step + 1; ++column) {
      dots << first + step * QPointF(column, row);
    }
  }
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing, false);
  painter->setPen(QPen(graph_style::tint(palette().text().color(), 0.25, palette()), 0));
  painter->drawPoints(dots);
  painter->restore();
}

void GraphView::paint_cycle(QPainter& painter) const {
  painter.save();
  painter.setPen(QPen(graph_style::fault_colour(core::Severity::error), 2.5));
  painter.setBrush(Qt::NoBrush);
  for (const GraphNodeItem* node : scene_.nodes()) {
    if (cycle_.contains(node->index())) {
      painter.drawRoundedRect(node->card(), 6, 6);
    }
  }
  for (const GraphEdgeItem* edge : scene_.edges()) {
    if (cycle_.contains(edge->ends().from->index()) && cycle_.contains(edge->ends().to->index())) {
      painter.drawPath(edge->path());
    }
  }
  painter.restore();
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
  if (!cycle_.empty()) {
    paint_cycle(*painter);
  }
  if (wire_) {
    const bool refused = wire_->landed && !wire_->allowed;
    const QColor colour =
        refused ? graph_style::fault_colour(core::Severity::error) : palette().highlight().color();
    const QPainterPath path = wire_->backwards ? graph_curve(wire_->tip, wire_->anchor)
                                               : graph_curve(wire_->anchor, wire_->tip);
    painter->strokePath(path, QPen(colour, 2, wire_->landed ? Qt::SolidLine : Qt::DashLine));
  }
  if (scene_.nodes().empty()) {
    painter->save();
    painter->resetTransform();
    painter->setPen(graph_style::tint(palette().text().color(), 0.7, palette()));
    painter->drawText(viewport()->rect().adjusted(80, 0, -80, 0),
                      Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    painter->restore();
  }
}

}  // namespace ansatz::gui
