#include "model/structure.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/descriptor.h"
#include "model/composition.h"
#include "model/drawings.h"
#include "model/nodes.h"

namespace ansatz::model {
namespace {

core::Text input_count_fault(Inputs wanted, std::size_t count) {
  if (wanted == Inputs::none && count > 0) {
    return core::tr("it takes no input; remove the edges that lead to it");
  }
  if (wanted == Inputs::one && count == 0) {
    return core::tr("it has no input; connect a node to it");
  }
  if (wanted == Inputs::one && count > 1) {
    return core::tr("it takes one input, but has %1; join them with an add or concatenate node")
        .with(count);
  }
  if (wanted == Inputs::several && count < 2) {
    return core::tr("it needs two or more inputs, but has %1; connect more nodes to it")
        .with(count);
  }
  return {};
}

core::Text missing_output_fault(const Edge& edge, const std::vector<std::string>& outputs) {
  if (outputs.empty()) {
    return core::tr("\"%1\" has no output; remove this edge").with(edge.from);
  }
  if (outputs.front().empty()) {
    return core::tr("\"%1\" has only one output, so the edge must not name \"%2\"; connect it anew")
        .with(edge.from, edge.output);
  }
  if (edge.output.empty()) {
    return core::tr("the edge must name an output of \"%1\"; its outputs are %2")
        .with(edge.from, core::join(outputs));
  }
  return core::tr("\"%1\" has no output \"%2\"; its outputs are %3")
      .with(edge.from, edge.output, core::join(outputs));
}

bool options_in_range(const Node& node) {
  core::Diagnostics breaches;
  core::check_limits(core::schema_of<Node>(), core::to_value(node), "", breaches);
  return breaches.empty();
}

core::Text misplacement_fault(const Node& node, Role role) {
  if (node.as<GradientNode>() != nullptr && role != Role::backward) {
    return core::tr("it belongs in the backward graph; move it there, or remove it");
  }
  if (node.as<Output>() != nullptr && role == Role::backward) {
    return core::tr("a backward graph has no output nodes; lead gradients into adjoint nodes");
  }
  return {};
}

// With a link back to each step node from the first loops that it leads into, which makes it and
// the nodes on the way part of them.
Wiring with_steps_in_loops(const Drawing& drawing, const Wiring& wiring) {
  std::vector<Link> links = wiring.links();
  const std::vector<bool> cyclic = wiring.cyclic();
  for (const std::size_t step : positions_of<StepNode>(drawing)) {
    std::vector<bool> seen(drawing.nodes.size());
    std::vector<std::size_t> pending{step};
    while (!pending.empty()) {
      const std::size_t node = pending.back();
      pending.pop_back();
      if (cyclic[node]) {
        links.push_back({.from = node, .to = step});
        continue;
      }
      for (const Link& link : wiring.outgoing(node)) {
        if (!seen[link.to]) {
          seen[link.to] = true;
          pending.push_back(link.to);
        }
      }
    }
  }
  return {drawing.nodes.size(), links};
}

}  // namespace

Structure::Structure(const Graph& graph, const Drawing& checked, Role as, std::string where,
                     Faults& faults)
    : drawing(checked),
      role(as),
      path(std::move(where)),
      wiring(checked),
      inputs(positions_of<Input>(checked)),
      outputs(positions_of<Output>(checked)),
      ports(checked.edges.size()),
      input_counts(checked.nodes.size()),
      in_range(checked.nodes.size()),
      refused(checked.nodes.size()),
      faults_(faults) {
  const std::size_t errors_before = faults.errors;
  const Wiring round = graph.loops ? within_a_round(drawing, wiring) : wiring;
  const Wiring loops = graph.loops ? with_steps_in_loops(drawing, wiring) : wiring;
  const std::vector<std::size_t> ends =
      role == Role::backward ? positions_of<AdjointNode>(drawing) : outputs;
  used = ends.empty() ? std::vector<bool>(drawing.nodes.size(), true) : loops.leading_to(ends);

  check_ends();
  check_edges(graph);
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    in_range[node] = options_in_range(drawing.nodes[node]);
    check_node(graph, node);
  }
  check_cycles(graph, round, loops);
  make_stages(graph, round, loops);
  sound = faults.errors == errors_before;
}

std::string Structure::node_path(std::size_t node) const {
  return core::child(core::child(path, "nodes"), node);
}

void Structure::report_at(std::size_t node, core::Diagnostic fault) const {
  if (!used[node]) {
    fault.severity = core::Severity::warning;
  }
  faults_.report_below(node_path(node), std::move(fault));
}

void Structure::refuse(std::size_t node, core::Diagnostic fault) {
  report_at(node, std::move(fault));
  refused[node] = true;
}

void Structure::check_ends() {
  if (role == Role::backward) {
    return;
  }
  if (inputs.empty()) {
    faults_.error(path, core::tr("there is no input node; add one"));
  }
  if (outputs.empty()) {
    faults_.error(path, core::tr("there is no output node; add one"));
  }
}

