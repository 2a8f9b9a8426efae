#include "supervised/losses.h"

#include <cmath>

#include "supervised/metrics.h"
#include "support/suite.h"

namespace ansatz::supervised {
namespace {

using data::LossType;
using Numbers = std::vector<double>;

Target target_with(data::Loss loss, std::size_t classes, std::size_t width,
                   bool probabilities = false) {
  return {.name = "y",
          .loss = loss,
          .classes = classes,
          .width = width,
          .probabilities = probabilities,
          .mean = Numbers(width, 0),
          .deviation = Numbers(width, 1)};
}

double loss_at(const Target& target, const Numbers& outputs, const Numbers& values) {
  Numbers slopes(outputs.size());
  return sample_loss(target, outputs, values, slopes);
}

// Each sample is its outputs and its values.
core::Named<double> measured(const Target& target,
                             const std::vector<std::pair<Numbers, Numbers>>& samples) {
  Numbers tallies(tally_count({&target, 1}));
  for (const auto& [outputs, values] : samples) {
    tally({&target, 1}, outputs, values, tallies);
  }
  return metrics_of({&target, 1}, tallies, Metrics::all);
}

}  // namespace

class LossesTest : public QObject {
  Q_OBJECT
 private slots:
  void each_loss_has_the_value_of_its_definition() {
    QCOMPARE(loss_at(target_with({}, 0, 3), {1, 2, 3}, {1, 2, 3}), 0.0);
    QCOMPARE(loss_at(target_with({}, 0, 2), {1, 5}, {0, 2}), 5.0);
    QCOMPARE(loss_at(target_with({LossType::mae}, 0, 2), {1, -1}, {0, 2}), 2.0);
    QCOMPARE(loss_at(target_with({.type = LossType::huber, .delta = 2}, 0, 2), {1, 5}, {0, 0}),
             (0.5 + 8) / 2);
    QCOMPARE(loss_at(target_with({LossType::hinge}, 2, 1), {0.25}, {1}), 0.75);
    QCOMPARE(loss_at(target_with({LossType::hinge}, 3, 3), {2, 0.5, -3}, {0}), 0.5);
    VERIFY_NEAR(loss_at(target_with({LossType::binary_cross_entropy}, 2, 1), {std::log(3)}, {0}),
                std::log(4), 1e-15);
    VERIFY_NEAR(loss_at(target_with({LossType::binary_cross_entropy}, 2, 1, true), {0.75}, {0}),
                std::log(4), 1e-15);
  }

  void smoothed_cross_entropy_is_the_same_from_scores_and_from_probabilities() {
    const data::Loss loss{.type = LossType::categorical_cross_entropy, .label_smoothing = 0.3};
    const double expected = -(0.1 * std::log(0.2) + 0.8 * std::log(0.3) + 0.1 * std::log(0.5));
    const Numbers scores{800 + std::log(2), 800 + std::log(3), 800 + std::log(5)};
    VERIFY_NEAR(loss_at(target_with(loss, 3, 3), scores, {1}), expected, 1e-12);
    VERIFY_NEAR(loss_at(target_with(loss, 3, 3, true), {0.2, 0.3, 0.5}, {1}), expected, 1e-15);
  }

  void numbers_are_compared_in_deviations() {
    Target target = target_with({}, 0, 1);
    target.mean = {3e5};
    target.deviation = {1e4};
    VERIFY_NEAR(loss_at(target, {3.3e5}, {3.1e5}), 4.0, 1e-12);
  }

  void every_slope_is_the_derivative() {
    const core::Random random(7);
    std::uint64_t draw = 0;
    for (int trial = 0; trial < 120; ++trial) {
      const auto type = static_cast<LossType>(trial % 6);
      const bool classes = type >= LossType::hinge || trial % 5 == 0;
      Target target = target_with({type, 1, 0.2, 0.1}, classes ? 3 : 0, 3, trial / 6 % 2 == 1);
      target.deviation.assign(3, classes ? 1 : 2.5);
      Numbers outputs(3);
      std::ranges::generate(outputs, [&] { return 0.1 + 0.8 * random.uniform(draw++); });
      const Numbers values{1, 0, 2};
      Numbers slopes(3);
      sample_loss(target, outputs, values, slopes);
      for (std::size_t index = 0; index < 3; ++index) {
        Numbers above = outputs;
        Numbers below = outputs;
        above[index] += 1e-6;
        below[index] -= 1e-6;
        VERIFY_NEAR(slopes[index],
                    (loss_at(target, above, values) - loss_at(target, below, values)) / 2e-6, 1e-7);
      }
    }
  }

  // Classes 0, 1 and 2 have an F1 of 2/3, 1/2 and 0. Class 3 never occurs, and does not count.
  void accuracy_and_f1_match_a_worked_case() {
    const Numbers first{1, 0, 0, 0};
    const Numbers second{0, 1, 0, 0};
    const auto metrics = measured(target_with({}, 4, 4),
                                  {{first, {0}}, {second, {0}}, {second, {1}}, {second, {2}}});
    QCOMPARE(metrics[0].second, 0.5);
    VERIFY_NEAR(metrics[1].second, (2.0 / 3 + 0.5) / 3, 1e-15);
  }

  void r2_keeps_its_digits_at_a_high_level() {
    Target target = target_with({}, 0, 1);
    const double level = target.mean[0] = 1e9;
    const auto metrics = measured(
        target,
        {{{level + 1}, {level + 1}}, {{level + 1}, {level + 2}}, {{level + 5}, {level + 6}}});
    VERIFY_NEAR(metrics[0].second, 1 - 2.0 / 14, 1e-15);
    VERIFY_NEAR(metrics[1].second, 2.0 / 3, 1e-15);
    VERIFY_NEAR(metrics[2].second, std::sqrt(2.0 / 3), 1e-15);
  }
};

ANSATZ_SUITE(LossesTest)

}  // namespace ansatz::supervised

#include "losses_test.moc"
