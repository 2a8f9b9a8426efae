#include "train/causal.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"
#include "train/emphasis.h"

namespace ansatz::train {
namespace {

// Once every window has this weight, the steepness rises.
constexpr double learnt_weight = 0.99;

struct Causal final : ControllerKind {
  std::int64_t every = 10;
  std::int64_t windows = 32;
  double steepness = 1;
  double last_steepness = 100;

  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool needs_time() const override { return true; }
  [[nodiscard]] bool weighs_points() const override { return true; }
};

std::span<const double> times_of(const problem::Loss& loss, const problem::Sample& sample) {
  return sample.set.points.coordinates[*loss.system().equations.time_input()];
}

// Those that span time, and initial conditions. Measurements and final conditions are facts that
// need not wait for earlier times.
bool is_causal(const problem::Loss& loss, const problem::Slice& slice) {
  const problem::Equations& equations = loss.system().equations;
  const bool spans = equations.domains[slice.domain].generated() &&
                     !loss.system().domains[slice.domain].region.fixed[*equations.time_input()];
  return spans || std::ranges::max(times_of(loss, *slice.sample)) <= equations.time->min;
}

class CausalWeigher final : public ControllerState {
 public:
  explicit CausalWeigher(Causal options)
      : options_(std::move(options)), steepness_(options_.steepness) {}

  void before_first_step(Levers& levers) override { after_epoch(0, levers); }

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    problem::Loss& loss = levers.loss();
    std::vector<problem::Slice> slices = pointwise_slices(loss);
    std::erase_if(slices, [&](const problem::Slice& slice) { return !is_causal(loss, slice); });
    const bool renewed = std::ranges::any_of(
        slices, [](const problem::Slice& slice) { return slice.sample->emphasis.empty(); });
    if (epochs % options_.every != 0 && !renewed) {
      return;
    }
    std::vector<RawResiduals> domains;
    domains.reserve(slices.size());
    std::vector<double> earlier(options_.windows);
    for (const problem::Slice& slice : slices) {
      add_losses(loss, domains.emplace_back(raw_residuals(loss, slice.domain)), earlier);
    }
    std::exclusive_scan(earlier.begin(), earlier.end(), earlier.begin(), 0.0);
    if (steepness_ < options_.last_steepness &&
        std::exp(-steepness_ * earlier.back()) > learnt_weight) {
      steepness_ = std::min(10 * steepness_, options_.last_steepness);
      levers.log(core::tr("epoch %1: all times are learnt, and the steepness rises to %2")
                     .with(epochs, steepness_));
    }
    for (const RawResiduals& raw : domains) {
      emphasise(loss, raw, earlier);
    }
    levers.changed();
  }

  void sync(core::Archive archive) override { archive.sync("steepness", steepness_); }

 private:
  // By point.
  [[nodiscard]] std::vector<std::size_t> windows_of(const problem::Loss& loss,
                                                    const problem::Sample& sample) const {
    const problem::TimeSpan& span = *loss.system().equations.time;
    const auto count = static_cast<double>(options_.windows);
    std::vector<std::size_t> windows(sample.size());
    std::ranges::transform(times_of(loss, sample), windows.begin(), [&](double time) {
      const double position = count * (time - span.min) / (span.max - span.min);
      return static_cast<std::size_t>(std::clamp(position, 0.0, count - 1));
    });
    return windows;
  }

  // Adds each condition's weight times its mean squared residual within each window.
  void add_losses(const problem::Loss& loss, const RawResiduals& raw,
                  std::vector<double>& losses) const {
    const std::vector<std::size_t> windows = windows_of(loss, *raw.sample);
    std::vector<double> counts(losses.size());
    for (const std::size_t window : windows) {
      ++counts[window];
    }
    for (std::size_t residual = 0; residual < raw.values.size(); ++residual) {
      const double weight = loss.weights()[raw.conditions[residual]];
      for (std::size_t point = 0; point < windows.size(); ++point) {
        const double value = raw.values[residual][point];
        losses[windows[point]] += weight * value * value / counts[windows[point]];
      }
    }
  }

  void emphasise(const problem::Loss& loss, const RawResiduals& raw,
                 const std::vector<double>& earlier) const {
    std::vector<double> factors(raw.sample->size());
    std::ranges::transform(windows_of(loss, *raw.sample), factors.begin(), [&](std::size_t window) {
      // Subnormal numbers would slow every step down.
      return std::max(1e-30, std::exp(-steepness_ * earlier[window]));
    });
    raw.sample->emphasis.assign(raw.values.size(), factors);
  }

  Causal options_;
  double steepness_;
};

std::unique_ptr<ControllerState> Causal::start() const {
  return std::make_unique<CausalWeigher>(*this);
}

}  // namespace

core::Type causal_type() {
  return core::Describe<Causal>()
      .add("every", &Causal::every, core::tr("Every"),
           core::tr(
               "The epochs between two updates of the weights. Lower it with second-order "
               "optimisers, whose steps gain more; raise it if the updates slow training down."))
      .at_least(1)
      .add("windows", &Causal::windows, core::tr("Windows"),
           core::tr("The number of equal parts into which the span of time is cut. Raise it if the "
                    "solution changes fast, but keep many points in each."))
      .range(2, 10000)
      .add("steepness", &Causal::steepness, core::tr("First steepness"),
           core::tr("A window's weight is exp(-steepness × the loss of all earlier windows). "
                    "Lower it if the later times never start to train."))
      .positive()
      .add("last_steepness", &Causal::last_steepness, core::tr("Last steepness"),
           core::tr("Whenever all weights are above 0.99 the steepness rises tenfold, up to this. "
                    "Raise it if later times train before the earlier ones are accurate; lower it "
                    "if they stay held back."))
      .positive()
      .type("causal", core::tr("Causal weights"),
            core::tr("Gives a time weight only once the earlier times are learnt. Use it when the "
                     "solution is right at the start and wrong later."));
}

}  // namespace ansatz::train