void Structure::check_edges(const Graph& graph) {
  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> seen;
  std::map<std::size_t, std::vector<std::string>> names;  // of outputs, by node
  for (std::size_t position = 0; position < drawing.edges.size(); ++position) {
    const Edge& edge = drawing.edges[position];
    const std::string place = core::child(core::child(path, "edges"), position);
    if (!seen.emplace(edge.from, edge.output, edge.to).second) {
      faults_.error(place, core::tr("\"%1\" is connected to \"%2\" twice; remove one edge, or pass "
                                    "it through a scale node")
                               .with(edge.from, edge.to));
    }
    const core::Text nowhere =
        core::tr("there is no node \"%1\"; correct the id, or remove this edge");
    if (const auto from = wiring.find(edge.from)) {
      if (!names.contains(*from)) {
        names[*from] = outputs_of(graph, *drawing.nodes[*from]);
      }
      const std::vector<std::string>& known = names[*from];
      const auto port = std::ranges::find(known, edge.output);
      if (port == known.end()) {
        faults_.error(place, missing_output_fault(edge, known));
      } else {
        ports[position] = port - known.begin();
      }
    } else {
      faults_.error(core::child(place, "from"), nowhere.with(edge.from));
    }
    if (const auto to = wiring.find(edge.to)) {
      ++input_counts[*to];
    } else {
      faults_.error(core::child(place, "to"), nowhere.with(edge.to));
    }
  }
}

void Structure::check_node(const Graph& graph, std::size_t node) {
  const NodeKind& kind = *drawing.nodes[node];
  const std::string place = node_path(node);
  if (kind.id.empty()) {
    faults_.error(core::child(place, "id"), core::tr("the id is empty; give the node a name"));
  } else if (wiring.find(kind.id) != node) {
    faults_.error(core::child(place, "id"),
                  core::tr("another node is also called \"%1\"; rename one of them").with(kind.id));
  }
  if (!kind.position.empty() && kind.position.size() != 2) {
    faults_.warn(core::child(place, "position"),
                 core::tr("a position is two numbers, x and y; this one is ignored"));
  }
  if (!kind.gradient_formula.empty() && kind.gradient != Rule::formula) {
    faults_.warn(core::child(place, "gradient_formula"),
                 core::tr("it is ignored; set the gradient to formula, or clear it"));
  }

  // A block node's count is checked against its ports, when it is expanded.
  const bool any_count = takes_any_count(kind) || drawing.nodes[node].as<BlockNode>() != nullptr;
  core::Text fault = misplacement_fault(drawing.nodes[node], role);
  if (fault.empty() && (!any_count || input_counts[node] == 0)) {
    fault = input_count_fault(any_count ? Inputs::one : inputs_of(graph, kind), input_counts[node]);
  }
  if (!fault.empty()) {
    refuse(node, {.message = fault});
  }
  if (!used[node]) {
    faults_.warn(place, role == Role::backward
                            ? core::tr("it leads to no adjoint node, so it has no effect; connect "
                                       "it or remove it")
                            : core::tr("it leads to no output, so it is left out of the network; "
                                       "connect it or remove it"));
  }
}

void Structure::check_cycles(const Graph& graph, const Wiring& round, const Wiring& loops) {
  const std::vector<bool> undelayed = round.cyclic();
  const std::vector<bool> cyclic = wiring.cyclic();
  const std::vector<bool> in_loop = loops.cyclic();
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    const bool delays = drawing.nodes[node].as<DelayNode>() != nullptr;
    const bool steps = drawing.nodes[node].as<StepNode>() != nullptr;
    if (undelayed[node]) {
      faults_.error(node_path(node),
                    graph.loops ? core::tr("it lies on a cycle that passes no delay node; add one, "
                                           "or remove an edge that leads back")
                                : core::tr("it lies on a cycle; remove an edge that leads back, or "
                                           "allow loops and lead it through a delay node"));
      refused[node] = true;
    } else if ((delays || steps) && !graph.loops) {
      refuse(node, {.message = core::tr("it works only in a loop; allow loops, or remove it")});
    } else if (delays && !cyclic[node]) {
      refuse(node, {.message = core::tr("it closes no loop; lead its output back to its input, "
                                        "through the nodes that are to be repeated")});
    } else if (steps && !in_loop[node]) {
      refuse(node, {.message = core::tr("it leads into no loop; connect it to a node on a cycle "
                                        "with a delay node")});
    }
  }
}

void Structure::make_stages(const Graph& graph, const Wiring& round, const Wiring& loops) {
  const std::vector<std::size_t> component = loops.components();
  std::vector<std::vector<std::size_t>> members(drawing.nodes.size());
  for (const std::size_t node : round.order()) {
    members[component[node]].push_back(node);
  }
  // Steps of a sequence come first, since a delay node may take its shape from one.
  const auto reads_sequence = [&](std::size_t node) {
    return drawing.nodes[node].as<StepNode>() != nullptr &&
           std::ranges::none_of(wiring.incoming(node), [&](const Link& link) {
             return component[link.from] == component[node];
           });
  };
  for (const std::size_t root : loops.order()) {
    if (members[root].empty()) {
      continue;
    }
    std::ranges::stable_partition(members[root], reads_sequence);
    stages.push_back({.nodes = std::move(members[root])});
    if (graph.loops) {
      count_rounds(stages.back());
    }
  }
  // Unused nodes come last, so that they cannot push the others past a limit.
  std::ranges::stable_partition(
      stages, [this](const Stage& stage) -> bool { return used[stage.nodes.front()]; });
}

void Structure::count_rounds(Stage& stage) {
  const DelayNode* first = nullptr;
  for (const std::size_t node : stage.nodes) {
    const auto* delay = drawing.nodes[node].as<DelayNode>();
    if (delay == nullptr || !in_range[node]) {
      continue;
    }
    if (first == nullptr) {
      first = delay;
      stage.loop = true;
      stage.rounds = static_cast<int>(delay->count);
    } else if (delay->count != first->count) {
      refuse(node, {{"count"},
                    core::tr("\"%1\" in the same loop has %2 rounds; give both the same number")
                        .with(first->id, first->count)});
    }
  }
}

}  // namespace ansatz::model
