// Batch normalisation, layer normalisation and dropout.
#include "model/describe.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

struct Regulariser : NodeKind {
  [[nodiscard]] Group group() const final { return Group::regularisers; }
  [[nodiscard]] bool suits_equations() const final { return false; }
};

struct Normalisation : Regulariser {
  double epsilon = 1e-5;

 protected:
  // With a weight and a bias that change nothing at first.
  Primitive with_tensors(Builder& builder, Operation operation,
                         const std::vector<std::size_t>& shape) const {
    Primitive primitive{.operation = operation, .amount = epsilon};
    primitive.weight = builder.add(
        Tensor{.name = "weight", .shape = shape, .fill = Fill::constant, .deviation = 1});
    primitive.bias = builder.add(Tensor{.name = "bias", .shape = shape});
    return primitive;
  }
};

struct BatchNorm final : Normalisation {
  double momentum = 0.1;

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    const std::vector<std::size_t> channels(1, builder.shape(operands.front()).front());
    Primitive norm = with_tensors(builder, Operation::batch_norm, channels);
    norm.mean = builder.add(Tensor{.name = "mean", .shape = channels, .trainable = false});
    norm.variance = builder.add(Tensor{.name = "variance",
                                       .shape = channels,
                                       .trainable = false,
                                       .fill = Fill::constant,
                                       .deviation = 1});
    norm.momentum = frozen ? 0 : momentum;
    return {add_after(builder, operands.front(), std::move(norm))};
  }
};

struct LayerNorm final : Normalisation {
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    const Shape shape = builder.shape(operands.front());
    return {add_after(builder, operands.front(),
                      with_tensors(builder, Operation::layer_norm, {shape.begin(), shape.end()}))};
  }
};

struct Dropout final : Regulariser {
  double rate = 0.5;

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return core::tr("rate %1").with(rate);
  }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    return {
        add_after(builder, operands.front(), {.operation = Operation::dropout, .amount = rate})};
  }
};

template <class Kind>
core::Describe<Kind> describe_normalisation(core::Describe<Kind> description) {
  return freezable(description
                       .add("epsilon", &Kind::epsilon, core::tr("Epsilon"),
                            core::tr("Is added to the variance, so that nothing is divided by 0. "
                                     "Change it to match a model from elsewhere, such as 0.001 for "
                                     "Keras, or raise it if nearly constant values turn noisy."))
                       .positive());
}

}  // namespace

core::Family regulariser_types() {
  return {
      node_type(describe_normalisation(
                    describe_node<BatchNorm>()
                        .add("momentum", &BatchNorm::momentum, core::tr("Momentum"),
                             core::tr("The share of each batch in the running mean and variance, "
                                      "as in PyTorch. Keras's 0.99 is 0.01 here. Lower it if small "
                                      "batches make the validation loss jump about."))
                        .range(0, 1)),
                "batch_norm", core::tr("Batch norm"),
                core::tr("Batch normalisation: standardises each channel or feature over the "
                         "batch, then scales and shifts it. Evaluation uses the running mean and "
                         "variance.")),
      node_type(describe_normalisation(describe_node<LayerNorm>()), "layer_norm",
                core::tr("Layer norm"),
                core::tr("Layer normalisation: standardises each sample over all its values, then "
                         "scales and shifts each value.")),
      node_type(describe_node<Dropout>()
                    .add("rate", &Dropout::rate, core::tr("Rate"),
                         core::tr("The share of the values that become 0. Raise it if the "
                                  "validation loss rises while the training loss falls."))
                    .limits({.min = 0, .max = 1, .below_max = true}),
                "dropout", core::tr("Dropout"),
                core::tr("In training, sets random values to 0 and scales up the rest, against "
                         "overfitting. In evaluation it does nothing."))};
}

}  // namespace ansatz::model
