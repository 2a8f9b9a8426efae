// Someone at the main window, with a mouse and a keyboard. Widgets are found by their object names,
// and a step that cannot be done throws std::runtime_error.
#pragma once

#include <QMessageBox>
#include <QModelIndex>

#include "gui/plots/picture_plot.h"
#include "gui/shell/assistant.h"
#include "gui/shell/main_window.h"
#include "gui/slope_project.h"

namespace ansatz::gui {

class User {
 public:
  User();

  // Waits until `condition` holds.
  static void await(const QString& what, const std::function<bool()>& condition);
  // Until the project has been checked and the session is idle.
  void await_rest();
  // Until a run has logged steps beyond `step`.
  void await_steps(double step = 0);

  // Until the SolutionView of that name shows what its controls ask for.
  const LabelledPicture& await_picture(const QString& view);

  // These leave NAME.png, or a copy of the file, in the folder that ANSATZ_SCREENSHOTS names, if it
  // is set. A shot is of the window, with its dialogs and menus.
  void shoot(const QString& name);
  static void keep(QWidget& widget, const QString& name);
  static void keep(const std::filesystem::path& file);

  // Waits until it is on show.
  template <class Widget = QWidget>
  Widget& see(const QString& name) {
    return dynamic_cast<Widget&>(see_widget(name));
  }
  [[nodiscard]] QWidget* visible(const QString& name) const;
  // The text of a label, a button or a line, and that of a cell.
  std::string read(const QString& name);
  QString read_cell(const QString& table, int row, int column);

  // Waits until it is enabled.
  void click(const QString& name);
  void click_row(const QString& list, int row);
  void click_cell(const QString& table, int row, int column, Qt::KeyboardModifiers keys = {});
  void click_tab(const QString& tabs, int tab);
  // From outside, on the middle of the window.
  void drop(const std::filesystem::path& file);
  // Starts a project of this family as the assistant offers it.
  void start(Assistant::Family family);
  void type(const QString& name, const QString& text);
  void press(const QString& shortcut);
  // Picks an entry of a combo box by its data, with the arrow keys.
  void choose(const QString& name, const QString& entry);
  // Picks an entry of the menu that is open, by its text or its name.
  static void pick(const QString& entry);
  // The same in the menu of a button.
  void pick(const QString& button, const QString& entry);

  // Presses a button of the message on show, and returns its text.
  std::string answer(QMessageBox::StandardButton button);
  std::string confirm();
  // Answers the file dialog on show.
  void name_file(const std::filesystem::path& file);

  [[nodiscard]] const project::Project& project() { return window.document().project(); }
  [[nodiscard]] Session& session() { return window.session(); }

  MainWindow window;

 private:
  QWidget& see_widget(const QString& name);
  QModelIndex see_cell(const QString& table, int row, int column);
  void activate();
};

}  // namespace ansatz::gui
