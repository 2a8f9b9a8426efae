#include "model/editing.h"

#include <algorithm>

#include "model/composition.h"
#include "model/drawings.h"

namespace ansatz::model {
namespace {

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

core::Text cycle_fault(const Graph& graph, const Drawing& drawing, const Wiring& wiring,
                       std::size_t from, std::size_t to) {
  const std::string& giver = drawing.nodes[from]->id;
  const std::string& taker = drawing.nodes[to]->id;
  if (!graph.loops) {
    return wiring.leading_to({from})[to]
               ? core::tr("That would close a cycle: \"%1\" already leads to \"%2\".")
                     .with(taker, giver)
               : core::Text();
  }
  if (drawing.nodes[to].as<DelayNode>() == nullptr &&
      within_a_round(drawing, wiring).leading_to({from})[to]) {
    return core::tr(
               "That would close a cycle without a delay node: \"%1\" already leads to "
               "\"%2\".")
        .with(taker, giver);
  }
  return {};
}

}  // namespace

core::Text connection_fault(const Graph& graph, const Drawing& drawing, const Edge& edge) {
  const Wiring wiring(drawing);
  const auto from = wiring.find(edge.from);
  const auto to = wiring.find(edge.to);
  if (!from || !to) {
    return core::tr("There is no node \"%1\".").with(from ? edge.to : edge.from);
  }
  const std::vector<std::string> outputs = outputs_of(graph, *drawing.nodes[*from]);
  if (std::ranges::find(outputs, edge.output) == outputs.end()) {
    return core::tr("\"%1\" has no such output.").with(edge.from);
  }
  if (*from == *to) {
    return core::tr("A node cannot feed itself.");
  }
  if (drawing.nodes[*to]->inputs() == Inputs::none) {
    return core::tr("\"%1\" takes no input.").with(edge.to);
  }
  if (std::ranges::find(drawing.edges, edge) != drawing.edges.end()) {
    return core::tr("\"%1\" is already connected to \"%2\".").with(edge.from, edge.to);
  }
  if (core::Text fault = cycle_fault(graph, drawing, wiring, *from, *to); !fault.empty()) {
    return fault;
  }
  return size_fault(drawing.nodes.size(), drawing.edges.size() + 1);
}

core::Text connection_fault(const Graph& graph, const Edge& edge) {
  return connection_fault(graph, graph, edge);
}

void connect(const Graph& graph, Drawing& drawing, const Edge& edge) {
  const auto to = Wiring(drawing).find(edge.to);
  if (inputs_of(graph, *drawing.nodes[to.value()]) == Inputs::one) {
    std::erase_if(drawing.edges, [&edge](const Edge& old) { return old.to == edge.to; });
  }
  drawing.edges.push_back(edge);
}

void connect(Graph& graph, const Edge& edge) {
  connect(graph, graph, edge);
}

std::string free_id(const Drawing& drawing, std::string_view stem) {
  return UnusedIds(drawing).take_numbered(std::string(stem));
}

void remove(Drawing& drawing, const Positions& nodes, const Positions& edges) {
  const Wiring wiring(drawing);
  Positions doomed = edges;
  for (const std::size_t node : nodes) {
    for (const Link& link : wiring.incoming(node)) {
      doomed.insert(link.edge);
    }
    for (const Link& link : wiring.outgoing(node)) {
      doomed.insert(link.edge);
    }
  }
  erase_positions(drawing.edges, doomed);
  erase_positions(drawing.nodes, nodes);
}

Positions loose_edges(const Drawing& drawing) {
  const Wiring wiring(drawing);
  Positions loose;
  for (std::size_t edge = 0; edge < drawing.edges.size(); ++edge) {
    if (!wiring.find(drawing.edges[edge].from) || !wiring.find(drawing.edges[edge].to)) {
      loose.insert(edge);
    }
  }
  return loose;
}

core::Text rename_fault(const Drawing& drawing, std::size_t node, const std::string& id) {
  if (id.empty()) {
    return core::tr("The id cannot be empty.");
  }
  if (Wiring(drawing).find(id).value_or(node) != node) {
    return core::tr("Another node is called \"%1\"; choose a different id.").with(id);
  }
  return {};
}

void rename(Drawing& drawing, std::size_t node, const std::string& id) {
  const std::string old = drawing.nodes[node]->id;
  // The edges of a shared id belong to its first node.
  if (Wiring(drawing).find(old) == node) {
    for (Edge& edge : drawing.edges) {
      edge.from = edge.from == old ? id : edge.from;
      edge.to = edge.to == old ? id : edge.to;
    }
    for (Node& other : drawing.nodes) {
      if (auto* use = other.as<BlockNode>(); use != nullptr && !old.empty()) {
        use->weights_of = use->weights_of == old ? id : use->weights_of;
      }
    }
  }
  drawing.nodes[node]->id = id;
}

void rename(Graph& graph, std::size_t node, const std::string& id) {
  const std::string& old = graph.nodes[node]->id;
  if (graph.backward && !old.empty() && Wiring(graph).find(old) == node) {
    for (Node& other : graph.backward->nodes) {
      if (auto* gradient = other.as<GradientNode>()) {
        gradient->of = gradient->of == old ? id : gradient->of;
      }
    }
  }
  rename(static_cast<Drawing&>(graph), node, id);
}

Drawing extract(const Drawing& drawing, const Positions& nodes) {
  const Wiring wiring(drawing);
  Drawing piece;
  for (const std::size_t node : nodes) {
    piece.nodes.push_back(drawing.nodes[node]);
    for (const Link& link : wiring.incoming(node)) {
      if (nodes.contains(link.from)) {
        piece.edges.push_back(drawing.edges[link.edge]);
      }
    }
  }
  return piece;
}

Graph extract(const Graph& graph, const Positions& nodes) {
  Graph piece{extract(static_cast<const Drawing&>(graph), nodes)};
  std::set<std::string> seen;
  std::vector<const Drawing*> pending{&piece};
  while (!pending.empty()) {
    const Drawing& user = *pending.back();
    pending.pop_back();
    for (const std::size_t node : positions_of<BlockNode>(user)) {
      const std::string& name = user.nodes[node].as<BlockNode>()->block;
      const Drawing* block = find_block(graph, name);
      if (block != nullptr && seen.insert(name).second) {
        piece.blocks.emplace_back(name, *block);
        pending.push_back(block);
      }
    }
  }
  return piece;
}

Positions insert(Drawing& drawing, const Drawing& piece) {
  const Wiring wiring(piece);
  UnusedIds ids(drawing);
  const std::size_t first = drawing.nodes.size();
  Positions added;
  for (Node node : piece.nodes) {
    if (!ids.take(node->id)) {
      node->id = ids.take_numbered(stem_of(node));
    }
    added.insert(drawing.nodes.size());
    drawing.nodes.push_back(std::move(node));
  }
  for (std::size_t node = 0; node < piece.nodes.size(); ++node) {
    if (auto* use = drawing.nodes[first + node].as<BlockNode>();
        use != nullptr && !use->weights_of.empty()) {
      if (const auto owner = wiring.find(use->weights_of)) {
        use->weights_of = drawing.nodes[first + *owner]->id;
      }
    }
    for (const Link& link : wiring.incoming(node)) {
      drawing.edges.push_back({.from = drawing.nodes[first + link.from]->id,
                               .output = piece.edges[link.edge].output,
                               .to = drawing.nodes[first + link.to]->id});
    }
  }
  return added;
}

Positions insert(Graph& graph, const Graph& piece) {
  for (const auto& [name, block] : piece.blocks) {
    if (find_block(graph, name) == nullptr) {
      graph.blocks.emplace_back(name, block);
    }
  }
  return insert(static_cast<Drawing&>(graph), piece);
}

void bypass(Graph& graph, const std::function<bool(const Node&)>& doomed) {
  Positions removed;
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    const std::string& id = graph.nodes[node]->id;
    const auto found = std::ranges::find(graph.edges, id, &Edge::to);
    if (!doomed(graph.nodes[node]) || found == graph.edges.end()) {
      continue;
    }
    removed.insert(node);
    const Edge feed = *found;
    for (Edge& edge : graph.edges) {
      if (edge.from == id) {
        edge = {feed.from, feed.output, edge.to};
      }
    }
  }
  remove(graph, removed);
}

}  // namespace ansatz::model
