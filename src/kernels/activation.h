// The activation functions that the kernels implement.
#pragma once

namespace ansatz::kernels {

// GELU is the exact one, x Φ(x).
enum class Activation { tanh, sin, sigmoid, silu, gelu, softplus, relu };

}  // namespace ansatz::kernels
