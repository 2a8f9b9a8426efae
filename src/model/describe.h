// What the descriptors of all nodes share.
#pragma once

#include "core/descriptor.h"
#include "model/graph.h"
#include "model/layer.h"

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
  return description.add(
      "frozen", &Kind::frozen, core::tr("Frozen"),
      core::tr("Whether its weights keep the values that they start with. Turn it on to keep "
               "loaded weights while the rest trains, and off to fine-tune them."));
}

// For a Layer: what follows its weighted sum.
template <class Kind>
core::Describe<Kind> with_unit_options(core::Describe<Kind> description) {
  return description
      .add("activation", &Kind::activation, core::tr("Activation"),
           core::tr(
               "The function applied to each unit. Hidden layers need one; the last layer usually "
               "has none. Use a smooth one such as tanh for equations, and ReLU or GELU on data."))
      .add("bias", &Kind::bias, core::tr("Bias"),
           core::tr(
               "Whether a trainable constant is added to each unit. Turn it off if your hardware "
               "has none, or if a batch normalisation follows with no activation between."));
}

// For a Layer: how its weights start, and what acts on them.
template <class Kind>
core::Describe<Kind> with_weight_options(core::Describe<Kind> description) {
  return freezable(
      description
          .add("initializer", &Kind::initialiser, core::tr("Initialiser"),
               core::tr("How the weights that training starts from are drawn. Glorot suits tanh, "
                        "He suits ReLU, and LeCun suits SELU."))
          .add("l1", &Kind::l1, core::tr("L1 penalty"),
               core::tr("The loss gains this times the sum of the weights' magnitudes, which "
                        "drives many of them to 0. For problems on data. Try 1e-5 if few of the "
                        "inputs matter, and lower it if the fit suffers."))
          .at_least(0)
          .add("l2", &Kind::l2, core::tr("L2 penalty"),
               core::tr("The loss gains this times the sum of the weights' squares, which keeps "
                        "them small. For problems on data. Try 1e-4 if the validation loss rises "
                        "while the training loss falls."))
          .at_least(0)
          .add("weight_transforms", &Kind::weight_transforms, core::tr("Weight transforms"),
               core::tr("What analog hardware does to the weights and biases, in order, in every "
                        "pass. The optimiser updates a clean copy. For problems on data. To train "
                        "for a chip, add a clamp, then rounding, then noise.")));
}

template <class Kind>
core::Type node_type(core::Describe<Kind> description, const std::string& name,
                     const core::Text& label, const core::Text& help) {
  return description
      .add("gradient", &Kind::gradient, core::tr("Gradient"),
           core::tr("What the node does to the gradient on its way back: differentiate exactly, "
                    "pass it straight through, stop it, or compute a formula. On data, change it "
                    "to train through a step that has no slope."))
      .unset(core::tr("automatic"))
      .add("gradient_formula", &Kind::gradient_formula, core::tr("Gradient formula"),
           core::tr("The gradient at the input, from the gradient g at the output, the input x and "
                    "the output y, as in g*(1 - y^2). Write one where the true slope is of no use, "
                    "as if(abs(x) < 1, g, 0) for a rounding."))
      .add("position", &Kind::position, core::tr("Position"),
           core::tr("Its x and y on the canvas. Without them it is placed automatically."))
      .type(name, label, help);
}

// Each is in the file that lowers it.
core::Family image_types();
core::Family shape_types();
core::Family regulariser_types();
core::Family analog_types();

// Block, trained and delay nodes, and those of a backward graph.
core::Family composition_types();

}  // namespace ansatz::model
