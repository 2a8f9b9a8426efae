#include "run/checkpoint.h"
#include "run/history.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

using testing::Trial;

project::Project staged_project(const std::string& optimizer) {
  return testing::project_of(testing::small_inverse_problem(), R"({
    "batch_size": 64, "log_every": 3, "validation": {"every": 4, "unit": "steps"},
    "controllers": [{"type": "resample", "every": 2, "focus": 0.5},
                    {"type": "early_stopping", "patience": 50}],
    "stages": [{"optimizer": {"type": "adam"}, "schedule": {"type": "cosine"}, "steps": 12},
               {"optimizer": {"type": ")" + optimizer + R"("}, "steps": 8}]})");
}

// All that is stored, but for what depends on the clock.
core::Arrays lasting_state(const RunFolder& run) {
  core::Arrays arrays = read_checkpoint(run.last());
  std::erase_if(arrays, [](const auto& entry) {
    return entry.first.ends_with("seconds") || entry.first.ends_with("history_bytes");
  });
  arrays["best"] = read_checkpoint(run.best())["parameters"];
  read_history(run, [&](const train::Record& record) {
    arrays["history"].insert(arrays["history"].end(),
                             {static_cast<double>(record.step), record.loss, record.unknowns[0]});
  });
  return arrays;
}

}  // namespace

class ResumeTest : public QObject {
  Q_OBJECT
 private slots:
  void a_resumed_run_equals_an_unbroken_one_data() {
    QTest::addColumn<QString>("optimizer");
    for (const core::Type& type : optim::OptimizerKind::family()) {
      QTest::newRow(type.name.c_str()) << QString::fromStdString(type.name);
    }
  }

  void a_resumed_run_equals_an_unbroken_one() {
    QFETCH(QString, optimizer);
    const project::Project project = staged_project(optimizer.toStdString());
    Trial unbroken;
    const Summary expected = unbroken.train(project);
    QCOMPARE(expected.steps, 20);

    // In mid-epoch, before a validation, before a resampling, between stages and in the second.
    Trial broken;
    broken.stop_at_step = 7;
    QCOMPARE(broken.train(project).status, Status::stopped);
    for (const int step : {8, 10, 12, 15}) {
      broken.stop_at_step = step;
      QCOMPARE(broken.resume(project, 1 + step % 3).steps, step);
    }
    const Summary actual = broken.resume(project, 2);
    QCOMPARE(actual.status, Status::finished);
    QVERIFY(actual.metrics == expected.metrics);
    QVERIFY(lasting_state(broken.run()) == lasting_state(unbroken.run()));
  }

  void a_larger_budget_goes_on_and_the_bar_starts_where_it_stood() {
    const auto lasting = [](int epochs) {
      return testing::project_of(testing::small_inverse_problem(),
                                 R"({"stages": [{"optimizer": {"type": "adam"}, "epochs": )" +
                                     std::to_string(epochs) + "}]}");
    };
    Trial unbroken;
    unbroken.train(lasting(100));
    Trial extended;
    extended.train(lasting(30));
    QCOMPARE(extended.resume(lasting(100)).steps, 100);
    QCOMPARE(extended.passes.front().done, 30);
    QCOMPARE(extended.passes.front().total, 100);
    QVERIFY(lasting_state(extended.run()) == lasting_state(unbroken.run()));
  }

  void a_changed_problem_is_refused_by_place() {
    project::Project project = staged_project("adam");
    Trial trial;
    trial.train(project);
    project.problem.conditions[1].equation = "u = cos(x)";
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(project); }),
                    R"(condition "c1": it has changed)");
  }

  void automatic_choices_stay_as_the_run_made_them() {
    project::Project project{.problem = testing::small_inverse_problem()};
    project.problem.domains[0].sampling = geometry::Sampler("auto");
    Trial trial;
    trial.stop_at_step = 2;
    trial.train(project);
    const project::Project chosen = project::load_project(trial.run().project());
    QVERIFY(chosen.model && chosen.training.stages && chosen.training.precision);
    QVERIFY(chosen.problem.domains[0].sampling->type().name != "auto");
    trial.stop_at_step = 4;
    QCOMPARE(trial.resume(project).steps, 4);
  }

  void a_run_keeps_its_own_copy_of_the_data() {
    problem::Equations problem = testing::small_inverse_problem();
    problem.domains[1] = {.name = "data", .on = problem::On::table, .file = "probes.csv"};
    const project::Project project =
        testing::project_of(problem, R"({"stages": [{"optimizer": {"type": "sgd"}, "steps": 1}]})");
    Trial trial;
    (void)trial.folder.file("probes.csv", "x\n0.1\n0.2\n");
    trial.train(project);
    (void)trial.folder.file("probes.csv", "x\n0.1\n0.2\n0.3\n");
    QCOMPARE(trial.solution().job->system.domains[1].given.points.size(), 2U);
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(project); }),
                    "probes.csv: it has changed");
  }

  void a_run_is_never_overwritten() {
    Trial trial;
    trial.train(staged_project("sgd"));
    VERIFY_CONTAINS(testing::error_of([&] { trial.train(staged_project("sgd")); }), "not empty");
    QCOMPARE(read_summary(trial.run()).steps, 20);
  }
};

ANSATZ_SUITE(ResumeTest)

}  // namespace ansatz::run

#include "resume_test.moc"
