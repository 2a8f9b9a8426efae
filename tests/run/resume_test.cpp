#include <atomic>

#include "run/checkpoint.h"
#include "run/history.h"
#include "run/rig.h"
#include "support/suite.h"
#include "train/equation_task.h"
#include "train/trainer.h"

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

// One epoch of batches with Adam, then the optimiser. The controller acts after every epoch, behind
// a resampling after every second.
project::Project controlled_project(const std::string& optimizer, const core::Type& controller) {
  std::string keys =
      core::find_property(controller.properties, "every") != nullptr ? R"(, "every": 1)" : "";
  if (controller.name == "adapt") {
    keys += R"(, "first_width": 0.5, "first_horizon": 0.5, "restarts": 1, "domains": ["in"])";
  }
  return testing::project_of(
      testing::rod_in_time({"in: u_t = k*u_x", "start: u = sin(9*x)", "probe: u = 1"}, 30),
      R"({"batch_size": 16, "log_every": 3,
          "validation": {"every": 3, "unit": "steps", "sanity_check": false},
          "controllers": [{"type": "resample", "every": 2}, {"type": ")" +
          controller.name + '"' + keys + R"(}],
          "stages": [{"optimizer": {"type": "adam"}, "epochs": 1},
                     {"optimizer": {"type": ")" +
          optimizer + R"("}, "epochs": )" + (controller.name == "adapt" ? "90" : "3") + "}]}");
}

// Trainers that follow each other with nothing in common but the checkpoint's arrays.
class Relay final : train::Keeper, train::Observer {
 public:
  explicit Relay(const project::Project& project) : job_(prepare(project, ".")) {}

  // Presses Stop at that poll, wherever it falls. True if the run has finished before it.
  bool sit(std::int64_t last_poll, int threads) {
    train::Control control;
    train::Timer timer(control, train::Timer::Clock::now(), std::nullopt);
    std::atomic<std::int64_t> polls = 0;
    problem::Loss loss = loss_of(*job_, compute_for(*job_, threads, [&] {
      if (++polls >= last_poll) {
        control.stop();
      }
      return timer.interrupt();
    }));
    train::EquationTask task(loss, job_->project.training);
    train::Trainer trainer(task, job_->project.training, timer, *this, *this);
    if (!arrays_.empty()) {
      trainer.sync({arrays_, core::Archive::Direction::restore});
    }
    const train::Ending ending = trainer.run().ending;
    arrays_.clear();
    trainer.sync({arrays_, core::Archive::Direction::save});
    return ending == train::Ending::finished;
  }

  // Stops ever later within each step, validation and call of a controller, until it gets through.
  void stumble() {
    std::int64_t last_poll = 2;
    for (int sitting = 0; sitting < 2000; ++sitting) {
      const std::vector<double> before = progress();
      if (sit(last_poll, sitting % 5 == 4 ? 2 : 1)) {
        return;
      }
      last_poll = progress() == before ? last_poll + 1 + last_poll / 2 : 2 + sitting % 3;
    }
  }

  [[nodiscard]] core::Arrays state() const {
    core::Arrays arrays = arrays_;
    std::erase_if(arrays, [](const auto& entry) { return entry.first.ends_with("seconds"); });
    arrays["losses"] = losses_;
    return arrays;
  }

 private:
  void log(const core::Text& /*line*/) override {}
  void checkpoint() override {}
  void on_record(const train::Record& record) override { losses_.push_back(record.loss); }

  [[nodiscard]] std::vector<double> progress() const {
    if (arrays_.empty()) {
      return {};
    }
    return {arrays_.at("steps")[0], arrays_.at("controllers_due")[0],
            arrays_.at("validation_due")[0]};
  }

  std::shared_ptr<const Job> job_;
  core::Arrays arrays_;
  std::vector<double> losses_;
};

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

  // Every optimiser with point weights, and every controller with and without batches.
  void a_stop_within_a_step_or_a_controller_changes_nothing_data() {
    QTest::addColumn<QString>("optimizer");
    QTest::addColumn<QString>("controller");
    const auto add = [](const std::string& optimizer, const std::string& controller) {
      QTest::newRow((optimizer + " " + controller).c_str())
          << QString::fromStdString(optimizer) << QString::fromStdString(controller);
    };
    for (const core::Type& type : optim::OptimizerKind::family()) {
      add(type.name, "attention");
    }
    for (const core::Type& type : train::ControllerKind::family()) {
      if (type.name != "attention") {
        add("levenberg_marquardt", type.name);
      }
    }
    add("self_scaled_broyden", "early_stopping");
    add("self_scaled_broyden", "adapt");
    add("soap", "adapt");
  }

  void a_stop_within_a_step_or_a_controller_changes_nothing() {
    QFETCH(QString, optimizer);
    QFETCH(QString, controller);
    const project::Project project = controlled_project(
        optimizer.toStdString(), train::Controller(controller.toStdString()).type());
    Relay unbroken(project);
    QVERIFY(unbroken.sit(std::numeric_limits<std::int64_t>::max(), 1));
    const core::Arrays expected = unbroken.state();
    QVERIFY(expected.at("epochs")[0] >= 4);
    if (controller == "adapt") {
      QVERIFY(expected.at("controllers.1.attempts")[0] > 1);
      QVERIFY(expected.at("controllers.1.width")[0] > 0.5);
      QVERIFY(expected.at("controllers.1.points")[0] > 1);
    }
    Relay broken(project);
    broken.stumble();
    const core::Arrays found = broken.state();
    QCOMPARE(found.size(), expected.size());
    for (const auto& [name, values] : expected) {
      QVERIFY2(found.at(name) == values, name.c_str());
    }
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
    project.equations().conditions[1].equation = "u = cos(x)";
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(project); }),
                    R"(condition "c1": it has changed)");
  }

  void automatic_choices_stay_as_the_run_made_them() {
    project::Project project{.problem = testing::small_inverse_problem()};
    project.equations().domains[0].sampling = geometry::Sampler("auto");
    Trial trial;
    trial.stop_at_step = 2;
    trial.train(project);
    const project::Project chosen = project::load_project(trial.run().project());
    QVERIFY(chosen.model && chosen.training.stages && chosen.training.precision);
    QVERIFY(chosen.equations().domains[0].sampling->type().name != "auto");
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
