// lower(): checks what concerns the model as a whole, and puts its forward and backward pass
// together.
#include <algorithm>

#include "model/backward.h"
#include "model/nodes.h"
#include "model/start_weights.h"

namespace ansatz::model {
namespace {

// Whether a softmax or a sigmoid gives every one of these features.
bool gives_probabilities(const Network& network, Feature whole) {
  std::vector<Feature> pending{whole};
  while (!pending.empty()) {
    const Feature run = pending.back();
    pending.pop_back();
    const Primitive& primitive = network.primitives[run.value];
    const Operation operation = primitive.operation;
    if (operation == Operation::slice || operation == Operation::reshape ||
        operation == Operation::concatenate) {
      int position = run.position + (operation == Operation::slice ? primitive.first : 0);
      for (const int operand : primitive.operands) {
        const int width = network.primitives[operand].width;
        const int first = std::max(position, 0);
        const int end = std::min(position + run.count, width);
        if (first < end) {
          pending.push_back({operand, first, end - first});
        }
        position -= width;
      }
    } else if (operation != Operation::softmax &&
               (operation != Operation::activation ||
                primitive.activation != kernels::Activation::sigmoid)) {
      return false;
    }
  }
  return true;
}

void mark_probabilities(Network& network) {
  Feature run{.value = static_cast<int>(network.primitives.size()) - 1, .count = 0};
  for (std::size_t output = 0; output < network.signature.outputs.size(); ++output) {
    run.position += run.count;
    run.count = variable_width(network.signature.output_ports, output);
    network.probabilities.push_back(gives_probabilities(network, run));
  }
}

class Lowering {
 public:
  Lowering(const Graph& graph, const Signature& signature, Lowered& result)
      : graph_(graph),
        signature_(signature),
        result_(result),
        faults_(result.diagnostics),
        builder_(signature),
        structure_(graph, graph, Role::forward, "model", faults_),
        expansion_(graph, builder_, faults_, result) {}

  void run() {
    check_fields();
    forward_ = expansion_.forward(structure_);
    std::optional<Structure> drawn = backward_structure();
    try {
      // Without the forward shapes, the faults of a backward graph would mislead.
      if (forward_is_sound()) {
        finish(drawn);
      }
    } catch (const core::InputError& error) {
      structure_.report_at(structure_.outputs.front(), error.diagnostics().front());
    }
    if (core::has_errors(result_.diagnostics) || !expansion_.in_range()) {
      result_.network.reset();
    }
  }

 private:
  struct Giver {
    std::size_t exit;  // which of the output nodes
    int position;      // in its input
  };

  // Finds for each field the output node that gives it.
  void check_fields() {
    const std::vector<std::size_t>& outputs = structure_.outputs;
    givers_.resize(signature_.outputs.size());
    bool all_known = !outputs.empty();
    for (std::size_t exit = 0; exit < outputs.size(); ++exit) {
      try {
        int position = 0;
        for (const int field :
             graph_.nodes[outputs[exit]].as<Output>()->field_positions(signature_)) {
          claim(field, {exit, position});
          position += variable_width(signature_.output_ports, field);
        }
      } catch (const core::InputError& error) {
        structure_.refuse(outputs[exit], error.diagnostics().front());
        all_known = false;
      }
    }
    const core::Text missing =
        signature_.on_data()
            ? core::tr(
                  "no output node gives the target \"%1\"; list it here, or add an output "
                  "node for it")
            : core::tr(
                  "no output node gives the field \"%1\"; list it here, or add an output "
                  "node for it");
    for (std::size_t field = 0; all_known && field < givers_.size(); ++field) {
      if (!givers_[field]) {
        faults_.error(core::child(structure_.node_path(outputs.front()), "fields"),
                      missing.with(signature_.outputs[field]));
      }
    }
  }

  void claim(int field, Giver giver) {
    if (givers_[field]) {
      const core::Text twice = signature_.on_data()
                                   ? core::tr(
                                         "\"%1\" already gives the target \"%2\"; list each "
                                         "target in one output node only")
                                   : core::tr(
                                         "\"%1\" already gives the field \"%2\"; list each field "
                                         "in one output node only");
      throw core::InputError({"fields"},
                             twice.with(graph_.nodes[structure_.outputs[givers_[field]->exit]]->id,
                                        signature_.outputs[field]));
    }
    givers_[field] = giver;
  }

