#include "gui/model/graph_node_item.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

#include "gui/common/text.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_style.h"
#include "model/drawings.h"
#include "model/layer.h"

namespace ansatz::gui {
namespace {

constexpr double node_corner_radius = 6;
constexpr double node_port_radius = 4.5;
constexpr double node_line_height = 17;
constexpr double node_fault_line_height = 13;
// Below this zoom text cannot be read, and leaving it out keeps a large network fluid.
constexpr double node_text_zoom = 0.3;

void use_node_font(QPainter& painter, int pixels, QFont::Weight weight = QFont::Normal) {
  QFont font = painter.font();
  font.setPixelSize(pixels);
  font.setWeight(weight);
  // Hinted glyphs change their spacing with the zoom.
  font.setHintingPreference(QFont::PreferNoHinting);
  painter.setFont(font);
}

// Draws as much of the text as fits, and returns the part of the line that is still free.
QRectF draw_node_text(QPainter& painter, const QRectF& line, Qt::Alignment side,
                      const QString& text) {
  const double space = text.isEmpty() ? 0 : 6;
  const QFontMetricsF metrics(painter.font());
  const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
  painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
  const double taken = metrics.horizontalAdvance(shown) + space;
  return side == Qt::AlignLeft ? line.adjusted(taken, 0, 0, 0) : line.adjusted(0, 0, -taken, 0);
}

// One line for each fault, with the label of the option that it concerns.
QString node_fault_text(const model::Node& node, const std::string& path,
                        const core::Diagnostics& faults) {
  QStringList lines;
  for (const core::Diagnostic& fault : faults) {
    core::Text line = fault.message;
    for (const core::Property& property : node.type().properties) {
      if (core::is_within(fault.place.path, core::child(path, property.key))) {
        line = core::tr("%1: %2").with(property.label, fault.message);
      }
    }
    lines << translated(line);
  }
  return lines.join('\n');
}

QStringList node_marks(const model::NodeKind& node) {
  QStringList marks;
  if (node.frozen) {
    marks << GraphNodeItem::tr("frozen");
  }
  if (const auto* layer = dynamic_cast<const model::Layer*>(&node);
      layer != nullptr && !layer->weight_transforms.empty()) {
    marks << GraphNodeItem::tr("analog");
  }
  if (node.gradient) {
    marks << "∇ " + choice_label(*node.gradient);
  }
  return marks;
}

QString joined_numbers(const std::vector<int>& numbers, const QString& separator) {
  QStringList texts;
  for (const int number : numbers) {
    texts << QString::number(number);
  }
  return texts.join(separator);
}

}  // namespace

QString shape_text(const std::vector<int>& shape) {
  return joined_numbers(shape, " × ");
}

QString node_shape_text(const model::NodeSummary& summary, bool on_data) {
  const std::vector<int>& widths = summary.widths;
  const QString flat = widths.empty() ? QStringLiteral("?") : joined_numbers(widths, ", ");
  if (!on_data) {
    return (widths.size() > 1 ? QStringLiteral("N × (%1)") : QStringLiteral("N × %1")).arg(flat);
  }
  QStringList shapes;
  for (const std::vector<int>& shape : summary.shapes) {
    shapes << shape_text(shape);
  }
  return shapes.isEmpty() || shapes.contains("") ? flat : shapes.join(", ");
}

QPointF on_graph_grid(QPointF point) {
  constexpr double step = graph_style::grid_step;
  return {std::round(point.x() / step) * step, std::round(point.y() / step) * step};
}

GraphNodeItem::GraphNodeItem() {
  setFlags(ItemIsSelectable | ItemIsMovable | ItemSendsGeometryChanges);
}

void GraphNodeItem::mirror(const GraphEditor& editor, std::size_t index, std::size_t edges) {
  const model::Node& node = editor.graph().nodes[index];
  const model::NodeSummary& summary = editor.summary(index);
  const std::string path = editor.sheet().node_path(index);
  const core::Diagnostics faults = editor.faults(path);
  const QString fault_lines = node_fault_text(node, path, faults);
  const std::size_t weights = summary.parameters + summary.frozen;

  prepareGeometryChange();
  index_ = index;
  outputs_ = editor.outputs(index);
  rect_ = {0, 0, graph_style::node_width, graph_style::node_height(outputs_.size())};
  group_ = node->group();
  inputs_ = editor.inputs(index);
  const std::size_t least_edges = model::takes_any_count(*node) ? 1 : 2;
  slots_ = inputs_ == model::Inputs::several ? std::max(edges, least_edges) : 1;
  // A block's ends are its ports, and not the problem's variables.
  const bool is_port = group_ == model::Group::ends && editor.sheet().kind == Sheet::Kind::block;
  caption_ = {.title = translated(node.type().label),
              .detail = is_port ? QString() : translated(node->detail(editor.signature())),
              .id = QString::fromStdString(node->id),
              .shape = node_shape_text(summary, editor.on_data()),
              .parameters = weights == 0 ? QString() : tr("%1 params").arg(weights),
              .marks = node_marks(*node),
              .fault = fault_lines.section('\n', 0, 0),
              .severity = faults.empty() ? core::Severity::error : faults.front().severity};
  const QString about = faults.empty() ? translated(node.type().help) : fault_lines;
  const QString heading =
      caption_.detail.isEmpty() ? caption_.id : tr("%1 (%2)").arg(caption_.id, caption_.detail);
  setToolTip(plain_tooltip(heading + '\n' + about));
  // A node that is being dragged stays under the pointer while something else changes.
  if (home_ != editor.corner(index)) {
    home_ = editor.corner(index);
    setPos(home_);
  }
}

QPointF GraphNodeItem::input_point(std::optional<std::size_t> slot) const {
  const QPointF middle(card().left(), card().center().y());
  if (!slot || slots_ == 1) {
    return middle;
  }
  const double spacing =
      std::min(14.0, (rect_.height() - graph_style::port_spacing) / (slots_ - 1));
  return middle + QPointF(0, spacing * (*slot - (slots_ - 1) / 2.0));
}

QPointF GraphNodeItem::output_point(const std::string& name) const {
  const auto found = std::ranges::find(outputs_, name);
  if (found == outputs_.end()) {
    return card().bottomRight() - QPointF(0, node_corner_radius);
  }
  const double from_middle = (found - outputs_.begin()) - (outputs_.size() - 1) / 2.0;
  return {card().right(), card().center().y() + graph_style::port_spacing * from_middle};
}

std::optional<std::string> GraphNodeItem::nearest_output(QPointF point) const {
  if (outputs_.empty()) {
    return std::nullopt;
  }
  return std::ranges::min(outputs_, {}, [&](const std::string& name) {
    return std::abs(output_point(name).y() - point.y());
  });
}

QRectF GraphNodeItem::fault_rect() const {
  return {rect_.left() - 14, rect_.bottom() + 5, rect_.width() + 28,
          2 * node_fault_line_height + 5};
}

QRectF GraphNodeItem::boundingRect() const {
  const QRectF with_ports = rect_.adjusted(-7, caption_.marks.isEmpty() ? -4 : -11, 7, 4);
  return caption_.fault.isEmpty() ? with_ports : with_ports | fault_rect();
}

QPainterPath GraphNodeItem::shape() const {
  QPainterPath path;
  path.addRect(rect_);
  return path;
}

QVariant GraphNodeItem::itemChange(GraphicsItemChange change, const QVariant& value) {
  if (change == ItemPositionChange && value.toPointF() != home_) {
    return on_graph_grid(value.toPointF());
  }
  if (change == ItemSelectedHasChanged) {
    setZValue(value.toBool() ? 1 : 0);
  }
  return value;
}

void GraphNodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                          QWidget* /*widget*/) {
  const QPalette palette = scene()->palette();
  const QColor accent = graph_style::group_colour(group_, palette);
  const bool faulty = !caption_.fault.isEmpty();
  const QColor outline = faulty ? graph_style::fault_colour(caption_.severity)
                                : graph_style::tint(accent, 0.65, palette);
  if (isSelected()) {
    painter->setPen(QPen(palette.color(QPalette::Active, QPalette::Highlight), 2));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(rect_.adjusted(-2.5, -2.5, 2.5, 2.5), node_corner_radius + 2.5,
                             node_corner_radius + 2.5);
  }
  painter->setPen(QPen(outline, faulty ? 1.8 : 1));
  painter->setBrush(graph_style::tint(accent, isSelected() ? 0.2 : 0.1, palette));
  painter->drawRoundedRect(rect_, node_corner_radius, node_corner_radius);
  if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) <
      node_text_zoom) {
    return;
  }
  paint_ports(*painter, accent);
  paint_caption(*painter, accent);
  paint_marks(*painter, accent);
  if (faulty) {
    paint_fault(*painter);
  }
}

