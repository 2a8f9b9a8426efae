// Mirrors the editor's network as items, which follow their nodes by id, and holds the selection.
#pragma once

#include <QGraphicsScene>

#include <map>

#include "model/editing.h"

namespace ansatz::gui {

class GraphEdgeItem;
class GraphEditor;
class GraphNodeItem;

struct GraphSelection {
  model::Positions nodes;
  model::Positions edges;
};

class GraphScene final : public QGraphicsScene {
  Q_OBJECT

 public:
  explicit GraphScene(const GraphEditor& editor, QObject* parent = nullptr);
  ~GraphScene() override;

  // In the graph's order. Edges that name no node have no item.
  [[nodiscard]] const std::vector<GraphNodeItem*>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<GraphEdgeItem*>& edges() const { return edges_; }

  // The topmost node whose card lies within `reach` of the point, or null.
  [[nodiscard]] const GraphNodeItem* node_near(QPointF point, double reach) const;
  [[nodiscard]] QRectF selected_cards() const;

  // A top left corner near `wanted` at which a new node covers no other, inside `area` if it can.
  [[nodiscard]] QPointF free_corner(QPointF wanted, const QRectF& area) const;
  [[nodiscard]] QPointF corner_below_all() const;

  [[nodiscard]] GraphSelection selection() const;
  void select(const GraphSelection& selection);

  // Makes the edges follow nodes that are being dragged.
  void route_edges();
  [[nodiscard]] std::map<std::size_t, QPointF> displaced_corners() const;

 signals:
  // The items are up to date with the editor, or the selection has changed.
  void updated();

 private:
  void mirror();
  void match_nodes();

  const GraphEditor& editor_;
  std::vector<GraphNodeItem*> nodes_;
  std::vector<GraphEdgeItem*> edges_;
};

}  // namespace ansatz::gui
