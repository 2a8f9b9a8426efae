#include "gui/training/training_page.h"

#include <QtWidgets>

#include "gui/training/curve_plot.h"
#include "gui/training/progress_view.h"
#include "gui/training/small_training.h"
#include "gui/training/solution_view.h"
#include "support/suite.h"

namespace ansatz::gui {

struct ShownTraining : SmallTraining {
  explicit ShownTraining(int epochs) : SmallTraining(epochs) {
    auto* const page = new TrainingPage(document, session);
    window.addWidget(page);
    window.addWidget(page->inspector());
    page->inspector()->show();
    window.resize(1200, 640);
    window.show();
  }

  template <class Widget>
  [[nodiscard]] Widget& part(const QString& name = {}) const {
    return *window.findChild<Widget*>(name);
  }
  [[nodiscard]] std::string words(const QString& name) const {
    return part<QLabel>(name).text().toStdString();
  }
  [[nodiscard]] bool wait_for_check() const {
    return wait_for([this] { return document.check_is_current(); });
  }
  [[nodiscard]] bool wait_for_picture() const {
    return wait_for([this] { return part<SolutionView>().picture() != nullptr; });
  }
  void type(const QString& path, const QString& text) const {
    part<QLineEdit>(path).selectAll();
    QTest::keyClicks(&part<QLineEdit>(path), text);
  }

  QSplitter window;
};

class TrainingPageTest : public QObject {
  Q_OBJECT

 private slots:
  void curves_picture_and_bars_move_while_it_trains() {
    ShownTraining rig(SmallTraining::endless);
    VERIFY_CONTAINS(rig.words("training_status"), "No run yet");
    rig.session.start();
    QVERIFY(rig.wait_for_picture());
    const auto picture = rig.part<SolutionView>().picture();
    const QStringList bars = rig.part<ProgressView>().lines_in_view();
    const double steps = rig.part<CurvePlot>().range(CurvePlot::Axis::steps).max;
    QVERIFY(rig.wait_for([&] {
      return rig.part<SolutionView>().picture() != picture &&
             rig.part<ProgressView>().lines_in_view() != bars &&
             rig.part<CurvePlot>().range(CurvePlot::Axis::steps).max > steps;
    }));
    VERIFY_CONTAINS(rig.words("training_status"), "Training run 001");
    rig.session.stop();
    QVERIFY(rig.wait());
    VERIFY_CONTAINS(rig.words("training_status"), "Run 001 was stopped");
  }

  void finished_epochs_are_kept_if_asked_and_a_refresh_rate_of_0_shows_no_bar() {
    ShownTraining rig(3);
    const auto epoch_bars = [&] {
      return std::ranges::count(rig.session.kept_bars(), train::Phase::training,
                                [](const train::Bar& bar) { return bar.pass.phase; });
    };
    rig.type("training.batch_size", "10");
    QVERIFY(rig.train());
    QCOMPARE(epoch_bars(), 1);
    const QString lines = rig.part<ProgressView>().lines_in_view().join('\n');
    VERIFY_CONTAINS(lines.toStdString(), "Epoch 3: 100%");
    VERIFY_CONTAINS(lines.toStdString(), "Test");
    rig.part<QCheckBox>("training.bars.keep_epochs").click();
    QVERIFY(rig.train());
    QCOMPARE(epoch_bars(), 3);
    rig.type("training.bars.refresh_rate", "0");
    QVERIFY(rig.train());
    QVERIFY(rig.part<ProgressView>().lines_in_view().isEmpty());
  }

  void reopening_a_project_shows_its_last_run() {
    SmallTraining earlier(5);
    QVERIFY(earlier.train());
    earlier.set("training.stages.0.epochs", 600);
    QVERIFY(earlier.train());
    const std::filesystem::path file = earlier.folder / "a.ansatz";
    earlier.document.save(file);

    ShownTraining rig(1);
    rig.document.reset(project::load_project(file), file);
    QVERIFY(rig.wait_for_picture());
    VERIFY_CONTAINS(rig.words("training_status"), "Run 002 finished at step 600");
    QCOMPARE(rig.part<CurvePlot>().range(CurvePlot::Axis::steps).max, 600.0);
    VERIFY_NEAR(rig.part<SolutionView>().picture()->picture.line.values.back(), 2, 1e-3);

    rig.document.reset({});
    QVERIFY(!rig.part<SolutionView>().picture());
    VERIFY_CONTAINS(rig.words("training_status"), "No run yet");
  }

  void every_setting_has_an_editor_and_a_missing_one_says_automatic() {
    const ShownTraining rig(1);
    for (const core::Property& property : train::Settings::properties()) {
      const QRegularExpression name("^training\\." + QString::fromStdString(property.key));
      QVERIFY2(!rig.window.findChildren<QWidget*>(name).isEmpty(), property.key.c_str());
    }
    QCOMPARE(rig.part<QLineEdit>("training.log_every").placeholderText(), "automatic");
    QCOMPARE(rig.part<QLineEdit>("training.batch_size").placeholderText(), "full batch");
  }

  void shares_that_sum_to_more_than_1_are_told_so_in_place() {
    ShownTraining rig(1);
    rig.type("training.split.test", "0.5");
    QVERIFY(rig.wait_for_check());
    VERIFY_CONTAINS(rig.words("training.split.fault"), "sum to 1.3");
    rig.document.undo_stack()->undo();
    QVERIFY(rig.wait_for_check());
    QCOMPARE(rig.words("training.split.fault"), "");
  }

  void the_automatic_stages_are_told_and_can_be_taken_over() {
    ShownTraining rig(1);
    rig.part<QCheckBox>("training.stages").click();
    QVERIFY(rig.wait_for_check());
    VERIFY_CONTAINS(rig.words("training_recipe"), "Automatic: Adam");
    const train::Settings chosen = rig.document.checked().job->project.training;
    rig.part<QPushButton>("training_adopt").click();
    QVERIFY(rig.wait_for_check());
    QVERIFY(rig.document.project().training.stages == chosen.stages);
    QVERIFY(rig.document.checked().job->project.training == chosen);
  }
};

ANSATZ_SUITE(TrainingPageTest)

}  // namespace ansatz::gui

#include "training_page_test.moc"
