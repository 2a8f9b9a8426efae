#include "train/emphasis.h"

#include <algorithm>
#include <cmath>

namespace ansatz::train {

RawResiduals raw_residuals(problem::Loss& loss, std::size_t domain) {
  problem::Sample& sample = loss.samples().training(domain);
  problem::Sample plain = sample;
  plain.emphasis.clear();
  RawResiduals raw{domain, &sample, loss.evaluator().residuals(domain).conditions,
                   loss.evaluator().values({domain, &plain, {0, plain.size()}})};
  for (std::vector<double>& values : raw.values) {
    std::ranges::replace_if(
        values, [](double value) { return !std::isfinite(value * value); }, 0.0);
  }
  return raw;
}

bool is_pointwise(const problem::Loss& loss, std::size_t condition) {
  return !loss.system().averaged[condition];
}

}  // namespace ansatz::train
