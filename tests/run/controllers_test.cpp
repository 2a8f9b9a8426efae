#include <numeric>

#include "run/rig.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

using testing::Rig;
using testing::rod_in_time;

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// Each as "path: message".
std::string controller_faults(const problem::Equations& problem, const std::string& controllers) {
  const project::Project project =
      testing::project_of(problem, R"({"controllers": [)" + controllers + "]}");
  std::string faults;
  for (const core::Diagnostic& diagnostic : check(project, ".").diagnostics) {
    if (diagnostic.place.path.starts_with("training")) {
      faults += diagnostic.place.path + ": " + diagnostic.message.str() + "\n";
    }
  }
  return faults;
}

}  // namespace

class ControllersTest : public QObject {
  Q_OBJECT
 private slots:
  void with_ntk_weights_an_equation_times_a_billion_trains_the_same() {
    const auto trained = [](const std::string& equation, const std::string& optimizer) {
      testing::Trial trial;
      trial.train(testing::project_of(rod_in_time({equation, "start: u = x"}, 60), R"({
        "controllers": [{"type": "ntk_weights", "every": 2}],
        "stages": [{"steps": 5, "optimizer": {"type": ")" + optimizer + R"("}}]})"));
      return trial.solution().snapshot.weights.parameters;
    };
    for (const char* optimizer : {"sgd", "levenberg_marquardt"}) {
      const std::vector<double> plain = trained("in: u_t = u_x", optimizer);
      const std::vector<double> scaled = trained("in: 1e9*u_t = 1e9*u_x", optimizer);
      for (std::size_t i = 0; i < plain.size(); ++i) {
        VERIFY_NEAR(scaled[i], plain[i], 1e-9);
      }
    }
  }

  // At zero weights only the last bias b has a gradient, and u = b.
  void ntk_weights_divide_the_stated_ones_by_the_squared_slope() {
    problem::Equations problem = rod_in_time({"in: u = 1", "start: 10*u = 1"});
    problem.conditions[1].weight = 3;
    Rig rig(problem);
    rig.start(R"({"type": "ntk_weights"})");
    VERIFY_NEAR(rig.loss().weights()[1] / rig.loss().weights()[0], 0.03, 1e-14);
  }

  // At zero weights u = b, so the slope of u/x is 1/x.
  void a_point_limit_scales_down_the_points_near_a_pole_and_new_ones_too() {
    Rig rig(rod_in_time({"in: u/x = 1"}));
    const auto state = rig.start(R"({"type": "ntk_weights", "point_limit": 4})");
    for (int draw = 0; draw < 2; ++draw) {
      const std::vector<double> x = rig.coordinates(0);
      std::vector<double> ranked = x;
      std::ranges::sort(ranked, std::greater());
      const double median = ranked[x.size() / 2];
      for (std::size_t i = 0; i < x.size(); ++i) {
        VERIFY_NEAR(rig.sample().emphasis.at(0).at(i),
                    std::min(1.0, 4 * std::pow(x[i] / median, 2)), 1e-12);
      }
      problem::Samples& samples = rig.loss().samples();
      samples.renew({.sets = {{0, samples.draw(0, 50, 1, samples.next_random(0))}}});
      state->after_epoch(1, rig);
    }
  }

  void gradient_weights_even_out_the_gradients_by_a_moving_average() {
    problem::Equations problem = rod_in_time({"in: u = 1", "in: u = -3", "probe: u = 0"});
    problem.conditions[1].weight = 3;
    Rig rig(problem);
    // The gradients' lengths are 2 |b - 1|, 2 |b + 3| and 2 |b|: at first 2, 6 and none.
    const auto state = rig.start(R"({"type": "gradient_weights", "every": 2, "decay": 0.9})");
    const auto weight = [&](std::size_t condition) { return rig.loss().weights()[condition]; };
    VERIFY_NEAR(weight(0), 4.0 / 2, 1e-13);
    VERIFY_NEAR(weight(1), 3 * 4.0 / 6, 1e-13);
    QCOMPARE(weight(2), 1.0);
    rig.point()[rig.loss().network().parameter_count - 1] = -1;
    state->after_epoch(1, rig);
    QCOMPARE(rig.changes, 1);
    state->after_epoch(2, rig);
    VERIFY_NEAR(weight(0), 0.9 * 2 + 0.1 * (10.0 / 3) / 4, 1e-13);
    VERIFY_NEAR(weight(1), 0.9 * 2 + 3 * 0.1 * (10.0 / 3) / 4, 1e-13);
    VERIFY_NEAR(weight(2), 0.9 * 1 + 0.1 * (10.0 / 3) / 2, 1e-13);
  }

