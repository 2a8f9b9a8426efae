// Multi-label runs: whole, interrupted, in parts, and exported.
#include "run/label_training.h"

#include <fstream>

#include "io/array_file.h"
#include "io/json.h"
#include "multilabel/sparse_text.h"
#include "multilabel/tagged_rows.h"
#include "multilabel/weights_file.h"
#include "project/settings.h"
#include "run/exports.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {

class LabelTrainingTest : public QObject {
  Q_OBJECT

  static constexpr std::size_t labels = 70;

  testing::ScratchFolder folder_;
  project::Project project_;
  Summary whole_;
  train::Observer nobody_;
  train::Control control_;

  RunFolder run(const char* name) const { return {folder_ / name}; }

  Summary train(const project::Project& project, const char* name, bool resume = false) {
    const auto job =
        resume ? resumed_job(run(name), project, folder_.path()) : prepare(project, folder_.path());
    return train_job(job, run(name), {.resume = resume, .threads = 2}, nobody_, control_);
  }

  std::string exported(const char* name) const {
    label_formats().back().write(load_solution(run(name)), folder_ / "weights.txt");
    return io::read_file(folder_ / "weights.txt");
  }

  project::Project range(int first, int count) const {
    project::Project part = project_;
    part.labels()->solver = {.first_label = first, .label_count = count};
    return part;
  }

 private slots:
  void initTestCase() {
    io::write_file(folder_ / "tags.txt", testing::tagged_rows(1500, 250, labels));
    project_.problem = multilabel::Problem{.train = "tags.txt", .tf_idf = true};
    project_.training.split = {0.7, 0.15, 0.1, 0.05};
    whole_ = train_job(prepare(project_, folder_.path()), run("whole"), {}, nobody_, control_);
  }

  void a_run_measures_logs_and_predicts() {
    QCOMPARE(whole_.status, Status::finished);
    QCOMPARE(whole_.rows[data::Part::test], 225U);
    QVERIFY(testing::value_named(whole_.metrics, "P@1") > 95);
    QVERIFY(testing::value_named(whole_.metrics, "validation_R@3") > 90);
    const Solution solution = load_solution(run("whole"));
    for (const auto& [name, value] : measure(solution, data::Part::test, {nobody_, control_, 2})) {
      QCOMPARE(value, testing::value_named(whole_.metrics, name));
    }
    double loss = 0;
    for (const multilabel::LabelReport& report : solution.labels->reports()) {
      loss += report.loss_after;
      VERIFY_CONTAINS(io::read_file(run("whole").log()),
                      fmt::format("label {}: positives={} ", report.label, report.positives));
    }
    QCOMPARE(testing::value_named(whole_.metrics, "train_loss"), loss);
    const std::string predicted = prediction_text(solution, {}, {nobody_, control_});
    QCOMPARE(predicted, io::read_file(run("whole").label_predictions()));
    QCOMPARE(std::ranges::count(predicted, ':'), 75 * 5);
  }

  void a_stopped_run_is_a_model_and_resumes_to_the_unbroken_one() {
    train::Control control;
    const TrainOptions options{.on_labels = [&](auto reports) {
      if (!reports.empty()) {
        control.stop();
      }
    }};
    const Summary stopped =
        train_job(prepare(project_, folder_.path()), run("stopped"), options, nobody_, control);
    QCOMPARE(stopped.status, Status::stopped);
    QVERIFY(stopped.steps > 0 && stopped.steps <= 16);
    QVERIFY(testing::value_named(stopped.metrics, "P@1") > 0);
    // As a crash in the middle of a label leaves it.
    std::ofstream(run("stopped").weights(), std::ios::app) << "torn";
    QCOMPARE(std::ssize(load_solution(run("stopped")).labels->reports()), stopped.steps);

    project::Project changed = project_;
    changed.labels()->classifier.cost = 2;
    VERIFY_CONTAINS(testing::error_of([&] { train(changed, "stopped", true); }),
                    "classifier.C: it has changed");
    QVERIFY(train(project_, "stopped", true).metrics == whole_.metrics);
    QVERIFY(exported("stopped") == exported("whole"));
  }

