#include "gui/shell/preference_menus.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

#include "gui/common/text.h"
#include "gui/shell/application.h"

namespace ansatz::gui {
namespace {

struct Preferences {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Preferences)
};

void add_exclusive(QMenu& menu, QActionGroup& group, const QString& name, const QString& text,
                   bool chosen, const std::function<void()>& choose) {
  QAction* action = group.addAction(menu.addAction(text, &menu, choose));
  action->setObjectName(name);
  action->setCheckable(true);
  action->setChecked(chosen);
}

}  // namespace

void add_preference_menus(QMenu& menu) {
  auto* themes = new QActionGroup(&menu);
  const auto add_theme = [&](const char* name, const QString& text, Theme theme) {
    add_exclusive(menu, *themes, name, text, theme == chosen_theme(),
                  [theme] { choose_theme(theme); });
  };
  add_theme("theme_desktop", Preferences::tr("Theme of the &Desktop"), Theme::desktop);
  add_theme("theme_light", Preferences::tr("&Light Theme"), Theme::light);
  add_theme("theme_dark", Preferences::tr("Dar&k Theme"), Theme::dark);

  menu.addSeparator();
  QMenu* languages = menu.addMenu(Preferences::tr("Lan&guage"));
  auto* group = new QActionGroup(&menu);
  const auto add_language = [&](const QString& code, const QString& text) {
    add_exclusive(*languages, *group, "language_" + code, text, code == chosen_language(),
                  [code, window = menu.parentWidget()->window()] {
                    choose_language(code);
                    show_message(window, QMessageBox::Information,
                                 Preferences::tr("The language has been changed."),
                                 Preferences::tr("Ansatz uses it from its next start."));
                  });
  };
  add_language({}, Preferences::tr("Language of the Desktop"));
  add_language("en", "English");
  for (const QString& code : translated_languages()) {
    add_language(code, QLocale(code).nativeLanguageName());
  }
}

}  // namespace ansatz::gui
