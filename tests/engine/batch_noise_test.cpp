// The random operations of the batch engine, against their distributions.
#include <map>
#include <numeric>

#include "engine/batch/poisson.h"
#include "engine/batch_draft.h"
#include "model/leakage.h"
#include "support/suite.h"

namespace ansatz::engine {

struct NoiseLaw {
  model::Transform transform;
  double x;
  double variance;
  double kurtosis;
};

namespace {

using NoiseKind = model::Transform::Kind;

constexpr int noise_width = 300;
constexpr std::size_t noise_samples = 130;
constexpr double noise_count = noise_width * noise_samples;

// Of a network whose inputs are all `x`, and whose seeds are 1.
testing::Passes constant_passes(const testing::Draft& draft, double x, Precision precision,
                                Mode mode = Mode::training, std::uint64_t key = 1) {
  testing::Samples samples{std::vector<std::uint32_t>(noise_samples),
                           std::vector<double>(noise_width * noise_samples, x),
                           std::vector<double>(noise_width * noise_samples, 1)};
  std::iota(samples.rows.begin(), samples.rows.end(), 0);
  return run_passes(*batch_runner(draft.network, precision, 1), draft, samples, mode, key);
}

// The weights that a layer of one input uses, all of which are `x` before the transform.
std::vector<double> noisy_weights(const model::Transform& transform, double x, Precision precision,
                                  std::uint32_t row = 0, std::uint64_t key = 1) {
  testing::Draft draft({1});
  draft.dense(static_cast<int>(noise_count), false);
  draft.network.primitives.back().weight_transforms = {transform};
  std::ranges::fill(draft.weights.parameters, x);
  const testing::Samples one{{row}, {1}, draft.weights.parameters};
  return run_passes(*batch_runner(draft.network, precision, 1), draft, one, Mode::evaluation, key)
      .outputs;
}

// Within five standard errors, and without a tie to the next features or the next sample.
void check_law(const std::vector<double>& values, const NoiseLaw& law) {
  const double deviation = std::sqrt(law.variance);
  std::vector<double> standard = values;
  std::array<double, 3> moments{};
  for (double& z : standard) {
    z = (z - law.x) / deviation;
    moments = {moments[0] + z, moments[1] + z * z, moments[2] + z * z * z * z};
  }
  const double error = 5 / std::sqrt(noise_count);
  VERIFY_NEAR(moments[0] / noise_count, 0, error);
  VERIFY_NEAR(moments[1] / noise_count, 1, error * std::sqrt(law.kurtosis - 1));
  VERIFY_NEAR(moments[2] / noise_count, law.kurtosis, error * 1.5 * law.kurtosis * law.kurtosis);
  for (const int lag : {1, 16, noise_width}) {
    const double tie =
        std::inner_product(standard.begin() + lag, standard.end(), standard.begin(), 0.0);
    VERIFY_NEAR(tie / noise_count, 0, error);
  }
}

}  // namespace

class BatchNoiseTest : public QObject {
  Q_OBJECT

 private slots:
  void noise_has_the_moments_of_its_law_on_values_and_on_weights() {
    const std::vector<NoiseLaw> laws{
        {{.kind = NoiseKind::gaussian_noise, .magnitude = 0.5}, 1, 0.25, 3},
        {{.kind = NoiseKind::laplacian_noise, .magnitude = 0.5}, 1, 0.5, 6},
        {{.kind = NoiseKind::uniform_noise, .magnitude = 3}, 1, 3, 1.8},
        // Counts with the means 2 and 400.
        {{.kind = NoiseKind::poisson_noise, .magnitude = 0.5}, -1, 0.5, 3.5},
        {{.kind = NoiseKind::poisson_noise, .magnitude = 0.01}, 4, 0.04, 3.0025},
        // -0.5 or 0, and the latter a quarter of the time.
        {{.kind = NoiseKind::stochastic_round, .precision = 2}, -0.375, 3.0 / 64, 7.0 / 3}};
    testing::on_every_target([&](Precision precision) {
      for (const NoiseLaw& law : laws) {
        testing::Draft draft({noise_width});
        draft.transform(law.transform);
        check_law(constant_passes(draft, law.x, precision, Mode::evaluation).outputs, law);
        check_law(noisy_weights(law.transform, law.x, precision), law);
      }
    });
  }

  void noise_moves_a_signal_to_another_level_as_often_as_its_leakage_says() {
    constexpr double leakage = 0.2;
    for (const NoiseKind kind : {NoiseKind::gaussian_noise, NoiseKind::laplacian_noise,
                                 NoiseKind::uniform_noise, NoiseKind::poisson_noise}) {
      const double magnitude = model::noise_magnitude(kind, 8, leakage).value();
      // Poisson's counts are whole, so their leakage has steps.
      const double share =
          kind == NoiseKind::poisson_noise ? model::noise_leakage(kind, magnitude, 8) : leakage;
      testing::Draft draft({noise_width});
      draft.transform({.kind = kind, .magnitude = magnitude});
      draft.transform({.kind = NoiseKind::round, .precision = 8});
      const auto levels = constant_passes(draft, 1, Precision::float64, Mode::evaluation).outputs;
      VERIFY_NEAR(1 - std::ranges::count(levels, 1.0) / noise_count, share,
                  5 * std::sqrt(share * (1 - share) / noise_count));
    }
  }

