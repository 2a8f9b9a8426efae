#include "problem/posed.h"
#include "project/settings.h"
#include "run/checkpoint.h"
#include "run/trial.h"
#include "support/suite.h"
#include "train/state.h"

namespace ansatz::run {
namespace {

using testing::value_named;

// u = w x + b on listed points.
project::Project line_through(const std::string& members, const std::vector<std::string>& equations,
                              const std::string& training) {
  project::Project project =
      testing::project_of(testing::posed(testing::on_a_rod + members, equations), training);
  project.model = model::plain_graph({.layers = 0});
  return project;
}

project::Project inverse_with(const std::string& training) {
  return testing::project_of(testing::small_inverse_problem(), training);
}

std::vector<std::int64_t> steps_of(const std::vector<train::Record>& records, bool validation) {
  std::vector<std::int64_t> steps;
  for (const train::Record& record : records) {
    if (record.validation == validation) {
      steps.push_back(record.step);
    }
  }
  return steps;
}

const char* const origin = R"("domains": [{"name": "d", "on": "points", "points": [[0]]}])";

}  // namespace

class TrainingTest : public QObject {
  Q_OBJECT
 private slots:
  void the_last_batch_counts_by_its_size() {
    testing::Trial trial;
    (void)trial.folder.file("d.csv", "x,m\n0,1\n0,1\n0,1\n0,1\n0,1\n0,1\n0,1\n0,1\n0,6\n0,6\n");
    const Summary summary =
        trial.train(line_through(R"("domains": [{"name": "d", "on": "table", "file": "d.csv"}])",
                                 {"d: u = sqrt(m)"}, R"({"batch_size": 4, "shuffle": false,
          "split": {"train": 1, "test": 0, "validation": 0},
          "stages": [{"optimizer": {"type": "sgd", "learning_rate": 1e-30}, "epochs": 1}]})"));
    QCOMPARE(summary.steps, 3);
    VERIFY_NEAR(trial.records.at(0).loss, 2.0, 1e-14);
  }

  void the_reported_loss_is_the_last() {
    testing::Trial trial;
    const Summary summary = trial.train(line_through(
        origin, {"d: u = 3"}, R"({"stages": [{"optimizer": {"type": "lbfgs"}, "steps": 50}]})"));
    VERIFY_NEAR(value_named(summary.metrics, "train_loss"), 0, 1e-20);
    QVERIFY(summary.steps < 50);
    VERIFY_CONTAINS(summary.reason.str(), "L-BFGS) ended after");
  }

