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

// Whether a factor on single points leaves the condition's meaning alone. An integral's it does
// not.
bool is_pointwise(const problem::Loss& loss, std::size_t condition);

}  // namespace ansatz::train
