// Which weights are too small to keep.
#include <cmath>

#include "multilabel/group.h"

namespace ansatz::multilabel {

// Bisects the threshold's logarithm, over six decades below the weights' length.
PerLane culling_thresholds(Group& group) {
  const Problem& problem = group.setup.problem;
  if (!problem.classifier.cull_loss) {
    return in_all_lanes(problem.classifier.cull_below);
  }
  constexpr int bisections = 10;
  const kernels::LaneKernels& kernels = group.kernels;
  const float* const weights = group.weights.data();
  float* const culled = group.by_column(group.spare_columns[0]);
  float* const scores = group.scores.data();
  const std::size_t unbiased = group.columns - (problem.bias ? 1 : 0);
  std::ranges::copy(group.weights, culled);
  PerLane tried = kernels.dots(weights, weights, unbiased);
  for (double& threshold : tried) {
    threshold = 1e-3 * std::sqrt(threshold);
  }
  PerLane allowed{};
  double factor = 1e3;
  for (int bisection = 0; bisection < bisections; ++bisection) {
    group.poll();
    kernels.cull(weights, tried, unbiased, culled);
    kernels.scores(group.setup.matrix.view(), culled, scores);
    const PerLane losses = kernels.losses(group.labels, scores, {}, scores, nullptr, nullptr);
    const PerLane squares = kernels.dots(culled, culled, group.columns);
    const PerLane magnitudes = kernels.magnitudes(culled, {}, culled, group.columns);
    factor = std::sqrt(factor);
    for (std::size_t lane = 0; lane < kernels.width; ++lane) {
      const double loss = losses[lane] + group.l1 * magnitudes[lane] + group.l2 * squares[lane] / 2;
      const bool bearable = loss <= (1 + *problem.classifier.cull_loss) * group.losses[lane];
      allowed[lane] = bearable ? tried[lane] : allowed[lane];
      tried[lane] *= bearable ? factor : 1 / factor;
    }
  }
  return allowed;
}

}  // namespace ansatz::multilabel
