#include "gui/shell/application.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include <clocale>

#include "gui/common/text.h"
#include "gui/shell/log_buffer.h"
#include "run/run_log.h"

namespace ansatz::gui {

void set_up_application() {
  QApplication::setOrganizationName("Ansatz");
  QApplication::setApplicationName("Ansatz");
  QApplication::setApplicationDisplayName("Ansatz");
  QApplication::setApplicationVersion(ANSATZ_VERSION);
  QApplication::setDesktopFileName("ansatz");
  QApplication::setWindowIcon(icon("ansatz"));
  // Qt has taken the C library's locale from the desktop, and printf would now write 0,5.
  std::setlocale(LC_NUMERIC, "C");
  capture_log();
  apply_theme(chosen_theme());
  // Only the first language: English has no file, and must not lose to the second choice.
  const QString language =
      chosen_language().isEmpty() ? QLocale().uiLanguages().value(0) : chosen_language();
  install_translations(QLocale(language)).release()->setParent(qApp);
  run::translate_log([](const char* pattern) { return translated_pattern(pattern); });
}

std::unique_ptr<QObject> install_translations(const QLocale& locale, const QString& folder) {
  auto owner = std::make_unique<QObject>();
  const auto install = [&](const QString& name, const QString& from) {
    auto* translator = new QTranslator(owner.get());
    return translator->load(locale, name, "_", from) && QApplication::installTranslator(translator);
  };
  if (install("ansatz", folder)) {
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  }
  return owner;
}

QStringList translated_languages() {
  QStringList codes = QDir(":/translations").entryList();
  return codes.replaceInStrings("ansatz_", "").replaceInStrings(".qm", "");
}

QString chosen_language() {
  return QSettings().value("language").toString();
}

void choose_language(const QString& code) {
  QSettings().setValue("language", code);
}

Theme chosen_theme() {
  const QString name = QSettings().value("theme").toString();
  if (name == "light") {
    return Theme::light;
  }
  return name == "dark" ? Theme::dark : Theme::desktop;
}

void choose_theme(Theme theme) {
  const QStringList names{"desktop", "light", "dark"};
  QSettings().setValue("theme", names.at(static_cast<int>(theme)));
  apply_theme(theme);
}

}  // namespace ansatz::gui
