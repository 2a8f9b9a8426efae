// A problem and a network as the function that optimisers minimise: the weighted sum over
// conditions of the mean squared residual. Its point holds the parameters, then a free number for
// each unknown.
#pragma once

#include "optim/optimizer.h"
#include "problem/samples.h"

namespace ansatz::problem {

optim::Size size_of(const model::Network& network, std::size_t unknowns, std::size_t rows);

class Loss final : public optim::LeastSquares {
 public:
  // The system and the network must outlive it. Throws InputError.
  Loss(const System& system, const model::Network& network, const data::Split& split,
       std::int64_t seed, Compute compute);
  Loss(const Loss&) = delete;
  Loss& operator=(const Loss&) = delete;

  [[nodiscard]] const System& system() const { return system_; }
  [[nodiscard]] Evaluator& evaluator() { return evaluator_; }
  [[nodiscard]] Samples& samples() { return samples_; }
  [[nodiscard]] const model::Network& network() const { return network_; }
  [[nodiscard]] optim::Size size() const;
  [[nodiscard]] std::int64_t seed() const { return samples_.seed(); }

  // By condition. They start as the problem states them, and controllers may change them.
  [[nodiscard]] std::span<const double> weights() const { return weights_; }
  // As the project has them, and the same with the factor on tables.
  [[nodiscard]] std::vector<double> given_weights() const;
  [[nodiscard]] std::vector<double> stated_weights() const;
  void set_weights(std::vector<double> weights) { weights_ = std::move(weights); }

  // Scales the stated and the present weights of the conditions on tables.
  void set_table_factor(double factor);

  // At first everything moves. The gradient is zero elsewhere.
  [[nodiscard]] std::span<const std::size_t> moving() const override { return moving_; }
  void set_moving(std::vector<std::size_t> positions) { moving_ = std::move(positions); }

  [[nodiscard]] std::vector<double> first_point() const;
  [[nodiscard]] model::Weights network_weights(std::span<const double> point) const;
  [[nodiscard]] std::vector<double> unknowns(std::span<const double> point) const;

  // Hands the point to the evaluator.
  void load(std::span<const double> point);

  // The points that gradient() runs over. All training points at first.
  [[nodiscard]] std::vector<Slice>& batch() { return batch_; }

  double gradient(std::span<const double> point, std::span<double> gradient) override;
  void residuals(std::span<const double> point, std::vector<double>& values) override;
  void jacobian(std::span<const double> point, std::vector<double>& values,
                kernels::Matrix& slopes) override;
  [[nodiscard]] kernels::Crew crew() const override;

  // Of the latest of the three above.
  [[nodiscard]] const Sums& latest() const { return latest_; }

  // Names the condition and the place at which the loss fails on `slices`.
  core::Text blame(std::span<const double> point, std::span<const Slice> slices);

  void sync(core::Archive archive);

 private:
  [[nodiscard]] bool deals_rows() const;

  const model::Network& network_;
  model::Weights first_;
  Evaluator evaluator_;
  const System& system_;  // the evaluator's
  Samples samples_;
  double table_factor_ = 1;
  std::vector<double> weights_;
  std::vector<std::size_t> moving_;
  std::vector<Slice> batch_;
  std::vector<double> unknown_values_;
  Sums latest_;
};

}  // namespace ansatz::problem
