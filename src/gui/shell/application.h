// What is set once for the whole process, before any window.
#pragma once

#include <QLocale>
#include <QObject>

#include <memory>

#include "gui/common/theme.h"

namespace ansatz::gui {

// Names, icon, number format, log, theme and language. Needs a QApplication.
void set_up_application();

// Installs FOLDER/ansatz_LANGUAGE.qm and Qt's own words for as long as the result lives. Without
// such a file everything stays English.
std::unique_ptr<QObject> install_translations(const QLocale& locale,
                                              const QString& folder = ":/translations");

// The codes of the languages that there are beside English.
QStringList translated_languages();

// The user's choices, kept between starts.
Theme chosen_theme();
void choose_theme(Theme theme);
// Empty for the desktop's. It holds from the next start.
QString chosen_language();
void choose_language(const QString& code);

}  // namespace ansatz::gui
