#include "gui/training/training_page.h"

#include <QtWidgets>

#include "gui/results/solution_view.h"
#include "gui/shell/examples.h"
#include "gui/training/curve_plot.h"
#include "gui/training/progress_view.h"
#include "gui/training/small_training.h"
#include "support/suite.h"

namespace ansatz::gui {

struct ShownTraining : SmallTraining {
  explicit ShownTraining(std::int64_t epochs) : SmallTraining(epochs) {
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
  [[nodiscard]] CurvePlot& losses() const {
    return *part<QWidget>("training_curves").findChild<CurvePlot*>();
  }
  [[nodiscard]] std::string words(const QString& name) const {
    return part<QLabel>(name).text().toStdString();
  }
  [[nodiscard]] std::string recipe() const {
    QStringList cells;
    for (const QLabel* cell : window.findChildren<QLabel*>("recipe_cell")) {
      cells.append(cell->text());
    }
    return cells.join('|').toStdString();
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
    ShownTraining rig(endless_epochs);
    VERIFY_CONTAINS(rig.words("training_status"), "No run yet");
    rig.session.start();
    QVERIFY(rig.wait_for_picture());
    const auto picture = rig.part<SolutionView>().picture();
    const QStringList bars = rig.part<ProgressView>().lines_in_view();
    const double steps = rig.losses().range(CurvePlot::Axis::steps).max;
    QVERIFY(rig.wait_for([&] {
      return rig.part<SolutionView>().picture() != picture &&
             rig.part<ProgressView>().lines_in_view() != bars &&
             rig.losses().range(CurvePlot::Axis::steps).max > steps;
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
    QCOMPARE(rig.losses().range(CurvePlot::Axis::steps).max, 600.0);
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

  void the_automatic_choices_are_told() {
    ShownTraining rig(1);
    rig.set("model", {});
    rig.part<QCheckBox>("training.stages").click();
    rig.set("problem.domains.0.sampling", core::Value::Object{{"type", "auto"}});
    QVERIFY(rig.wait_for_check());
    QVERIFY(rig.part<QWidget>("training_recipe").isVisible());
    const run::Job& job = *rig.document.checked().job;
    VERIFY_CONTAINS(rig.recipe(), " for u(t); " + std::to_string(job.network.parameter_count));
    VERIFY_CONTAINS(rig.recipe(), "Fields|u is about ");
    VERIFY_CONTAINS(
        rig.recipe(),
        std::to_string((*job.project.equations().domains[0].sampling)->points) + " on span");
    VERIFY_CONTAINS(rig.recipe(), "1 for slope");
    VERIFY_CONTAINS(rig.recipe(), "Optimiser|Levenberg");
    VERIFY_CONTAINS(rig.recipe(), "Marching|No");
    VERIFY_CONTAINS(rig.recipe(), "Time limit|60 s");
  }

  void one_click_writes_in_the_choices_and_leaves_the_job_as_it_was_data() {
    QTest::addColumn<QString>("example");
    QTest::addColumn<bool>("exact");
    QTest::newRow("branches") << "inverse_conductivity" << false;
    QTest::newRow("branches, exact") << "inverse_conductivity" << true;
    QTest::newRow("periodic, exact") << "advection" << true;
  }

  void one_click_writes_in_the_choices_and_leaves_the_job_as_it_was() {
    QFETCH(QString, example);
    QFETCH(bool, exact);
    ShownTraining rig(1);
    project::Project given = load_example(example);
    given.equations().conditions.at(1).exact = exact;
    rig.document.reset(given);
    QVERIFY(rig.wait_for_check());
    const auto before = rig.document.checked().job;
    QVERIFY(before);
    rig.part<QPushButton>("training_adopt").click();
    QVERIFY(rig.wait_for_check());
    const project::Project& own = rig.document.project();
    QVERIFY(own.equations() == before->project.equations());
    QVERIFY(own.training == before->project.training);
    QCOMPARE(own.model.value().nodes.size() + (exact ? 1 : 0), before->project.model->nodes.size());
    QVERIFY(rig.document.checked().job->project == before->project);
    QCOMPARE(rig.recipe(), "");
    rig.document.undo_stack()->undo();
    QVERIFY(rig.document.project() == given);
  }

  void the_verdict_follows_a_run() {
    ShownTraining rig(1);
    QVERIFY(!rig.part<QLabel>("training_verdict").isVisible());
    QVERIFY(rig.train());
    QVERIFY(rig.part<QLabel>("training_verdict").isVisible());
    VERIFY_CONTAINS(rig.words("training_verdict"), "Do not trust");
    rig.set("training.stages.0.epochs", 600);
    QVERIFY(rig.train());
    VERIFY_CONTAINS(rig.words("training_verdict"), "the equations hold");
  }
};

ANSATZ_SUITE(TrainingPageTest)

}  // namespace ansatz::gui

#include "training_page_test.moc"
