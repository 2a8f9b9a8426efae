// A step length that meets the strong Wolfe conditions.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "optim/objective.h"

namespace ansatz::optim {

// A point with the objective's value and gradient there.
struct Probe {
  std::vector<double> point;
  std::vector<double> gradient;
  double loss = 0;
};

// Searches from `start` along a descent direction, trying `first_length` first. On success `end`
// holds the accepted point, at which the objective was evaluated last, and the result is its
// length. When the curvature condition cannot be met, a point that lowers the loss is accepted.
// Nothing here is an absolute tolerance, so the objective's scale does not matter.
std::optional<double> wolfe_search(Objective& objective, const Probe& start,
                                   std::span<const double> direction, double first_length,
                                   Probe& end);

}  // namespace ansatz::optim
