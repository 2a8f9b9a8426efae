#include <QAbstractButton>
#include <QAccessible>
#include <QDir>
#include <QListWidget>
#include <QSettings>
#include <QSplitter>
#include <QTextBrowser>

#include "core/descriptor.h"
#include "gui/common/text.h"
#include "gui/data/sample_files.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/manual.h"
#include "gui/shell/user.h"
#include "multilabel/tagged_rows.h"
#include "project/settings.h"
#include "support/suite.h"

namespace ansatz::gui {

class PolishTest : public QObject {
  Q_OBJECT

  static QStringList unnamed_controls(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
      const QWidget* owner = widget->parentWidget();
      const bool inner = owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox") ||
                         owner->inherits("QAbstractScrollArea") || widget->inherits("QTabBar") ||
                         widget->inherits("QScrollArea");
      // A combo box tells its text for its name, and its label by a relation.
      QAccessibleInterface* told = QAccessible::queryAccessibleInterface(widget);
      const bool named =
          !widget->accessibleName().isEmpty() || !told->relations(QAccessible::Label).isEmpty() ||
          (!widget->inherits("QComboBox") && !told->text(QAccessible::Name).isEmpty());
      if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !inner && !named) {
        unnamed.append(widget->metaObject()->className() + (":" + widget->objectName()));
      }
    }
    return unnamed;
  }

 private slots:
  void initTestCase() { set_up_application(); }
  void cleanup() { QSettings().clear(); }

  void every_page_fits_a_small_screen_and_names_its_controls_data() {
    QTest::addColumn<QString>("example");
    QTest::addColumn<QString>("language");
    for (const char* language : {"en", "de", "zh_CN"}) {
      for (const char* example : {"heat_plate", "spirals", "topics"}) {
        QTest::addRow("%s %s", language, example) << example << language;
      }
    }
  }

  void every_page_fits_a_small_screen_and_names_its_controls() {
    QFETCH(const QString, example);
    QFETCH(const QString, language);
    const auto translations = install_translations(QLocale(language));
    User user;
    project::Project project = load_example(example);
    project.training.seconds = 0.5;
    user.window.document().reset(project);
    user.click("tool_train");
    User::await("the run", [&] { return user.session().summary() && !user.session().busy(); });
    for (const QString step :
         {"start", "problem", "model", "training", "results", "runs", "sweeps"}) {
      user.click("step_" + step);
      user.await_rest();
      user.shoot(QStringList{"page", language, example, step}.join('-'));
      QCOMPARE(unnamed_controls(user.window).join(" "), "");
      QVERIFY2(user.window.size() == QSize(1280, 720), qPrintable(step));
    }
  }

  void an_entry_of_problems_leads_to_its_editor_data() {
    QTest::addColumn<QString>("example");
    QTest::addColumn<QString>("setting");
    QTest::addColumn<QString>("editor");
    const auto add = [](const char* example, const QString& setting, const QString& editor = {}) {
      QTest::newRow(qPrintable(setting))
          << example << setting << (editor.isEmpty() ? setting.section('=', 0, 0) : editor);
    };
    add("burgers", "problem.conditions.1.equation=u = q");
    add("burgers", "problem.conditions.1.domain=nowhere");
    add("burgers", "problem.constants.nu=1/q");
    add("burgers", "problem.time.max=-1");
    add("burgers", "problem.shape.max=[-2]");
    add("burgers", "problem.reference=missing.csv");
    add("burgers", "problem.exact.u=q");
    add("burgers", R"(problem.domains.0.sampling={"type": "sobol", "points": 0})",
        "problem.domains.0.sampling.points");
    add("burgers", "training.batch_size=0");
    add("burgers",
        R"(training.stages=[{"optimizer": {"type": "adam", "learning_rate": -1}, "steps": 1}])",
        "training.stages.0.optimizer.learning_rate");
    add("inverse_burgers", "problem.unknowns.0.name=1k");
    add("autoencoder", "model.nodes.1.units=0");
    add("spirals", "training.split.test=2");
    add("spirals", "problem.workers=-1");
    add("topics", "problem.classifier.C=-1");
    add("topics", "problem.solver.tolerance=-1");
    add("topics", "problem.test=missing.txt");
    add("topics", "training.split.validation=2");
    add("topics", "training.seconds=-1");
  }

  void an_entry_of_problems_leads_to_its_editor() {
    QFETCH(const QString, example);
    QFETCH(const QString, setting);
    QFETCH(const QString, editor);
    project::Project project = load_example(example);
    project::apply_setting(project, to_std(setting));
    User user;
    user.window.document().reset(project);
    user.await_rest();
    user.click("step_runs");
    user.click_row("problems", 0);
    QCoreApplication::processEvents();
    QCOMPARE(user.window.focusWidget()->objectName(), editor);
    QTRY_VERIFY(!user.window.focusWidget()->visibleRegion().isEmpty());
  }

  void f1_opens_the_page_of_the_step_and_links_lead_on() {
    User user;
    user.click("step_sweeps");
    user.press("F1");
    auto& text = user.see<QTextBrowser>("manual_text");
    QVERIFY(text.toPlainText().startsWith("Sweeps"));
    User::keep(*text.window(), "manual");
    emit text.anchorClicked(QUrl("equations.md#functions"));
    QVERIFY(text.toPlainText().startsWith("Equations"));
    QTRY_VERIFY(text.cursorForPosition({20, 20}).position() >
                text.toPlainText().indexOf("\nDerivatives\n"));
    user.type("manual_search", "safetensors");
    QVERIFY(user.see<QListWidget>("manual_pages").currentItem()->isHidden());
  }

  void the_manual_lists_every_page_and_has_all_that_they_link_to() {
    Manual manual(nullptr);
    const QStringList pages = QDir(":/docs").entryList({"*.md"});
    QCOMPARE(manual.findChild<QListWidget*>("manual_pages")->count(), pages.size());
    const QRegularExpression link(R"(\]\((?!http|#)([^)#]+))");
    for (const QString& page : pages) {
      const QString source = to_qt(io::read_file(to_path(ANSATZ_SOURCE_DIR "/docs/" + page)));
      for (const QRegularExpressionMatch& match : link.globalMatch(source)) {
        QVERIFY2(QFile::exists(":/docs/" + match.captured(1)), qPrintable(page + match.captured()));
      }
    }
  }

  void the_layout_is_remembered() {
    QList<int> sizes;
    {
      User user;
      user.click("step_runs");
      QWidget* handle = user.see<QSplitter>("runs_rows").handle(1);
      QTest::mousePress(handle, Qt::LeftButton, {}, {5, 2});
      QTest::mouseMove(handle, {5, 102});
      QTest::mouseRelease(handle, Qt::LeftButton);
      user.press("Ctrl+J");
      QCoreApplication::processEvents();
      sizes = user.see<QSplitter>("runs_rows").sizes();
      QVERIFY(sizes[0] > sizes[1]);
      user.window.close();
    }
    User user;
    user.click("step_runs");
    const QList<int> again = user.see<QSplitter>("runs_rows").sizes();
    VERIFY_NEAR(1.0 * again[0] / again[1], 1.0 * sizes[0] / sizes[1], 0.1);
    QVERIFY(user.visible("problems") == nullptr && user.visible("log_text") == nullptr);
  }

  void dropped_files_are_taken_for_what_they_are() {
    const testing::ScratchFolder folder;
    User user;
    user.drop(write_bolts(folder));
    User::await("the table", [&] { return user.project().source() != nullptr; });
    user.drop(write_shades(folder));
    User::pick("drop_replace");
    User::await("the images", [&] { return user.project().source()->type().name == "images"; });

    project::save_project(slope_project(3), folder / "Slope.ANSATZ");
    user.drop(folder / "Slope.ANSATZ");
    user.answer(QMessageBox::Discard);
    User::await("the project", [&] { return user.project() == slope_project(3); });
    user.drop(folder.file("truth.csv", "t,u\n0,0\n1,2\n"));
    User::pick("drop_reference");
    QCOMPARE(user.project().equations().reference, "truth.csv");
    user.drop(folder.file("part.stl", ""));
    VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "three dimensions");
  }
};

ANSATZ_SUITE(PolishTest)

}  // namespace ansatz::gui

#include "polish_test.moc"
