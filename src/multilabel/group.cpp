#include "multilabel/group.h"

#include <chrono>
#include <cmath>

namespace ansatz::multilabel {
namespace {

void take_labels(Group& group, std::span<const std::uint32_t> chosen) {
  std::ranges::fill(group.positives, 0);
  group.open = 0;
  // Spare lanes repeat the first label, so that they keep no further row at work.
  for (std::size_t lane = 0; lane < group.kernels.width; ++lane) {
    const std::uint32_t label = chosen[lane < chosen.size() ? lane : 0];
    const std::span<const std::uint32_t> rows = group.setup.label_rows[label];
    for (const std::uint32_t row : rows) {
      group.positives[row] |= lane_bit(lane);
    }
    group.labels.positive_cost[lane] = group.setup.costs[label].positive;
    group.labels.negative_cost[lane] = group.setup.costs[label].negative;
    group.reports[lane] = {.label = label, .positives = static_cast<std::uint32_t>(rows.size())};
    group.open |= lane_bit(lane);
  }
}

std::vector<Label> kept_weights(const Group& group, std::size_t count, const PerLane& thresholds) {
  std::vector<Label> labels(count);
  std::vector<std::uint32_t> features(group.columns);
  const std::size_t width = group.kernels.width;
  const std::size_t unbiased = group.columns - (group.setup.problem.bias ? 1 : 0);
  for (std::size_t lane = 0; lane < count; ++lane) {
    Label& label = labels[lane];
    label.report = group.reports[lane];
    if (label.report.outcome == Outcome::failed) {
      continue;
    }
    const float* const weights = group.weights.data() + lane;
    const auto threshold = static_cast<float>(thresholds[lane]);
    std::uint32_t kept = 0;
    // With no branch, since about half of the weights are kept.
    for (std::size_t feature = 0; feature < group.columns; ++feature) {
      features[kept] = feature;
      kept += std::abs(weights[feature * width]) > (feature < unbiased ? threshold : 0) ? 1 : 0;
    }
    label.report.nonzeros = kept;
    label.features.assign(features.begin(), features.begin() + kept);
    label.weights.resize(kept);
    for (std::size_t k = 0; k < kept; ++k) {
      label.weights[k] = weights[features[k] * width];
    }
  }
  return labels;
}

}  // namespace

Group::Group(const Setup& shared, const std::function<bool()>& interrupt)
    : setup(shared),
      kernels(shared.kernels),
      interrupted(interrupt),
      rows(shared.matrix.rows()),
      columns(shared.matrix.columns),
      l1(shared.problem.classifier.l1()),
      l2(1 - l1),
      positives(rows),
      labels{static_cast<kernels::MarginLoss>(shared.problem.classifier.loss), positives} {
  by_column(gradient);
  by_row(scores);
  by_row(slopes);
  by_row(curvatures);
}

std::vector<Label> Group::train(std::span<const std::uint32_t> chosen) {
  using Clock = std::chrono::steady_clock;
  auto next_lap = [&, last = Clock::now()]() mutable {
    const Clock::time_point before = std::exchange(last, Clock::now());
    return std::chrono::duration<float>(last - before).count() / chosen.size();
  };
  take_labels(*this, chosen);
  start_group(*this);
  const float start_seconds = next_lap();
  for_lanes(open, [&](std::size_t lane) {
    reports[lane].loss_before = losses[lane];
    reports[lane].gradient_before = gradient_norms[lane];
  });
  if (setup.dual) {
    solve_dual(*this);
  }
  if (setup.problem.solver.method != Method::dual) {
    solve_newton(*this);
  }
  const float solve_seconds = next_lap();
  for (std::size_t lane = 0; lane < chosen.size(); ++lane) {
    LabelReport& report = reports[lane];
    report.start_seconds = start_seconds;
    report.solve_seconds = solve_seconds;
    report.loss_after = losses[lane];
    report.gradient_after = gradient_norms[lane];
    report.outcome = !std::isfinite(report.loss_after + report.gradient_after) ? Outcome::failed
                     : (open & lane_bit(lane)) != 0 ? Outcome::unconverged
                                                    : Outcome::converged;
  }
  std::vector<Label> trained = kept_weights(*this, chosen.size(), culling_thresholds(*this));
  const float cull_seconds = next_lap();
  for (Label& label : trained) {
    label.report.cull_seconds = cull_seconds;
  }
  return trained;
}

float* Group::by_column(Block& block) const {
  block.assign(columns * kernels.width, 0);
  return block.data();
}

float* Group::by_row(Block& block) const {
  block.assign(rows * kernels.width, 0);
  return block.data();
}

void Group::poll() const {
  if (interrupted()) {
    throw Abandoned();
  }
}

void Group::score() {
  poll();
  kernels.scores(setup.matrix.view(), weights.data(), scores.data());
}

PerLane Group::penalties(const PerLane& squares, const PerLane& step, const float* along) const {
  PerLane sums = l1 > 0 ? kernels.magnitudes(weights.data(), step, along, columns) : PerLane();
  for (std::size_t lane = 0; lane < kernels.width; ++lane) {
    sums[lane] = l1 * sums[lane] + l2 * squares[lane] / 2;
  }
  return sums;
}

void Group::differentiate() {
  const float* const w = weights.data();
  losses =
      kernels.losses(labels, scores.data(), {}, scores.data(), slopes.data(), curvatures.data());
  kernels.combine(in_all_lanes(l2), w, {}, w, columns, gradient.data());
  kernels.add_rows(setup.matrix.view(), slopes.data(), false, gradient.data());
  const PerLane penalty = penalties(kernels.dots(w, w, columns), {}, w);
  gradient_norms = kernels.subgradients(w, gradient.data(), l1, columns);
  for (std::size_t lane = 0; lane < kernels.width; ++lane) {
    losses[lane] += penalty[lane];
    gradient_norms[lane] = std::sqrt(gradient_norms[lane]);
  }
}

}  // namespace ansatz::multilabel
