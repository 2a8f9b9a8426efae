#include "exchange/sketch.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/descriptor.h"
#include "model/activations.h"
#include "model/layout.h"
#include "model/network.h"

namespace ansatz::exchange {
namespace {

// A dense layer or a convolution that has no activation yet.
bool is_linear_layer(const Step& step) {
  return (step.type == "dense" || step.type.find("conv") != std::string::npos) &&
         core::Value(step.options).at("activation").is_null();
}

// Each number is repeated, as a scale node does it.
std::vector<double> stretched(const std::vector<double>& numbers, std::size_t count) {
  std::vector<double> result(count);
  for (std::size_t index = 0; index < count; ++index) {
    result[index] = numbers[index / (count / numbers.size())];
  }
  return result;
}

// Makes `before` do the work of `step` too, if one node can.
bool absorb(Step& before, const Step& step) {
  if (is_linear_layer(before) &&
      std::ranges::count(model::activations(), step.type, &model::ActivationEntry::name) > 0) {
    before.options.emplace_back("activation", step.type);
    return true;
  }
  if (step.type != "scale") {
    return false;
  }
  const auto channels = static_cast<std::size_t>(step.operands.front().shape.front());
  if (is_linear_layer(before) && before.tensors.size() == 1 && step.factor == std::vector{1.0} &&
      step.offset.size() <= channels) {
    before.tensors.push_back(
        {"bias", {channels}, stretched(step.offset, channels), before.tensors.front().single});
    return true;
  }
  if (before.type != "scale") {
    return false;
  }
  const auto combine = [](std::vector<double>& target, const std::vector<double>& other,
                          auto operation) {
    const std::size_t count = std::max(target.size(), other.size());
    target = stretched(target, count);
    std::ranges::transform(target, stretched(other, count), target.begin(), operation);
  };
  combine(before.factor, step.factor, std::multiplies());
  combine(before.offset, step.factor, std::multiplies());
  combine(before.offset, step.offset, std::plus());
  return true;
}

// Ids of letters, digits and underscores, each given once.
class Ids {
 public:
  std::string take(const std::string& name, const std::string& type) {
    std::string id;
    for (const char letter : name.substr(0, 60)) {
      const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                        (letter >= '0' && letter <= '9');
      if (kept || !(id.empty() || id.ends_with('_'))) {
        id += kept ? letter : '_';
      }
    }
    // PyTorch numbers the layers of a sequence.
    if (id.empty() || id.front() <= '9') {
      id = id.empty() ? type : type + "_" + id;
    }
    const int count = ++counts_[id];
    return count == 1 ? id : take(id + "_" + std::to_string(count), type);
  }

 private:
  std::map<std::string, int> counts_;
};

void lay_out(model::Graph& graph) {
  // A little more than the canvas draws, and a row for each further part of a split.
  model::LayoutSizes sizes{.node_width = 160, .view_width = 1000, .view_height = 600};
  sizes.node_heights.reserve(graph.nodes.size());
  for (const model::Node& node : graph.nodes) {
    sizes.node_heights.push_back(56 + 20.0 * static_cast<double>(node->outputs().size()));
  }
  const std::vector<model::Corner> corners = model::layered_layout(graph, sizes);
  for (std::size_t index = 0; index < corners.size(); ++index) {
    graph.nodes[index]->position = {std::round(corners[index].x), std::round(corners[index].y)};
  }
}

}  // namespace

Wire Sketch::add(Step step, Extents shape) {
  spend(step.factor.size() + step.offset.size());
  for (const io::Tensor& tensor : step.tensors) {
    spend(tensor.values.size());
  }
  steps_.push_back(std::move(step));
  return {static_cast<int>(steps_.size()) - 1, std::move(shape)};
}

Wire Sketch::shaped(const Wire& wire, Extents shape) {
  shape.resize(std::max<std::size_t>(shape.size(), 1), 1);
  if (wire.shape == shape) {
    return wire;
  }
  const auto [found, fresh] = reshaped_.try_emplace({wire.step, wire.part, shape});
  if (fresh) {
    found->second = add(
        shape.size() == 1
            ? Step{"flatten", {wire}}
            : Step{"reshape", {wire}, {{"shape", core::Value::List(shape.begin(), shape.end())}}},
        shape);
  }
  return found->second;
}

void Sketch::spend(std::size_t numbers) {
  spent_ += numbers;
  if (spent_ > 3 * model::max_weights) {
    throw core::InputError({.label = core::Text::plain(source_)},
                           core::tr("it is far larger than a network can be; import a smaller "
                                    "model"));
  }
}

Imported Sketch::finish(model::Signature signature) && {
  count_readers();
  refuse_faults();
  merge_steps();
  Imported imported{.signature = std::move(signature)};
  draw(imported);
  check(imported);
  lay_out(imported.graph);
  return imported;
}

void Sketch::count_readers() {
  readers_.assign(steps_.size(), 0);
  for (std::size_t index = steps_.size(); index-- > 0;) {
    readers_[index] += steps_[index].type == "output" ? 1 : 0;
    for (const Wire& operand : steps_[index].operands) {
      readers_[operand.step] += readers_[index] > 0 ? 1 : 0;
    }
  }
}

// A model repeats its layers, so each kind of fault is told once.
void Sketch::refuse_faults() const {
  std::map<std::pair<std::string, std::string>, std::size_t> kinds;
  std::vector<std::pair<const Step*, int>> firsts;  // and how many more are like it
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    const Step& step = steps_[index];
    if (readers_[index] > 0 && !step.fault.empty()) {
      const auto [kind, fresh] = kinds.try_emplace({step.culprit, step.fault.str()}, firsts.size());
      if (fresh) {
        firsts.emplace_back(&step, 0);
      } else {
        ++firsts[kind->second].second;
      }
    }
  }
  core::Diagnostics faults;
  faults.reserve(firsts.size());
  for (const auto& [step, more] : firsts) {
    const core::Text label =
        more == 0 ? core::tr("%1, %2 \"%3\"") : core::tr("%1, %2 \"%3\" and %4 more");
    faults.push_back({{.label = label.with(source_, step->culprit, step->name, more)},
                      core::tr("%1; export the model without it").with(step->fault)});
  }
  if (!faults.empty()) {
    throw core::InputError(std::move(faults));
  }
}

