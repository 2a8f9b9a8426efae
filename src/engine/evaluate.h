// A network's outputs at given points, and their derivatives.
#pragma once

#include <vector>

#include "engine/executor.h"

namespace ansatz::engine {

// outputs[field][point] from inputs[input][point].
std::vector<std::vector<double>> evaluate(const model::Network& network,
                                          const model::Weights& weights, Precision precision,
                                          const std::vector<std::vector<double>>& inputs,
                                          int threads);

struct Derivative {
  std::size_t field = 0;
  expr::Order order{};
};

// The same with one row for each of `wanted`.
std::vector<std::vector<double>> evaluate(const model::Network& network,
                                          const model::Weights& weights, Precision precision,
                                          const std::vector<std::vector<double>>& inputs,
                                          std::span<const Derivative> wanted, int threads);

}  // namespace ansatz::engine
