// Crashes, other programs, moved files, and commands in any order.
#include <QAction>
#include <QDir>

#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "gui/slope_project.h"
#include "io/file.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class NothingLostTest : public QObject {
  Q_OBJECT

  static void copy_tree(const std::filesystem::path& from, const std::filesystem::path& to) {
    using enum std::filesystem::copy_options;
    std::filesystem::copy(from, to, recursive | skip_existing);
  }

  static void trigger(User& user, const char* action) {
    user.window.findChild<QAction*>(action)->trigger();
  }

  static void retitle(User& user, const std::string& title) {
    user.window.document().set("", "title", title);
  }

  // A crash leaves the application's folder as it was, with no locks.
  static void crash_after(const std::function<void(User&)>& work) {
    const testing::ScratchFolder kept;
    {
      User user;
      work(user);
      copy_tree(application_data_folder(), kept.path());
      QVERIFY(!User().window.offer_recovery());
    }
    QVERIFY(!User().window.offer_recovery());
    copy_tree(kept.path(), application_data_folder());
  }

  static void open_rod(User& user, const testing::ScratchFolder& folder) {
    copy_tree(ANSATZ_SOURCE_DIR "/tests/fixtures/format1", folder.path());
    user.window.open_project(folder / "rod.ansatz");
    user.await_rest();
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void edits_are_recovered_after_a_crash() {
    const testing::ScratchFolder folder;
    crash_after([&](User& user) {
      open_rod(user, folder);
      retitle(user, "<b>edited");
    });
    User user;
    QVERIFY(user.window.offer_recovery());
    VERIFY_CONTAINS(user.answer(QMessageBox::Yes), "rod.ansatz");
    QTRY_COMPARE(user.project().title, "<b>edited");
    QVERIFY(user.window.document().modified());
    QCOMPARE(user.window.document().file(), folder / "rod.ansatz");
    QVERIFY(!user.window.offer_recovery());
  }

  void an_unsaved_project_is_recovered_with_its_runs() {
    crash_after([](User& user) {
      user.window.document().reset(slope_project(3));
      user.click("tool_train");
      user.await_rest();
    });
    User user;
    QVERIFY(user.window.offer_recovery());
    user.answer(QMessageBox::Yes);
    User::await("the run", [&] { return user.session().summary().has_value(); });
    QCOMPARE(user.session().summary()->steps, 3);
    QVERIFY(user.project() == slope_project(3));
  }

  void a_change_on_disk_is_noticed_and_not_overwritten_unasked() {
    const testing::ScratchFolder folder;
    User user;
    open_rod(user, folder);
    project::Project theirs = user.project();
    theirs.title = "theirs";
    retitle(user, "ours");
    project::save_project(theirs, folder / "rod.ansatz");
    user.press("Ctrl+S");
    VERIFY_CONTAINS(user.answer(QMessageBox::Cancel), "Saving replaces");
    user.press("Ctrl+0");
    VERIFY_CONTAINS(user.confirm(), "Load it?");
    QTRY_COMPARE(user.project().title, "theirs");
    user.press("Ctrl+Z");
    QCOMPARE(user.project().title, "ours");
  }

  void a_moved_table_is_located() {
    const testing::ScratchFolder folder;
    User user;
    open_rod(user, folder);
    std::filesystem::rename(folder / "probes.csv", folder / "探针 2.csv");
    user.window.open_project(folder / "rod.ansatz");
    VERIFY_CONTAINS(user.confirm(), "probes.csv");
    user.name_file(folder / "探针 2.csv");
    user.await_rest();
    QVERIFY(user.window.document().checked().job != nullptr);
  }

  void a_changed_problem_starts_anew_from_the_weights() {
    User user;
    user.window.document().reset(slope_project(600));
    user.click("tool_train");
    user.await_rest();
    user.window.document().set("", "problem.conditions.1.equation", "u = 2.001*t");
    user.click("tool_resume");
    VERIFY_CONTAINS(user.confirm(), "has changed");
    User::await("the next run", [&] {
      return user.session().summary() && user.session().folder()->path.filename() == "002";
    });
    QVERIFY(user.session().curves().training.loss[0] < 1e-4);
  }

  void a_project_is_packed_and_unpacked_with_its_runs() {
    const testing::ScratchFolder folder;
    User user;
    open_rod(user, folder);
    trigger(user, "action_pack");
    user.click("pack_ok");
    user.name_file(folder / "post.zip");
    User::await("the zip", [&] { return user.read("activity").ends_with("post.zip"); });
    trigger(user, "action_unpack");
    user.name_file(folder / "post.zip");
    QTRY_COMPARE(user.window.document().file(), folder / "post/rod.ansatz");
    user.await_rest();
    QVERIFY(user.window.document().checked().job && user.session().can_resume());
  }

  // Under the sanitisers, ANSATZ_COMMANDS=500 makes it a longer trial.
  void commands_in_any_order_leave_every_run_readable() {
    const testing::ScratchFolder folder;
    const std::filesystem::path file = folder / "slope.ansatz";
    project::save_project(slope_project(1'000'000'000), file);
    std::optional<User> user;
    const int count = std::max(40, qEnvironmentVariableIntValue("ANSATZ_COMMANDS"));
    for (int turn = 0; turn < count; ++turn) {
      const core::Random random = core::Random(8).fork(turn);
      const std::size_t choice = turn == 0 ? 9 : random.bits(0) % 10;
      if (constexpr std::array actions{"action_train", "action_train", "action_pause",
                                       "action_resume", "action_stop"};
          choice < actions.size()) {
        trigger(*user, actions[choice]);
      } else if (choice < 7) {
        retitle(*user, std::to_string(turn));
      } else if (choice == 7) {
        user->window.findChild<QAbstractButton*>(turn % 2 == 0 ? "step_runs" : "step_results")
            ->click();
      } else {
        if (choice == 9) {
          user.emplace();
        }
        user->window.document().reset(project::load_project(file), file);
      }
      QTest::qWait(static_cast<int>(random.bits(1) % 60));
      QVERIFY(user->visible("message") == nullptr);
    }
    user.reset();
    const std::vector<run::RunFolder> runs = run::list_runs(file);
    QVERIFY(!runs.empty());
    for (const run::RunFolder& run : runs) {
      QCOMPARE(run::read_summary(run).status, run::Status::stopped);
      QCOMPARE(run::load_solution(run).snapshot.unknowns.size(), 1U);
    }
  }
};

ANSATZ_SUITE(NothingLostTest)

}  // namespace ansatz::gui

#include "nothing_lost_test.moc"
