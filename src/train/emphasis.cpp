#include "train/emphasis.h"

#include <algorithm>
#include <cmath>

namespace ansatz::train {

RawResiduals raw_residuals(problem::Loss& loss, std::size_t domain) {
  problem::Sample& sample = loss.samples().training(domain);
  RawResiduals raw{domain, &sample, loss.evaluator().residuals(domain).conditions,
                   loss.evaluator().values({domain, &sample, {0, sample.size()}, nullptr, false})};
  for (std::vector<double>& values : raw.values) {
    std::ranges::replace_if(
        values, [](double value) { return !std::isfinite(value * value); }, 0.0);
  }
  return raw;
}

std::vector<problem::Slice> pointwise_slices(problem::Loss& loss) {
  std::vector<problem::Slice> slices = loss.samples().slices(data::Part::train);
  std::erase_if(slices, [](const problem::Slice& slice) { return slice.sample->averaged; });
  return slices;
}

}  // namespace ansatz::train
