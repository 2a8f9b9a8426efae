// The forward pass of a batch in plain scalar code, straight from the definitions.
#pragma once

#include "engine/batch.h"

namespace ansatz::testing {

// It knows no operation that is random, and of the activations only tanh and ReLU.
std::vector<double> batch_oracle(const model::Network& network, const model::Weights& weights,
                                 const std::vector<double>& inputs, engine::Mode mode);

}  // namespace ansatz::testing
