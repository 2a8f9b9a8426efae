#include "train/weighting.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"
#include "train/emphasis.h"

namespace ansatz::train {
namespace {

// Factors that bring each sensitivity down to at most `limit` times their median.
std::vector<double> limiting_factors(std::vector<double> sensitivities, double limit) {
  std::vector<double> ranked = sensitivities;
  std::erase_if(ranked, [](double value) { return !std::isfinite(value); });
  double most = 0;
  if (!ranked.empty()) {
    const auto middle = ranked.begin() + std::ssize(ranked) / 2;
    std::ranges::nth_element(ranked, middle);
    most = limit * *middle;
  }
  for (double& value : sensitivities) {
    value = most > 0 && value > most && std::isfinite(value) ? most / value : 1;
  }
  return sensitivities;
}

// An interrupted call may have limited some domains already. Repeating it gives them the same
// factors, since the weights have not moved.
class NtkBalancer final : public ControllerState {
 public:
  explicit NtkBalancer(NtkWeights options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override { after_epoch(0, levers); }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    problem::Loss& loss = levers.loss();
    const bool due = epochs % options_.every == 0;
    if (options_.point_limit) {
      limit_points(due, levers);
    }
    if (due) {
      loss.set_weights(balanced_weights(loss, options_.point_limit.has_value()));
      levers.changed();
    }
  }

 private:
  void limit_points(bool all, Levers& levers) const {
    problem::Loss& loss = levers.loss();
    for (problem::Slice slice : pointwise_slices(loss)) {
      if (!all && !slice.sample->emphasis.empty()) {
        continue;
      }
      slice.emphasised = false;
      auto factors = loss.evaluator().point_sensitivities(slice, loss.moving());
      for (std::vector<double>& residual : factors) {
        residual = limiting_factors(std::move(residual), *options_.point_limit);
      }
      loss.samples().training(slice.domain).emphasis = std::move(factors);
      levers.changed();
    }
  }

  NtkWeights options_;
};

// Wang, Sankaran, Wang and Perdikaris (2023).
struct GradientWeights final : ControllerKind {
  std::int64_t every = 100;
  double decay = 0.9;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

// By condition, the length of the gradient of its mean squared residual. It is 0 for one that has
// no weight, or no finite gradient.
std::vector<double> gradient_lengths(problem::Loss& loss) {
  const std::vector<double> stated = loss.stated_weights();
  std::vector<double> lengths(stated.size());
  std::vector<double> gradient(loss.size().all);
  for (problem::Slice slice : loss.samples().slices(data::Part::train)) {
    slice.emphasised = false;
    for (const std::size_t condition : loss.system().domains[slice.domain].conditions) {
      std::vector<double> alone(stated.size());
      alone[condition] = stated[condition] != 0 ? 1 : 0;
      loss.evaluator().gradient({&slice, 1}, alone, gradient);
      double square = 0;
      for (const std::size_t position : loss.moving()) {
        square += gradient[position] * gradient[position];
      }
      lengths[condition] = std::isnormal(square) ? std::sqrt(square) : 0;
    }
  }
  return lengths;
}

class GradientBalancer final : public ControllerState {
 public:
  explicit GradientBalancer(GradientWeights options) : options_(std::move(options)) {}

  void before_first_step(Levers& levers) override { after_epoch(0, levers); }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every != 0) {
      return;
    }
    problem::Loss& loss = levers.loss();
    const std::vector<double> lengths = gradient_lengths(loss);
    const double sum = std::accumulate(lengths.begin(), lengths.end(), 0.0);
    const auto count = static_cast<double>(std::ssize(lengths) - std::ranges::count(lengths, 0.0));
    std::vector<double> weights = loss.stated_weights();
    factors_.resize(weights.size(), 1);
    for (std::size_t condition = 0; condition < weights.size(); ++condition) {
      double& factor = factors_[condition];
      if (lengths[condition] > 0) {
        // A condition on few points can be met exactly for a moment, and then has no gradient.
        const double even = sum / count / lengths[condition];
        factor =
            epochs == 0 ? even : std::lerp(std::min(even, 10 * factor), factor, options_.decay);
      }
      weights[condition] *= factor;
    }
    loss.set_weights(std::move(weights));
    levers.changed();
  }

  void sync(core::Archive archive) override { archive.sync_resizing("factors", factors_); }

 private:
  GradientWeights options_;
  std::vector<double> factors_;
};

std::unique_ptr<ControllerState> GradientWeights::start() const {
  return std::make_unique<GradientBalancer>(*this);
}

}  // namespace

std::vector<double> balanced_weights(problem::Loss& loss, bool emphasised) {
  std::vector<problem::Slice> slices = loss.samples().slices(data::Part::train);
  for (problem::Slice& slice : slices) {
    slice.emphasised = emphasised;
  }
  const std::vector<double> sensitivities = loss.evaluator().sensitivities(slices, loss.moving());
  std::vector<double> weights = loss.stated_weights();
  for (std::size_t condition = 0; condition < weights.size(); ++condition) {
    weights[condition] = std::isnormal(sensitivities[condition])
                             ? weights[condition] / sensitivities[condition]
                             : loss.weights()[condition];
  }
  return weights;
}

std::unique_ptr<ControllerState> NtkWeights::start() const {
  return std::make_unique<NtkBalancer>(*this);
}

core::Type ntk_weights_type() {
  return core::Describe<NtkWeights>()
      .add("every", &NtkWeights::every, core::tr("Every"),
           core::tr("The epochs between two updates of the weights. The default suits Adam; with "
                    "Levenberg-Marquardt use 3 to 10. Raise it if the updates slow training down."))
      .at_least(1)
      .add("point_limit", &NtkWeights::point_limit, core::tr("Point limit"),
           core::tr("Lowers the weight of any point that is more sensitive than this many times "
                    "the median, so that a few points at a corner or a pole cannot rule the step. "
                    "Try 100 if the problem has such places, or a jump."))
      .at_least(1)
      .type("ntk_weights", core::tr("NTK weights"),
            core::tr("Divides each condition's weight by the mean diagonal of its neural tangent "
                     "kernel. All then learn at a like pace, whatever their units."));
}

core::Type gradient_weights_type() {
  return core::Describe<GradientWeights>()
      .add("every", &GradientWeights::every, core::tr("Every"),
           core::tr("The epochs between two updates of the weights. Lower it if the weights lag "
                    "behind training; raise it if the updates slow training down."))
      .at_least(1)
      .add("decay", &GradientWeights::decay, core::tr("Decay"),
           core::tr("How much of the old weight an update keeps. Raise it if the weights jump "
                    "about; lower it if they follow too slowly."))
      .limits({.min = 0, .max = 1, .below_max = true})
      .type("gradient_weights", core::tr("Gradient weights"),
            core::tr("Weighs the conditions so that their gradients are equally long, and none "
                     "drowns the others."));
}

}  // namespace ansatz::train
