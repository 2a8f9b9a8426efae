// The activation functions that the kernels implement.
#pragma once

namespace ansatz::kernels {

enum class Activation {
  tanh,
  sin,
  sigmoid,
  silu,
  gelu,  // the exact one, x Φ(x)
  softplus,
  relu,
  // For formulas only: see elementary.h.
  exp,
  log,
  reciprocal,
  sqrt,
  atan,
};

}  // namespace ansatz::kernels
