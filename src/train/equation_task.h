// A loss on equations as a trainer sees it: its points dealt into the batches of each epoch.
#pragma once

#include "problem/loss.h"
#include "train/task.h"

namespace ansatz::train {

class EquationTask final : public Task {
 public:
  // Both must outlive it.
  EquationTask(problem::Loss& loss, const Settings& settings);

  optim::Objective& objective() override { return loss_; }
  [[nodiscard]] optim::Size size() const override { return loss_.size(); }
  [[nodiscard]] data::ByPart<std::size_t> rows() const override { return loss_.samples().rows(); }
  [[nodiscard]] std::span<const double> weights() const override { return loss_.weights(); }
  [[nodiscard]] std::vector<double> first_point() const override { return loss_.first_point(); }
  [[nodiscard]] model::Weights network_weights(std::span<const double> point) const override {
    return loss_.network_weights(point);
  }
  [[nodiscard]] std::vector<double> unknowns(std::span<const double> point) const override {
    return loss_.unknowns(point);
  }
  [[nodiscard]] std::size_t batch_count(const Stage& stage) const override;
  void deal(const Stage& stage, std::int64_t epoch, std::size_t batch) override;
  [[nodiscard]] const problem::Sums& latest() const override { return loss_.latest(); }
  problem::Sums validate(std::span<const double> point, const Pass& pass,
                         Observer& observer) override;
  core::Text blame(std::span<const double> point, bool validation) override;
  problem::Loss* equations(std::span<const double> point) override;
  void take_points() override;
  void sync(core::Archive archive) override;

 private:
  problem::Loss& loss_;
  const Settings& settings_;
  std::vector<problem::Slice> validation_;
  std::vector<problem::Slice> whole_;
  data::Batches batches_;
  std::int64_t shuffled_epoch_ = -1;
  std::vector<std::vector<std::uint32_t>> orders_;
};

}  // namespace ansatz::train