  void noise_on_weights_leaves_the_master_copy_clean() {
    testing::Draft draft({9});
    draft.dense(7);
    draft.network.primitives.back().weight_transforms = {
        {.kind = NoiseKind::gaussian_noise, .magnitude = 1}};
    const testing::Samples samples = testing::random_samples(draft, 3);
    const auto runner = batch_runner(draft.network, Precision::float32, 1);
    const std::vector<double> first = run_passes(*runner, draft, samples).outputs;
    std::vector<double> again(first.size());
    runner->forward(samples.inputs, Mode::training, {core::Random(1), samples.rows}, again);
    QCOMPARE(again, first);
  }

  void noise_is_the_same_on_every_target_and_passes_the_gradient() {
    const model::Transform noise{.kind = NoiseKind::gaussian_noise, .magnitude = 1};
    testing::Draft draft({noise_width});
    draft.transform(noise);
    draft.derive();
    const std::vector<double> values = constant_passes(draft, 0, Precision::float64).outputs;
    const std::vector<double> weights = noisy_weights(noise, 0, Precision::float64);
    testing::on_every_target([&](Precision precision) {
      const testing::Passes passes = constant_passes(draft, 0, precision);
      const std::vector<double> again = noisy_weights(noise, 0, precision);
      for (std::size_t i = 0; i < values.size(); i += 97) {
        VERIFY_NEAR(passes.outputs[i], values[i], 1e-3);
        VERIFY_NEAR(again[i], weights[i], 1e-3);
        QCOMPARE(passes.input_gradient[i], 1.0);
      }
    });
  }

  void noise_on_weights_follows_the_key_and_not_the_rows() {
    const model::Transform noise{.kind = NoiseKind::uniform_noise, .magnitude = 1};
    const std::vector<double> first = noisy_weights(noise, 0, Precision::float32);
    QVERIFY(first == noisy_weights(noise, 0, Precision::float32, 7));
    QVERIFY(first != noisy_weights(noise, 0, Precision::float32, 0, 2));
  }

  void each_primitive_draws_its_own_noise() {
    const model::Transform noise{.kind = NoiseKind::gaussian_noise, .magnitude = 1};
    testing::Draft draft({noise_width});
    draft.transform(noise);
    draft.transform(noise);
    check_law(constant_passes(draft, 0, Precision::float32).outputs, {noise, 0, 2, 3});
  }

  void no_magnitude_is_no_noise() {
    for (const NoiseKind kind : {NoiseKind::gaussian_noise, NoiseKind::laplacian_noise,
                                 NoiseKind::uniform_noise, NoiseKind::poisson_noise}) {
      for (const double x : {0.0, 0.75}) {
        const std::vector<double> weights = noisy_weights({.kind = kind}, x, Precision::float32);
        QCOMPARE(std::ranges::count(weights, x), std::ssize(weights));
      }
    }
  }

  void dropout_acts_in_training_with_a_mask_for_each_key() {
    testing::Draft draft({noise_width});
    draft.add({.operation = model::Operation::dropout, .amount = 0.75});
    draft.derive();
    testing::on_every_target([&](Precision precision) {
      const testing::Passes passes = constant_passes(draft, 1, precision);
      check_law(passes.outputs, {.x = 1, .variance = 3, .kurtosis = 7.0 / 3});
      QVERIFY(passes.input_gradient == passes.outputs);
      QVERIFY(passes == constant_passes(draft, 1, precision));
      // The mean product of independent masks is 1, with a variance of 15.
      const auto other = constant_passes(draft, 1, precision, Mode::training, 2).outputs;
      VERIFY_NEAR(
          std::inner_product(other.begin(), other.end(), passes.outputs.begin(), 0.0) / noise_count,
          1, 5 * std::sqrt(15 / noise_count));
      const auto evaluated = constant_passes(draft, 1, precision, Mode::evaluation).outputs;
      QCOMPARE(std::ranges::count(evaluated, 1.0), std::ssize(evaluated));
    });
  }

  void poisson_counts_have_their_probabilities() {
    constexpr int draws = 100000;
    const core::Random random(5);
    for (const double mean : {0.01, 1.0, 9.9, 10.0, 17.5, 300.0}) {
      std::map<double, int> seen;
      for (int draw = 0; draw < draws; ++draw) {
        ++seen[batch::poisson_count(mean, random, draw)];
      }
      for (int count = 0; count < 2 * mean + 10; ++count) {
        const double expected =
            draws * std::exp(count * std::log(mean) - mean - std::lgamma(count + 1));
        VERIFY_NEAR(seen[count], expected, 5 * std::sqrt(expected) + 2);
      }
    }
  }

  void poisson_counts_stay_right_for_huge_means() {
    for (const double mean : {1e6, 1e12, 1e20}) {
      std::vector<double> counts(noise_width * noise_samples);
      for (std::size_t draw = 0; draw < counts.size(); ++draw) {
        counts[draw] = batch::poisson_count(mean, core::Random(6), draw);
      }
      check_law(counts, {.x = mean, .variance = mean, .kurtosis = 3});
    }
  }
};

ANSATZ_SUITE(BatchNoiseTest)

}  // namespace ansatz::engine

#include "batch_noise_test.moc"
