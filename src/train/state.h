// All that a run must remember, beside its Task, to go on as if it had never stopped.
#pragma once

#include "train/task.h"

namespace ansatz::train {

struct StageState {
  int index = 0;
  std::int64_t steps = 0;
  std::int64_t epochs = 0;
  double seconds = 0;
  std::unique_ptr<optim::Stepper> stepper;
};

// The weights with the lowest validation loss so far.
struct Best {
  double loss = std::numeric_limits<double>::infinity();
  std::int64_t step = 0;
  std::vector<double> point;       // empty before the first finite loss
  std::vector<double> conditions;  // the mean squared residuals that the loss sums

  // A NaN is never the best, and never in the way of a later number.
  void offer(Best candidate);
  // Keeps the loss comparable with later ones when the weights change.
  void reweigh(std::span<const double> weights);
};

struct State {
  std::vector<double> point;
  std::vector<double> good_point;  // the latest at which the loss was seen to be finite
  StageState stage;
  std::int64_t steps = 0;
  std::int64_t epochs = 0;  // finished
  std::size_t batch = 0;    // the next, within the epoch
  double seconds = 0;

  // What follows a step can be interrupted too, so it is remembered until it is done.
  bool validation_due = false;
  std::size_t controllers_due = 0;  // the last so many have yet to see the start or an epoch's end

  problem::Sums unlogged;  // over the steps since the last record
  std::vector<std::unique_ptr<ControllerState>> controllers;
  Best best;

  // The settings' stages and controllers are given.
  State(const Task& task, const Settings& settings);

  void enter_stage(int index);
  void sync(core::Archive archive, const Task& task);

 private:
  const Settings& settings_;
  optim::Size size_;
};

}  // namespace ansatz::train