  void a_time_limit_ends_a_run_that_can_go_on() {
    project::Project hurried = project_;
    hurried.training.seconds = 1e-9;
    QCOMPARE(train(hurried, "hurried").status, Status::time_limit);
    QVERIFY(train(project_, "hurried", true).metrics == whole_.metrics);
  }

  void parts_merge_into_the_whole_model() {
    QCOMPARE(train(range(0, 25), "a").status, Status::finished);
    QCOMPARE(train(range(20, 10), "b").steps, 10);
    QCOMPARE(train(range(30, 999), "c").steps, 40);
    const Watch watch{nobody_, control_, 2};
    QVERIFY(merge_runs(std::array{run("c"), run("a"), run("b")}, run("abc"), watch).metrics ==
            whole_.metrics);
    QVERIFY(exported("abc") == exported("whole"));
    QCOMPARE(merge_runs(std::array{run("a"), run("c")}, run("ac"), watch).status, Status::stopped);
    QVERIFY(train(project_, "ac", true).metrics == whole_.metrics);

    project::Project other = range(25, 5);
    other.labels()->transform = multilabel::Transform::sqrt;
    train(other, "d");
    VERIFY_CONTAINS(testing::error_of([&] {
                      merge_runs(std::array{run("a"), run("d")}, run("ad"), watch);
                    }),
                    "in problem.transform");
    QVERIFY(!exists(run("ad").path));
  }

  void labels_that_do_not_converge_are_a_warning() {
    project::Project brief = project_;
    brief.labels()->solver.iterations = 1;
    const Summary summary = train(brief, "brief");
    QCOMPARE(summary.status, Status::finished);
    QCOMPARE(testing::value_named(summary.metrics, "unconverged_labels"), labels);
    VERIFY_CONTAINS(io::read_file(run("brief").log()), "warning: 70 labels have not converged");
  }

  void both_exports_hold_the_stored_weights() {
    const Solution solution = load_solution(run("whole"));
    const multilabel::Matrix text = multilabel::parse_rows(exported("whole"), "").features;
    QCOMPARE(text.rows(), labels);
    QVERIFY(std::ranges::equal(text.values_of(9), solution.labels->read(9).weights));
    const core::Value about = io::read_json(folder_ / "weights.txt.json");
    QVERIFY(about.at("num-features") == core::Value(251) &&
            about.at("files.0.count") == core::Value(70));

    label_formats().front().write(solution, folder_ / "weights.npz");
    const auto array = [&](const char* key) {
      const io::Array read = io::read_array(folder_ / "weights.npz", key);
      std::vector<double> values(read.size());
      read.copy(0, values.size(), 1, values.data());
      return values;
    };
    QCOMPARE(array("shape"), (std::vector<double>{70, 251}));
    QVERIFY(std::ranges::equal(array("indptr"), text.starts));
    QVERIFY(std::ranges::equal(array("indices"), text.indices));
    QVERIFY(std::ranges::equal(array("data"), text.values));
  }

  void faults_name_their_settings() {
    const auto fault_with = [&](const std::string& setting) {
      project::Project project = project_;
      project::apply_setting(project, setting);
      return check(project, folder_.path()).diagnostics.at(0).place.path;
    };
    QCOMPARE(fault_with("problem.train=absent.txt"), "problem.train");
    QCOMPARE(fault_with("problem.solver.first_label=70"), "problem.solver.first_label");
    QCOMPARE(fault_with("problem.solver.start=model"), "problem.solver.start_model");
    QCOMPARE(fault_with("problem.classifier.C=0"), "problem.classifier.C");
    QCOMPARE(fault_with("training.batch_size=8"), "training.batch_size");
  }
};

ANSATZ_SUITE(LabelTrainingTest)

}  // namespace ansatz::run

#include "label_training_test.moc"
