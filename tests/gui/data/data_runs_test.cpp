// From a file of samples to a trained, evaluated and exported model, with mouse and keyboard alone.
#include <QListWidget>
#include <QTableWidget>

#include "exchange/onnx_import.h"
#include "gui/data/column_model.h"
#include "gui/data/sample_files.h"
#include "gui/model/draw_network.h"
#include "gui/model/model_page.h"
#include "gui/results/confusion_view.h"
#include "gui/results/parity_plot.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/user.h"
#include "support/suite.h"

namespace ansatz::gui {

class DataRunsTest : public QObject {
  Q_OBJECT

  static void start_with(User& user, const QString& kind, const std::filesystem::path& file) {
    user.start(Assistant::blank);
    user.pick("problem_kind", "kind_" + kind);
    user.click("data_choose");
    user.name_file(file);
    user.see("data_splits");
    user.await_rest();
  }

  static void train_for(User& user, const QString& epochs) {
    user.click("step_training");
    user.click("training_adopt");
    user.type("training.stages.0.epochs", epochs);
    user.click("tool_train");
    User::await("the run", [&] { return user.session().summary() && !user.session().busy(); });
  }

  static void await_evaluation(User& user, std::size_t rows) {
    User::await("the evaluation", [&] {
      const auto& evaluated = user.session().evaluated();
      return !user.session().busy() && evaluated && evaluated->evaluation.rows == rows;
    });
  }

  static QString caption_at(User& user, int actual, int predicted) {
    auto& matrix = user.see<ConfusionView>("results_confusion");
    const QPointF place = matrix.cell_rect(actual, predicted).center();
    QMouseEvent move(QEvent::MouseMove, place, matrix.viewport()->mapToGlobal(place), Qt::NoButton,
                     {}, {});
    QCoreApplication::sendEvent(matrix.viewport(), &move);
    return to_qt(user.read("results_caption"));
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void a_table_is_classified_evaluated_saved_reopened_and_exported() {
    const testing::ScratchFolder folder;
    {
      User user;
      start_with(user, "table", write_bolts(folder));
      for (const auto& [column, role] : {std::pair{2, "Target"}, std::pair{3, "Ignored"}}) {
        user.click_cell("data_columns", ColumnModel::role_row, column);
        User::pick(role);
      }
      user.await_rest();
      train_for(user, "60");
      const auto* legend = user.see("training_metrics").findChild<QListWidget*>("curve_legend");
      QTRY_COMPARE(legend->item(0)->text(), "accuracy  1.0000");
      QCOMPARE(legend->item(3)->text(), "val. F1  1.0000");

      user.click("step_results");
      await_evaluation(user, 12);
      VERIFY_CONTAINS(user.read("results_metrics"), "accuracy 100.00%");
      QCOMPARE(user.read("results_caption"), "No mistakes");
      QCOMPARE(caption_at(user, 1, 1), "short: 8 of 8 recognised");

      // Its third bolt has the wrong label.
      user.click("evaluate_file");
      user.name_file(folder.file(
          "new.csv", "kind,lot,length\nshort,0,1.5\nlong,1,5.2\nlong,2,1.25\nshort,1,1.75\n"));
      await_evaluation(user, 4);
      VERIFY_CONTAINS(user.read("results_metrics"), "accuracy 75.00%");
      QCOMPARE(user.read("results_caption"), "Most often, long taken for short: 1 of 2");
      QCOMPARE(user.read_cell("results_worst", 0, 0), "long");
      QCOMPARE(user.read_cell("results_worst", 0, 1), "short");
      QCOMPARE(user.read_cell("results_worst", 0, 3), "line 4");
      QCOMPARE(user.read_cell("results_worst", 0, 4), "1.25");

      user.click("evaluate_file");
      user.name_file(folder.file("bare.csv", "kind,lot\nshort,0\n"));
      VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "\"length\"");
      user.press("Ctrl+S");
      user.name_file(folder / "bolts");
    }

    QCOMPARE(project::load_project(folder / "bolts.ansatz").source()->as<data::TableSource>()->file,
             "bolts.csv");
    User user;
    user.press("Ctrl+O");
    user.name_file(folder / "bolts.ansatz");
    user.await_rest();
    user.click("step_results");
    await_evaluation(user, 12);
    user.click("evaluate_train");
    await_evaluation(user, 42);
    QCOMPARE(caption_at(user, 0, 0), "long: 14 of 14 recognised");

    user.click("results_export");
    user.name_file(folder / "bolts.onnx");
    User::await("the export", [&] { return exists(folder / "bolts.onnx"); });
    QCOMPARE(exchange::import_onnx(folder / "bolts.onnx").signature.input_ports.at(0).width(), 2);
  }

