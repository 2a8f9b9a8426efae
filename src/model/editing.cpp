#include "model/editing.h"

#include <algorithm>
#include <map>

#include "model/wiring.h"

namespace ansatz::model {
namespace {

class UnusedIds {
 public:
  explicit UnusedIds(const Graph& graph) {
    for (const Node& node : graph.nodes) {
      taken_.insert(node->id);
    }
  }

  // Whether the id was free. It no longer is.
  bool take(const std::string& id) { return !id.empty() && taken_.insert(id).second; }

  std::string take_numbered(const std::string& stem) {
    std::string id;
    do {
      id = stem + std::to_string(++last_numbers_[stem]);
    } while (!take(id));
    return id;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> last_numbers_;
};

// "hidden12" gives "hidden".
std::string stem_of(const Node& node) {
  const std::string stem = node->id.substr(0, node->id.find_last_not_of("0123456789") + 1);
  return stem.empty() ? node.type().name : stem;
}

template <class Item>
void erase_positions(std::vector<Item>& items, const Positions& positions) {
  std::vector<Item> kept;
  for (std::size_t position = 0; position < items.size(); ++position) {
    if (!positions.contains(position)) {
      kept.push_back(std::move(items[position]));
    }
  }
  items = std::move(kept);
}

}  // namespace

core::Text connection_fault(const Graph& graph, const Edge& edge) {
  const Wiring wiring(graph);
  const auto from = wiring.find(edge.from);
  const auto to = wiring.find(edge.to);
  if (!from || !to) {
    return core::tr("There is no node \"%1\".").with(from ? edge.to : edge.from);
  }
  const std::vector<std::string> outputs = graph.nodes[*from]->outputs();
  if (std::ranges::find(outputs, edge.output) == outputs.end()) {
    return core::tr("\"%1\" has no such output.").with(edge.from);
  }
  if (*from == *to) {
    return core::tr("A node cannot feed itself.");
  }
  if (graph.nodes[*to]->inputs() == Inputs::none) {
    return core::tr("\"%1\" takes no input.").with(edge.to);
  }
  if (std::ranges::find(graph.edges, edge) != graph.edges.end()) {
    return core::tr("\"%1\" is already connected to \"%2\".").with(edge.from, edge.to);
  }
  if (wiring.leading_to({*from})[*to]) {
    return core::tr("That would close a cycle: \"%1\" already leads to \"%2\".")
        .with(edge.to, edge.from);
  }
  return size_fault(graph.nodes.size(), graph.edges.size() + 1);
}

void connect(Graph& graph, const Edge& edge) {
  const auto to = Wiring(graph).find(edge.to);
  if (graph.nodes[to.value()]->inputs() == Inputs::one) {
    std::erase_if(graph.edges, [&edge](const Edge& old) { return old.to == edge.to; });
  }
  graph.edges.push_back(edge);
}

std::string free_id(const Graph& graph, std::string_view stem) {
  return UnusedIds(graph).take_numbered(std::string(stem));
}

void remove(Graph& graph, const Positions& nodes, const Positions& edges) {
  const Wiring wiring(graph);
  Positions doomed = edges;
  for (const std::size_t node : nodes) {
    for (const Link& link : wiring.incoming(node)) {
      doomed.insert(link.edge);
    }
    for (const Link& link : wiring.outgoing(node)) {
      doomed.insert(link.edge);
    }
  }
  erase_positions(graph.edges, doomed);
  erase_positions(graph.nodes, nodes);
}

Positions loose_edges(const Graph& graph) {
  const Wiring wiring(graph);
  Positions loose;
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    if (!wiring.find(graph.edges[edge].from) || !wiring.find(graph.edges[edge].to)) {
      loose.insert(edge);
    }
  }
  return loose;
}

core::Text rename_fault(const Graph& graph, std::size_t node, const std::string& id) {
  if (id.empty()) {
    return core::tr("The id cannot be empty.");
  }
  if (Wiring(graph).find(id).value_or(node) != node) {
    return core::tr("Another node is called \"%1\"; choose a different id.").with(id);
  }
  return {};
}

void rename(Graph& graph, std::size_t node, const std::string& id) {
  const std::string old = graph.nodes[node]->id;
  // The edges of a shared id belong to its first node.
  if (Wiring(graph).find(old) == node) {
    for (Edge& edge : graph.edges) {
      edge.from = edge.from == old ? id : edge.from;
      edge.to = edge.to == old ? id : edge.to;
    }
  }
  graph.nodes[node]->id = id;
}

Graph extract(const Graph& graph, const Positions& nodes) {
  const Wiring wiring(graph);
  Graph piece;
  for (const std::size_t node : nodes) {
    piece.nodes.push_back(graph.nodes[node]);
    for (const Link& link : wiring.incoming(node)) {
      if (nodes.contains(link.from)) {
        piece.edges.push_back(graph.edges[link.edge]);
      }
    }
  }
  return piece;
}

Positions insert(Graph& graph, const Graph& piece) {
  const Wiring wiring(piece);
  UnusedIds ids(graph);
  const std::size_t first = graph.nodes.size();
  Positions added;
  for (Node node : piece.nodes) {
    if (!ids.take(node->id)) {
      node->id = ids.take_numbered(stem_of(node));
    }
    added.insert(graph.nodes.size());
    graph.nodes.push_back(std::move(node));
  }
  for (std::size_t node = 0; node < piece.nodes.size(); ++node) {
    for (const Link& link : wiring.incoming(node)) {
      graph.edges.push_back({.from = graph.nodes[first + link.from]->id,
                             .output = piece.edges[link.edge].output,
                             .to = graph.nodes[first + link.to]->id});
    }
  }
  return added;
}

}  // namespace ansatz::model
