// From a file of sparse rows to a trained, browsed and exported model, with mouse and keyboard.
#include <QAbstractItemModelTester>
#include <QSpinBox>
#include <QTableWidget>

#include "gui/labels/label_table.h"
#include "gui/labels/log_scatter.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "multilabel/tagged_rows.h"
#include "support/suite.h"

namespace ansatz::gui {

class LabelRunsTest : public QObject {
  Q_OBJECT

  static void train(User& user) {
    const auto before = user.session().job();
    user.click("tool_train");
    User::await("the run", [&] {
      return user.session().job() != before && user.session().summary() && !user.session().busy();
    });
  }

  static int label_rows(User& user) {
    return user.see<QTableView>("labels_table").model()->rowCount();
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void labels_are_trained_in_parts_merged_browsed_and_exported() {
    const testing::ScratchFolder folder;
    User user;
    user.start(Assistant::blank);
    user.pick("problem_kind", "kind_multilabel");
    user.click("labels_choose");
    user.name_file(folder.file("broken.txt", "0 1:1\n1 2;1\n"));
    QTRY_VERIFY(user.read("labels_hint").find("line 2") != std::string::npos);
    user.click("labels_choose");
    user.name_file(folder.file("tags.txt", testing::tagged_rows(600, 150, 40)));
    QCOMPARE(user.read_cell("labels_sizes", 0, 0), "420");
    QCOMPARE(user.read_cell("labels_sizes", 4, 1), "40");
    QVERIFY(user.see<LogScatter>("labels_frequencies").dots() > 10);

    user.click("step_model");
    user.type("problem.classifier.C", "3");
    VERIFY_CONTAINS(user.read("classifier_formula"), "3 · Σ max");
    user.click("step_training");
    user.type("problem.solver.first_label", "25");
    train(user);
    QCOMPARE(label_rows(user), 15);
    const run::RunFolder tail = *user.session().folder();
    user.type("problem.solver.first_label", "0");
    user.type("problem.solver.label_count", "25");
    train(user);
    QCOMPARE(label_rows(user), 25);
    VERIFY_CONTAINS(user.read("labels_status"), "all 25 labels are trained");
    QVERIFY(user.see<LogScatter>("labels_losses").dots() > 5);

    user.click("step_runs");
    user.click("runs_merge");
    user.name_file(tail.path);
    User::await("the merged run",
                [&] { return user.session().labels().size() == 40 && !user.session().busy(); });
    user.click("step_results");
    User::await("the evaluation",
                [&] { return user.session().evaluated() && !user.session().busy(); });
    QVERIFY(user.read_cell("labels_metrics", 0, 0).toDouble() > 95);

    // The features 21 to 23 are those of the label 7.
    user.click("evaluate_file");
    user.name_file(folder.file("new.txt", "7 21:1 22:1 23:1\n"));
    QTRY_COMPARE(user.read("labels_row_caption"), "Its labels: 7");
    QCOMPARE(user.read_cell("labels_top", 0, 0), "7");
    QCOMPARE(user.read_cell("labels_top", 0, 2), "Yes");
    QTRY_COMPARE(user.read_cell("labels_features", 0, 0).toInt() / 3, 7);

    user.click("results_export");
    user.name_file(folder / "weights.txt");
    QTRY_VERIFY(exists(folder / "weights.txt.json"));
    user.pick("results_predict", "For the Samples of a &File…");
    user.name_file(folder / "new.txt");
    user.name_file(folder / "best.txt");
    QTRY_VERIFY(exists(folder / "best.txt"));
    QVERIFY(io::read_file(folder / "best.txt").starts_with("7:"));
  }

  void a_run_with_damaged_weights_opens_and_resumes() {
    const testing::ScratchFolder folder;
    User user;
    user.start(Assistant::blank);
    user.pick("problem_kind", "kind_multilabel");
    user.click("labels_choose");
    user.name_file(folder.file("tags.txt", testing::tagged_rows(200, 50, 10)));
    QCOMPARE(user.read_cell("labels_sizes", 4, 1), "10");
    train(user);
    const run::RunFolder run = *user.session().folder();
    std::string weights = io::read_file(run.weights());
    weights[16 + 52] ^= 1;  // after the header and the first label's report
    io::write_file(run.weights(), weights);

    user.session().clear();
    user.session().open(run);
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "resume the run");
    QVERIFY(user.session().can_resume() && !user.session().can_evaluate());
    user.session().resume();
    User::await("the resumed run", [&] { return user.session().can_evaluate(); });
    QCOMPARE(user.session().labels().size(), 10);
  }

  void labels_arrive_in_the_chosen_order_and_the_selection_follows() {
    LabelTable table;
    const QAbstractItemModelTester tester(&table);
    using Report = multilabel::LabelReport;
    table.append(
        std::array{Report{.label = 5, .loss_after = 2}, Report{.label = 1, .loss_after = 10}});
    const QPersistentModelIndex held = table.index(0, LabelTable::label);
    table.sort(LabelTable::loss_after, Qt::DescendingOrder);
    table.append(
        std::array{Report{.label = 3, .loss_after = 0.5}, Report{.label = 9, .loss_after = 7}});
    const auto order = [&] {
      return std::vector{table.report(0).label, table.report(1).label, table.report(2).label,
                         table.report(3).label};
    };
    QCOMPARE(order(), (std::vector<std::uint32_t>{1, 9, 5, 3}));
    QCOMPARE(held.row(), 2);
    table.sort(LabelTable::label, Qt::AscendingOrder);
    QCOMPARE(order(), (std::vector<std::uint32_t>{1, 3, 5, 9}));
    QCOMPARE(held.data().toString(), "5");
  }
};

ANSATZ_SUITE(LabelRunsTest)

}  // namespace ansatz::gui

#include "label_runs_test.moc"
