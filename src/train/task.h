// What a trainer trains: a network on equations, or on data.
#pragma once

#include "problem/evaluator.h"
#include "train/observer.h"
#include "train/settings.h"

namespace ansatz::train {

// A point holds the network's parameters, then whatever else changes in training. Every evaluation
// may throw problem::Interrupted.
class Task {
 public:
  virtual ~Task() = default;

  // The loss on the batch that was dealt last.
  virtual optim::Objective& objective() = 0;
  [[nodiscard]] virtual optim::Size size() const = 0;
  [[nodiscard]] virtual data::ByPart<std::size_t> rows() const = 0;
  // By condition.
  [[nodiscard]] virtual std::span<const double> weights() const = 0;

  [[nodiscard]] virtual std::vector<double> first_point() const = 0;
  [[nodiscard]] virtual model::Weights network_weights(std::span<const double> point) const = 0;
  [[nodiscard]] virtual std::vector<double> unknowns(std::span<const double> /*point*/) const {
    return {};
  }

  // In one epoch of that stage.
  [[nodiscard]] virtual std::size_t batch_count(const Stage& stage) const = 0;
  // The order of an epoch follows from the seed and the epoch alone.
  virtual void deal(const Stage& stage, std::int64_t epoch, std::size_t batch) = 0;
  // Of the objective's latest evaluation. Before the first they are zero.
  [[nodiscard]] virtual const problem::Sums& latest() const = 0;
  // After a step that counts.
  virtual void settle(std::span<double> /*point*/) {}

  virtual problem::Sums validate(std::span<const double> point, const Pass& pass,
                                 Observer& observer) = 0;
  [[nodiscard]] virtual std::vector<double> metrics(const problem::Sums& /*sums*/) const {
    return {};
  }
  // Names where the loss fails: on the validation part, or else on the batch.
  virtual core::Text blame(std::span<const double> point, bool validation) = 0;

  // For the controllers of equations, with the point loaded. Null on data.
  virtual problem::Loss* equations(std::span<const double> /*point*/) { return nullptr; }
  // After a controller has changed the training points, between two epochs.
  virtual void take_points() {}

  virtual void sync(core::Archive /*archive*/) {}
};

}  // namespace ansatz::train
