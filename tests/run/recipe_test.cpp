#include "model/nodes.h"
#include "problem/posed.h"
#include "project/settings.h"
#include "run/trial.h"
#include "support/suite.h"
#include "train/adapt.h"

namespace ansatz::run {
namespace {

using testing::value_named;

constexpr const char* rod_domains = R"("domains": [
  {"name": "in", "on": "interior", "sampling": {"type": "auto"}},
  {"name": "ends", "on": "boundary", "sampling": {"type": "auto"}}])";

project::Project rod_with(const std::string& members, const std::vector<std::string>& conditions) {
  return {.problem = testing::posed(testing::on_a_rod + members + rod_domains, conditions)};
}

// The recipe as it would plan a second, but with a budget in steps.
Summary train_automatic(project::Project project, int steps, testing::Trial& trial) {
  project.training.seconds = 1;
  project = prepare(project, {})->project;
  project.training.seconds.reset();
  project.training.stages->back().steps = steps;
  return trial.train(project);
}

Summary train_automatic(const project::Project& project, int steps) {
  testing::Trial trial;
  return train_automatic(project, steps, trial);
}

const train::Adapt& adaptation_of(const Job& job) {
  return *job.project.training.controllers->front().as<train::Adapt>();
}

}  // namespace

class RecipeTest : public QObject {
  Q_OBJECT
 private slots:
  void millimetres_kelvins_and_gigawatts_solve_as_a_unit_rod_does() {
    project::Project project = rod_with(
        R"json("constants": {"L": 0.002, "k": 400, "q": 2e9},
               "exact": {"u": "293 + q*L^2/(k*pi^2)*sin(pi*x/L)"},)json",
        {"in: k*u_xx + q*sin(pi*x/L) = 0", "ends: u = 293"});
    project::apply_setting(project, "problem.shape.max=[0.002]");
    const Summary summary = train_automatic(project, 45);
    // The field rises by 2 K.
    VERIFY_NEAR(value_named(summary.metrics, "max_error"), 0, 2e-5);
    QCOMPARE(summary.trusted, true);
  }

  void fields_of_very_different_sizes_each_get_their_own() {
    const project::Project project{.problem = testing::posed(
                                       R"("space": ["x"], "fields": ["u", "s"],
               "shape": {"type": "box", "min": [0], "max": [1]},)" +
                                           std::string(rod_domains),
                                       {"in: s = 2e11*u_x", "in: s_x = -8e7", "ends: u = 0"})};
    const auto job = prepare(project, {});
    const auto& nodes = job->project.model->nodes;
    const model::Scale& units = *nodes[nodes.size() - 2].as<model::Scale>();
    // u = 2e-4 x (1 - x), with the deviation 1.5e-5, and s = 4e7 (1 - 2x), with 2.3e7.
    VERIFY_NEAR(std::log10(units.factor[0] / 1.5e-5), 0.5, 0.5);
    VERIFY_NEAR(std::log10(units.factor[1] / 2.3e7), 0.5, 0.5);
    VERIFY_NEAR(units.offset[0], 2e-4 / 6, 3e-6);
  }

  void an_exact_condition_holds_to_rounding_from_the_first_step() {
    project::Project project = rod_with("", {"in: u_xx = u", "ends: u = 1 + x"});
    project.equations().conditions[1].exact = true;
    testing::Trial trial;
    train_automatic(project, 20, trial);
    const std::vector<double> u = field_values(trial.solution(), {{0, 0.5, 1}})[0];
    VERIFY_NEAR(u[0], 1, 1e-14);
    VERIFY_NEAR(u[1], 3 * std::sinh(0.5) / std::sinh(1), 1e-4);
    VERIFY_NEAR(u[2], 2, 1e-14);
  }

  void a_longer_limit_plans_a_larger_network_and_a_huge_network_gets_soap() {
    project::Project project{.problem =
                                 testing::posed(testing::on_a_square + std::string(rod_domains),
                                                {"in: lap(u) = v", "in: v = x", "ends: u = 0"})};
    const auto parameters_for = [&](double seconds) {
      project.training.seconds = seconds;
      return prepare(project, {})->network.parameter_count;
    };
    QVERIFY(parameters_for(2) < parameters_for(60));
    project.model = model::plain_graph({.layers = 4, .width = 100, .outputs = 2});
    QCOMPARE(prepare(project, {})->project.training.stages->front().optimizer.type().name, "soap");
  }

  void only_initial_value_problems_march() {
    const auto first_horizon = [](const std::string& end) {
      const project::Project project{
          .problem = testing::posed(R"("time": {}, "fields": ["u"], "domains": [
            {"name": "in", "on": "interior", "sampling": {"type": "auto"}},
            {"name": "start", "on": "points", "points": [[0]]},
            {"name": "end", "on": "points", "points": [[1]]}])",
                                    {"in: u_tt = -u", "start: u = 0", end + ": u_t = 1"})};
      return adaptation_of(*prepare(project, {})).first_horizon;
    };
    QVERIFY(first_horizon("start") < 1);
    QCOMPARE(first_horizon("end"), 1.0);
  }

  void stages_of_ones_own_get_no_extras() {
    project::Project project = rod_with("", {"in: u_xx = 1", "ends: u = 0"});
    project::apply_setting(project, R"(training.stages=[{"optimizer": {"type": "lbfgs"}}])");
    const project::Project chosen = prepare(project, {})->project;
    QVERIFY(chosen.training.controllers->empty());
    QCOMPARE(chosen.equations().conditions[1].weight, 1.0);
  }

  void conditions_that_disagree_are_named_and_not_trusted() {
    testing::Trial trial;
    // The slope cannot be 1 throughout if both ends are 0.
    const Summary summary = train_automatic(rod_with("", {"in: u_x = 1", "ends: u = 0"}), 9, trial);
    QCOMPARE(summary.trusted, false);
    VERIFY_CONTAINS(summary.verdict.str(), "Do not trust this result: on points that it never");
    QCOMPARE(read_summary(trial.run()).verdict.str(), summary.verdict.str());
  }

  void an_equation_without_side_conditions_is_not_trusted() {
    const Summary summary = train_automatic(rod_with("", {"in: u_x = 1"}), 30);
    QCOMPARE(summary.trusted, false);
    VERIFY_CONTAINS(summary.verdict.str(), "one solution of many");
  }

  void a_relative_residual_is_the_residual_over_the_largest_term() {
    // Least squares give u_x = 2.5, so each equation misses by a fifth of that.
    project::Project project = rod_with("", {"in: u_x = 2", "in: 1e9*u_x = 3e9"});
    project.equations().conditions[1].weight = 1e-18;
    project.model = model::plain_graph({.layers = 0});
    project::apply_setting(project, R"(training.stages=[{"optimizer": {"type": "lbfgs"}}])");
    const Summary summary = testing::Trial().train(project);
    VERIFY_NEAR(value_named(summary.metrics, "relative_residual/c0"), 0.2, 1e-6);
    VERIFY_NEAR(value_named(summary.metrics, "relative_residual/c1"), 0.2, 1e-6);
  }
};

ANSATZ_SUITE(RecipeTest)

}  // namespace ansatz::run

#include "recipe_test.moc"
