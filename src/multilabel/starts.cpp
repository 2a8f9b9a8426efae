// The weights that a group begins with.
#include <cmath>

#include "multilabel/group.h"

namespace ansatz::multilabel {
namespace {

// The sum of each lane's positive rows.
const float* positive_sums(Group& group) {
  float* const sums = group.by_column(group.spare_columns[0]);
  const Matrix& matrix = group.setup.matrix;
  for (std::size_t lane = 0; lane < group.kernels.width; ++lane) {
    for (const std::uint32_t row : group.setup.label_rows[group.reports[lane].label]) {
      for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
        sums[matrix.indices[k] * group.kernels.width + lane] += matrix.values[k];
      }
    }
  }
  return sums;
}

// At zero, all positive rows have one slope and all negative rows another, so the gradient needs no
// pass over the rows.
void evaluate_zero_for_dual(Group& group) {
  const bool huber = group.labels.loss == kernels::MarginLoss::huber_hinge;
  const double loss = huber ? 0.5 : 1;
  PerLane of_positives{};
  PerLane of_all{};
  for_lanes(group.open, [&](std::size_t lane) {
    const double positive = group.labels.positive_cost[lane];
    const double negative = group.labels.negative_cost[lane];
    const double count = group.reports[lane].positives;
    group.losses[lane] = loss * (positive * count + negative * (group.rows - count));
    of_positives[lane] = -2 * loss * (positive + negative);
    of_all[lane] = 2 * loss * negative;
  });
  float* const gradient = group.gradient.data();
  group.kernels.combine(of_positives, positive_sums(group), of_all, group.setup.column_sums.data(),
                        group.columns, gradient);
  group.gradient_norms = group.kernels.dots(gradient, gradient, group.columns);
  for (double& norm : group.gradient_norms) {
    norm = std::sqrt(norm);
  }
}

// Schultheis and Babbar (2022): the shortest weights that score the mean positive row 1, and the
// mean negative row -2. They are a sum of P and T, the sums of the positive rows and of all.
void separate_means(Group& group) {
  const float* const positive = positive_sums(group);
  const float* const total = group.setup.column_sums.data();
  const PerLane pp = group.kernels.dots(positive, positive, group.columns);
  const PerLane pt = group.kernels.dots(positive, total, group.columns);
  const PerLane tt = group.kernels.dots(total, total, group.columns);
  PerLane of_positives{};
  PerLane of_all{};
  for_lanes(group.open, [&](std::size_t lane) {
    const double p = group.reports[lane].positives;
    const double t = p - 2 * (group.rows - p);
    const double determinant = pp[lane] * tt[lane] - pt[lane] * pt[lane];
    if (determinant > 1e-4 * pp[lane] * tt[lane]) {
      of_positives[lane] = (p * tt[lane] - t * pt[lane]) / determinant;
      of_all[lane] = (t * pp[lane] - p * pt[lane]) / determinant;
    } else if (tt[lane] > 0) {
      of_all[lane] = t / tt[lane];
    }
  });
  group.kernels.combine(of_positives, positive, of_all, total, group.columns, group.weights.data());
}

// A label that the earlier model lacks starts from zero.
void copy_earlier(Group& group) {
  const WeightsFile& earlier = *group.setup.earlier;
  for_lanes(group.open, [&](std::size_t lane) {
    if (const auto position = earlier.find(group.reports[lane].label)) {
      const Label label = earlier.read(*position);
      for (std::size_t k = 0; k < label.features.size(); ++k) {
        group.weights[label.features[k] * group.kernels.width + lane] = label.weights[k];
      }
    }
  });
}

}  // namespace

void start_group(Group& group) {
  group.by_column(group.weights);
  if (group.setup.dual) {
    evaluate_zero_for_dual(group);
    return;
  }
  if (group.setup.start == Start::mean_separating) {
    separate_means(group);
  } else if (group.setup.start == Start::model) {
    copy_earlier(group);
  }
  group.score();
  group.differentiate();
}

}  // namespace ansatz::multilabel
