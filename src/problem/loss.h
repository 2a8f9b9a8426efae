// A problem and a network as the function that optimisers minimise: the weighted sum over
// conditions of the mean squared residual. Its point holds the parameters, then a free number for
// each unknown.
#pragma once

#include "optim/objective.h"
#include "problem/samples.h"

namespace ansatz::problem {

class Loss final : public optim::Objective {
 public:
  // The system and the network must outlive it. Throws InputError.
  Loss(const System& system, const model::Network& network, const data::Split& split,
       std::int64_t seed, Compute compute);
  Loss(const Loss&) = delete;
  Loss& operator=(const Loss&) = delete;

  [[nodiscard]] const System& system() const { return system_; }
  [[nodiscard]] Evaluator& evaluator() { return evaluator_; }
  [[nodiscard]] Samples& samples() { return samples_; }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }

  [[nodiscard]] std::vector<double> first_point() const;
  [[nodiscard]] model::Weights network_weights(std::span<const double> point) const;
  [[nodiscard]] std::vector<double> unknowns(std::span<const double> point) const;

  // Hands the point to the evaluator.
  void load(std::span<const double> point);

  // The points that gradient() runs over. All training points at first.
  [[nodiscard]] std::vector<Slice>& batch() { return batch_; }

  double gradient(std::span<const double> point, std::span<double> gradient) override;

  // Of the latest gradient().
  [[nodiscard]] const Sums& latest() const { return latest_; }

  // Names the condition and the place at which the loss fails on `slices`.
  core::Text blame(std::span<const double> point, std::span<const Slice> slices);

  void sync(core::Archive archive);

 private:
  const System& system_;
  model::Weights first_;
  Evaluator evaluator_;
  Samples samples_;
  std::vector<double> weights_;
  std::vector<Slice> batch_;
  std::vector<double> unknown_values_;
  Sums latest_;
};

}  // namespace ansatz::problem
