// A network's outputs at given points, without derivatives.
#pragma once

#include <vector>

#include "engine/executor.h"

namespace ansatz::engine {

// outputs[field][point] from inputs[input][point].
std::vector<std::vector<double>> evaluate(const model::Network& network,
                                          const model::Weights& weights, Precision precision,
                                          const std::vector<std::vector<double>>& inputs,
                                          int threads);

}  // namespace ansatz::engine
