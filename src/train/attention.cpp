#include "train/attention.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"
#include "kernels/vector.h"
#include "train/emphasis.h"

namespace ansatz::train {
namespace {

// Anagnostopoulos, Toscano, Stergiopulos and Karniadakis (2024).
struct Attention final : ControllerKind {
  std::int64_t every = 1;
  double rate = 0.01;
  double decay = 0.999;

  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool weighs_points() const override { return true; }

  // Their multiplier is on the residual, and so is the root of the factor.
  void advance(std::span<const double> residuals, std::span<double> factors) const {
    const double largest =
        std::abs(std::ranges::max(residuals, {}, [](double value) { return std::abs(value); }));
    for (std::size_t point = 0; point < factors.size() && largest > 0; ++point) {
      const double multiplier =
          decay * std::sqrt(factors[point]) + rate * std::abs(residuals[point]) / largest;
      factors[point] = multiplier * multiplier;
    }
  }
};

// McClenny and Braga-Neto (2023), with a linear mask.
struct SelfAdaptive final : ControllerKind {
  std::int64_t every = 1;
  double rate = 0.01;
  double most = 1000;

  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool weighs_points() const override { return true; }

  // Ascent on the loss, whose slope along a factor is that point's squared residual. Dividing by
  // the mean slope keeps the pace whatever the units, and as the loss falls.
  void advance(std::span<const double> residuals, std::span<double> factors) const {
    const double mean = kernels::dot(residuals, residuals) / static_cast<double>(residuals.size());
    for (std::size_t point = 0; point < factors.size() && mean > 0; ++point) {
      const double slope = residuals[point] * residuals[point] / mean;
      factors[point] = std::min(most, factors[point] + rate * slope);
    }
  }
};

// The factors live in the samples. New points start at the mean factor of those they replace, so
// that a draw does not shift the balance between the conditions.
template <class Options>
class PointWeigher final : public ControllerState {
 public:
  explicit PointWeigher(Options options) : options_(std::move(options)) {}

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    problem::Loss& loss = levers.loss();
    const std::vector<problem::Slice> slices = pointwise_slices(loss);
    const bool due = epochs % options_.every == 0;
    const bool renewed = std::ranges::any_of(
        slices, [](const problem::Slice& slice) { return slice.sample->emphasis.empty(); });
    if (!due && !renewed) {
      return;
    }
    std::vector<RawResiduals> domains;
    domains.reserve(slices.size());
    for (const problem::Slice& slice : slices) {
      domains.push_back(raw_residuals(loss, slice.domain));
    }
    std::size_t index = 0;
    for (const RawResiduals& raw : domains) {
      raw.sample->emphasis.resize(raw.values.size());
      means_.resize(std::max(means_.size(), index + raw.values.size()), 1);
      for (std::size_t residual = 0; residual < raw.values.size(); ++residual, ++index) {
        std::vector<double>& factors = raw.sample->emphasis[residual];
        factors.resize(raw.sample->size(), means_[index]);
        if (due) {
          options_.advance(raw.values[residual], factors);
        }
        means_[index] = std::accumulate(factors.begin(), factors.end(), 0.0) /
                        static_cast<double>(factors.size());
      }
    }
    levers.changed();
  }

  void sync(core::Archive archive) override { archive.sync_resizing("means", means_); }

 private:
  Options options_;
  std::vector<double> means_;  // by residual, domain after domain
};

std::unique_ptr<ControllerState> Attention::start() const {
  return std::make_unique<PointWeigher<Attention>>(*this);
}

std::unique_ptr<ControllerState> SelfAdaptive::start() const {
  return std::make_unique<PointWeigher<SelfAdaptive>>(*this);
}

template <class Kind>
core::Describe<Kind> with_update_interval() {
  core::Describe<Kind> description;
  description
      .add("every", &Kind::every, core::tr("Every"),
           core::tr("The epochs between two updates of the weights. Each costs a forward pass, so "
                    "raise it if they slow training down; the weights then change more slowly."))
      .at_least(1);
  return description;
}

}  // namespace

core::Type attention_type() {
  return with_update_interval<Attention>()
      .add("rate", &Attention::rate, core::tr("Rate"),
           core::tr(
               "What an update adds to the multiplier of the point with the largest residual. The "
               "others get their share of it. Raise it if a few places stay wrong for long."))
      .limits({.min = 0, .max = 1000, .above_min = true})
      .add("decay", &Attention::decay, core::tr("Decay"),
           core::tr("How much of a multiplier an update keeps. The worst point's multiplier tends "
                    "to rate / (1 - decay). Lower it if a few points come to rule the loss."))
      .limits({.min = 0, .max = 1, .below_max = true})
      .type("attention", core::tr("Residual-based attention"),
            core::tr("Multiplies each point's residual by a running sum of its relative size, so "
                     "that training attends to the places that stay wrong."));
}

core::Type self_adaptive_type() {
  return with_update_interval<SelfAdaptive>()
      .add(
          "rate", &SelfAdaptive::rate, core::tr("Rate"),
          core::tr(
              "What an update adds to the weight of a point with an average squared residual. "
              "Raise it if a few places stay wrong for long; lower it if training turns unsteady."))
      .limits({.min = 0, .max = 1000, .above_min = true})
      .add("most", &SelfAdaptive::most, core::tr("Largest weight"),
           core::tr("No point's weight grows beyond this. All start at 1. Lower it if a few "
                    "points, as at a corner, come to rule the loss."))
      .range(1, 1e12)
      .type("self_adaptive", core::tr("Self-adaptive weights"),
            core::tr("Trains a weight for each point to raise the loss, while the network trains "
                     "to lower it. Weights grow fastest where the residual is largest."));
}

}  // namespace ansatz::train
