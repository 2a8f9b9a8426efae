// The canvas of the node editor: it zooms and pans, and turns gestures into the editor's edits.
#pragma once

#include <QGraphicsView>

#include <optional>

#include "model/editing.h"

namespace ansatz::gui {

class GraphEditor;
class GraphScene;

class GraphView final : public QGraphicsView {
  Q_OBJECT

 public:
  GraphView(GraphEditor& editor, GraphScene& scene, QWidget* parent = nullptr);

  [[nodiscard]] const GraphScene& graph_scene() const { return scene_; }
  [[nodiscard]] double zoom() const { return transform().m11(); }
  [[nodiscard]] QRectF visible_area() const;

  void zoom_in();
  void zoom_out();
  // Shows the whole network, also when the view is resized, until the user zooms or pans.
  void fit();
  // Scrolls to the area, or fits the network if the area is too large for that.
  void bring_into_view(const QRectF& area);

  // Adds a node beside the selection, or else in the middle of the view, unless that is refused.
  bool add_node(const model::Node& node);

  // Outlines these nodes, and the edges between them, as a cycle that was refused.
  void mark_cycle(const model::Positions& nodes);
  [[nodiscard]] const model::Positions& marked_cycle() const { return cycle_; }

  // Where a pasted piece goes: under the pointer if that is over the canvas, else below the rest.
  [[nodiscard]] QPointF paste_corner() const;

  // Shown in the middle while there are no nodes.
  void set_placeholder(const QString& text);

 signals:
  // Why the connection under the pointer would be refused; empty when that no longer holds.
  void hint_changed(const QString& hint);
  void node_opened();

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragMoveEvent(QDragMoveEvent* event) override;
  void dragLeaveEvent(QDragLeaveEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void drawBackground(QPainter* painter, const QRectF& area) override;
  void drawForeground(QPainter* painter, const QRectF& area) override;

 private:
  // An edge that is being drawn, from an output or else backwards from an input.
  struct Wire {
    model::Edge edge;
    bool backwards = false;
    QPointF anchor;
    QPointF tip;
    bool landed = false;  // its tip is on another node, so both ends of `edge` are set
    bool allowed = false;
  };

  [[nodiscard]] double port_reach() const;
  [[nodiscard]] std::optional<Wire> wire_from(QPoint pointer) const;
  void pull_wire(QPoint pointer);
  void drop_wire();
  void zoom_about(QPoint pointer, double factor);
  void pan(QPoint pixels);
  void nudge(QPointF step);
  bool place_node(const model::Node& node, QPointF corner);
  void paint_cycle(QPainter& painter) const;

  GraphEditor& editor_;
  GraphScene& scene_;
  QString placeholder_;
  model::Positions cycle_;
  std::optional<Wire> wire_;
  std::optional<QPoint> pan_from_;
  std::optional<QPoint> press_;  // until the pointer has moved far enough to mean a drag
  bool space_held_ = false;
  bool fitted_ = true;
};

}  // namespace ansatz::gui
