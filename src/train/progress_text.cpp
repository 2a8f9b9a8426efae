#include "train/progress_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ansatz::train {
namespace {

core::Text phase_label(const Pass& pass) {
  switch (pass.phase) {
    case Phase::sanity_check:
      return core::tr("Sanity check");
    case Phase::training:
      return pass.counts_labels ? core::tr("Labels")
                                : core::tr("Epoch %1").with(std::to_string(pass.epoch));
    case Phase::validation:
      return core::tr("Validation");
    case Phase::test:
      return core::tr("Test");
    case Phase::predict:
      return core::tr("Predict");
  }
  return {};
}

// Five characters up to 9999 million. The thresholds are where rounding would add a digit.
std::string five_digits(double value) {
  if (value >= 99'999.5) {
    return value < 9'999'500 ? fmt::format("{:4.0f}k", value / 1e3)
                             : fmt::format("{:4.0f}M", value / 1e6);
  }
  const int decimals = value < 99.995 ? 2 : value < 999.95 ? 1 : 0;
  return fmt::format("{:5.{}f}", value, decimals);
}

}  // namespace

core::Text bar_label(const Bar& bar) {
  if (bar.later_stage) {
    return core::tr("Stage %1, epoch %2").with(*bar.later_stage + 1, std::to_string(bar.pass.done));
  }
  const core::Text phase = phase_label(bar.pass);
  return bar.pass.data_set.empty() ? phase : core::tr("%1 (%2)").with(phase, bar.pass.data_set);
}

core::Text run_label(const RunBar& run, std::size_t stages) {
  const std::string step = std::to_string(run.position.step);
  if (stages <= 1) {
    return core::tr("Step %1").with(step);
  }
  const std::size_t stage = std::min<std::size_t>(run.position.stage + 1, stages);
  return core::tr("Stage %1 of %2, step %3").with(stage, stages, step);
}

std::string percent_text(std::optional<double> fraction) {
  // The nudge keeps 29/100, which is a little under 0.29, from showing as 28%.
  return fraction ? fmt::format("{:3.0f}%", std::floor(*fraction * 100 + 1e-9)) : "  ?%";
}

std::string count_text(const Pass& pass) {
  if (!pass.total) {
    return fmt::format("{}/?", pass.done);
  }
  const std::string total = std::to_string(*pass.total);
  return fmt::format("{:{}}/{}", pass.done, total.size(), total);
}

std::string duration_text(std::optional<double> seconds) {
  // Beyond a century an estimate says nothing, and might not fit an integer.
  constexpr double century = 100 * 365.25 * 24 * 3600;
  if (!seconds || !(*seconds < century)) {
    return "--:--";
  }
  const auto whole = static_cast<std::int64_t>(std::max(*seconds, 0.0) + 1e-6);
  if (whole < 3600) {
    return fmt::format("{:02}:{:02}", whole / 60, whole % 60);
  }
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string times_text(double elapsed, std::optional<double> remaining) {
  return duration_text(elapsed) + "<" + duration_text(remaining);
}

std::string rate_text(std::optional<double> rate) {
  if (!rate) {
    return "    ?it/s";
  }
  return *rate >= 1 ? five_digits(*rate) + "it/s" : five_digits(1 / *rate) + "s/it";
}

std::string metric_text(const Metric& metric) {
  const double value = metric.value;
  const std::string text = metric.kind == Metric::Kind::unknown ? fmt::format("{:+12.5e}", value)
                           : metric.kind == Metric::Kind::loss  ? fmt::format("{:9.3e}", value)
                           : value >= 0                         ? fmt::format("{:6.4f}", value)
                           : value > -9.9                       ? fmt::format("{:6.3f}", value)
                                                                : fmt::format("{:6.0e}", value);
  return std::isnan(value) ? fmt::format("{:>{}}", "NaN", text.size()) : text;
}

std::string metrics_text(std::span<const Metric> metrics) {
  std::vector<std::string> pairs;
  for (const Metric& metric : metrics) {
    pairs.push_back(metric.name + "=" + metric_text(metric));
  }
  return core::join(pairs);
}

std::string statistics_text(const Bar& bar) {
  return fmt::format("{} [{}, {}{}{}]", count_text(bar.pass),
                     times_text(bar.elapsed, bar.remaining), rate_text(bar.rate),
                     bar.metrics.empty() ? "" : ", ", metrics_text(bar.metrics));
}

}  // namespace ansatz::train
