#include <QAbstractItemModelTester>
#include <QInputDialog>
#include <QProcess>
#include <QScopeGuard>
#include <QSlider>
#include <QTableView>

#include "gui/common/text.h"
#include "gui/runs/overlay_plot.h"
#include "gui/runs/run_table.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "run/live.h"
#include "run/sweep_results.h"
#include "support/suite.h"

namespace ansatz::gui {

class RunsPageTest : public QObject {
  Q_OBJECT

  static constexpr std::int64_t endless = 2'000'000'000;

  static void queue_epochs(User& user, std::int64_t epochs) {
    user.window.document().set("", "training.stages.0.epochs", epochs);
    user.click("tool_queue");
    User::await("the check", [&] { return user.see("tool_queue").isEnabled(); });
  }

  static std::vector<std::int64_t> steps_of_runs(User& user) {
    std::vector<std::int64_t> steps;
    for (const run::RunFolder& run : run::list_runs(user.window.document().file())) {
      steps.push_back(run::read_summary(run).steps);
    }
    return steps;
  }

  static void await_runs(User& user, std::size_t count) {
    User::await("the runs",
                [&] { return !user.session().busy() && steps_of_runs(user).size() == count; });
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void queued_runs_keep_their_settings_and_wait_after_stop() {
    User user;
    user.window.document().reset(slope_project(1));
    queue_epochs(user, endless);
    user.await_steps();
    for (const std::int64_t epochs : {30, 200, 7}) {
      queue_epochs(user, epochs);
    }
    user.click("tool_stop");
    user.await_rest();
    user.click("step_runs");
    user.click_tab("runs_tabs", 2);
    VERIFY_CONTAINS(to_std(user.read_cell("queue_list", 1, 0)), "Epochs: 200");
    user.click_row("queue_list", 2);
    user.click("queue_up");
    user.shoot("queue");
    QCOMPARE(steps_of_runs(user).size(), 1U);
    user.click("queue_start");
    await_runs(user, 4);
    const std::vector<std::int64_t> steps = steps_of_runs(user);
    QCOMPARE(std::vector(steps.begin() + 1, steps.end()), (std::vector<std::int64_t>{30, 7, 200}));
  }

  void runs_are_named_sorted_compared_and_restored() {
    User user;
    user.window.document().reset(slope_project(1));
    for (const std::int64_t epochs : {100, 9, 20}) {
      queue_epochs(user, epochs);
    }
    await_runs(user, 3);
    user.click("step_runs");
    auto& table = user.see<QTableView>("runs_table");
    const QAbstractItemModelTester tester(table.model());
    QCOMPARE(user.read_cell("runs_table", 2, RunTable::steps), "100");
    table.sortByColumn(RunTable::steps, Qt::AscendingOrder);
    QCOMPARE(user.read_cell("runs_table", 0, RunTable::steps), "9");

    user.click_cell("runs_table", 0, RunTable::name);
    user.press("F2");
    QTest::keyClicks(QApplication::focusWidget(), "<b>brief\r");
    User::await("the name", [&] {
      return run::read_notes(run::list_runs(user.window.document().file())[1]).name == "<b>brief";
    });

    user.click_cell("runs_table", 2, 0, Qt::ControlModifier);
    const auto& plot = user.see<OverlayPlot>("overlay_plot");
    User::await("both curves", [&] { return !plot.drawn(1, true).steps.empty(); });
    QCOMPARE(plot.drawn(0, true).steps.back(), 100.0);
    QCOMPARE(plot.drawn(1, true).steps.back(), 9.0);
    user.click_tab("runs_tabs", 1);
    QCOMPARE(user.read_cell("runs_differences", 0, 0), "Training › Stages › 1 › Epochs");
    QCOMPARE(user.read_cell("runs_differences", 0, 2), "9");
    QCOMPARE(user.see<QTableView>("runs_differences").model()->rowCount(), 1);

    user.click_row("runs_table", 2);
    user.pick("runs_reuse", "restore_settings");
    User::await("the settings", [&] { return user.project() == slope_project(100); });
    user.pick("runs_reuse", "start_from_weights");
    User::await("the weights",
                [&] { return user.project().model->weights == "run_001.safetensors"; });
    user.press("Ctrl+Z");
    user.press("Ctrl+Z");
    QVERIFY(user.project() == slope_project(20));

    user.click("runs_continue");
    user.see<QInputDialog>("continue_dialog").accept();
    user.await_steps(100);
    user.click("tool_stop");
    user.await_rest();
    QVERIFY(steps_of_runs(user)[0] > 100);
  }

  void smoothing_hides_no_spike() {
    const auto run = std::make_shared<RunCurves>();
    for (int step = 1; step <= 100'000; ++step) {
      run->curves.append({.step = step, .loss = step == 54'321 ? 1e6 : step % 2 == 0 ? 4.0 : 1.0});
    }
    OverlayPlot plot;
    plot.resize(500, 300);
    plot.show();
    plot.show_lines({{run, {}, "noisy"}}, {.smoothing = 20});
    QTRY_VERIFY(!plot.drawn(0, false).values.empty());
    QCOMPARE(std::ranges::max(plot.drawn(0, true).values), 1e6);
    // The geometric mean of 1 and 4.
    VERIFY_NEAR(plot.drawn(0, false).values[100], 2, 0.1);
  }

  void a_run_of_the_command_line_is_followed_to_its_end() {
    const testing::ScratchFolder folder;
    const std::filesystem::path file = folder / "slope.ansatz";
    project::save_project(slope_project(endless), file);
    QProcess trainer;
    trainer.start(ANSATZ_CLI, {"train", to_qt(file), "--threads", "1", "--set",
                               "training.log_every=500", "--set", "training.validation.every=0"});
    const QScopeGuard end([&] { trainer.kill(); });
    User::await("the run", [&] { return !run::list_runs(file).empty(); });

    User user;
    user.window.open_project(file);
    user.await_steps();
    QVERIFY(user.session().following());
    user.await_steps(user.session().curves().training.steps.back());
    User::await("the unknown", [&] {
      return user.session().solution() &&
             std::abs(user.session().solution()->snapshot.unknowns[0] - 2) < 0.1;
    });
    user.click("step_runs");
    QCOMPARE(user.read_cell("runs_table", 0, RunTable::status), "Running");
    QVERIFY(!user.see("runs_delete").isEnabled());
    QVERIFY(user.see("tool_train").isEnabled());

    trainer.terminate();
    user.await_rest();
    QCOMPARE(user.session().summary()->status, run::Status::stopped);
    QVERIFY(!exists(user.session().folder()->live()));
  }

  void a_sweep_in_the_window_stops_moves_and_resumes_past_a_failure() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset(slope_project(1));
    user.click("step_sweeps");
    user.type("sweep_key_0", "training.stages.0.epochs");
    user.type("sweep_values_0", "-1, 2e9, 5");
    user.type("sweep_seconds", "2");
    user.click("sweep_start");
    user.await_steps();
    user.press("Ctrl+S");
    user.name_file(folder / "moved");
    user.click("tool_stop");
    user.await_rest();
    user.click("sweeps_resume");
    User::await("the end",
                [&] { return user.read("sweeps_status").starts_with("Runs ended: 3 of 3"); });
    const QAbstractItemModelTester tester(user.see<QTableView>("sweeps_table").model());
    QCOMPARE(user.read_cell("sweeps_table", 0, 3), "Failed");
    QCOMPARE(
        run::read_sweep_results(run::list_sweeps(folder / "moved.ansatz").at(0)).figure(2, "steps"),
        5.0);
  }
};

ANSATZ_SUITE(RunsPageTest)

}  // namespace ansatz::gui

#include "runs_page_test.moc"
