// Choices that were automatic, once they are the project's own and the problem goes on changing.
#include <QtWidgets>

#include "gui/problem/problem_tree.h"
#include "gui/runs/run_table.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "support/suite.h"
#include "train/adapt.h"

namespace ansatz::gui {

class OwnChoicesTest : public QObject {
  Q_OBJECT

  static void adopt(User& user, const project::Project& given, const QString& step) {
    user.window.document().reset(given);
    user.await_rest();
    user.click("step_" + step);
    user.click(step + "_adopt");
    user.await_rest();
    user.click("step_problem");
  }

  static std::ptrdiff_t count_of(const project::Project& project, const std::string& type) {
    return std::ranges::count(project.model.value().nodes, type,
                              [](const model::Node& node) { return node.type().name; });
  }

  static const project::Project& checked(User& user) {
    user.await_rest();
    if (!user.window.document().checked().job) {
      throw core::InputError(user.window.document().checked().diagnostics);
    }
    return user.window.document().checked().job->project;
  }

 private slots:
  void a_network_with_branches_keeps_no_exact_node() {
    User user;
    project::Project given = load_example("inverse_conductivity");
    given.equations().conditions.at(1).exact = true;
    adopt(user, given, "model");
    QCOMPARE(count_of(user.project(), "output"), 2);
    QCOMPARE(count_of(user.project(), "formula"), 0);
    QCOMPARE(count_of(checked(user), "formula"), 1);
  }

  void the_periodic_node_follows_the_periodic_coordinates() {
    User user;
    adopt(user, load_example("advection"), "model");
    QCOMPARE(count_of(checked(user), "periodic"), 1);
    QListWidgetItem& tick = *user.see<QListWidget>("problem.periodic").item(0);
    tick.setCheckState(Qt::Unchecked);
    QCOMPARE(count_of(checked(user), "periodic"), 0);
    tick.setCheckState(Qt::Checked);
    QCOMPARE(count_of(checked(user), "periodic"), 1);
  }

  void the_growing_domains_follow_their_names() {
    User user;
    adopt(user, load_example("inverse_conductivity"), "training");
    const auto growing = [&] {
      return core::join(user.project().training.controllers->front().as<train::Adapt>()->domains);
    };
    QCOMPARE(growing(), "inside, ends");
    user.see<ProblemTree>("problem_tree").select("problem.domains.0");
    user.type("problem.domains.0.name", "rod");
    QCOMPARE(growing(), "rod, ends");
    user.click("move_down");
    QCOMPARE(growing(), "rod, ends");
    user.click("remove_item");
    QCOMPARE(growing(), "ends");
  }

  void a_run_that_is_not_trusted_is_marked_everywhere() {
    User user;
    user.window.document().reset(slope_project(1));
    user.click("tool_train");
    User::await("a run", [&] { return user.session().summary().has_value(); });
    user.click("step_results");
    QCOMPARE(user.see<StepButton>("step_results").mark(), StepButton::Mark::warning);
    VERIFY_CONTAINS(user.see<QLabel>("report_verdict").text().toStdString(), "Do not trust");
    QCOMPARE(user.see<QTreeWidget>("report_figures")
                 .findItems("Relative residuals", {})
                 .at(0)
                 ->childCount(),
             2);
    user.click("step_runs");
    const QAbstractItemModel* runs = user.see<QTableView>("runs_table").model();
    QTRY_COMPARE(runs->index(0, RunTable::trusted).data().toString(), "No");
  }
};

ANSATZ_SUITE(OwnChoicesTest)

}  // namespace ansatz::gui

#include "own_choices_test.moc"
