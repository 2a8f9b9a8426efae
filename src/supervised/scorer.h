// Runs a network on batches of samples, and sums their losses and tallies.
#pragma once

#include "data/feeder.h"
#include "engine/batch.h"
#include "problem/evaluator.h"
#include "supervised/targets.h"
#include "train/observer.h"

namespace ansatz::supervised {

// The conditions are the targets, then "penalty" if any tensor has one.
train::Legend legend_of(const model::Network& network, std::span<const Target> targets);

// The samples of one pass of the engine, if the network allows a batch to be cut.
std::size_t samples_at_once(const model::Network& network);

class Scorer {
 public:
  // The network must outlive it.
  Scorer(const model::Network& network, std::vector<Target> targets, const data::Encoding& encoding,
         problem::Compute compute, std::int64_t seed);

  [[nodiscard]] const std::vector<Target>& targets() const { return targets_; }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }
  [[nodiscard]] engine::BatchRunner& runner() { return *runner_; }
  [[nodiscard]] problem::Sums blank_sums() const;

  void load(std::span<const double> parameters, std::span<const double> buffers);
  // Adds the penalties' derivatives.
  void penalise(std::span<const double> parameters, std::span<double> gradient) const;

  // The three functions below then speak of this batch. It may throw problem::Interrupted.
  void forward(const data::Batch& batch, engine::Mode mode, const core::Random& random);
  [[nodiscard]] std::span<const double> outputs(std::size_t sample) const;
  // Adds the batch to the sums, and seeds the backward pass with `share` times the gradient of each
  // sample's weighted loss.
  void score(const data::Batch& batch, double share, problem::Sums& sums);
  // Weighted, without the penalty.
  [[nodiscard]] std::span<const double> sample_losses() const { return sample_losses_; }
  void backward(std::span<double> gradient) { runner_->backward(seeds_, gradient); }

  // A forward pass in evaluation, batch by batch, with the same noise every time.
  void sweep(const data::Rows& rows, std::span<const std::uint32_t> chosen, data::Targets targets,
             const train::Pass& pass, train::Observer& observer,
             const std::function<void(const data::Batch&)>& visit);
  // Each process of the team takes a share.
  problem::Sums sums(const data::Rows& rows, std::span<const std::uint32_t> chosen,
                     const train::Pass& pass, train::Observer& observer);

 private:
  const model::Network& network_;
  std::vector<Target> targets_;
  std::size_t input_width_;
  std::size_t target_width_;
  std::size_t output_width_;
  problem::Compute compute_;
  core::Random evaluation_;
  std::vector<double> weights_;
  std::unique_ptr<engine::BatchRunner> runner_;
  double penalty_ = 0;
  std::vector<double> outputs_;
  std::vector<double> seeds_;
  std::vector<double> sample_losses_;
};

}  // namespace ansatz::supervised
