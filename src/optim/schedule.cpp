#include "optim/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/descriptor.h"

namespace ansatz::optim {
namespace {

struct ConstantRate final : ScheduleKind {
  [[nodiscard]] double decay(std::int64_t /*step*/, double /*progress*/) const override {
    return 1;
  }
};

struct CosineRate final : ScheduleKind {
  double final_factor = 0.01;
  [[nodiscard]] double decay(std::int64_t /*step*/, double progress) const override {
    return std::lerp(final_factor, 1, (1 + std::cos(std::numbers::pi * progress)) / 2);
  }
};

struct ExponentialRate final : ScheduleKind {
  double final_factor = 0.01;
  [[nodiscard]] double decay(std::int64_t /*step*/, double progress) const override {
    return std::pow(final_factor, progress);
  }
};

struct StepRate final : ScheduleKind {
  std::int64_t every = 1000;
  double step_factor = 0.5;
  [[nodiscard]] double decay(std::int64_t step, double /*progress*/) const override {
    const std::int64_t drops = step / every;
    return std::pow(step_factor, drops);
  }
};

template <class T>
core::Describe<T> with_warmup() {
  return core::Describe<T>()
      .add("warmup_steps", &T::warmup_steps, core::tr("Warm-up steps"),
           core::tr("The rate rises linearly to its full value over this many steps. Try 100 if "
                    "the loss leaps or becomes NaN in the first steps."))
      .at_least(0);
}

template <class T>
core::Describe<T> with_final_factor() {
  return with_warmup<T>().add(
      "final_factor", &T::final_factor, core::tr("Final factor"),
      core::tr("The rate at the stage's end, as a fraction of the first. Lower it if the loss is "
               "still noisy at the end; raise it if progress stops long before."));
}

}  // namespace

double ScheduleKind::factor(std::int64_t step, double progress) const {
  const double warmth =
      step < warmup_steps ? static_cast<double>(step + 1) / static_cast<double>(warmup_steps) : 1;
  return warmth * decay(step, std::clamp(progress, 0.0, 1.0));
}

const core::Family& ScheduleKind::family() {
  constexpr core::Limits fraction{.min = 0, .max = 1, .above_min = true};
  static const core::Family all{
      with_warmup<ConstantRate>().type("constant", core::tr("Constant"),
                                       core::tr("The rate stays as it is.")),
      with_final_factor<CosineRate>().range(0, 1).type(
          "cosine", core::tr("Cosine"),
          core::tr("The rate falls along half a cosine over the stage's budget.")),
      with_final_factor<ExponentialRate>().limits(fraction).type(
          "exponential", core::tr("Exponential"),
          core::tr("The rate falls by equal ratios over the stage's budget.")),
      with_warmup<StepRate>()
          .add("every", &StepRate::every, core::tr("Every"),
               core::tr("The steps between two drops. Choose it so that the stage has a few drops; "
                        "raise it if the rate falls before the loss levels off."))
          .at_least(1)
          .add("factor", &StepRate::step_factor, core::tr("Factor"),
               core::tr("What each drop multiplies the rate by. Lower it if the loss stays noisy "
                        "after a drop; raise it if progress stops."))
          .limits(fraction)
          .type("step", core::tr("Steps"), core::tr("The rate drops at fixed intervals.")),
  };
  return all;
}

}  // namespace ansatz::optim
