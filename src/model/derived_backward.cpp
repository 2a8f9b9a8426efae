// derived_backward(): draws the automatic pass. Nodes and edges are listed in the order in which
// Differentiator visits them, so that every sum is rounded alike.
#include <ranges>

#include "model/backward.h"
#include "model/drawings.h"
#include "model/nodes.h"

namespace ansatz::model {
namespace {

void require_derivable(Graph graph, const Signature& signature) {
  if (!signature.on_data()) {
    throw core::InputError(
        core::tr("equations need exact gradients, so a backward graph is for problems on data"));
  }
  graph.backward.reset();
  graph.weights.clear();
  if (!lower(graph, signature).network) {
    throw core::InputError(core::tr("the forward graph has faults; mend them first"));
  }
}

// From the backward node of each node that reads this output, with no end yet.
std::vector<Edge> arriving_gradients(const Structure& forward, std::size_t node,
                                     std::size_t output) {
  std::vector<Edge> edges;
  for (const Link& link : forward.wiring.outgoing(node)) {
    if (forward.used[link.to] && forward.ports[link.edge] == output) {
      const std::vector<Link>& read = forward.wiring.incoming(link.to);
      const auto position = std::ranges::find(read, link.edge, &Link::edge) - read.begin();
      edges.push_back({.from = forward.drawing.nodes[link.to]->id,
                       .output = read.size() == 1 ? "" : "input" + std::to_string(position + 1)});
    }
  }
  return edges;
}

void lead_edges_to(Drawing& drawing, const std::vector<Edge>& edges, const std::string& id) {
  for (const Edge& edge : edges) {
    drawing.edges.push_back({edge.from, edge.output, id});
  }
}

}  // namespace

Drawing derived_backward(const Graph& graph, const Signature& signature) {
  require_derivable(graph, signature);
  core::Diagnostics ignored;
  Faults faults(ignored);
  const Structure forward(graph, graph, Role::forward, "model", faults);
  UnusedIds ids(graph);
  Drawing backward;
  for (const Stage& stage : std::views::reverse(forward.stages)) {
    const std::size_t node = stage.nodes.front();
    const NodeKind& kind = *graph.nodes[node];
    if (!forward.used[node] || kind.inputs() == Inputs::none) {
      continue;
    }
    if (stage.loop) {
      throw core::InputError(loop_in_the_way(kind.id));
    }
    const bool several_outputs = outputs_of(graph, kind).size() > 1;
    for (const std::size_t output : outputs_in_use(forward, node)) {
      std::vector<Edge> edges = arriving_gradients(forward, node, output);
      if (several_outputs && edges.size() > 1) {
        const std::string sum = backward.nodes.emplace_back("add")->id = ids.take_numbered("sum");
        lead_edges_to(backward, edges, sum);
        edges = {{.from = sum}};
      }
      lead_edges_to(backward, edges, kind.id);
    }
    const bool is_output = graph.nodes[node].as<Output>() != nullptr;
    Node& made = backward.nodes.emplace_back(is_output ? "loss_gradient" : "adjoint");
    made->id = made.as<GradientNode>()->of = kind.id;
  }
  return backward;
}

}  // namespace ansatz::model
