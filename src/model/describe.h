// What the descriptors of all nodes share.
#pragma once

#include "core/descriptor.h"
#include "model/graph.h"

namespace ansatz::model {

// Every node's properties open with its id, and node_type() closes them with its position.
template <class Kind>
core::Describe<Kind> describe_node(Kind initial = Kind()) {
  core::Describe<Kind> description(std::move(initial));
  description
      .add("id", &Kind::id, core::tr("Id"),
           core::tr("The node's own name. Edges refer to it, and its weights are named after it."))
      .required();
  return description;
}

// For a node that has weights.
template <class Kind>
core::Describe<Kind> freezable(core::Describe<Kind> description) {
  return description.add("frozen", &Kind::frozen, core::tr("Frozen"),
                         core::tr("Whether its weights keep the values that they start with."));
}

template <class Kind>
core::Type node_type(core::Describe<Kind> description, const std::string& name,
                     const core::Text& label, const core::Text& help) {
  return description
      .add("gradient", &Kind::gradient, core::tr("Gradient"),
           core::tr("What the node does to the gradient on its way back: differentiate exactly, "
                    "pass it straight through, stop it, or compute a formula."))
      .unset(core::tr("automatic"))
      .add("gradient_formula", &Kind::gradient_formula, core::tr("Gradient formula"),
           core::tr("The gradient at the input, from the gradient g at the output, the input x and "
                    "the output y, as in g*(1 - y^2)."))
      .add("position", &Kind::position, core::tr("Position"),
           core::tr("Its x and y on the canvas. Without them it is placed automatically."))
      .type(name, label, help);
}

// Block, trained and delay nodes, and those of a backward graph.
core::Family composition_types();

}  // namespace ansatz::model
