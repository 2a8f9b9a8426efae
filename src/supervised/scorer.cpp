#include "supervised/scorer.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "supervised/losses.h"
#include "supervised/metrics.h"
#include "train/passes.h"

namespace ansatz::supervised {
namespace {

bool penalised(const model::Tensor& tensor) {
  return tensor.trainable && (tensor.l1 > 0 || tensor.l2 > 0);
}

}  // namespace

train::Legend legend_of(const model::Network& network, std::span<const Target> targets) {
  train::Legend legend;
  for (const Target& target : targets) {
    legend.conditions.push_back(target.name);
  }
  if (std::ranges::any_of(network.tensors, penalised)) {
    legend.conditions.emplace_back("penalty");
  }
  for (const auto& [name, value] :
       metrics_of(targets, std::vector<double>(tally_count(targets)), Metrics::live)) {
    legend.metrics.push_back(name);
  }
  return legend;
}

std::size_t samples_at_once(const model::Network& network) {
  constexpr std::size_t values_at_once = 4'000'000;
  std::size_t values = 1;
  for (const model::Primitive& primitive : network.primitives) {
    values += primitive.width;
  }
  return std::clamp<std::size_t>(std::bit_floor(values_at_once / values), 128, 1024);
}

Scorer::Scorer(const model::Network& network, std::vector<Target> targets,
               const data::Encoding& encoding, problem::Compute compute, std::int64_t seed)
    : network_(network),
      targets_(std::move(targets)),
      input_width_(encoding.input_width()),
      target_width_(encoding.target_width()),
      output_width_(network.primitives.back().width),
      compute_(std::move(compute)),
      evaluation_(core::Random(seed).fork("evaluation")),
      weights_(legend_of(network, targets_).conditions.size(), 1),
      runner_(engine::batch_runner(network, compute_.precision, compute_.threads)) {
  std::ranges::transform(targets_, weights_.begin(),
                         [](const Target& target) { return target.loss.weight; });
}

problem::Sums Scorer::blank_sums() const {
  problem::Sums sums(weights_.size());
  sums.tallies.resize(tally_count(targets_));
  return sums;
}

void Scorer::load(std::span<const double> parameters, std::span<const double> buffers) {
  runner_->load(parameters, buffers);
  penalty_ = 0;
  for (const model::Tensor& tensor : network_.tensors) {
    if (penalised(tensor)) {
      for (const double weight : parameters.subspan(tensor.offset, tensor.size())) {
        penalty_ += tensor.l1 * std::abs(weight) + tensor.l2 * weight * weight;
      }
    }
  }
}

void Scorer::penalise(std::span<const double> parameters, std::span<double> gradient) const {
  for (const model::Tensor& tensor : network_.tensors) {
    const std::size_t end = penalised(tensor) ? tensor.offset + tensor.size() : 0;
    for (std::size_t at = tensor.offset; at < end; ++at) {
      const double weight = parameters[at];
      gradient[at] += (weight == 0 ? 0 : std::copysign(tensor.l1, weight)) + 2 * tensor.l2 * weight;
    }
  }
}

void Scorer::forward(const data::Batch& batch, engine::Mode mode, const core::Random& random) {
  if (compute_.interrupt && compute_.interrupt()) {
    throw problem::Interrupted();
  }
  outputs_.resize(batch.rows.size() * output_width_);
  runner_->forward(batch.inputs, mode, {random, batch.rows}, outputs_);
}

std::span<const double> Scorer::outputs(std::size_t sample) const {
  return std::span(outputs_).subspan(sample * output_width_, output_width_);
}

void Scorer::score(const data::Batch& batch, double share, problem::Sums& sums) {
  const std::size_t count = batch.rows.size();
  seeds_.resize(outputs_.size());
  sample_losses_.assign(count, 0);
  for (std::size_t sample = 0; sample < count; ++sample) {
    const auto values = std::span(batch.targets).subspan(sample * target_width_, target_width_);
    const auto seeds = std::span(seeds_).subspan(sample * output_width_, output_width_);
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const Target& target = targets_[index];
      const double loss = sample_loss(target, outputs(sample), values, seeds);
      sums.squares[index] += loss;
      sample_losses_[sample] += target.loss.weight * loss;
      for (double& seed : seeds.subspan(target.first_output, target.width)) {
        seed *= target.loss.weight * share;
      }
    }
    tally(targets_, outputs(sample), values, sums.tallies);
  }
  if (weights_.size() > targets_.size()) {
    sums.squares.back() += penalty_ * static_cast<double>(count);
  }
  for (double& counted : sums.counts) {
    counted += static_cast<double>(count);
  }
}

void Scorer::sweep(const data::Rows& rows, std::span<const std::uint32_t> chosen,
                   data::Targets targets, const train::Pass& pass, train::Observer& observer,
                   const std::function<void(const data::Batch&)>& visit) {
  data::Batch batch;
  const auto size = static_cast<std::int64_t>(samples_at_once(network_));
  train::pass_over(pass, chosen.size(), size, observer, [&](data::Range range) {
    const std::span own = chosen.subspan(range.begin, range.size());
    batch.rows.assign(own.begin(), own.end());
    batch.inputs.resize(own.size() * input_width_);
    batch.targets.resize(targets == data::Targets::needed ? own.size() * target_width_ : 0);
    rows.gather(own, batch.inputs, batch.targets);
    forward(batch, engine::Mode::evaluation, evaluation_);
    visit(batch);
  });
}

problem::Sums Scorer::sums(const data::Rows& rows, std::span<const std::uint32_t> chosen,
                           const train::Pass& pass, train::Observer& observer) {
  problem::Sums sums = blank_sums();
  const auto [first, end] = compute_.team->share(chosen.size());
  sweep(rows, chosen.subspan(first, end - first), data::Targets::needed, pass, observer,
        [&](const data::Batch& batch) { score(batch, 0, sums); });
  sums.sum_over(problem::crew_of(compute_));
  return sums;
}

}  // namespace ansatz::supervised
