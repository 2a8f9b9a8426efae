#include "gui/model/graph_scene.h"

#include <algorithm>
#include <utility>

#include "gui/model/graph_edge_item.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_node_item.h"
#include "gui/model/graph_style.h"
#include "model/composition.h"
#include "model/wiring.h"

namespace ansatz::gui {

GraphScene::GraphScene(const GraphEditor& editor, QObject* parent)
    : QGraphicsScene(parent), editor_(editor) {
  // Items move and are replaced too often for an index to pay.
  setItemIndexMethod(NoIndex);
  // Room to pan around every position that the layout allows.
  constexpr double reach = 2e6;
  setSceneRect(-reach, -reach, 2 * reach, 2 * reach);
  connect(&editor, &GraphEditor::changed, this, &GraphScene::mirror);
  connect(this, &QGraphicsScene::selectionChanged, this, &GraphScene::updated);
  mirror();
}

// The base class reports that the selection is gone, when nobody may look at this class any more.
GraphScene::~GraphScene() {
  disconnect();
}

void GraphScene::mirror() {
  QSignalBlocker quiet(this);
  std::vector<model::Edge> selected_edges;
  for (const GraphEdgeItem* item : std::exchange(edges_, {})) {
    if (item->isSelected()) {
      selected_edges.push_back(item->edge());
    }
    delete item;
  }
  match_nodes();

  const model::Graph& graph = editor_.graph();
  const model::Wiring wiring(graph);
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    nodes_[node]->mirror(editor_, node, wiring.incoming(node).size());
    const bool delayed = graph.nodes[node].as<model::DelayNode>() != nullptr;
    std::size_t slot = 0;
    for (const model::Link& link : wiring.incoming(node)) {
      const model::Edge& edge = graph.edges[link.edge];
      auto* item =
          new GraphEdgeItem(edge, link.edge, {nodes_[link.from], nodes_[node], slot++, delayed},
                            editor_.faults(editor_.sheet().edge_path(link.edge)));
      addItem(item);
      item->setSelected(std::ranges::find(selected_edges, edge) != selected_edges.end());
      edges_.push_back(item);
    }
  }
  route_edges();
  quiet.unblock();
  emit updated();
}

// Gives each node the item that showed its id, so that the selection survives edits and undo.
void GraphScene::match_nodes() {
  const std::vector<model::Node>& nodes = editor_.graph().nodes;
  std::vector<GraphNodeItem*> old =
      std::exchange(nodes_, std::vector<GraphNodeItem*>(nodes.size()));
  std::multimap<QString, std::size_t> by_id;
  for (std::size_t position = 0; position < old.size(); ++position) {
    by_id.emplace(old[position]->caption().id, position);
  }
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const auto [first, last] = by_id.equal_range(QString::fromStdString(nodes[node]->id));
    if (first != last) {
      nodes_[node] = std::exchange(old[first->second], nullptr);
      by_id.erase(first);
    }
  }
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    // A new id in the place of one that has gone is the same node, renamed.
    if (nodes_[node] == nullptr && old.size() == nodes.size()) {
      nodes_[node] = std::exchange(old[node], nullptr);
    }
    if (nodes_[node] == nullptr) {
      nodes_[node] = new GraphNodeItem;
      addItem(nodes_[node]);
    }
  }
  qDeleteAll(old);
}

void GraphScene::route_edges() {
  std::vector<QRectF> cards;
  cards.reserve(nodes_.size());
  for (const GraphNodeItem* node : nodes_) {
    cards.push_back(node->card());
  }
  // Edges that lead back above one row take turns on a few tracks, the shortest innermost.
  constexpr int tracks = 4;
  std::multimap<double, GraphEdgeItem*> leading_back;
  for (GraphEdgeItem* edge : edges_) {
    if (const double reach = -edge->span().dx(); reach > 0) {
      leading_back.emplace(reach, edge);
    } else {
      edge->follow_ends(cards, 0);
    }
  }
  std::map<double, int> taken;
  for (const auto& [reach, edge] : leading_back) {
    const double row = std::max(edge->ends().from->y(), edge->ends().to->y());
    edge->follow_ends(cards, taken[row]++ % tracks);
  }
}

const GraphNodeItem* GraphScene::node_near(QPointF point, double reach) const {
  for (const double margin : {0.0, reach}) {
    const QRectF around = QRectF(point, QSizeF(1, 1)).adjusted(-margin, -margin, margin, margin);
    for (QGraphicsItem* item : items(around)) {
      if (const auto* node = qgraphicsitem_cast<GraphNodeItem*>(item)) {
        return node;
      }
    }
  }
  return nullptr;
}

QRectF GraphScene::selected_cards() const {
  QRectF bounds;
  for (const GraphNodeItem* node : nodes_) {
    if (node->isSelected()) {
      bounds |= node->card();
    }
  }
  return bounds;
}

QPointF GraphScene::free_corner(QPointF wanted, const QRectF& area) const {
  using graph_style::node_gap;
  const QSizeF size(graph_style::node_width, 3 * graph_style::port_spacing);
  const auto is_free = [&](QPointF corner) {
    constexpr double margin = node_gap - 1;
    const QRectF room = QRectF(corner, size).adjusted(-margin, -margin, margin, margin);
    return std::ranges::none_of(
        nodes_, [&room](const GraphNodeItem* node) { return node->card().intersects(room); });
  };
  const auto cost = [&](QPointF corner) {
    const bool outside = !area.contains(QRectF(corner, size));
    return std::pair(outside, (corner - wanted).manhattanLength());
  };

  constexpr int steps = 12;
  const QPointF step((size.width() + node_gap) / 2, (size.height() + node_gap) / 2);
  std::vector<QPointF> candidates;
  for (int row = steps; row >= -steps; --row) {
    for (int column = steps; column >= -steps; --column) {
      candidates.push_back(on_graph_grid(wanted + QPointF(column * step.x(), row * step.y())));
    }
  }
  std::ranges::stable_sort(candidates, {}, cost);
  const auto found = std::ranges::find_if(candidates, is_free);
  return found == candidates.end() ? corner_below_all() : *found;
}

QPointF GraphScene::corner_below_all() const {
  QRectF bounds;
  for (const GraphNodeItem* node : nodes_) {
    bounds |= node->card();
  }
  return on_graph_grid(bounds.bottomLeft() + QPointF(0, 1.5 * graph_style::node_gap));
}

GraphSelection GraphScene::selection() const {
  GraphSelection selection;
  for (const GraphNodeItem* node : nodes_) {
    if (node->isSelected()) {
      selection.nodes.insert(node->index());
    }
  }
  for (const GraphEdgeItem* edge : edges_) {
    if (edge->isSelected()) {
      selection.edges.insert(edge->index());
    }
  }
  return selection;
}

void GraphScene::select(const GraphSelection& selection) {
  QSignalBlocker quiet(this);
  for (GraphNodeItem* node : nodes_) {
    node->setSelected(selection.nodes.contains(node->index()));
  }
  for (GraphEdgeItem* edge : edges_) {
    edge->setSelected(selection.edges.contains(edge->index()));
  }
  quiet.unblock();
  emit updated();
}

std::map<std::size_t, QPointF> GraphScene::displaced_corners() const {
  std::map<std::size_t, QPointF> corners;
  for (const GraphNodeItem* node : nodes_) {
    if (node->displaced()) {
      corners.emplace(node->index(), node->pos());
    }
  }
  return corners;
}

}  // namespace ansatz::gui
