// group_into_block() and ungroup_block(). Both keep the order in which each node reads its inputs.
#include <algorithm>

#include "model/composition.h"
#include "model/drawings.h"
#include "model/nodes.h"
#include "model/structure.h"

namespace ansatz::model {
namespace {

bool is_port(const Node& node) {
  return node.as<Input>() != nullptr || node.as<Output>() != nullptr;
}

// Weights are shared within one drawing only.
void require_sharers_together(const Drawing& drawing, const Positions& nodes,
                              const core::Text& fault) {
  const Wiring wiring(drawing);
  for (const std::size_t node : positions_of<BlockNode>(drawing)) {
    const BlockNode& use = *drawing.nodes[node].as<BlockNode>();
    const auto owner = use.weights_of.empty() ? std::nullopt : wiring.find(use.weights_of);
    if (owner && nodes.contains(node) != nodes.contains(*owner)) {
      throw core::InputError(fault.with(use.id, use.weights_of));
    }
  }
}

void require_whole_loops(const Graph& graph, const Positions& nodes) {
  core::Diagnostics ignored;
  Faults faults(ignored);
  const auto chosen = [&nodes](std::size_t node) { return nodes.contains(node); };
  const Structure structure(graph, graph, Role::forward, "model", faults);
  for (const Stage& stage : structure.stages) {
    const bool whole = std::ranges::all_of(stage.nodes, chosen);
    for (const std::size_t node : stage.nodes) {
      const Node& member = graph.nodes[node];
      if (!whole && chosen(node) &&
          (member.as<DelayNode>() != nullptr || member.as<StepNode>() != nullptr)) {
        throw core::InputError(
            core::tr("\"%1\" cannot be parted from its loop. Select the whole loop, or leave this "
                     "node out.")
                .with(member->id));
      }
    }
  }
}

void require_no_way_back(const Graph& graph, const Positions& nodes) {
  const Wiring round = within_a_round(graph, Wiring(graph));
  const std::vector<bool> leads_in = round.leading_to({nodes.begin(), nodes.end()});
  for (const Link& link : round.links()) {
    if (nodes.contains(link.from) && !nodes.contains(link.to) && leads_in[link.to]) {
      throw core::InputError(
          core::tr("\"%1\" lies between the selected nodes, so the block would feed itself. Select "
                   "it too.")
              .with(graph.nodes[link.to]->id));
    }
  }
}

// The input or the output nodes of a new block: one for each value that crosses its border.
class BlockPorts {
 public:
  BlockPorts(Drawing& block, UnusedIds& unused, std::string type)
      : block_(block), unused_(unused), type_(std::move(type)) {}

  // The port for what the edge carries, and whether it is new.
  std::pair<std::size_t, bool> of(const Edge& edge) {
    const auto [entry, is_new] = ports_.try_emplace({edge.from, edge.output}, ids.size());
    if (is_new) {
      ids.push_back(block_.nodes.emplace_back(type_)->id = unused_.take_numbered(type_));
    }
    return {entry->second, is_new};
  }

  std::vector<std::string> ids;

