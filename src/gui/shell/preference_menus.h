// The menus for what holds across projects and starts: the theme and the language.
#pragma once

class QMenu;

namespace ansatz::gui {

// The actions are named "theme_desktop", "theme_light", "theme_dark", and "language_" with the
// language's code, which is empty for the desktop's.
void add_preference_menus(QMenu& menu);

}  // namespace ansatz::gui
