// A small network with every activation and every primitive of equations, and its values in closed
// form.
#pragma once

#include <algorithm>
#include <cmath>

#include "exchange/export.h"
#include "model/activations.h"

namespace ansatz::exchange {

inline Trained specimen(bool single) {
  using model::Operation;
  Trained trained{.title = "\"ν\" ?\?/ {0} */ \\\n#error", .unknowns = {{"nu", 0.25}}};
  trained.single = single;
  trained.weights = {.parameters = {1, 2, -3, 0.5, 0.25, -1}, .buffers = {0.5, -0.25}};
  model::Network& network = trained.network;
  network.signature.inputs = {"x", "t"};
  network.tensors = {{.name = "mix.weight", .shape = {2, 2}},
                     {.name = "mix.bias", .shape = {2}, .offset = 4},
                     {.name = "fixed.weight", .shape = {1, 2}, .trainable = false}};
  network.primitives = {
      {.width = 2},
      {Operation::scale, "unit", {0}, 2, -1, -1, {}, 0, {2, 1}, {-1, 0}},
      {Operation::dense, "mix", {1}, 2, 0, 1},
      {Operation::dense, "fixed", {0}, 1, 2},
      {Operation::slice, "cut", {2}, 1, -1, -1, {}, 0},
      {Operation::slice, "cut", {2}, 1, -1, -1, {}, 1},
      {Operation::multiply, "product", {3, 4}, 1},
      {Operation::add, "sum", {5, 6}, 1},
  };
  model::Primitive joined{Operation::concatenate, "joined"};
  for (const char* name : {"tanh", "sin", "sigmoid", "silu", "gelu", "softplus", "relu",
                           "leaky_relu", "elu", "selu"}) {
    const auto entry = std::ranges::find(model::activations(), name, &model::ActivationEntry::name);
    joined.operands.push_back(static_cast<int>(network.primitives.size()));
    network.primitives.push_back({Operation::activation, name, {7}, 1, -1, -1, entry->function});
    network.signature.outputs.emplace_back(name);
    ++joined.width;
  }
  // The functions of formulas, each of the sigmoid, which is positive.
  using enum kernels::Activation;
  for (const kernels::Activation function : {exp, log, reciprocal, sqrt, atan}) {
    joined.operands.push_back(static_cast<int>(network.primitives.size()));
    network.primitives.push_back({Operation::activation, "formula", {10}, 1, -1, -1, function});
    network.signature.outputs.push_back(model::activation_name(function));
    ++joined.width;
  }
  network.primitives.push_back(joined);
  return trained;
}

inline std::vector<double> specimen_values(double x, double t) {
  const double unit = 2 * x - 1;
  const double z = -3 * unit + 0.5 * t - 1 + (0.5 * x - 0.25 * t) * (unit + 2 * t + 0.25);
  const double sigmoid = 1 / (1 + std::exp(-z));
  return {std::tanh(z),
          std::sin(z),
          sigmoid,
          z * sigmoid,
          z * (1 + std::erf(z / std::sqrt(2))) / 2,
          std::log(1 + std::exp(z)),
          std::max(z, 0.0),
          z > 0 ? z : 0.01 * z,
          z > 0 ? z : std::expm1(z),
          1.0507009873554805 * (z > 0 ? z : 1.6732632423543772 * std::expm1(z)),
          std::exp(sigmoid),
          std::log(sigmoid),
          1 / sigmoid,
          std::sqrt(sigmoid),
          std::atan(sigmoid)};
}

inline void write_as(std::string_view format, const Trained& trained,
                     const std::filesystem::path& path) {
  std::ranges::find(formats(), format, &Format::name)->write(trained, path);
}

}  // namespace ansatz::exchange
