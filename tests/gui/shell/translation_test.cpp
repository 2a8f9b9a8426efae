// Collects the strings as a translator would, "translates" each by putting it in «», and looks for
// words in the window that have escaped.
#include <QAbstractButton>
#include <QLabel>
#include <QLibraryInfo>
#include <QListWidget>
#include <QProcess>
#include <QSettings>

#include "gui/common/text.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class TranslationTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  static QStringList words_of(const QWidget& window) {
    QStringList words;
    for (const QObject* object : window.findChildren<QObject*>()) {
      if (qobject_cast<const QAction*>(object) != nullptr ||
          qobject_cast<const QLabel*>(object) != nullptr ||
          qobject_cast<const QAbstractButton*>(object) != nullptr) {
        words.append(object->property("text").toString());
      }
      for (const char* property : {"toolTip", "accessibleName", "placeholderText"}) {
        words.append(object->property(property).toString());
      }
    }
    return words;
  }

 private slots:
  void initTestCase() {
    set_up_application();
    QSettings().clear();  // the recent files of other suites would count as words
    const std::filesystem::path source = folder_ / "ansatz_de.ts";
    QCOMPARE(QProcess::execute(ANSATZ_SOURCE_DIR "/scripts/update-translations", {to_qt(source)}),
             0);
    QString text = to_qt(io::read_file(source));
    text.replace(QRegularExpression("<source>([^<]*)</source>([^\"]*?)<translation type="
                                    "\"unfinished\"></translation>"),
                 "<source>\\1</source>\\2<translation>«\\1»</translation>");
    io::write_file(source, to_std(text));
    QCOMPARE(QProcess::execute(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lrelease",
                               {"-silent", to_qt(source)}),
             0);
  }

  void a_translation_reaches_widgets_and_diagnostics_but_not_names() {
    const auto german = install_translations(QLocale("de_AT"), to_qt(folder_.path()));
    project::Project draft = slope_project(1);
    draft.equations().conditions[0].equation = "u_t = q";
    User user;
    user.window.document().reset(draft);
    user.await_rest();
    QCOMPARE(user.see<QAbstractButton>("step_model").text(), "«Model»");
    VERIFY_CONTAINS(to_std(user.see<QListWidget>("problems").item(0)->text()),
                    "««condition \"slope\"», column 7: «unknown name \"q\"");
  }

  void every_word_of_the_window_is_translatable() {
    const auto german = install_translations(QLocale("de"), to_qt(folder_.path()));
    User user;
    user.window.document().reset(slope_project(1));
    user.click("tool_train");
    user.await_rest();
    QStringList escaped = words_of(user.window).filter(QRegularExpression("^[^«]*[a-z]{3}[^«]*$"));
    // Names, and Qt's own buttons.
    escaped.removeIf([](const QString& words) {
      return QStringList{"Ansatz",
                         "slope",
                         "span",
                         "ends",
                         "head",
                         "English",
                         "Deutsch",
                         "Nach links scrollen",
                         "Nach rechts scrollen",
                         "Lösen",
                         "Schließen"}
          .contains(words);
    });
    escaped.removeDuplicates();
    QVERIFY2(escaped.isEmpty(), qPrintable(escaped.join(" | ")));
  }

  void a_language_without_a_file_is_english() {
    const auto french = install_translations(QLocale("fr"), to_qt(folder_.path()));
    QCOMPARE(User().see<QAbstractButton>("step_model").text(), "Model");
  }
};

ANSATZ_SUITE(TranslationTest)

}  // namespace ansatz::gui

#include "translation_test.moc"
