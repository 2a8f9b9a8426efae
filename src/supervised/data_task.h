// A network on a data set, as a trainer sees it. Its point holds the parameters, then the running
// statistics of batch normalisation: they get no gradient, but belong to every checkpoint.
#pragma once

#include "supervised/scorer.h"
#include "train/task.h"

namespace ansatz::supervised {

// Whether the samples of a batch depend on each other in training, so that it cannot be cut.
bool couples_samples(const model::Network& network);

class DataTask final : public train::Task, private optim::Objective {
 public:
  // The network and the settings must outlive it.
  DataTask(const model::Network& network, std::vector<Target> targets, data::DataSet set,
           const train::Settings& settings, problem::Compute compute, int workers);

  [[nodiscard]] Scorer& scorer() { return scorer_; }
  [[nodiscard]] const data::DataSet& data_set() const { return set_; }

  optim::Objective& objective() override { return *this; }
  [[nodiscard]] optim::Size size() const override;
  [[nodiscard]] data::ByPart<std::size_t> rows() const override;
  [[nodiscard]] std::span<const double> weights() const override { return scorer_.weights(); }
  [[nodiscard]] std::vector<double> first_point() const override;
  [[nodiscard]] model::Weights network_weights(std::span<const double> point) const override;
  [[nodiscard]] std::size_t batch_count(const train::Stage& stage) const override;
  void deal(const train::Stage& stage, std::int64_t epoch, std::size_t batch) override;
  [[nodiscard]] const problem::Sums& latest() const override { return latest_; }
  void settle(std::span<double> point) override;
  problem::Sums validate(std::span<const double> point, const train::Pass& pass,
                         train::Observer& observer) override;
  [[nodiscard]] std::vector<double> metrics(const problem::Sums& sums) const override;
  core::Text blame(std::span<const double> point, bool validation) override;

 private:
  double gradient(std::span<const double> point, std::span<double> gradient) override;
  [[nodiscard]] kernels::Crew crew() const override { return crew_; }

  [[nodiscard]] std::size_t batch_size(const train::Stage& stage) const;
  void place_statistics(std::span<const double> point, std::vector<double>& buffers) const;
  void load(std::span<const double> point);

  const model::Network& network_;
  data::DataSet set_;
  const train::Settings& settings_;
  core::Team& team_;
  kernels::Crew crew_;  // with the team, unless the dealt batch is too small to share
  Scorer scorer_;
  data::Feeder feeder_;
  model::Weights first_;
  std::vector<double> buffers_;          // with the statistics of the loaded point
  std::vector<std::size_t> statistics_;  // their positions among the buffers
  std::size_t most_at_once_;

  // The epoch and the batch size that `order_` and the feeder's plan are for.
  std::pair<std::int64_t, std::size_t> planned_{-1, 0};
  std::vector<std::uint32_t> order_;
  data::Range pieces_;  // the feeder's batches that make up the dealt one
  std::size_t dealt_rows_ = 0;
  core::Random chance_{0};
  problem::Sums latest_;
  std::vector<double> piece_gradient_;
};

}  // namespace ansatz::supervised
