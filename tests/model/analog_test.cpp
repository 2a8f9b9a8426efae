#include "model/analog.h"

#include "core/descriptor.h"
#include "data_drafts.h"
#include "model/leakage.h"
#include "support/suite.h"

namespace ansatz::model {

class AnalogTest : public QObject {
  Q_OBJECT

  using Kind = Transform::Kind;
  using List = core::Value::List;
  using Options = core::Value::Object;

  static constexpr std::array noises{Kind::gaussian_noise, Kind::laplacian_noise,
                                     Kind::uniform_noise, Kind::poisson_noise};

  // What the noise makes of a signal of 1, as transform.h defines it.
  static double noisy_one(Kind noise, double magnitude, const core::Random& random) {
    if (noise == Kind::poisson_noise) {
      // The arrivals of a process with exponential waits.
      int count = 0;
      for (double time = -std::log1p(-random.uniform(0)); time < 1 / magnitude;) {
        time -= std::log1p(-random.uniform(++count));
      }
      return count * magnitude;
    }
    const double laplacian = std::log1p(-random.uniform(0)) - std::log1p(-random.uniform(1));
    return 1 + magnitude * (noise == Kind::gaussian_noise  ? random.normal(0)
                            : noise == Kind::uniform_noise ? 2 * random.uniform(0) - 1
                                                           : laplacian);
  }

  static Transform transform_of(const std::string& type, const Options& options) {
    const Lowered lowered = lower_on_data(make_node("it", type, options), {{3}});
    return primitive_of(lowered, Operation::transform).transform;
  }

  static std::string faults_with(const std::string& type, const Options& options) {
    return faults_of(lower_on_data(make_node("it", type, options), {{3}}));
  }

  static std::string detail_of(const std::string& type, const Options& options) {
    return make_node("it", type, options)->detail({}).str();
  }

 private slots:
  void leakage_is_the_share_of_signals_that_round_to_another_level() {
    constexpr int draws = 20000;
    for (const Kind noise : noises) {
      for (const double magnitude : {0.07, 0.23}) {
        int leaked = 0;
        for (int draw = 0; draw < draws; ++draw) {
          const double signal = noisy_one(noise, magnitude, core::Random(5).fork(draw));
          leaked += std::round(4 * signal) == 4 ? 0 : 1;
        }
        const double leakage = noise_leakage(noise, magnitude, 4);
        VERIFY_NEAR(1.0 * leaked / draws, leakage, 4 * std::sqrt(leakage * (1 - leakage) / draws));
      }
    }
  }

  void leakage_has_its_closed_forms() {
    // Half a step is one deviation, then 1.96 of them.
    VERIFY_NEAR(noise_leakage(Kind::gaussian_noise, 0.125, 4), 0.3173105078629141, 1e-15);
    VERIFY_NEAR(*noise_magnitude(Kind::gaussian_noise, 4, 0.05), 0.125 / 1.959963984540054, 1e-15);
    VERIFY_NEAR(*noise_magnitude(Kind::laplacian_noise, 4, 0.05), 0.125 / std::log(20), 1e-15);
    VERIFY_NEAR(*noise_precision(Kind::uniform_noise, 0.25, 0.75), 8, 1e-13);
    // A mean of 4 counts, of which 3, 4 and 5 stay: the outer two are just half a step away.
    VERIFY_NEAR(noise_leakage(Kind::poisson_noise, 0.25, 2),
                1 - std::exp(-4) * (64.0 / 6 + 256.0 / 24 + 1024.0 / 120), 1e-15);
  }

  void many_quanta_leak_as_normal_noise_does() {
    for (const double mean : {1e7, 0.99e8, 1.01e8, 1e14}) {
      VERIFY_NEAR(noise_leakage(Kind::poisson_noise, 1 / mean, std::sqrt(mean) / 2),
                  0.3173105078629141, 1e-4);
    }
  }

  void any_two_figures_give_the_third() {
    for (const Kind noise : noises) {
      for (const double precision : {1.0, 16.0, 256.0}) {
        for (const double leakage : {1e-6, 0.01, 0.3}) {
          const double magnitude = noise_magnitude(noise, precision, leakage).value();
          QVERIFY(noise_leakage(noise, magnitude, precision) <= leakage);
          QVERIFY(noise_leakage(noise, magnitude * (1 + 1e-9), precision) > leakage);
          const double finest = noise_precision(noise, magnitude, leakage).value();
          VERIFY_NEAR(finest, precision, noise == Kind::poisson_noise ? precision : 1e-8);
          QVERIFY(noise_leakage(noise, magnitude, finest) <= leakage);
          QVERIFY(noise_leakage(noise, magnitude, finest * (1 + 1e-9)) > leakage);
        }
      }
    }
  }

