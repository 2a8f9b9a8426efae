#include "run/reuse.h"

#include "io/folder_lock.h"
#include "project/settings.h"
#include "run/history.h"
#include "run/live.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

project::Project project_with_reference(const testing::Trial& trial, const std::string& rows) {
  std::ignore = trial.folder.file("truth.csv", rows);
  project::Project project =
      testing::project_of(testing::small_inverse_problem(),
                          R"({"stages": [{"optimizer": {"type": "adam"}, "steps": 30}]})");
  project.equations().reference = "truth.csv";
  return project;
}

}  // namespace

class ReuseTest : public QObject {
  Q_OBJECT

 private slots:
  void restored_settings_are_the_draft_with_the_data_of_then() {
    testing::Trial trial;
    const project::Project draft = project_with_reference(trial, "x,u\n0,0\n");
    trial.train(draft);
    QVERIFY(restored_project(trial.run(), trial.folder.path()) == draft);

    std::ignore = trial.folder.file("truth.csv", "x,u\n1,1\n");
    for (int time = 0; time < 2; ++time) {
      QCOMPARE(restored_project(trial.run(), trial.folder.path()).equations().reference,
               "truth_2.csv");
    }
    QCOMPARE(io::read_file(trial.folder / "truth_2.csv"), "x,u\n0,0\n");
    QCOMPARE(io::read_file(trial.folder / "truth.csv"), "x,u\n1,1\n");
  }

  void a_run_that_starts_from_another_begins_at_its_result() {
    testing::Trial first;
    project::Project project = project_with_reference(first, "x,u\n0,0\n");
    first.train(project);
    project = started_from(first.run(), project, first.folder.path());
    project::apply_setting(project, "training.stages.0.optimizer.learning_rate=1e-300");
    const RunFolder second{first.folder / "second"};
    train_job(prepare(project, first.folder.path()), second, {}, first, {});
    QCOMPARE(load_solution(second).snapshot.weights.parameters,
             first.solution().snapshot.weights.parameters);
    QCOMPARE(load_solution(second).snapshot.unknowns[0], first.solution().snapshot.unknowns[0]);
  }

  void a_finished_run_can_be_continued() {
    testing::Trial trial;
    QCOMPARE(trial.train(project_with_reference(trial, "x,u\n0,0\n")).status, Status::finished);
    const Summary more =
        train_job(continued_job(trial.run(), 0.5), trial.run(), {.resume = true}, trial, {});
    QVERIFY(more.steps > 30);
  }

  void differences_are_of_settings_and_of_the_content_of_files() {
    testing::Trial first;
    testing::Trial second;
    first.train(project_with_reference(first, "x,u\n0,0\n"));
    project::Project other = project_with_reference(second, "x,u\n1,1\n");
    project::apply_setting(other, "problem.domains.data.sampling.points=25");
    second.train(other);
    std::vector<std::string> rows;
    for (const Difference& row : differences(std::array{first.run(), second.run()})) {
      rows.push_back(row.key + ": " + row.values[0]->str() + " | " + row.values[1]->str());
    }
    QCOMPARE(core::join(rows, "\n"),
             "problem.domains.data.sampling.points: 20 | 25\n"
             "problem.reference: truth.csv | truth.csv (2)");
  }

  void a_stored_reason_can_still_be_translated() {
    const testing::ScratchFolder folder;
    write_summary({folder.path()},
                  {.reason = core::tr("%1, %2").with("%2", core::tr("stopped on request"))});
    QCOMPARE(read_summary({folder.path()}).reason.str([](const char* pattern) {
      return "<" + std::string(pattern) + ">";
    }),
             "<%2, <stopped on request>>");
  }

  void a_run_in_use_is_live_and_cannot_be_resumed() {
    testing::Trial trial;
    const project::Project project = project_with_reference(trial, "x,u\n0,0\n");
    trial.train(project);
    QVERIFY(!is_live(trial.run()));
    const io::FolderLock other(trial.run().path);
    QVERIFY(is_live(trial.run()));
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(project); }),
                    "another program is writing");
  }

  void a_growing_history_is_read_without_gap_or_repeat() {
    const testing::ScratchFolder folder;
    const std::string text =
        "phase,step,epoch,stage,seconds,loss\ntrain,1,1,1,0.1,5\n"
        "train,2,2,1,0.2,45\ntrain,3,3,1,0.3,3\n";
    std::vector<double> losses;
    std::uintmax_t read = 0;
    for (std::size_t size = 0; size <= text.size(); ++size) {
      std::ignore = folder.file("history.csv", text.substr(0, size));
      read = read_history(
          {folder.path()}, [&](const train::Record& record) { losses.push_back(record.loss); },
          read);
    }
    QCOMPARE(losses, (std::vector<double>{5, 45, 3}));
  }
};

ANSATZ_SUITE(ReuseTest)

}  // namespace ansatz::run

#include "reuse_test.moc"
