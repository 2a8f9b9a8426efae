#include "model/activations.h"

#include <algorithm>

namespace ansatz::model {

const std::vector<ActivationEntry>& activations() {
  using kernels::Activation;
  static const std::vector<ActivationEntry> table{
      {Activation::tanh, "tanh", core::tr("Tanh"),
       core::tr("The hyperbolic tangent of each feature: smooth, and the usual choice for "
                "differential equations.")},
      {Activation::sin, "sin", core::tr("Sine"),
       core::tr("The sine of each feature. It suits solutions that oscillate.")},
      {Activation::sigmoid, "sigmoid", core::tr("Sigmoid"),
       core::tr("1 / (1 + exp(-x)) of each feature: a smooth step from 0 to 1.")},
      {Activation::silu, "silu", core::tr("SiLU"),
       core::tr("x / (1 + exp(-x)) of each feature, also called swish: a smooth ramp.")},
      {Activation::gelu, "gelu", core::tr("GELU"),
       core::tr("Each feature x times the normal distribution function at x: a smooth ramp.")},
      {Activation::softplus, "softplus", core::tr("Softplus"),
       core::tr("log(1 + exp(x)) of each feature. Put it last to keep a field positive.")},
      {Activation::relu, "relu", core::tr("ReLU"),
       core::tr("max(0, x) of each feature. Its second derivative is zero, so it does not suit "
                "equations of second or higher order.")},
      {Activation::leaky_relu, "leaky_relu", core::tr("Leaky ReLU"),
       core::tr("Each feature x if it is positive, else 0.01 x, so that no unit stops learning. "
                "Like ReLU, it does not suit equations of second or higher order.")},
      {Activation::elu, "elu", core::tr("ELU"),
       core::tr("Each feature x if it is positive, else exp(x) - 1. Its second derivative jumps "
                "at 0.")},
      {Activation::selu, "selu", core::tr("SELU"),
       core::tr("An ELU scaled to keep a mean of 0 and a variance of 1 from layer to layer. Start "
                "its layers with the LeCun normal initialiser.")},
  };
  return table;
}

std::string activation_name(kernels::Activation function) {
  switch (function) {
    case kernels::Activation::exp:
      return "exp";
    case kernels::Activation::log:
      return "log";
    case kernels::Activation::reciprocal:
      return "reciprocal";
    case kernels::Activation::sqrt:
      return "sqrt";
    case kernels::Activation::atan:
      return "atan";
    default:
      return std::ranges::find(activations(), function, &ActivationEntry::function)->name;
  }
}

std::vector<core::Choice> choices_of(DenseActivation) {
  std::vector<core::Choice> choices{{"none", core::tr("None")}};
  for (const ActivationEntry& entry : activations()) {
    choices.push_back({entry.name, entry.label});
  }
  return choices;
}

const ActivationEntry* entry_of(DenseActivation activation) {
  if (activation == DenseActivation::none) {
    return nullptr;
  }
  return &activations().at(static_cast<std::size_t>(activation) - 1);
}

}  // namespace ansatz::model
