#include "model/graph.h"

#include <numeric>

#include "core/descriptor.h"

namespace ansatz::model {

std::vector<core::Choice> choices_of(Rule) {
  return {{"exact", core::tr("Exact")},
          {"straight_through", core::tr("Straight through")},
          {"stop", core::tr("Stop")},
          {"formula", core::tr("Formula")}};
}

const core::Properties& Edge::properties() {
  static const core::Properties properties =
      core::Describe<Edge>()
          .add("from", &Edge::from, core::tr("From"), core::tr("The id of the node that gives."))
          .required()
          .add("output", &Edge::output, core::tr("Output"),
               core::tr("Which output of that node, if it has several: part1, part2 and so on. Set "
                        "it for an edge from a split, or from a block with several outputs."))
          .add("to", &Edge::to, core::tr("To"), core::tr("The id of the node that takes."))
          .required()
          .record();
  return properties;
}

namespace {

template <class T>
core::Describe<T> describe_drawing() {
  return core::Describe<T>()
      .add("nodes", &T::nodes, core::tr("Nodes"),
           core::tr("The layers and operations of the network, in any order."))
      .add("edges", &T::edges, core::tr("Edges"),
           core::tr("The connections between nodes. A node with several inputs reads them in "
                    "this order."));
}

}  // namespace

const core::Properties& Drawing::properties() {
  static const core::Properties properties = describe_drawing<Drawing>().record();
  return properties;
}

const core::Properties& Graph::properties() {
  static const core::Properties properties =
      describe_drawing<Graph>()
          .add("blocks", &Graph::blocks, core::tr("Blocks"),
               core::tr("Groups of nodes by name, which block nodes use. Make one for a part that "
                        "repeats, or whose weights are shared."))
          .add("backward", &Graph::backward, core::tr("Backward graph"),
               core::tr("The way of the gradient, as a graph of its own. On data, edit it to add "
                        "noise to gradients or to reroute them, as in feedback alignment."))
          .unset(core::tr("derived"))
          .add("loops", &Graph::loops, core::tr("Allow loops"),
               core::tr("Whether a cycle may lead through a delay node. Turn it on for a recurrent "
                        "network."))
          .add("weights", &Graph::weights, core::tr("Starting weights"),
               core::tr("A safetensors file. Each node starts from the weights that have its name "
                        "and shape there. Give one to go on from an earlier model instead of from "
                        "random weights."))
          .record();
  return properties;
}

int Port::width() const {
  return std::accumulate(shape.begin(), shape.end(), 1, std::multiplies());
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