  void attention_sums_the_relative_residuals_and_the_loss_feels_it() {
    Rig rig(rod_in_time({"in: u = 5*x"}));
    const auto state = rig.start(R"({"type": "attention", "rate": 2, "decay": 0.5})");
    state->after_epoch(1, rig);
    state->after_epoch(2, rig);
    const std::vector<double> x = rig.coordinates(0);
    std::vector<double> squares(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double multiplier = 0.25 + (0.5 + 1) * 2 * x[i] / std::ranges::max(x);
      VERIFY_NEAR(rig.sample().emphasis[0][i], multiplier * multiplier, 1e-13);
      squares[i] = std::pow(multiplier * 5 * x[i], 2);
    }
    std::vector<double> gradient(rig.point().size());
    VERIFY_NEAR(rig.loss().gradient(rig.point(), gradient), mean_of(squares), 1e-11);
  }

  void self_adaptive_weights_climb_with_the_squared_residual_up_to_their_limit() {
    Rig rig(rod_in_time({"in: u = 1e6*sqrt(x)", "start: u = 0"}));
    const auto state = rig.start(R"({"type": "self_adaptive", "rate": 0.5, "most": 2.5})");
    state->after_epoch(1, rig);
    state->after_epoch(2, rig);
    const std::vector<double> x = rig.coordinates(0);
    for (std::size_t i = 0; i < x.size(); ++i) {
      VERIFY_NEAR(rig.sample().emphasis[0][i], std::min(2.5, 1 + x[i] / mean_of(x)), 1e-13);
    }
    QCOMPARE(mean_of(rig.sample(1).emphasis[0]), 1.0);
  }

  void new_points_start_at_the_mean_weight_of_the_old() {
    Rig rig(rod_in_time({"in: u = x"}));
    const auto weigher = rig.start(R"({"type": "self_adaptive", "every": 2, "rate": 3})");
    weigher->after_epoch(2, rig);
    rig.start(R"({"type": "resample", "every": 3})")->after_epoch(3, rig);
    weigher->after_epoch(3, rig);
    VERIFY_NEAR(std::ranges::min(rig.sample().emphasis[0]), 4, 1e-13);
    VERIFY_NEAR(std::ranges::max(rig.sample().emphasis[0]), 4, 1e-13);
  }

  void an_integral_keeps_its_meaning_under_point_weights() {
    for (const char* json : {R"({"type": "attention"})", R"({"type": "causal"})"}) {
      Rig rig(rod_in_time({"in: u = x", "in: mean(u) = 1"}));
      rig.start(json)->after_epoch(1, rig);
      QVERIFY(mean_of(rig.sample().emphasis[0]) != 1);
      const problem::Sample& quadrature = rig.sample(rig.loss().system().domains.size() - 1);
      QVERIFY(quadrature.averaged);
      QVERIFY(quadrature.emphasis.empty());
    }
  }

  void causal_weights_fall_with_the_loss_of_earlier_times_also_after_a_draw() {
    problem::Equations problem = rod_in_time({"in: u = 2", "start: u = 3", "probe: u = 7"});
    problem.conditions[0].weight = 0.5;
    Rig rig(problem);
    const auto state = rig.start(R"({"type": "causal", "windows": 4, "steepness": 0.1})");
    for (const int epoch : {1, 2}) {
      const std::vector<double> t = rig.coordinates(1);
      for (std::size_t i = 0; i < t.size(); ++i) {
        const double earlier = std::floor(4 * t[i]);
        const double loss = earlier == 0 ? 0 : 9 + earlier * 0.5 * 4;
        VERIFY_NEAR(rig.sample().emphasis[0][i], std::exp(-0.1 * loss), 1e-13);
      }
      QCOMPARE(mean_of(rig.sample(1).emphasis[0]), 1.0);
      QVERIFY(rig.sample(2).emphasis.empty());
      rig.start(R"({"type": "resample", "every": 1})")->after_epoch(epoch, rig);
      state->after_epoch(epoch, rig);
    }
  }

