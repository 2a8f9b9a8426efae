#include "supervised/metrics.h"

#include <cmath>

#include "supervised/losses.h"

namespace ansatz::supervised {
namespace {

// Each class has three tallies.
enum ClassTally : std::size_t { hits, actuals, predictions, per_class };
// After these comes the sum of each output's actual values. They are taken about the training mean,
// so that a large level costs no digits.
enum NumberTally : std::size_t { samples, absolute_errors, squared_errors, squares, first_sum };

std::size_t tallies_of(const Target& target) {
  return target.classes > 0 ? per_class * target.classes : first_sum + target.width;
}

// F1 is the mean over the classes that occur or are predicted.
core::Named<double> class_metrics(std::span<const double> tallies) {
  double all = 0;
  double right = 0;
  double f1 = 0;
  double classes = 0;
  for (; !tallies.empty(); tallies = tallies.subspan(per_class)) {
    all += tallies[actuals];
    right += tallies[hits];
    if (const double seen = tallies[actuals] + tallies[predictions]; seen > 0) {
      f1 += 2 * tallies[hits] / seen;
      ++classes;
    }
  }
  return {{"accuracy", right / all}, {"f1", f1 / classes}};
}

core::Named<double> number_metrics(std::span<const double> tallies, Metrics which) {
  const std::span sums = tallies.subspan(first_sum);
  double spread = tallies[squares];
  for (const double sum : sums) {
    spread -= sum * sum / tallies[samples];
  }
  const bool varies = spread > 1e-14 * tallies[squares];
  core::Named<double> metrics{{"r2", varies ? 1 - tallies[squared_errors] / spread : std::nan("")}};
  if (which == Metrics::all) {
    const double count = tallies[samples] * static_cast<double>(sums.size());
    metrics.emplace_back("mae", tallies[absolute_errors] / count);
    metrics.emplace_back("rmse", std::sqrt(tallies[squared_errors] / count));
  }
  return metrics;
}

}  // namespace

std::size_t tally_count(std::span<const Target> targets) {
  std::size_t count = 0;
  for (const Target& target : targets) {
    count += tallies_of(target);
  }
  return count;
}

void tally(std::span<const Target> targets, std::span<const double> outputs,
           std::span<const double> values, std::span<double> tallies) {
  for (const Target& target : targets) {
    if (target.classes > 0) {
      const auto actual = static_cast<std::size_t>(values[target.first_value]);
      const std::size_t predicted = predicted_class(target, outputs);
      tallies[per_class * actual + hits] += predicted == actual ? 1 : 0;
      ++tallies[per_class * actual + actuals];
      ++tallies[per_class * predicted + predictions];
    } else {
      ++tallies[samples];
      for (std::size_t index = 0; index < target.width; ++index) {
        const double actual = values[target.first_value + index];
        const double error = outputs[target.first_output + index] - actual;
        const double centred = actual - target.mean[index];
        tallies[absolute_errors] += std::abs(error);
        tallies[squared_errors] += error * error;
        tallies[squares] += centred * centred;
        tallies[first_sum + index] += centred;
      }
    }
    tallies = tallies.subspan(tallies_of(target));
  }
}

core::Named<double> metrics_of(std::span<const Target> targets, std::span<const double> tallies,
                               Metrics which) {
  core::Named<double> metrics;
  for (const Target& target : targets) {
    const std::span own = tallies.first(tallies_of(target));
    for (const auto& [name, value] :
         target.classes > 0 ? class_metrics(own) : number_metrics(own, which)) {
      metrics.emplace_back(targets.size() > 1 ? name + "/" + target.name : name, value);
    }
    tallies = tallies.subspan(own.size());
  }
  return metrics;
}

}  // namespace ansatz::supervised
