// The activation functions that the kernels implement.
#pragma once

namespace ansatz::kernels {

constexpr double leaky_slope = 0.01;
// Klambauer et al. (2017): these keep a mean of 0 and a variance of 1 from layer to layer.
constexpr double selu_alpha = 1.6732632423543772;
constexpr double selu_scale = 1.0507009873554805;

enum class Activation {
  tanh,
  sin,
  sigmoid,
  silu,
  gelu,  // the exact one, x Φ(x)
  softplus,
  relu,
  leaky_relu,  // x above 0, else leaky_slope * x
  elu,         // x above 0, else exp(x) - 1
  selu,        // selu_scale times: x above 0, else selu_alpha * (exp(x) - 1)
  // For formulas only: see elementary.h.
  exp,
  log,
  reciprocal,
  sqrt,
  atan,
};

}  // namespace ansatz::kernels
