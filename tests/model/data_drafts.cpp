#include "data_drafts.h"

#include <algorithm>

namespace ansatz::model {

Lowered lower_on_data(const Node& node, const Shapes& inputs) {
  using List = core::Value::List;
  Graph graph = make_graph({node, make_node("row", "flatten"), make_node("out", "output")}, {});
  Signature signature{.outputs = {"y"}, .output_ports = {{}}};
  for (const std::vector<int>& shape : inputs) {
    const std::string name = "x" + std::to_string(signature.inputs.size());
    signature.inputs.push_back(name);
    signature.input_ports.push_back({.shape = shape});
    graph.nodes.push_back(make_node(name, "input", {{"names", List{name}}}));
    graph.edges.push_back({.from = name, .to = node->id});
  }
  graph.edges.push_back({node->id, node->outputs().back(), "row"});
  graph.edges.push_back({.from = "row", .to = "out"});
  // The output takes whatever the node turns out to give.
  const std::vector<int> widths = lower(graph, signature).nodes.front().widths;
  signature.output_ports.front().shape = {widths.empty() ? 1 : widths.back()};
  return lower(graph, signature);
}

const Primitive& primitive_of(const Lowered& lowered, Operation operation) {
  if (!lowered.network) {
    throw core::InputError(lowered.diagnostics);
  }
  const std::vector<Primitive>& primitives = lowered.network->primitives;
  return primitives.at(std::ranges::find(primitives, operation, &Primitive::operation) -
                       primitives.begin());
}

}  // namespace ansatz::model