  void a_noise_node_derives_its_magnitude_and_shows_the_third_figure() {
    const Options leaky{{"precision", 4}, {"leakage", 0.05}};
    VERIFY_NEAR(transform_of("gaussian_noise", leaky).magnitude, 0.06377668211558175, 1e-15);
    QCOMPARE(detail_of("gaussian_noise", leaky), "magnitude 0.0638");
    QCOMPARE(detail_of("gaussian_noise", {{"magnitude", 0.125}, {"precision", 4}}),
             "leakage 0.317");
    QCOMPARE(detail_of("uniform_noise", {{"magnitude", 0.25}, {"leakage", 0.75}}), "precision 8");
    QCOMPARE(detail_of("poisson_noise", {{"magnitude", -1}, {"precision", 0}}), "");
    QCOMPARE(transform_of("poisson_noise", {{"magnitude", 0.5}}).kind, Kind::poisson_noise);
    const Options all{{"magnitude", 0.0638}, {"precision", 4}, {"leakage", 0.05}};
    QCOMPARE(transform_of("gaussian_noise", all).magnitude, 0.0638);
  }

  void a_magnitude_of_zero_turns_the_noise_off() {
    const Lowered lowered =
        lower_on_data(make_node("it", "poisson_noise", {{"magnitude", 0}}), {{2}});
    QCOMPARE(evaluate(lowered.network.value(), {}, {0.5, -3}), (std::vector{0.5, -3.0}));
    QVERIFY(lowered.network->true_gradient);
  }

  void figures_that_make_no_transform_are_refused_at_the_node() {
    for (const Options& few : {Options(), Options{{"precision", 4}}, Options{{"leakage", 0.1}}}) {
      VERIFY_CONTAINS(faults_with("uniform_noise", few), "nodes.0: the noise has no size yet");
    }
    VERIFY_CONTAINS(
        faults_with("gaussian_noise", {{"magnitude", 0.125}, {"precision", 4}, {"leakage", 0.1}}),
        "nodes.0.leakage: a magnitude of 0.125 at a precision of 4 gives a leakage of 0.317, not");
    // With a mean of one quantum, 37% of the signals arrive as exactly 1.
    VERIFY_CONTAINS(faults_with("poisson_noise", {{"magnitude", 1}, {"leakage", 0.7}}),
                    "no precision gives a leakage of 0.7");
    VERIFY_CONTAINS(faults_with("poisson_noise", {{"precision", 0.25}, {"leakage", 0.9}}),
                    "no magnitude gives a leakage of 0.9");
    VERIFY_CONTAINS(faults_with("clamp", {{"min", 2}}), "nodes.0.max: the maximum 1 is below");
    VERIFY_CONTAINS(faults_with("normalize", {{"order", 0.5}}), "nodes.0.order: the order 0.5");
  }

  void quantising_rounds_and_passes_the_gradient_straight_through() {
    QCOMPARE(transform_of("quantize", {}).kind, Kind::round);
    const Transform rounding = transform_of("quantize", {{"precision", 8}, {"stochastic", true}});
    QCOMPARE(rounding.kind, Kind::stochastic_round);
    QCOMPARE(rounding.precision, 8.0);
    QCOMPARE(Node("quantize")->usual_rule(), Rule::straight_through);
  }

  void weight_transforms_are_the_nodes_without_their_ids() {
    List steps{Options{{"type", "clamp"}, {"min", 0}},
               Options{{"type", "quantize"}, {"precision", 8}},
               Options{{"type", "laplacian_noise"}, {"magnitude", 0.5}}};
    const Node node = make_node("it", "conv1d", {{"weight_transforms", steps}});
    QVERIFY(core::from_value<Node>(core::to_value(node)) == node);
    const Lowered lowered = lower_on_data(node, {{3}});
    const std::vector<Transform>& made =
        primitive_of(lowered, Operation::convolution).weight_transforms;
    QCOMPARE(made.size(), 3U);
    QCOMPARE(made[0].min, 0.0);
    QCOMPARE(made[1].precision, 8.0);
    QCOMPARE(made[2].kind, Kind::laplacian_noise);
    QCOMPARE(core::to_value(WeightTransform("normalize")),
             core::Value(Options{{"type", "normalize"}, {"order", 2}}));

    steps[0] = Options{{"type", "clamp"}, {"min", 2}};
    VERIFY_CONTAINS(faults_with("dense", {{"weight_transforms", steps}}),
                    "model.nodes.0.weight_transforms.0.max: the maximum");
    steps[0] = Options{{"type", "gaussian_noise"}};
    VERIFY_CONTAINS(faults_with("dense", {{"weight_transforms", steps}}),
                    "model.nodes.0.weight_transforms.0: the noise has no size");
  }
};

ANSATZ_SUITE(AnalogTest)

}  // namespace ansatz::model

#include "analog_test.moc"