void Sketch::merge_steps() {
  std::vector<int> standing_for(steps_.size());
  for (int index = 0; index < std::ssize(steps_); ++index) {
    standing_for[index] = index;
    Step& step = steps_[index];
    for (Wire& operand : step.operands) {
      operand.step = standing_for[operand.step];
    }
    if (readers_[index] == 0 || step.operands.size() != 1) {
      continue;
    }
    const int before = step.operands.front().step;
    if (readers_[before] == 1 && absorb(steps_[before], step)) {
      standing_for[index] = before;
      readers_[before] = std::exchange(readers_[index], 0);
    }
  }
}

void Sketch::draw(Imported& imported) {
  model::Graph& graph = imported.graph;
  Ids ids;
  const auto add_node = [&](const Step& step) {
    core::Value options = step.options;
    options.set("type", step.type);
    options.set("id", ids.take(step.name, step.type));
    if (step.type == "scale") {
      options.set("factor", core::to_value(step.factor));
      options.set("offset", core::to_value(step.offset));
    } else if (step.tensors.size() == 1) {
      options.set("bias", false);
    }
    return graph.nodes.emplace_back(core::from_value<model::Node>(options))->id;
  };
  std::vector<std::string> drawn(steps_.size());
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    if (readers_[index] == 0) {
      continue;
    }
    drawn[index] = add_node(steps_[index]);
    std::set<std::pair<int, int>> read;
    for (const Wire& operand : steps_[index].operands) {
      model::Edge edge{drawn[operand.step],
                       operand.part == 0 ? "" : "part" + std::to_string(operand.part),
                       drawn[index]};
      // Two nodes can have only one edge, so another passes through a scale that does nothing.
      if (!read.emplace(operand.step, operand.part).second) {
        edge.to = add_node({.type = "scale", .name = "again"});
        graph.edges.push_back(edge);
        edge = {edge.to, "", drawn[index]};
      }
      graph.edges.push_back(std::move(edge));
      if (graph.nodes.size() > model::max_nodes || graph.edges.size() > model::max_edges) {
        throw core::InputError(
            {.label = core::Text::plain(source_)},
            core::tr("it needs more than %1 nodes or %2 edges, which are the limits; import a "
                     "smaller model")
                .with(model::max_nodes, model::max_edges));
      }
    }
    for (io::Tensor& tensor : steps_[index].tensors) {
      tensor.name = drawn[index] + "." + tensor.name;
      imported.weights.tensors.push_back(std::move(tensor));
    }
  }
}

// The nodes have limits of their own.
void Sketch::check(const Imported& imported) const {
  core::Diagnostics found = model::lower(imported.graph, imported.signature).diagnostics;
  core::check_limits(core::schema_of<model::Graph>(), core::to_value(imported.graph), "model",
                     found);
  std::erase_if(
      found, [](const core::Diagnostic& fault) { return fault.severity != core::Severity::error; });
  for (core::Diagnostic& fault : found) {
    core::Text label = core::Text::plain(source_);
    for (std::size_t node = 0; node < imported.graph.nodes.size(); ++node) {
      if (core::is_within(fault.place.path, core::child("model.nodes", node))) {
        label = core::tr("%1, as the node \"%2\"").with(source_, imported.graph.nodes[node]->id);
      }
    }
    fault.place = {.label = label};
  }
  if (!found.empty()) {
    throw core::InputError(std::move(found));
  }
}

}  // namespace ansatz::exchange