  void causal_weights_steepen_once_all_times_are_learnt() {
    Rig rig(rod_in_time({"in: u = 0.001"}));
    const auto state =
        rig.start(R"({"type": "causal", "every": 1, "windows": 2, "last_steepness": 500})");
    for (const double steepness : {10, 100, 500, 500}) {
      VERIFY_NEAR(std::ranges::min(rig.sample().emphasis[0]), std::exp(-steepness * 1e-6), 1e-14);
      state->after_epoch(1, rig);
    }
  }

  void refinement_adds_points_at_the_largest_residual_up_to_its_limit() {
    Rig rig(rod_in_time({"in: u = x"}));
    const std::vector<double> first = rig.coordinates(0);
    QCOMPARE(first.size(), 140U);
    const auto state = rig.start(R"({"type": "refine", "every": 1, "share": 0.125, "most": 170})");
    state->after_epoch(1, rig);
    const std::vector<double> x = rig.coordinates(0);
    QCOMPARE(x.size(), 158U);
    QVERIFY(std::ranges::equal(first, std::span(x).first(140)));
    QVERIFY(std::ranges::min(std::span(x).subspan(140)) > 0.85);
    state->after_epoch(2, rig);
    state->after_epoch(3, rig);
    QCOMPARE(rig.sample().size(), 170U);
  }

  void retaining_keeps_exactly_the_points_above_the_mean_residual() {
    Rig rig(rod_in_time({"in: u = x"}));
    const std::vector<double> first = rig.coordinates(0);
    rig.start(R"({"type": "retain", "every": 1})")->after_epoch(1, rig);
    const std::vector<double> next = rig.coordinates(0);
    QCOMPARE(next.size(), first.size());
    for (const double x : first) {
      QCOMPARE(std::ranges::count(next, x), x > mean_of(first) ? 1 : 0);
    }
  }

  void marching_opens_one_window_after_another() {
    Rig rig(rod_in_time({"in: u = x"}));
    const auto state = rig.start(R"({"type": "marching", "every": 10, "windows": 4})");
    // Epoch 20 is never reported, as when a stage ends within it.
    for (const auto& [epoch, end] : {std::pair(9, 0.25), {10, 0.5}, {21, 0.75}, {30, 1}, {40, 1}}) {
      state->after_epoch(epoch, rig);
      const double latest = std::ranges::max(rig.coordinates(1));
      QVERIFY(latest <= end && latest > 0.9 * end);
      QVERIFY(std::ranges::min(rig.coordinates(1)) < 0.1 * end);
    }
    QCOMPARE(rig.changes, 4);
  }

  void a_controller_that_needs_time_is_refused_without_it() {
    for (const char* json : {R"({"type": "causal"})", R"({"type": "marching"})"}) {
      VERIFY_CONTAINS(controller_faults(testing::small_inverse_problem(), json),
                      "training.controllers.0: it orders the points by time");
      QCOMPARE(controller_faults(rod_in_time({"in: u = x"}), json), "");
    }
  }

  void controllers_that_would_undo_each_other_are_named() {
    const problem::Equations problem = rod_in_time({"in: u = x"});
    VERIFY_CONTAINS(controller_faults(problem, R"({"type": "causal"}, {"type": "attention"})"),
                    "training.controllers.1: \"Causal weights\" weighs the points already");
    VERIFY_CONTAINS(controller_faults(problem, R"({"type": "causal"}, {"type": "retain"})"),
                    "list it before \"Causal weights\"");
    QCOMPARE(controller_faults(problem, R"({"type": "retain"}, {"type": "causal"})"), "");
  }
};

ANSATZ_SUITE(ControllersTest)

}  // namespace ansatz::run

#include "controllers_test.moc"