  void numbers_are_plotted_against_the_actual_ones_and_predicted_in_their_units() {
    const testing::ScratchFolder folder;
    User user;
    start_with(user, "table", write_bolts(folder));
    train_for(user, "150");
    user.click("step_results");
    await_evaluation(user, 12);
    QCOMPARE(user.see<ParityPlot>("results_parity").drawn_pairs(), 12U);
    QVERIFY(to_qt(user.read("results_metrics")).contains(QRegularExpression("R² (0.99|1.00)")));

    user.pick("results_predict", "For the Samples of a &File…");
    user.name_file(folder.file("asked.csv", "length,lot,kind\n1.5,1,short\n"));
    user.name_file(folder / "answer.csv");
    User::await("the prediction", [&] { return exists(folder / "answer.csv"); });
    const QStringList lines = to_qt(io::read_file(folder / "answer.csv")).split('\n');
    QCOMPARE(lines.at(0), "mass");
    VERIFY_NEAR(lines.at(1).toDouble(), 2 * 1.5 + 1, 0.2);
  }

  void the_worst_images_are_shown_and_every_page_fits_a_small_screen() {
    const testing::ScratchFolder folder;
    User user;
    start_with(user, "images", write_shades(folder));
    train_for(user, "2");
    user.click("step_results");
    await_evaluation(user, 6);
    QVERIFY(!user.see<QTableWidget>("results_worst").item(0, 0)->icon().isNull());
    QVERIFY(user.read_cell("results_worst", 0, 3).endsWith(".png"));
    for (const char* step : {"problem", "model", "training", "results", "runs"}) {
      user.click(QString("step_") + step);
      QCoreApplication::processEvents();
      QVERIFY2(QRect(0, 0, 1200, 660).contains(QRect({}, user.window.minimumSizeHint())), step);
    }
  }

  void a_saved_example_takes_its_arrays_and_its_trained_model_along() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset(load_example("reused_encoder"));
    user.press("Ctrl+S");
    user.name_file(folder / "mine");
    project::Project saved = project::load_project(folder / "mine.ansatz");
    for (const std::string* name : project::file_names(saved)) {
      QVERIFY2(name->find('/') == std::string::npos, name->c_str());
    }
    // Only the head trains: 4 × 16 + 16, and 16 + 1.
    QCOMPARE(run::prepare(saved, folder.path())->network.parameter_count, 97U);
  }

  void each_step_trains_one_batch_and_a_click_shows_it_at_a_node() {
    const testing::ScratchFolder folder;
    User user;
    QVERIFY(!user.see("tool_step").isEnabled());
    start_with(user, "table", write_bolts(folder));
    user.click("step_training");
    QCOMPARE(user.see("training.batch_size").property("placeholderText"), "automatic: 32");
    user.type("training.batch_size", "30");
    // Of 42 rows, the second batch has 12. The inputs are two numbers and two classes.
    for (const auto& [step, rows] : {std::pair{1, "30"}, std::pair{2, "12"}}) {
      user.press("F8");
      User::await("the step", [&user, wanted = step] {
        const auto& recording = user.session().recording();
        return !user.session().busy() && recording && recording->step == wanted;
      });
      QCOMPARE(user.window.step(), WorkStep::model);
      model_gestures::select_node(*user.window.findChild<ModelPage*>(), "dense1");
      QCOMPARE(user.read("recording.heading"), "Recorded in step " + std::to_string(step));
      QCOMPARE(user.read("recording.0.title"), std::string("Input: ") + rows + " × 4");
      QCOMPARE(user.read("recording.2.title"), std::string("Gradient: ") + rows + " × 64");
    }
    QCOMPARE(run::list_runs(user.window.document().file()).size(), 1U);
    QVERIFY(!user.project().model);
  }
};

ANSATZ_SUITE(DataRunsTest)

}  // namespace ansatz::gui

#include "data_runs_test.moc"
