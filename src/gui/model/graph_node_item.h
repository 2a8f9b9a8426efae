// A node on the canvas: a card with its ports, and below it the message of its first fault.
#pragma once

#include <QCoreApplication>
#include <QGraphicsItem>

#include <optional>

#include "model/network.h"

namespace ansatz::gui {

class GraphEditor;

// What a card says.
struct NodeCaption {
  QString title;
  QString detail;
  QString id;
  QString shape;
  QString parameters;
  QStringList marks;  // "frozen", "analog", and a gradient rule that is not automatic
  QString fault;      // empty for none
  core::Severity severity = core::Severity::error;
};

class GraphNodeItem final : public QGraphicsItem {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::GraphNodeItem)

 public:
  enum { Type = UserType + 1 };

  GraphNodeItem();

  // Mirrors the editor's node at `index`, at which `edges` edges end.
  void mirror(const GraphEditor& editor, std::size_t index, std::size_t edges);

  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const NodeCaption& caption() const { return caption_; }
  // Whether it has been dragged away from where the editor has it.
  [[nodiscard]] bool displaced() const { return pos() != home_; }

  // These are in scene coordinates.
  [[nodiscard]] QRectF card() const { return rect_.translated(pos()); }
  // Where the `slot`th of its edges ends; without a slot, the middle of its input port.
  [[nodiscard]] QPointF input_point(std::optional<std::size_t> slot = {}) const;
  // A name that it does not have gives the card's lower corner.
  [[nodiscard]] QPointF output_point(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> nearest_output(QPointF point) const;
  [[nodiscard]] bool takes_input() const { return inputs_ != model::Inputs::none; }

  [[nodiscard]] int type() const override { return Type; }
  [[nodiscard]] QRectF boundingRect() const override;
  [[nodiscard]] QPainterPath shape() const override;
  void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

 protected:
  QVariant itemChange(GraphicsItemChange change, const QVariant& value) override;

 private:
  [[nodiscard]] QRectF fault_rect() const;
  void paint_ports(QPainter& painter, const QColor& colour) const;
  void paint_caption(QPainter& painter, const QColor& accent) const;
  void paint_marks(QPainter& painter, const QColor& accent) const;
  void paint_fault(QPainter& painter) const;

  std::size_t index_ = 0;
  QPointF home_;
  QRectF rect_;
  NodeCaption caption_;
  model::Group group_ = model::Group::layers;
  model::Inputs inputs_ = model::Inputs::one;
  std::size_t slots_ = 1;
  std::vector<std::string> outputs_;
};

// "16 × 28 × 28".
QString shape_text(const std::vector<int>& shape);

// On data, that of one sample at each output. For equations, "N × 20" for N points of 20 features,
// and "N × (2, 3)" for two outputs.
QString node_shape_text(const model::NodeSummary& summary, bool on_data);

// The nearest point of the grid on which nodes are placed.
QPointF on_graph_grid(QPointF point);

}  // namespace ansatz::gui