  void an_unknown_in_a_boundary_condition_is_found_by_every_optimiser() {
    for (const core::Type& type : optim::OptimizerKind::family()) {
      project::Project project = line_through(
          R"("unknowns": [{"name": "k", "start": 4, "min": 1, "max": 5}], "domains": [
            {"name": "in", "on": "interior", "sampling": {"type": "grid", "points": 5}},
            {"name": "left", "on": "points", "points": [[0]]},
            {"name": "right", "on": "points", "points": [[1]]}])",
          {"in: u_xx = 0", "left: u = 0", "left: u_x = k", "right: u = 2"},
          R"({"stages": [{"optimizer": {"type": ")" + type.name + R"("}, "steps": 1500}]})");
      if (core::find_property(type.properties, "learning_rate") != nullptr) {
        // Adagrad's steps shrink from the start, and Adadelta's rate multiplies a tiny step.
        const bool bold = type.name == "adagrad" || type.name == "adadelta";
        project::apply_setting(project, std::string("training.stages.0.optimizer.learning_rate=") +
                                            (bold ? "0.5" : "0.01"));
      }
      testing::Trial trial;
      VERIFY_NEAR(value_named(trial.train(project).unknowns, "k"), 2, 0.02);
      QVERIFY2(std::ranges::all_of(trial.records,
                                   [](const train::Record& record) {
                                     return record.unknowns[0] >= 1 && record.unknowns[0] <= 5;
                                   }),
               type.name.c_str());
      VERIFY_NEAR(trial.records.back().unknowns[0], 2, 0.02);
    }
  }

  void stages_in_sequence_solve_an_inverse_problem() {
    testing::Trial trial;
    const Summary summary = trial.train(inverse_with(R"({
      "split": {"train": 0.6, "predict": 0.1},
      "stages": [{"optimizer": {"type": "adam"}, "epochs": 20},
                 {"optimizer": {"type": "lbfgs"}, "steps": 2000}]})"));
    VERIFY_NEAR(value_named(summary.unknowns, "k"), 1, 1e-2);
    VERIFY_NEAR(value_named(summary.metrics, "relative_l2_error"), 0, 1e-3);
    QCOMPARE(summary.rows, (data::ByPart<std::size_t>{{253, 84, 42, 42}}));
    QCOMPARE(io::read_table(trial.run().predictions()).rows(), 42U);
    QVERIFY(read_summary(trial.run()).metrics == summary.metrics);

    const train::Control control;
    const auto again = measure(trial.solution(), data::Part::test, {trial, control});
    QVERIFY(value_named(again, "test_loss") == value_named(summary.metrics, "test_loss"));
  }

  void validation_never_changes_the_model() {
    const auto weights_with = [](const std::string& every) {
      testing::Trial trial;
      trial.train(inverse_with(R"({"batch_size": 50, "validation": {"unit": "steps", "every": )" +
                               every +
                               R"(}, "stages": [{"optimizer": {"type": "adam"}, "steps": 9}]})"));
      return trial.solution().snapshot.weights.parameters;
    };
    QVERIFY(weights_with("1") == weights_with("0"));
  }

  void records_and_passes_come_at_their_intervals() {
    testing::Trial trial;
    // 295 training points make 3 batches.
    trial.train(inverse_with(R"({"batch_size": 100, "validation": {"every": 20},
      "stages": [{"optimizer": {"type": "adam"}, "epochs": 40}]})"));
    QCOMPARE(steps_of(trial.records, false), (std::vector<std::int64_t>{50, 100, 120}));
    QCOMPARE(steps_of(trial.records, true), (std::vector<std::int64_t>{60, 120}));
    QCOMPARE(trial.passes.front().phase, train::Phase::sanity_check);
    QCOMPARE(std::ranges::count(trial.passes, train::Phase::training, &train::Pass::phase), 40);
    QCOMPARE(trial.passes.back().phase, train::Phase::test);
    QCOMPARE(trial.passes.back().data_set, "data");
  }

  void early_stopping_ends_a_run_that_gets_worse_and_the_best_is_kept() {
    testing::Trial trial;
    const Summary summary = trial.train(
        line_through(R"("domains": [{"name": "d", "on": "interior", "at": {"x": 0}, "sampling":
          {"type": "auto"}}], "time": {"min": 0, "max": 1e-9})",
                     {"d: u = 1"}, R"({"validation": {"every": 1}, "result": "best",
          "controllers": [{"type": "early_stopping", "patience": 3}], "stages": [
          {"optimizer": {"type": "sgd", "learning_rate": 1.5, "momentum": 0}, "steps": 99}]})"));
    // Each step doubles the residual, which starts at 1.
    QCOMPARE(summary.steps, 4);
    VERIFY_CONTAINS(summary.reason.str(), "early stopping");
    VERIFY_NEAR(value_named(summary.metrics, "test_loss"), 4, 1e-6);
    VERIFY_NEAR(field_values(trial.solution(), {{0}, {0}})[0][0], 3, 1e-6);
  }

  void a_nan_does_not_block_the_best() {
    train::Best best;
    for (const double loss : {std::nan(""), 0.5, 0.3, std::nan(""), 0.4}) {
      best.offer({loss, 0, {loss}});
    }
    QCOMPARE(best.point, std::vector{0.3});
  }

  void a_nan_is_named_and_the_last_good_weights_stay() {
    testing::Trial trial;
    // The first step takes u(0) from 0 to -5, where the root fails.
    const Summary summary = trial.train(line_through(origin, {"d: sqrt(u + 1) = 0"}, R"({"stages": [
      {"optimizer": {"type": "sgd", "learning_rate": 5}, "steps": 9}]})"));
    QCOMPARE(summary.status, Status::failed);
    VERIFY_CONTAINS(summary.reason.str(), R"(condition "c0" is NaN (not a number) at x = 0)");
    QCOMPARE(field_values(trial.solution(), {{0}})[0][0], 0.0);
    QCOMPARE(read_summary(trial.run()).status, Status::failed);
  }

  void a_time_limit_ends_an_endless_stage_with_a_usable_run() {
    testing::Trial trial;
    const Summary summary = trial.train(
        inverse_with(R"({"seconds": 0.2, "stages": [{"optimizer": {"type": "adam"}}]})"));
    QCOMPARE(summary.status, Status::time_limit);
    QVERIFY(std::isfinite(field_values(trial.solution(), {{0.5}})[0][0]));
  }
};

ANSATZ_SUITE(TrainingTest)

}  // namespace ansatz::run

#include "training_test.moc"
