#include "supervised/data_task.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "kernels/vector.h"
#include "problem/loss.h"
#include "supervised/metrics.h"

namespace ansatz::supervised {
namespace {

bool keeps_statistics(const model::Primitive& primitive) {
  return primitive.operation == model::Operation::batch_norm && primitive.momentum > 0;
}

std::vector<std::size_t> statistics_of(const model::Network& network) {
  std::set<int> tensors;
  for (const model::Primitive& primitive : network.primitives) {
    if (keeps_statistics(primitive)) {
      tensors.insert({primitive.mean, primitive.variance});
    }
  }
  std::vector<std::size_t> positions;
  for (const int index : tensors) {
    const model::Tensor& tensor = network.tensors[index];
    for (std::size_t entry = 0; entry < tensor.size(); ++entry) {
      positions.push_back(tensor.offset + entry);
    }
  }
  return positions;
}

}  // namespace

bool couples_samples(const model::Network& network) {
  return std::ranges::any_of(network.primitives, keeps_statistics);
}

DataTask::DataTask(const model::Network& network, std::vector<Target> targets, data::DataSet set,
                   const train::Settings& settings, problem::Compute compute, int workers)
    : network_(network),
      set_(std::move(set)),
      settings_(settings),
      team_(*compute.team),
      crew_(problem::crew_of(compute)),
      scorer_(network, std::move(targets), set_.encoding, std::move(compute), settings.seed),
      feeder_(set_.rows, set_.encoding, workers),
      first_(model::initial_weights(network, core::Random(settings.seed).fork("weights"))),
      buffers_(first_.buffers),
      statistics_(statistics_of(network)),
      most_at_once_(couples_samples(network) ? set_.rows->size() : samples_at_once(network)),
      latest_(scorer_.blank_sums()) {}

optim::Size DataTask::size() const {
  return problem::size_of(network_, statistics_.size(), set_.parts[data::Part::train].size());
}

data::ByPart<std::size_t> DataTask::rows() const {
  return data::sizes_of(set_.parts);
}

std::vector<double> DataTask::first_point() const {
  std::vector<double> point = first_.parameters;
  for (const std::size_t position : statistics_) {
    point.push_back(first_.buffers[position]);
  }
  return point;
}

void DataTask::place_statistics(std::span<const double> point, std::vector<double>& buffers) const {
  for (std::size_t index = 0; index < statistics_.size(); ++index) {
    buffers[statistics_[index]] = point[network_.parameter_count + index];
  }
}

model::Weights DataTask::network_weights(std::span<const double> point) const {
  const std::span parameters = point.first(network_.parameter_count);
  model::Weights weights{{parameters.begin(), parameters.end()}, first_.buffers};
  place_statistics(point, weights.buffers);
  return weights;
}

void DataTask::load(std::span<const double> point) {
  place_statistics(point, buffers_);
  scorer_.load(point.first(network_.parameter_count), buffers_);
}

std::size_t DataTask::batch_size(const train::Stage& stage) const {
  const std::size_t all = set_.parts[data::Part::train].size();
  return stage.optimizer->stochastic()
             ? std::min<std::size_t>(all, settings_.batch_size.value_or(all))
             : all;
}

std::size_t DataTask::batch_count(const train::Stage& stage) const {
  const std::size_t size = batch_size(stage);
  return (set_.parts[data::Part::train].size() + size - 1) / size;
}

void DataTask::deal(const train::Stage& stage, std::int64_t epoch, std::size_t batch) {
  const std::vector<std::uint32_t>& training = set_.parts[data::Part::train];
  const std::size_t size = batch_size(stage);
  const bool shuffled = settings_.shuffle && size < training.size();
  const core::Random random(settings_.seed);
  const std::pair plan{shuffled ? epoch : 0, size};
  const bool fresh = std::exchange(planned_, plan) != plan;
  if (fresh && shuffled) {
    order_ = random.fork("shuffle").fork(epoch).permutation(training.size());
    std::ranges::transform(order_, order_.begin(), [&](std::uint32_t at) { return training[at]; });
  } else if (fresh) {
    order_ = training;
  }
  dealt_rows_ = std::min(size, order_.size() - batch * size);
  chance_ = random.fork("chance").fork(epoch).fork(batch);
  crew_.team = std::cmp_less(dealt_rows_, team_.size()) ? &core::Team::alone() : &team_;
  scorer_.runner().share(*crew_.team, dealt_rows_);
  if (size > most_at_once_ || team_.together()) {
    const auto [first, end] = crew_.team->share(dealt_rows_);
    const std::span rows = std::span(order_).subspan(batch * size + first, end - first);
    feeder_.plan({rows.begin(), rows.end()}, most_at_once_);
    pieces_ = {0, (rows.size() + most_at_once_ - 1) / most_at_once_};
    return;
  }
  if (fresh) {
    feeder_.plan(order_, size);
  }
  pieces_ = {batch, batch + 1};
}

double DataTask::gradient(std::span<const double> point, std::span<double> gradient) {
  load(point);
  const std::span parameters = gradient.first(network_.parameter_count);
  latest_.clear();
  for (std::size_t piece = pieces_.begin; piece < pieces_.end; ++piece) {
    const data::Batch& batch = feeder_.batch(piece);
    scorer_.forward(batch, engine::Mode::training, chance_);
    scorer_.score(batch, 1 / static_cast<double>(dealt_rows_), latest_);
    if (piece == pieces_.begin) {
      scorer_.backward(parameters);
    } else {
      piece_gradient_.resize(parameters.size());
      scorer_.backward(piece_gradient_);
      kernels::add_scaled(parameters, 1, piece_gradient_);
    }
  }
  crew_.sum(parameters);
  latest_.sum_over(crew_);
  scorer_.penalise(point, gradient);
  std::ranges::fill(gradient.subspan(parameters.size()), 0.0);
  return latest_.loss(weights());
}

void DataTask::settle(std::span<double> point) {
  // One sample has no variance to learn from.
  if (statistics_.empty() || dealt_rows_ == 1) {
    return;
  }
  scorer_.runner().update_statistics(buffers_);
  for (std::size_t index = 0; index < statistics_.size(); ++index) {
    point[network_.parameter_count + index] = buffers_[statistics_[index]];
  }
}

problem::Sums DataTask::validate(std::span<const double> point, const train::Pass& pass,
                                 train::Observer& observer) {
  load(point);
  return scorer_.sums(*set_.rows, set_.parts[data::Part::validation], pass, observer);
}

std::vector<double> DataTask::metrics(const problem::Sums& sums) const {
  std::vector<double> values;
  for (const auto& [name, value] : metrics_of(scorer_.targets(), sums.tallies, Metrics::live)) {
    values.push_back(value);
  }
  return values;
}

core::Text DataTask::blame(std::span<const double> point, bool validation) {
  load(point);
  std::optional<std::size_t> culprit;
  problem::Sums sums = scorer_.blank_sums();
  const auto search = [&](const data::Batch& batch) {
    scorer_.score(batch, 0, sums);
    for (std::size_t sample = 0; !culprit && sample < batch.rows.size(); ++sample) {
      if (!std::isfinite(scorer_.sample_losses()[sample])) {
        culprit = batch.rows[sample];
      }
    }
  };
  if (train::Observer nobody; validation) {
    scorer_.sweep(*set_.rows, set_.parts[data::Part::validation], data::Targets::needed, {}, nobody,
                  search);
  }
  for (std::size_t piece = pieces_.begin; !validation && piece < pieces_.end; ++piece) {
    const data::Batch& batch = feeder_.batch(piece);
    scorer_.forward(batch, engine::Mode::training, chance_);
    search(batch);
  }
  // One more than the row that each process has found.
  std::vector<double> found(team_.size());
  found[team_.rank()] = culprit ? static_cast<double>(*culprit + 1) : 0;
  team_.sum(found);
  const auto row = static_cast<std::size_t>(std::ranges::max(found));
  return row > 0 ? core::tr("the loss is not a finite number at %1").with(set_.rows->place(row - 1))
                 : core::tr("the gradient is not a finite number");
}

}  // namespace ansatz::supervised
