// Training from the toolbar, and the pages Results and Runs.
#include <QAbstractItemModelTester>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

#include "gui/common/text.h"
#include "gui/results/solution_view.h"
#include "gui/runs/run_table.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class WindowRunsTest : public QObject {
  Q_OBJECT

  static void train(User& user) {
    user.click("tool_train");
    user.await_rest();
  }

  // The first figure of the report with this label.
  static double figure(User& user, const QString& label) {
    const auto& figures = user.see<QTreeWidget>("report_figures");
    const QList<QTreeWidgetItem*> rows = figures.findItems(label, Qt::MatchRecursive);
    return rows.isEmpty() ? qQNaN() : rows.front()->text(1).toDouble();
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void results_are_shown_measured_and_predicted() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset(slope_project(600));
    user.click("step_results");
    QVERIFY(!user.see("results_export").isEnabled());
    train(user);
    QCOMPARE(user.window.step(), WorkStep::training);
    QCOMPARE(user.see<StepButton>("step_results").mark(), StepButton::Mark::ready);
    user.click("step_results");
    User::await("a picture", [&] { return !!user.see<SolutionView>("results_view").picture(); });
    VERIFY_NEAR(figure(user, "k"), 2, 1e-3);
    VERIFY_NEAR(figure(user, "Relative L2 error"), 0, 1e-3);
    for (const auto& [button, group] :
         {std::pair{"results_validate", "Validated now"}, {"results_test", "Tested now"}}) {
      QVERIFY(std::isnan(figure(user, group)));
      user.click(button);
      user.await_rest();
      QVERIFY(!std::isnan(figure(user, group)));
    }

    const QList<QAction*> sources = user.see<QPushButton>("results_predict").menu()->actions();
    QVERIFY(!sources[1]->isEnabled());
    for (const std::string column : {"x", "t"}) {
      sources[0]->trigger();
      user.name_file(folder.file("in.csv", column + "\n0.25\n"));
      user.name_file(folder / "out");
      user.await_rest();
      if (column == "x") {
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "\"t\"");
      }
    }
    VERIFY_NEAR(io::read_table(folder / "out.csv").columns.at(1).at(0), 0.5, 1e-3);
  }

  void closing_during_a_run_asks_first_and_loses_nothing() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset(slope_project(endless_epochs));
    user.press("F5");
    user.await_steps();
    user.click("tool_pause");
    QCOMPARE(user.session().state(), Session::State::paused);
    user.click("tool_resume");
    user.window.close();
    VERIFY_CONTAINS(user.answer(QMessageBox::Cancel), "Training is in progress");
    QCOMPARE(user.session().state(), Session::State::running);

    user.window.close();
    user.confirm();
    VERIFY_CONTAINS(user.answer(QMessageBox::Save), "its runs go too");
    user.name_file(folder / "a.ansatz");
    QVERIFY(!user.window.isVisible());
    const run::RunFolder kept = run::list_runs(folder / "a.ansatz").at(0);
    QCOMPARE(run::read_summary(kept).status, run::Status::stopped);
    QCOMPARE(run::load_solution(kept).snapshot.unknowns,
             user.session().solution()->snapshot.unknowns);
  }

  void an_example_saved_while_it_trains_takes_its_table_and_run_along() {
    const testing::ScratchFolder folder;
    project::Project example = load_example("inverse_burgers");
    example.model = slope_project(0).model;
    example.training = slope_project(endless_epochs).training;
    User user;
    user.window.document().reset(example);
    user.click("tool_train");
    user.await_steps();
    user.click("tool_save");
    user.name_file(folder / "a.ansatz");
    user.click("tool_stop");
    user.await_rest();
    QCOMPARE(user.project().equations().domains[1].file, "inverse_burgers_probes.csv");
    QCOMPARE(user.session().folder()->path, folder / "a.runs/001");

    const auto stopped_at = static_cast<double>(user.session().summary()->steps);
    user.click("tool_resume");
    User::await("an outcome", [&] { return user.session().state() != Session::State::preparing; });
    if (user.visible("message") != nullptr) {
      QFAIL(user.answer(QMessageBox::Ok).c_str());
    }
    user.await_steps(stopped_at);
  }

  void runs_come_back_and_are_selected_resumed_and_deleted() {
    const testing::ScratchFolder folder;
    {
      User first;
      first.window.document().reset(slope_project(3), folder / "a.ansatz");
      train(first);
      first.type("training.stages.0.epochs", "8");
      train(first);
      first.press("Ctrl+S");
    }
    User user;
    user.window.open_project(folder / "a.ansatz");
    user.await_rest();
    user.click("step_runs");
    QAbstractItemModel* runs = user.see<QTableView>("runs_table").model();
    const QAbstractItemModelTester tester(runs);
    QCOMPARE(figure(user, "Steps"), 8.0);
    user.click_row("runs_table", 1);
    user.await_rest();
    QCOMPARE(figure(user, "Steps"), 3.0);

    user.click("tool_resume");
    user.await_rest();
    user.click("step_runs");
    QTRY_COMPARE(runs->index(1, RunTable::steps).data().toString(), "8");
    user.click("runs_delete");
    VERIFY_CONTAINS(user.confirm(), "run 001");
    QTRY_COMPARE(runs->rowCount(), 1);
    user.await_rest();
    QCOMPARE(run::list_runs(folder / "a.ansatz").size(), 1U);
    QCOMPARE(user.session().folder()->path, folder / "a.runs/002");
  }

  void a_damaged_run_is_listed_and_can_be_deleted() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset(slope_project(3), folder / "a.ansatz");
    train(user);
    user.press("Ctrl+S");
    io::write_file(user.session().folder()->summary(), "{");
    user.window.open_project(folder / "a.ansatz");
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "summary.json");
    user.click("step_runs");
    user.click_row("runs_table", 0);
    user.click("runs_delete");
    user.confirm();
    QTRY_VERIFY(run::list_runs(folder / "a.ansatz").empty());
  }

  void a_nan_is_reported_with_its_condition() {
    project::Project project = slope_project(5);
    project.equations().conditions[0].equation = "u_t = sqrt(-1 - k^2)";
    User user;
    user.window.document().reset(project);
    user.click("tool_train");
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "\"slope\"");
    QCOMPARE(user.see<StepButton>("step_results").mark(), StepButton::Mark::faulty);
  }
};

ANSATZ_SUITE(WindowRunsTest)

}  // namespace ansatz::gui

#include "window_runs_test.moc"
