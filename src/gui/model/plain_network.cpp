#include "gui/model/plain_network.h"

#include <algorithm>

#include "core/descriptor.h"
#include "problem/system.h"

namespace ansatz::gui {
namespace {

// Maps each input's range to [-1, 1], if the problem's shape and time span are sound.
void normalise_plain_inputs(model::PlainNetwork& plain, const problem::Equations& equations) {
  // Without its domains and reference, compiling a problem reads no file.
  const problem::Equations outline{.space = equations.space,
                                   .shape = equations.shape,
                                   .time = equations.time,
                                   .parameters = equations.parameters};
  core::Diagnostics ignored;
  const std::vector<geometry::Interval> bounds = problem::compile(outline, {}, ignored).bounds;
  const auto has_length = [](const geometry::Interval& range) { return range.max > range.min; };
  if (bounds.size() != equations.inputs().size() || !std::ranges::all_of(bounds, has_length)) {
    return;
  }
  for (const auto [min, max] : bounds) {
    plain.factor.push_back(2 / (max - min));
    plain.offset.push_back((-max - min) / (max - min));
  }
}

// Puts a node into a chain, before the one at `position`.
void splice_into_chain(model::Graph& chain, std::size_t position, const model::Node& node) {
  const std::string next = chain.nodes[position]->id;
  chain.nodes.insert(chain.nodes.begin() + position, node);
  chain.edges[position - 1].to = node->id;
  chain.edges.insert(chain.edges.begin() + position, {.from = node->id, .to = next});
}

// Several variables lie side by side, and are flat already.
bool is_one_shaped_port(const std::vector<model::Port>& ports) {
  return ports.size() == 1 && ports.front().shape.size() > 1;
}

}  // namespace

model::Graph plain_network(model::PlainNetwork plain, const project::Project& project,
                           const model::Signature& signature) {
  if (!signature.on_data()) {
    plain.outputs = std::max(1, static_cast<int>(signature.outputs.size()));
    normalise_plain_inputs(plain, project.equations());
    return model::plain_graph(plain);
  }
  plain.outputs = 0;
  for (const model::Port& port : signature.output_ports) {
    plain.outputs += port.width();
  }
  model::Graph chain = model::plain_graph(plain);
  if (is_one_shaped_port(signature.input_ports)) {
    model::Node flatten("flatten");
    flatten->id = "flatten";
    splice_into_chain(chain, 1, flatten);
  }
  if (is_one_shaped_port(signature.output_ports)) {
    const std::vector<int>& shape = signature.output_ports.front().shape;
    const core::Value::Object reshape{{"type", "reshape"},
                                      {"id", "reshape"},
                                      {"shape", core::Value::List(shape.begin(), shape.end())}};
    splice_into_chain(chain, chain.nodes.size() - 1, core::from_value<model::Node>(reshape));
  }
  return chain;
}

}  // namespace ansatz::gui