void GraphNodeItem::paint_ports(QPainter& painter, const QColor& colour) const {
  painter.setPen(QPen(colour, 1.5));
  if (takes_input()) {
    // A port for several edges is drawn long enough to hold them all.
    const QPointF radii(node_port_radius, node_port_radius);
    const QRectF port(input_point(0) - pos() - radii, input_point(slots_ - 1) - pos() + radii);
    painter.setBrush(scene()->palette().base());
    painter.drawRoundedRect(port, node_port_radius, node_port_radius);
  }
  painter.setBrush(colour);
  for (const std::string& name : outputs_) {
    painter.drawEllipse(output_point(name) - pos(), node_port_radius, node_port_radius);
  }
}

void GraphNodeItem::paint_caption(QPainter& painter, const QColor& accent) const {
  const QPalette palette = scene()->palette();
  const QColor text = palette.text().color();
  const QRectF first(11, 5, rect_.width() - 22, node_line_height);
  const QRectF second = first.translated(0, node_line_height - 1);
  const QRectF last = first.translated(0, rect_.height() - node_line_height - 10);

  use_node_font(painter, 12, QFont::DemiBold);
  painter.setPen(text);
  const QRectF beside_title = draw_node_text(painter, first, Qt::AlignLeft, caption_.title);
  use_node_font(painter, 11);
  const QRectF beside_id = draw_node_text(painter, second, Qt::AlignLeft, caption_.id);
  use_node_font(painter, 10);
  painter.setPen(graph_style::tint(text, 0.72, palette));
  const QRectF beside_shape = draw_node_text(painter, last, Qt::AlignLeft, caption_.shape);
  const QRectF below = draw_node_text(painter, beside_shape, Qt::AlignRight, caption_.parameters);

  // The detail goes beside the title if it fits, and else where there is most room.
  use_node_font(painter, 11);
  painter.setPen(accent);
  const bool fits =
      QFontMetricsF(painter.font()).horizontalAdvance(caption_.detail) <= beside_title.width();
  const QRectF line =
      fits ? beside_title : std::ranges::max({beside_title, beside_id, below}, {}, &QRectF::width);
  draw_node_text(painter, line, Qt::AlignRight, caption_.detail);
}

