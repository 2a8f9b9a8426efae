// Deals the training points into the batches of each epoch.
#pragma once

#include "problem/loss.h"
#include "train/settings.h"

namespace ansatz::train {

class Dealer {
 public:
  // Both must outlive it.
  Dealer(problem::Loss& loss, const Settings& settings);

  // After the training points have changed, between two epochs.
  void take_points();

  // In one epoch of that stage.
  [[nodiscard]] std::size_t batch_count(const Stage& stage) const;

  // Makes it the loss's batch. The order follows from the seed and the epoch alone.
  void deal(const Stage& stage, std::int64_t epoch, std::size_t batch);

 private:
  problem::Loss& loss_;
  const Settings& settings_;
  std::vector<problem::Slice> whole_;
  data::Batches batches_;
  std::int64_t shuffled_epoch_ = -1;
  std::vector<std::vector<std::uint32_t>> orders_;
};

}  // namespace ansatz::train
