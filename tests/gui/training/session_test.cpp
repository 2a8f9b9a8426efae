#include "gui/training/small_training.h"
#include "support/suite.h"

namespace ansatz::gui {

class SessionTest : public QObject {
  Q_OBJECT

  static std::string failure_of(const SmallTraining& rig) {
    return core::Error(rig.failures.last()[0].value<core::Diagnostics>()).what();
  }

 private slots:
  void a_run_trains_to_the_answer_and_traces_its_unknown() {
    SmallTraining rig(600);
    rig.session.start();
    QCOMPARE(rig.session.state(), Session::State::preparing);
    QVERIFY(rig.wait());
    QCOMPARE(rig.finishes.size(), 1);
    QCOMPARE(rig.session.summary()->status, run::Status::finished);
    const Track& track = rig.session.curves().training;
    QCOMPARE(track.steps.back(), 600.0);
    VERIFY_NEAR(track.unknowns[0][0], 1, 0.06);
    VERIFY_NEAR(track.unknowns[0][track.steps.size() - 1], 2, 1e-3);
    VERIFY_NEAR(run::field_values(*rig.session.solution(), {{0.5}})[0][0], 1, 1e-3);
  }

  void a_pause_holds_the_run_and_stop_ends_it_with_a_checkpoint() {
    SmallTraining rig(endless_epochs);
    rig.session.start();
    QVERIFY(rig.wait_for_steps());
    rig.session.set_paused(true);
    QCOMPARE(rig.session.state(), Session::State::paused);
    const auto step = [&] { return rig.session.progress().run->position.step; };
    std::int64_t held = -1;
    QVERIFY(rig.wait_for([&] {
      QTest::qWait(200);
      return std::exchange(held, step()) == step();
    }));
    rig.session.set_paused(false);
    QVERIFY(rig.wait_for([&] { return step() > held; }));

    rig.session.set_paused(true);
    rig.session.stop();
    QCOMPARE(rig.session.state(), Session::State::stopping);
    QVERIFY(rig.wait());
    QCOMPARE(rig.session.summary()->status, run::Status::stopped);
    QCOMPARE(rig.session.summary()->steps, step());
    QVERIFY(rig.session.can_resume());
  }

  void a_resumed_run_equals_an_unbroken_one() {
    SmallTraining whole(20);
    QVERIFY(whole.train());
    SmallTraining broken(7);
    QVERIFY(broken.train());
    broken.set("training.stages.0.epochs", 20);
    broken.session.resume();
    QVERIFY(broken.wait());
    QCOMPARE(run::list_runs(broken.document.file()).size(), 1U);
    QCOMPARE(broken.session.curves().training.steps, whole.session.curves().training.steps);
    QCOMPARE(broken.session.solution()->snapshot.weights.parameters,
             whole.session.solution()->snapshot.weights.parameters);
  }

  void a_faulty_project_is_refused_and_the_last_run_stays() {
    SmallTraining rig(5);
    QVERIFY(rig.train());
    rig.set("problem.domains.0.sampling", {});
    QVERIFY(!rig.train());
    VERIFY_CONTAINS(failure_of(rig), "not sampled");
    QCOMPARE(rig.session.summary()->steps, 5);
    QCOMPARE(run::list_runs(rig.document.file()).size(), 1U);
  }

  void a_changed_problem_is_not_resumed() {
    SmallTraining rig(5);
    QVERIFY(rig.train());
    rig.set("problem.conditions.0.equation", "u_t = 2*k");
    rig.session.resume();
    QVERIFY(rig.wait());
    QCOMPARE(rig.failures.size(), 1);
    QCOMPARE(rig.session.summary()->status, run::Status::finished);
  }

  void a_nan_ends_the_run_and_names_its_condition() {
    SmallTraining rig(500);
    rig.set("problem.conditions.0.equation", "u_t = k + 0.001*sqrt(1.5 - k)");
    QVERIFY(rig.train());
    QCOMPARE(rig.session.summary()->status, run::Status::failed);
    VERIFY_CONTAINS(rig.session.summary()->reason.str(), "slope");
    QVERIFY(std::isfinite(rig.session.solution()->snapshot.unknowns[0]));
  }

  void a_folder_that_cannot_be_written_fails_the_run() {
    SmallTraining rig(5);
    rig.document.save(rig.folder / "a.ansatz");
    std::ignore = rig.folder.file("a.runs", "a file is in the way");
    QVERIFY(!rig.train());
    VERIFY_CONTAINS(failure_of(rig), "a.runs");
    QVERIFY(!rig.session.can_resume());
  }

  void validating_alone_gives_the_same_twice_and_keeps_its_bar() {
    SmallTraining rig(20);
    QVERIFY(rig.train());
    rig.session.validate();
    QVERIFY(rig.wait());
    const core::Named<double> first = rig.session.measured();
    QVERIFY(!first.empty());
    rig.session.validate();
    QVERIFY(rig.wait());
    QVERIFY(rig.session.measured() == first);
    QCOMPARE(rig.session.kept_bars().back().pass.phase, train::Phase::validation);
  }

  void a_run_follows_a_project_that_is_saved_while_it_trains() {
    SmallTraining rig(endless_epochs);
    rig.session.start();
    QVERIFY(rig.wait_for_steps());
    rig.document.save(rig.folder / "a.ansatz");
    rig.session.stop();
    QVERIFY(rig.wait());
    QVERIFY(rig.failures.isEmpty());
    QCOMPARE(rig.session.folder()->path.parent_path(), rig.folder / "a.runs");
    QCOMPARE(run::read_summary(*rig.session.folder()).status, run::Status::stopped);
  }

  void destroying_the_session_in_mid_run_leaves_a_whole_run() {
    SmallTraining rig(endless_epochs);
    {
      Session closing(rig.document);
      closing.start();
      QVERIFY(rig.wait_for([&] { return !closing.curves().training.steps.empty(); }));
    }
    rig.session.open(run::list_runs(rig.document.file()).at(0));
    QVERIFY(rig.wait());
    QCOMPARE(rig.session.summary()->status, run::Status::stopped);
    QVERIFY(rig.session.can_resume());
  }
};

ANSATZ_SUITE(SessionTest)

}  // namespace ansatz::gui

#include "session_test.moc"
