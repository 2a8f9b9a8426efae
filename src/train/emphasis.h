// What the controllers that weigh single training points share.
#pragma once

#include "problem/loss.h"

namespace ansatz::train {

// A domain's training points and their residuals, without emphasis.
struct RawResiduals {
  std::size_t domain = 0;
  problem::Sample* sample = nullptr;
  std::vector<std::size_t> conditions;      // by residual
  std::vector<std::vector<double>> values;  // [residual][point]
};

// One that is not finite counts as 0: the next step will name it. It may throw Interrupted.
RawResiduals raw_residuals(problem::Loss& loss, std::size_t domain);

// The training points, but for those of integrals: a factor on single points would change their
// meaning.
std::vector<problem::Slice> pointwise_slices(problem::Loss& loss);

}  // namespace ansatz::train
