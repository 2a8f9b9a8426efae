// Projects and runs as each format version stored them. They are never written again.
#include "multilabel/sparse_text.h"
#include "run/history.h"
#include "run/sweep_results.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {

class FixtureTest : public QObject {
  Q_OBJECT
 private slots:
  void a_stored_run_opens_predicts_and_goes_on_data() {
    QTest::addColumn<QString>("folder");
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("inputs");
    for (int format = 1; format <= project::current_format; ++format) {
      for (const auto& [name, inputs] : {std::pair{"rod.ansatz", "rod.inputs.csv"},
                                         {"decay.ansatz", "decay.inputs.csv"},
                                         {"pumps.ansatz", "pumps.inputs.csv"},
                                         {"sums.ansatz", "sums.inputs.npy"},
                                         {"bars.ansatz", "bars"}}) {
        QTest::addRow("format %d, %s", format, name)
            << QString(ANSATZ_SOURCE_DIR "/tests/fixtures/format%1").arg(format) << name << inputs;
      }
    }
  }

  void a_stored_run_opens_predicts_and_goes_on() {
    QFETCH(QString, folder);
    QFETCH(QString, name);
    QFETCH(QString, inputs);
    const testing::ScratchFolder scratch;
    const std::filesystem::path file = scratch / name.toStdString();
    std::filesystem::copy(folder.toStdString(), scratch.path(),
                          std::filesystem::copy_options::recursive);
    const std::vector<RunFolder> runs = list_runs(file);
    QCOMPARE(runs.size(), 1U);
    const RunFolder& run = runs.front();
    const Summary stored = read_summary(run);
    std::int64_t last_step = 0;
    read_history(run, [&](const train::Record& record) { last_step = record.step; });
    QCOMPARE(last_step, stored.steps);

    train::Observer nobody;
    const train::Control control;
    const Solution solution = load_solution(run);
    for (std::size_t index = 0; index < stored.unknowns.size(); ++index) {
      QCOMPARE(solution.snapshot.unknowns.at(index), stored.unknowns[index].second);
    }
    const auto cells_of = [](const std::string& text) {
      return QString::fromStdString(text).replace('\n', ',').split(',');
    };
    const QStringList then =
        cells_of(io::read_file(std::filesystem::path(file).replace_extension("predicted.csv")));
    const QStringList now =
        cells_of(prediction_text(solution, scratch / inputs.toStdString(), {nobody, control}));
    QCOMPARE(now.size(), then.size());
    for (qsizetype cell = 0; cell < then.size(); ++cell) {
      bool number = false;
      VERIFY_NEAR(now[cell].toDouble(), then[cell].toDouble(&number), 1e-12);
      QVERIFY(number || now[cell] == then[cell]);
    }
    // The held-out points follow from the seed, so they must still be the same.
    const double test_loss = testing::value_named(stored.metrics, "test_loss");
    VERIFY_NEAR(
        testing::value_named(measure(solution, data::Part::test, {nobody, control}), "test_loss"),
        test_loss, 1e-9 * test_loss);

    project::Project project = project::load_project(file);
    *project.training.stages->back().steps += 2;
    const Summary resumed = train_job(resumed_job(run, project, scratch.path()), run,
                                      {.resume = true}, nobody, control);
    QCOMPARE(resumed.steps, stored.steps + 2);
  }

  void a_stored_sweep_opens_and_goes_on() {
    const testing::ScratchFolder scratch;
    std::filesystem::copy(ANSATZ_SOURCE_DIR "/tests/fixtures/format1", scratch.path(),
                          std::filesystem::copy_options::recursive);
    const SweepFolder sweep = list_sweeps(scratch / "rod.ansatz").at(0);
    const std::optional<double> then = read_sweep_results(sweep).figure(1, "test_loss");
    QVERIFY(then.has_value());
    QCOMPARE(project::load_project(sweep.member(1).draft()).title,
             project::load_project(scratch / "rod.ansatz").title);

    // The second member now has only the checkpoint before its last.
    std::filesystem::remove(sweep.member(1).summary());
    io::write_file(sweep.member(1).last(), "damaged");
    train::Observer nobody;
    const train::Control control;
    run_sweep(sweep, 1, control, [&](const auto& job, const auto& run, const auto& options) {
      return train_job(job, run, options, nobody, control);
    });
    VERIFY_NEAR(read_sweep_results(sweep).figure(1, "test_loss").value_or(0), *then, 1e-6);
  }

  // It was trained on the first four of six labels, with hashed features and tf-idf.
  void a_stored_multi_label_run_opens_predicts_and_goes_on() {
    const testing::ScratchFolder scratch;
    std::filesystem::copy(ANSATZ_SOURCE_DIR "/tests/fixtures/format1", scratch.path(),
                          std::filesystem::copy_options::recursive);
    const RunFolder run = list_runs(scratch / "tags.ansatz").at(0);
    train::Observer nobody;
    const train::Control control;
    const Solution solution = load_solution(run);
    const auto pairs_of = [](const std::string& text) {
      return multilabel::parse_rows(text, "").features;
    };
    const multilabel::Matrix then = pairs_of(io::read_file(scratch / "tags.predicted.txt"));
    const multilabel::Matrix now =
        pairs_of(prediction_text(solution, scratch / "tags.txt", {nobody, control}));
    QVERIFY(then.rows() > 0 && now.indices == then.indices);
    for (std::size_t k = 0; k < then.values.size(); ++k) {
      VERIFY_NEAR(now.values[k], then.values[k], 1e-6);
    }
    VERIFY_NEAR(
        testing::value_named(measure(solution, data::Part::test, {nobody, control}), "PSnDCG@3"),
        testing::value_named(read_summary(run).metrics, "PSnDCG@3"), 1e-9);

    project::Project project = project::load_project(scratch / "tags.ansatz");
    project.labels()->solver.label_count.reset();
    QCOMPARE(
        train_job(resumed_job(run, project, scratch.path()), run, {.resume = true}, nobody, control)
            .steps,
        6);
  }
};

ANSATZ_SUITE(FixtureTest)

}  // namespace ansatz::run

#include "fixture_test.moc"