// As tabs on the card's upper edge, from the right.
void GraphNodeItem::paint_marks(QPainter& painter, const QColor& accent) const {
  use_node_font(painter, 10);
  double right = rect_.right() - node_corner_radius;
  for (const QString& mark : caption_.marks) {
    const double width = std::min(QFontMetricsF(painter.font()).horizontalAdvance(mark) + 9, right);
    const QRectF tab(right - width, -10, width, 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawRoundedRect(tab, 4, 4);
    painter.setPen(scene()->palette().base().color());
    draw_node_text(painter, tab.adjusted(4, 0, -2, 0), Qt::AlignLeft, mark);
    right -= width + 2;
  }
}

// Two lines fit between nodes. The tooltip and the inspector have the rest.
void GraphNodeItem::paint_fault(QPainter& painter) const {
  const QPalette palette = scene()->palette();
  const QColor colour = graph_style::fault_colour(caption_.severity);
  QRectF box = fault_rect();
  const QRectF line(box.left() + 5, box.top() + 2, box.width() - 10, node_fault_line_height);
  use_node_font(painter, 10);
  QTextLayout layout(caption_.fault, painter.font());
  layout.beginLayout();
  QTextLine first = layout.createLine();
  first.setLineWidth(line.width());
  layout.endLayout();
  const QString rest = caption_.fault.mid(first.textLength());
  box.setHeight(box.height() - (rest.isEmpty() ? node_fault_line_height : 0));

  painter.setPen(Qt::NoPen);
  painter.setBrush(graph_style::tint(colour, 0.16, palette));
  painter.drawRoundedRect(box, 4, 4);
  painter.setPen(palette.text().color());
  draw_node_text(painter, line, Qt::AlignLeft, caption_.fault.left(first.textLength()).trimmed());
  draw_node_text(painter, line.translated(0, node_fault_line_height), Qt::AlignLeft, rest);
}

}  // namespace ansatz::gui
