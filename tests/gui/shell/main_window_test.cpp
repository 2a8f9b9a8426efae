// The window's files, faults and log.
#include <QAbstractButton>
#include <QAction>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>

#include <clocale>

#include "gui/common/text.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/log_buffer.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class MainWindowTest : public QObject {
  Q_OBJECT

  static std::string lines_of(const QListWidget& list) {
    std::string lines;
    for (int row = 0; row < list.count(); ++row) {
      lines += to_std(list.item(row)->text()) + "\n";
    }
    return lines;
  }

 private slots:
  void initTestCase() { set_up_application(); }
  void init() { QSettings().clear(); }

  // Qt ignores a key that has two meanings at once.
  void a_key_of_the_whole_window_has_no_second_meaning() {
    User user;
    user.click_row("gallery_examples", 0);
    user.await_rest();
    user.click("step_model");
    QList<QKeySequence> everywhere;
    QList<QKeySequence> in_places;
    for (const QAction* action : user.window.findChildren<QAction*>()) {
      for (const QKeySequence& key : action->shortcuts()) {
        (action->shortcutContext() == Qt::WindowShortcut ? everywhere : in_places) << key;
      }
    }
    for (const QAbstractButton* button : user.window.findChildren<QAbstractButton*>()) {
      if (button->objectName().startsWith("step_")) {
        everywhere << button->shortcut();
      }
    }
    QVERIFY(everywhere.contains(QKeySequence("Ctrl+0")) && in_places.contains(Qt::Key_Home));
    for (const QKeySequence& key : everywhere) {
      QVERIFY2(everywhere.count(key) + in_places.count(key) == 1, qPrintable(key.toString()));
    }
  }

  void every_example_opens_from_the_gallery_without_a_fault() {
    User user;
    QCOMPARE(user.window.step(), WorkStep::start);
    int row = 0;
    for (const Example& example : examples()) {
      user.click("step_start");
      user.click_row("gallery_examples", row++);
      user.await_rest();
      QVERIFY(user.project() == load_example(example.name));
      QVERIFY(!QPixmap(example.picture()).isNull());
      if (example.lacks_package()) {
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "apt install " + to_std(example.package));
        continue;
      }
      core::Diagnostics faults = user.window.document().checked().diagnostics;
      // This table has empty cells on purpose.
      const bool gappy = example.name == "beam_tests";
      std::erase_if(faults, [gappy](const core::Diagnostic& fault) {
        return gappy && fault.severity == core::Severity::warning &&
               translated(fault.message).contains("empty");
      });
      QCOMPARE(translated(faults), "");
      QCOMPARE(user.see<StepButton>("step_problem").mark(),
               gappy ? StepButton::Mark::warning : StepButton::Mark::ready);
    }
  }

  void every_page_fits_a_small_screen() {
    User user;
    user.click_row("gallery_examples", 0);
    user.await_rest();
    for (const char* step : {"start", "problem", "model", "training", "results", "runs"}) {
      user.click(QString("step_") + step);
      QCoreApplication::processEvents();
      QVERIFY2(QRect(0, 0, 1200, 660).contains(QRect({}, user.window.minimumSizeHint())), step);
    }
  }

  void a_fault_marks_its_step_and_leads_to_its_editor_and_can_be_undone() {
    User user;
    user.window.document().reset(slope_project(5));
    user.click("step_training");
    user.type("training.split.test", "1.5");
    user.click("step_model");
    user.await_rest();
    QCOMPARE(user.see<StepButton>("step_training").mark(), StepButton::Mark::faulty);
    QCOMPARE(user.see<StepButton>("step_problem").mark(), StepButton::Mark::ready);
    user.click_row("problems", 0);
    QCOMPARE(user.window.step(), WorkStep::training);
    QVERIFY(user.window.focusWidget()->objectName().startsWith("training.split"));

    user.press("Ctrl+Z");
    user.await_rest();
    QCOMPARE(user.see<QListWidget>("problems").count(), 0);
    QVERIFY(!user.window.isWindowModified());
    user.click("tool_redo");
    QCOMPARE(user.project().training.split.test, 1.5);
  }

  void training_is_refused_with_every_domain_as_sampled_or_not() {
    project::Project draft = load_example("burgers");
    draft.equations().domains[1].sampling.reset();
    draft.equations().domains.push_back({.name = "spare"});
    User user;
    user.window.document().reset(draft);
    user.click("step_runs");
    user.click("tool_train");
    QCOMPARE(lines_of(user.see<QListWidget>("refusal_domains")),
             "inside: sampled\nends: not sampled\nstart: sampled\n"
             "spare: not sampled (not in use)\n");
    VERIFY_CONTAINS(lines_of(user.see<QListWidget>("refusal_faults")), "ends");
    user.click_row("refusal_domains", 1);
    QCOMPARE(user.window.step(), WorkStep::problem);
    QVERIFY(!user.session().folder());
  }

  void unsaved_changes_are_given_up_only_when_the_user_says_so() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().set("Title", "title", "<b>mine</b>");
    user.start(Assistant::blank);
    VERIFY_CONTAINS(user.answer(QMessageBox::Cancel), "<b>mine</b>");
    user.start(Assistant::blank);
    user.answer(QMessageBox::Save);
    QTest::keyClick(&user.see("file_dialog"), Qt::Key_Escape);
    QCOMPARE(user.project().title, "<b>mine</b>");

    user.start(Assistant::blank);
    user.answer(QMessageBox::Save);
    user.name_file(folder / "kept");
    QCOMPARE(project::load_project(folder / "kept.ansatz").title, "<b>mine</b>");
    QCOMPARE(user.project().title, "");

    user.window.document().set("Title", "title", "other");
    user.click("step_start");
    user.click_row("gallery_recent", 0);
    user.answer(QMessageBox::Discard);
    QCOMPARE(user.project().title, "<b>mine</b>");
  }

  void the_window_stays_if_saving_fails() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().reset({}, folder / "gone/a.ansatz");
    user.window.document().set("Title", "title", "mine");
    user.press("Ctrl+Q");
    user.answer(QMessageBox::Save);
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "gone/a.ansatz");
    QVERIFY(user.window.isVisible());
    QVERIFY(user.window.isWindowModified());
  }

  void a_bad_file_is_explained_and_costs_nothing() {
    const testing::ScratchFolder folder;
    User user;
    user.window.document().set("Title", "title", "mine");
    user.press("Ctrl+O");
    user.name_file(folder.file("bad.ansatz", R"({"format": 1, "titel": "x"})"));
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "\"title\"");
    QCOMPARE(user.project().title, "mine");
    QVERIFY(ProjectFiles::recent().isEmpty());
  }

  void a_recent_file_that_has_gone_leaves_the_list() {
    const testing::ScratchFolder folder;
    project::save_project(slope_project(1), folder / "a.ansatz");
    User().window.open_project(folder / "a.ansatz");
    std::filesystem::remove(folder / "a.ansatz");
    User user;
    user.click_row("gallery_recent", 0);
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "a.ansatz");
    QCOMPARE(user.see<QListWidget>("gallery_recent").count(), 0);
  }

  void the_log_is_filtered_by_level() {
    User user;
    write_log(LogLevel::debug, "a detail");
    write_log(LogLevel::warning, "<i>{}</i> a warning");
    const auto* log = user.window.findChild<QPlainTextEdit*>("log_text");
    QWidget* level = user.window.findChild<QWidget*>("log_level");
    QTRY_VERIFY(log->toPlainText().endsWith("<i>{}</i> a warning"));
    QVERIFY(!log->toPlainText().contains("a detail"));
    QTest::keyClick(level, Qt::Key_Home);
    QVERIFY(log->toPlainText().contains("a detail"));
    QTest::keyClick(level, Qt::Key_End);
    QVERIFY(!log->toPlainText().contains("a warning"));
  }

  void the_theme_is_kept_between_starts() {
    User().window.findChild<QAction*>("theme_dark")->trigger();
    apply_theme(Theme::light);
    set_up_application();
    QVERIFY(is_dark_theme());
    choose_theme(Theme::light);
  }

  void numbers_keep_their_point_on_a_german_desktop() {
    const testing::ScratchFolder folder;
    QCOMPARE(QProcess::execute("localedef",
                               {"-i", "de_DE", "-f", "ISO-8859-1", to_qt(folder / "de_DE")}),
             0);
    qputenv("LOCPATH", folder.path().c_str());
    QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr);
    QCOMPARE(std::to_string(0.5), "0,500000");
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale("de_DE"));

    set_up_application();
    QCOMPARE(std::to_string(0.5), "0.500000");
    User user;
    user.window.document().reset(slope_project(5), folder / "a.ansatz");
    user.click("step_training");
    user.type("training.split.train", "0.5");
    user.type("training.split.test", "0,25");
    user.press("Ctrl+S");
    VERIFY_CONTAINS(io::read_file(folder / "a.ansatz"), R"("train": 0.5, "test": 0.25)");
    for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
      QVERIFY2(widget->isWindow() || widget->locale().toString(0.5) == "0.5",
               widget->metaObject()->className());
    }
  }
};

ANSATZ_SUITE(MainWindowTest)

}  // namespace ansatz::gui

#include "main_window_test.moc"