  std::optional<Structure> backward_structure() {
    if (!graph_.backward) {
      return std::nullopt;
    }
    const Drawing& drawing = *graph_.backward;
    const core::Text fault = signature_.on_data()
                                 ? size_fault(drawing.nodes.size(), drawing.edges.size())
                                 : core::tr(
                                       "equations need exact gradients, so a backward graph "
                                       "is for problems on data; remove it");
    if (!fault.empty()) {
      faults_.error("model.backward", fault);
      return std::nullopt;
    }
    return std::make_optional<Structure>(graph_, drawing, Role::backward, "model.backward",
                                         faults_);
  }

  [[nodiscard]] bool forward_is_sound() const {
    return expansion_.in_range() &&
           std::ranges::none_of(result_.diagnostics, [](const core::Diagnostic& fault) {
             return fault.severity == core::Severity::error &&
                    !core::is_within(fault.place.path, "model.backward");
           });
  }

  // Gives the outputs flat, in the Signature's order.
  Site join_outputs() {
    Site join;
    for (const std::size_t exit : forward_.exits) {
      join.inputs.push_back(forward_.sites[exit].outputs.front());
    }
    builder_.begin({.node = graph_.nodes[structure_.outputs.front()]->id});
    join.inputs = distinct_values(builder_, std::move(join.inputs));
    std::vector<Feature> fields;
    fields.reserve(givers_.size());
    for (const std::optional<Giver>& giver : givers_) {
      fields.push_back({join.inputs[giver->exit], giver->position,
                        variable_width(signature_.output_ports, fields.size())});
    }
    join.first = builder_.value_count();
    const int gathered = builder_.gather(fields);
    join.outputs = {builder_.reshape(gathered, {builder_.width(gathered)})};
    join.end = builder_.value_count();
    return join;
  }

  void finish(const std::optional<Structure>& drawn) {
    Site join = join_outputs();
    BackwardPass pass;
    bool true_gradient = true;
    if (signature_.on_data()) {
      Differentiator differentiator(builder_, faults_, forward_, join, drawn.has_value());
      Expanded backward;
      if (drawn) {
        backward = expansion_.backward(
            *drawn, [&](const GradientNode& node, std::span<const int> operands) {
              return differentiator.lower(node, structure_, operands);
            });
      } else {
        differentiator.derive();
      }
      if (core::has_errors(result_.diagnostics) || !expansion_.in_range()) {
        return;
      }
      pass = differentiator.finish(drawn ? &backward : nullptr);
      true_gradient = differentiator.true_gradient();
    }

    Network& network = result_.network.emplace(builder_.finish(join.outputs.front(), pass));
    network.true_gradient = true_gradient;
    mark_probabilities(network);
    if (!graph_.weights.empty()) {
      start_from_file(network, signature_.folder / graph_.weights, faults_);
    }
    if (network.parameter_count == 0) {
      faults_.warn("model", network.buffer_count == 0
                                ? core::tr("the network has no weights to train; add a dense node")
                                : core::tr("the network has no weights to train; unfreeze a node, "
                                           "or add a dense node"));
    }
  }

  const Graph& graph_;
  const Signature& signature_;
  Lowered& result_;
  Faults faults_;
  Builder builder_;
  Structure structure_;
  Expansion expansion_;
  Expanded forward_;
  std::vector<std::optional<Giver>> givers_;  // by field
};

}  // namespace

Lowered lower(const Graph& graph, const Signature& signature) {
  Lowered result{.nodes = blank_summaries(graph)};
  if (graph.backward) {
    result.backward_nodes = blank_summaries(*graph.backward);
  }
  if (core::Text fault = size_fault(graph.nodes.size(), graph.edges.size()); !fault.empty()) {
    result.diagnostics.push_back({{"model"}, std::move(fault)});
  } else {
    Lowering(graph, signature, result).run();
  }
  return result;
}

}  // namespace ansatz::model
