#include "model/graph.h"

#include "core/descriptor.h"
#include "model/nodes.h"

namespace ansatz::model {

const core::Properties& Edge::properties() {
  static const core::Properties properties =
      core::Describe<Edge>()
          .add("from", &Edge::from, core::tr("From"), core::tr("The id of the node that gives."))
          .required()
          .add("output", &Edge::output, core::tr("Output"),
               core::tr("Which output of that node, if it has several: part1, part2 and so on."))
          .add("to", &Edge::to, core::tr("To"), core::tr("The id of the node that takes."))
          .required()
          .record();
  return properties;
}

const core::Properties& Graph::properties() {
  static const core::Properties properties =
      core::Describe<Graph>()
          .add("nodes", &Graph::nodes, core::tr("Nodes"),
               core::tr("The layers and operations of the network, in any order."))
          .add("edges", &Graph::edges, core::tr("Edges"),
               core::tr("The connections between nodes. A node with several inputs reads them in "
                        "this order."))
          .record();
  return properties;
}

core::Text size_fault(std::size_t nodes, std::size_t edges) {
  if (nodes > max_nodes) {
    return core::tr("a network can have %1 nodes, and this one has %2; remove some")
        .with(max_nodes, std::to_string(nodes));
  }
  if (edges > max_edges) {
    return core::tr("a network can have %1 edges, and this one has %2; remove some")
        .with(max_edges, std::to_string(edges));
  }
  return {};
}

Graph plain_graph(const PlainNetwork& plain) {
  Graph graph;
  const auto append = [&graph](std::string_view type, const std::string& id) -> Node& {
    if (!graph.nodes.empty()) {
      graph.edges.push_back({.from = graph.nodes.back()->id, .to = id});
    }
    Node& node = graph.nodes.emplace_back(type);
    node->id = id;
    return node;
  };

  append("input", "in");
  if (!plain.factor.empty()) {
    Scale* scale = append("scale", "normalise").as<Scale>();
    scale->factor = plain.factor;
    scale->offset = plain.offset;
  }
  if (!plain.periods.empty()) {
    auto* periodic = append("periodic", "periodic").as<Periodic>();
    periodic->periods = plain.periods;
    periodic->harmonics = plain.harmonics;
  }
  for (int layer = 1; layer <= plain.layers; ++layer) {
    Dense* hidden = append("dense", "hidden" + std::to_string(layer)).as<Dense>();
    hidden->units = plain.width;
    hidden->activation = core::from_value<DenseActivation>(plain.activation);
    if (layer == 1) {
      hidden->gain = plain.first_gain;
      hidden->bias_spread = plain.first_bias_spread;
      if (!plain.first_activation.empty()) {
        hidden->activation = core::from_value<DenseActivation>(plain.first_activation);
      }
    }
  }
  auto* head = append("dense", "head").as<Dense>();
  head->units = plain.outputs;
  head->gain = plain.head_gain;
  if (!plain.output_factor.empty() || !plain.output_offset.empty()) {
    auto* units = append("scale", "units").as<Scale>();
    units->factor = plain.output_factor.empty() ? units->factor : plain.output_factor;
    units->offset = plain.output_offset.empty() ? units->offset : plain.output_offset;
  }
  append("output", "out");
  return graph;
}

}  // namespace ansatz::model
