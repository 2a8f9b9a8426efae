// Short runs with periodic partners, integrals, interfaces and gradient weights.
#include <cmath>

#include "problem/posed.h"
#include "run/checkpoint.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

// `exact` is the formula of u.
problem::Equations rod_problem(const std::string& exact, const std::string& members,
                               const std::vector<std::string>& conditions) {
  return testing::posed(testing::on_a_rod + members + R"("exact": {"u": ")" + exact + R"("},
    "domains": [{"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 64}},
                {"name": "ends", "on": "boundary", "sampling": {"type": "grid", "points": 2}},
                {"name": "left", "on": "boundary", "parts": ["rod.x_min"],
                 "sampling": {"type": "grid", "points": 1}}])",
                        conditions);
}

Summary solved_briefly(const problem::Equations& problem) {
  testing::Trial trial;
  return trial.train(testing::project_of(
      problem, R"({"stages": [{"optimizer": {"type": "levenberg_marquardt"}, "steps": 150}]})"));
}

double largest_error(const Summary& summary) {
  return testing::value_named(summary.metrics, "max_error");
}

}  // namespace

class ConditionTrainingTest : public QObject {
  Q_OBJECT
 private slots:
  // Periodicity alone picks this solution from x + a cosh(x) + b sinh(x).
  void opposite_sides_make_a_solution_periodic() {
    const Summary summary = solved_briefly(
        rod_problem("x - sinh(x - 0.5)/(2*sinh(0.5))", "",
                    {"in: u - u_xx = x", "left: u = opposite(u)", "left: u_x = opposite(u_x)"}));
    VERIFY_NEAR(largest_error(summary), 0, 1e-5);
  }

  void a_mean_fixes_the_level_of_a_neumann_problem() {
    problem::Equations problem = rod_problem(
        "x^2/2 - x^3/3 - 1/12", "", {"in: u_xx = 1 - 2*x", "ends: dn(u) = 0", "in: mean(u) = 0"});
    problem.conditions[0].gradient_weight = 0.1;
    const Summary summary = solved_briefly(problem);
    VERIFY_NEAR(largest_error(summary), 0, 1e-5);
    QCOMPARE(summary.rows[data::Part::train], 45U + 2U);
    VERIFY_NEAR(testing::value_named(summary.metrics, "train_loss/c2"), 0, 1e-10);
  }

  void an_integral_normalises_an_eigenfunction() {
    problem::Equations problem =
        rod_problem("sqrt(2)*sin(pi*x)", R"("unknowns": [{"name": "k", "start": 8}], )",
                    {"in: -u_xx = k*u", "ends: u = 0", "in: integral(u^2) = 1"});
    problem.conditions[0].weight = 0.01;
    testing::Trial trial;
    const Summary summary = trial.train(testing::project_of(
        problem, R"({"stages": [{"optimizer": {"type": "levenberg_marquardt"}, "steps": 150}]})"));
    VERIFY_NEAR(testing::value_named(summary.unknowns, "k"), std::pow(std::acos(-1.0), 2), 1e-4);
    // Either sign is a solution.
    const double middle = field_values(trial.solution(), {{0.5}}, 1)[0][0];
    VERIFY_NEAR(std::abs(middle), std::sqrt(2.0), 1e-5);
  }

  // The conductivities are 1 and 4, so the flux is 8/5 throughout.
  void an_interface_joins_two_materials() {
    const Summary summary = solved_briefly(testing::posed(
        R"json("space": ["x"], "fields": ["u", "v"],
        "shape": {"type": "union", "of": [{"type": "box", "name": "a", "min": [0], "max": [0.5]},
                                          {"type": "box", "name": "b", "min": [0.5], "max": [1]}]},
        "unknowns": [{"name": "seam", "start": 0}],
        "domains": [
          {"name": "a", "on": "interior", "parts": ["a"], "sampling": {"type": "sobol", "points": 32}},
          {"name": "b", "on": "interior", "parts": ["b"], "sampling": {"type": "sobol", "points": 32}},
          {"name": "joint", "on": "interface", "parts": ["a"], "sampling": {"type": "grid", "points": 1}},
          {"name": "left", "on": "points", "points": [[0]]},
          {"name": "right", "on": "points", "points": [[1]]}])json",
        {"a: u_xx = 0", "b: v_xx = 0", "joint: u = v", "joint: dn(u) = 4*dn(v)", "left: u = 0",
         "right: v = 1", "joint: u = seam"}));
    VERIFY_NEAR(testing::value_named(summary.unknowns, "seam"), 0.8, 1e-5);
  }

  void batches_leave_an_integral_whole() {
    const auto first_loss = [](const std::string& batching) {
      testing::Trial trial;
      problem::Equations problem = rod_problem("1", "", {"in: u = 0", "in: mean(u) = 1"});
      problem.conditions[0].weight = 0;
      trial.train(testing::project_of(problem, "{" + batching + R"("log_every": 1,
        "stages": [{"optimizer": {"type": "adam"}, "steps": 1}]})"));
      return trial.records.at(0).loss;
    };
    QCOMPARE(first_loss(R"("batch_size": 4, )"), first_loss(""));
  }

  void a_resumed_run_equals_an_unbroken_one() {
    problem::Equations problem = rod_problem(
        "1", R"("time": {}, )", {"in: u_t = u_xx", "left: u = opposite(u)", "in: mean(u) = 1"});
    problem.conditions[0].gradient_weight = 0.1;
    (*problem.domains[2].sampling)->points = 20;
    const project::Project project = testing::project_of(problem, R"({"batch_size": 25,
      "controllers": [{"type": "resample", "every": 2, "focus": 0.5},
                      {"type": "ntk_weights", "every": 3}],
      "stages": [{"optimizer": {"type": "adam"}, "steps": 10},
                 {"optimizer": {"type": "levenberg_marquardt"}, "steps": 5}]})");
    testing::Trial unbroken;
    const Summary expected = unbroken.train(project);
    QCOMPARE(expected.steps, 15);
    testing::Trial broken;
    broken.stop_at_step = 7;
    broken.train(project, 2);
    broken.stop_at_step = 12;
    QCOMPARE(broken.resume(project, 3).steps, 12);
    QVERIFY(broken.resume(project).metrics == expected.metrics);
    const std::vector<double> weights = read_checkpoint(unbroken.run().last()).at("parameters");
    QVERIFY(read_checkpoint(broken.run().last()).at("parameters") == weights);
  }
};

ANSATZ_SUITE(ConditionTrainingTest)

}  // namespace ansatz::run

#include "condition_training_test.moc"
