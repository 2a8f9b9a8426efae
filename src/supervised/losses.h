// The loss of one sample on one target. `outputs`, `values` and `slopes` are whole rows.
#pragma once

#include <span>

#include "supervised/targets.h"

namespace ansatz::supervised {

// Without the target's weight. It also writes the derivatives by the target's outputs.
double sample_loss(const Target& target, std::span<const double> outputs,
                   std::span<const double> values, std::span<double> slopes);

std::size_t predicted_class(const Target& target, std::span<const double> outputs);

}  // namespace ansatz::supervised
