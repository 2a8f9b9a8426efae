// One thread's workspace, in which it trains a label in each lane. A lane stands still once it is
// done, so a label's result does not depend on its companions, on the thread or on the range.
#pragma once

#include <functional>

#include "multilabel/setup.h"

namespace ansatz::multilabel {

// Thrown out of a group when it is told to stop.
struct Abandoned {};

struct Group {
  // `interrupt` is asked before each pass over the rows. Both must outlive the group.
  Group(const Setup& shared, const std::function<bool()>& interrupt);

  // Up to kernels.width labels.
  std::vector<Label> train(std::span<const std::uint32_t> chosen);

  // The rest is for the solvers.

  // Sets a block to zeros for each column or row. Blocks that a method never uses stay empty.
  float* by_column(Block& block) const;
  float* by_row(Block& block) const;

  void poll() const;
  // Sets the scores from the weights.
  void score();
  // Sets the slopes, curvatures, gradient, losses and gradient norms from the weights and scores.
  void differentiate();
  // The penalty at weights + step direction, given the squared length there.
  [[nodiscard]] PerLane penalties(const PerLane& squares, const PerLane& step,
                                  const float* along) const;

  const Setup& setup;
  const kernels::LaneKernels& kernels;
  const std::function<bool()>& interrupted;
  const std::size_t rows;
  const std::size_t columns;
  const double l1;
  const double l2;

  std::vector<LaneSet> positives;  // by row
  kernels::LaneLabels labels;
  LaneSet open = 0;  // the lanes that have not converged
  std::array<LabelReport, kernels::most_label_lanes> reports;

  Block weights;
  Block gradient;  // without the L1 penalty's
  Block scores;
  Block slopes;
  Block curvatures;
  PerLane losses{};
  PerLane gradient_norms{};

  std::array<Block, 5> spare_columns;
  Block spare_rows;
};

// Gives the weights their start, and evaluates it.
void start_group(Group& group);

// Both leave the weights evaluated, and close the lanes that have converged.
void solve_dual(Group& group);
void solve_newton(Group& group);

// The magnitude up to which each lane's weights are dropped. It spoils the scores.
PerLane culling_thresholds(Group& group);

}  // namespace ansatz::multilabel
