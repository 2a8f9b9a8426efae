#include "model/graph.h"

#include "core/descriptor.h"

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

}  // namespace ansatz::model
