#include "run/automatic_model.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/descriptor.h"
#include "model/nodes.h"
#include "run/pilot.h"

namespace ansatz::run {
namespace {

using Positions = std::vector<std::size_t>;

template <class T>
std::vector<T> picked(const std::vector<T>& all, const Positions& positions) {
  std::vector<T> some;
  some.reserve(positions.size());
  for (const std::size_t position : positions) {
    some.push_back(all[position]);
  }
  return some;
}

// Maps these inputs to [-1, 1].
model::PlainNetwork reading(const problem::System& system, const Positions& inputs) {
  model::PlainNetwork plain;
  for (const std::size_t input : inputs) {
    const geometry::Interval& span = system.bounds[input];
    plain.factor.push_back(2 / (span.max - span.min));
    plain.offset.push_back((span.min + span.max) / (span.min - span.max) + 0.0);
    plain.periods.push_back(system.periodic[input] ? 2 : 0);
  }
  if (std::ranges::count(plain.periods, 2) == 0) {
    plain.periods.clear();
  }
  return plain;
}

// Sines make smooth solutions cheap, and the tanh layers after them can still form a front.
void choose_layers(model::PlainNetwork& plain, double parameters) {
  const auto inputs = static_cast<double>(plain.factor.size());
  plain.layers = 4;
  plain.width = std::max(8, static_cast<int>(std::sqrt(parameters / (plain.layers - 1))) - 1);
  plain.first_activation = "sin";
  // The deviation of the first frequencies, in radians for half a coordinate's extent.
  const double frequency = inputs == 1 ? 4.0 : inputs == 2 ? 2 : 1;
  plain.first_gain = std::round(10 * frequency * std::sqrt((plain.width + inputs) / 2)) / 10;
  plain.first_bias_spread = 1;
  plain.head_gain = 0.1;
}

// The layers after the first start nearly linear. A rough first function would have to be unlearnt,
// and its high derivatives swamp those of the solution.
void soften(model::Graph& branch) {
  for (model::Node& node : branch.nodes) {
    if (auto* dense = node.as<model::Dense>();
        dense != nullptr && dense->activation == core::from_value<model::DenseActivation>("tanh")) {
      dense->gain = 0.5;
      dense->bias_spread = 0.5;
    }
  }
}

void append_branch(model::Graph branch, const std::string& prefix, model::Graph& graph) {
  for (model::Node& node : branch.nodes) {
    node->id = prefix + node->id;
    graph.nodes.push_back(std::move(node));
  }
  for (const model::Edge& edge : branch.edges) {
    graph.edges.push_back({.from = prefix + edge.from, .to = prefix + edge.to});
  }
}

}  // namespace

// Fields that depend on the same inputs share a branch.
AutomaticModel automatic_model(const problem::System& system, double parameters) {
  Positions all_inputs(system.bounds.size());
  std::iota(all_inputs.begin(), all_inputs.end(), 0);
  const FieldUnits units = estimate_units(system, reading(system, all_inputs));
  std::map<Positions, Positions> branches;
  for (std::size_t field = 0; field < system.field_inputs.size(); ++field) {
    branches[system.field_inputs[field]].push_back(field);
  }
  AutomaticModel model;
  for (const auto& [inputs, fields] : branches) {
    model::PlainNetwork plain = reading(system, inputs);
    plain.outputs = static_cast<int>(fields.size());
    plain.output_factor = picked(units.factor, fields);
    plain.output_offset = picked(units.offset, fields);
    const int first_units = std::max(10, plain.outputs + 4);
    choose_layers(plain, inputs == all_inputs ? parameters : parameters / 4);
    model.first_width =
        std::min(model.first_width, std::ceil(100.0 * first_units / plain.width) / 100);
    model::Graph branch = model::plain_graph(plain);
    soften(branch);
    if (branches.size() == 1 && inputs == all_inputs) {
      model.graph = std::move(branch);
      break;
    }
    const std::vector<std::string> names = picked(system.equations.fields, fields);
    branch.nodes.front().as<model::Input>()->names = picked(system.equations.inputs(), inputs);
    branch.nodes.back().as<model::Output>()->fields = names;
    append_branch(std::move(branch), names.front() + "_", model.graph);
  }
  return model;
}

}  // namespace ansatz::run
