// The ONNX operators that are one of the activations.
#pragma once

#include <array>
#include <string_view>

#include "kernels/activation.h"

namespace ansatz::exchange {

struct OnnxActivation {
  kernels::Activation function;
  std::string_view type;  // with its attributes at their defaults
};

inline constexpr auto onnx_activations = std::to_array<OnnxActivation>({
    {kernels::Activation::tanh, "Tanh"},
    {kernels::Activation::sin, "Sin"},
    {kernels::Activation::sigmoid, "Sigmoid"},
    {kernels::Activation::softplus, "Softplus"},
    {kernels::Activation::relu, "Relu"},
    {kernels::Activation::leaky_relu, "LeakyRelu"},
    {kernels::Activation::elu, "Elu"},
    {kernels::Activation::selu, "Selu"},
    {kernels::Activation::exp, "Exp"},
    {kernels::Activation::log, "Log"},
    {kernels::Activation::reciprocal, "Reciprocal"},
    {kernels::Activation::sqrt, "Sqrt"},
    {kernels::Activation::atan, "Atan"},
});

}  // namespace ansatz::exchange