 private:
  Drawing& block_;
  UnusedIds& unused_;
  std::string type_;
  std::map<std::pair<std::string, std::string>, std::size_t> ports_;
};

// Gives the block its ports and its edges, and returns the graph's edges with `use` in its place.
std::vector<Edge> divide_edges(const Graph& graph, Drawing& block, const std::string& use) {
  const Wiring members(block);
  UnusedIds ids(block);
  BlockPorts inputs(block, ids, "input");
  BlockPorts outputs(block, ids, "output");
  std::vector<Edge> outer;
  for (const Edge& edge : graph.edges) {
    const bool from_within = members.find(edge.from).has_value();
    if (from_within == members.find(edge.to).has_value()) {
      (from_within ? block.edges : outer).push_back(edge);
    } else if (from_within) {
      const auto [port, is_new] = outputs.of(edge);
      if (is_new) {
        block.edges.push_back({edge.from, edge.output, outputs.ids[port]});
      }
      outer.push_back({use, "output" + std::to_string(port + 1), edge.to});
    } else {
      const auto [port, is_new] = inputs.of(edge);
      if (is_new) {
        outer.push_back({edge.from, edge.output, use});
      }
      block.edges.push_back({inputs.ids[port], "", edge.to});
    }
  }
  if (inputs.ids.empty() || outputs.ids.empty()) {
    throw core::InputError(core::tr(
        "A block needs an edge that leads in and one that leads out. Connect the nodes first."));
  }
  for (Edge& edge : outer) {
    if (edge.from == use && outputs.ids.size() == 1) {
      edge.output.clear();
    }
  }
  return outer;
}

const Drawing& block_to_ungroup(const Graph& graph, std::size_t node) {
  const auto* use = graph.nodes[node].as<BlockNode>();
  const Drawing* block = use == nullptr ? nullptr : find_block(graph, use->block);
  if (block == nullptr) {
    throw core::InputError(core::tr("\"%1\" uses no block.").with(graph.nodes[node]->id));
  }
  require_sharers_together(
      graph, {node},
      core::tr("\"%1\" shares the weights of \"%2\", which only blocks can. Give it weights of its "
               "own first."));
  if (use->gradient.value_or(Rule::exact) != Rule::exact) {
    throw core::InputError(
        core::tr("\"%1\" has a gradient rule, which would be lost. Clear it first.").with(use->id));
  }
  if (core::Text fault = size_fault(graph.nodes.size() + block->nodes.size(),
                                    graph.edges.size() + block->edges.size());
      !fault.empty()) {
    throw core::InputError(fault);
  }
  return *block;
}

// Lets the edges from one output come from where `source` does. Without one they are dropped.
void reroute_edges(Drawing& drawing, const std::string& id, const std::string& output,
                   const std::optional<Edge>& source) {
  for (Edge& edge : drawing.edges) {
    if (source && edge.from == id && edge.output == output) {
      edge = {source->from, source->output, edge.to};
    }
  }
}

std::optional<Edge> edge_into(const Drawing& drawing, const std::string& id, std::size_t position) {
  for (const Edge& edge : drawing.edges) {
    if (edge.to == id && position-- == 0) {
      return edge;
    }
  }
  return std::nullopt;
}

bool block_is_used(Graph& graph, const std::string& name) {
  return std::ranges::any_of(drawings_of(graph), [&name](const Drawing* drawing) {
    return std::ranges::any_of(drawing->nodes, [&name](const Node& node) {
      const auto* use = node.as<BlockNode>();
      return use != nullptr && use->block == name;
    });
  });
}

}  // namespace

std::size_t group_into_block(Graph& graph, const Positions& nodes, const std::string& name) {
  if (name.empty() || find_block(graph, name) != nullptr) {
    throw core::InputError(core::tr("A block needs a name that no other block has."));
  }
  Positions members = nodes;
  std::erase_if(members, [&graph](std::size_t node) { return is_port(graph.nodes[node]); });
  if (members.empty()) {
    throw core::InputError(
        core::tr("Input and output nodes stay outside a block. Select the nodes between them."));
  }
  require_sharers_together(
      graph, members,
      core::tr("\"%1\" shares the weights of \"%2\". Select both of them, or neither."));
  require_whole_loops(graph, members);
  require_no_way_back(graph, members);

  Node use("block");
  UnusedIds ids(graph);
  use->id = ids.take(name) ? name : ids.take_numbered(name);
  use->position = graph.nodes[*members.begin()]->position;
  use.as<BlockNode>()->block = name;
  Drawing block;
  for (const std::size_t member : members) {
    block.nodes.emplace_back(graph.nodes[member])->position.clear();
  }
  graph.edges = divide_edges(graph, block, use->id);
  graph.blocks.emplace_back(name, std::move(block));
  const std::size_t place = members.extract(members.begin()).value();
  graph.nodes[place] = std::move(use);
  remove(graph, members);
  return place;
}

void ungroup_block(Graph& graph, std::size_t node) {
  const Drawing block = block_to_ungroup(graph, node);
  const BlockNode use = *graph.nodes[node].as<BlockNode>();
  const std::vector<std::string> outputs = outputs_of(graph, use);
  Positions dropped{node};
  std::vector<std::string> entries;
  std::vector<std::string> exits;
  for (const std::size_t freed : insert(static_cast<Drawing&>(graph), block)) {
    Node& member = graph.nodes[freed];
    member->position.clear();
    if (is_port(member)) {
      (member.as<Input>() != nullptr ? entries : exits).push_back(member->id);
      dropped.insert(freed);
    } else if (use.frozen && core::find_property(member.type().properties, "frozen") != nullptr) {
      member->frozen = true;
    }
  }
  for (std::size_t port = 0; port < entries.size(); ++port) {
    reroute_edges(graph, entries[port], "", edge_into(graph, use.id, port));
  }
  for (std::size_t port = 0; port < exits.size(); ++port) {
    reroute_edges(graph, use.id, outputs[port], edge_into(graph, exits[port], 0));
  }
  remove(graph, dropped);
  if (!block_is_used(graph, use.block)) {
    std::erase_if(graph.blocks, [&use](const auto& entry) { return entry.first == use.block; });
  }
}

}  // namespace ansatz::model
