#include "gui/shell/user.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QWindow>

#include "gui/common/text.h"
#include "gui/results/solution_view.h"
#include "io/file.h"

namespace ansatz::gui {

User::User() {
  window.findChild<QAbstractButton*>("log_clear")->click();  // the log is the process's
  window.show();
  activate();
}

void User::activate() {
  window.activateWindow();
  await("the window to be active", [this] { return QApplication::activeWindow() == &window; });
}

void User::await(const QString& what, const std::function<bool()>& condition) {
  QCoreApplication::processEvents();
  if (!QTest::qWaitFor(condition, 120'000)) {
    throw std::runtime_error("waited in vain for " + to_std(what));
  }
}

void User::await_rest() {
  await("rest", [this] { return window.document().check_is_current() && !session().busy(); });
}

void User::await_steps(double step) {
  await("steps", [&] {
    const GrowingNumbers& steps = session().curves().training.steps;
    return session().state() == Session::State::running && steps.size() > 2 && steps.back() > step;
  });
}

QWidget* User::visible(const QString& name) const {
  const QList<QWidget*> named = window.findChildren<QWidget*>(name);
  const auto shown = std::ranges::find_if(named, &QWidget::isVisible);
  return shown == named.end() ? nullptr : *shown;
}

QWidget& User::see_widget(const QString& name) {
  await(name, [&] { return visible(name) != nullptr; });
  return *visible(name);
}

void User::click(const QString& name) {
  await(name + " to be enabled", [&] { return see(name).isEnabled(); });
  // A check box answers only near its left end.
  QTest::mouseClick(&see(name), Qt::LeftButton, {}, {8, see(name).height() / 2});
}

QModelIndex User::see_cell(const QString& table, int row, int column) {
  const QAbstractItemModel& cells = *see<QAbstractItemView>(table).model();
  await("a cell of " + table, [&] { return cells.hasIndex(row, column); });
  return cells.index(row, column);
}

std::string User::read(const QString& name) {
  return to_std(see(name).property("text").toString());
}

QString User::read_cell(const QString& table, int row, int column) {
  return see_cell(table, row, column).data().toString();
}

void User::click_row(const QString& list, int row) {
  click_cell(list, row, 0);
}

void User::click_cell(const QString& table, int row, int column, Qt::KeyboardModifiers keys) {
  const QModelIndex cell = see_cell(table, row, column);
  auto& view = see<QAbstractItemView>(table);
  view.scrollTo(cell);
  QTest::mouseClick(view.viewport(), Qt::LeftButton, keys, view.visualRect(cell).center());
}

void User::click_tab(const QString& tabs, int tab) {
  QTabBar* bar = see<QTabWidget>(tabs).tabBar();
  QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

void User::drop(const std::filesystem::path& file) {
  QMimeData files;
  files.setUrls({QUrl::fromLocalFile(to_qt(file))});
  QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
  QDropEvent release(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
  QCoreApplication::sendEvent(window.windowHandle(), &enter);
  QCoreApplication::sendEvent(window.windowHandle(), &release);
  QCoreApplication::processEvents();
}

void User::start(Assistant::Family family) {
  press("Ctrl+N");
  click_row("assistant_families", family);
  click("assistant_create");
}

const LabelledPicture& User::await_picture(const QString& view) {
  const auto& shown = see<SolutionView>(view);
  await("the picture", [&] { return shown.settled() && shown.picture(); });
  return *shown.picture();
}

void User::shoot(const QString& name) {
  const QString folder = qEnvironmentVariable("ANSATZ_SCREENSHOTS");
  if (folder.isEmpty()) {
    return;
  }
  QTest::qWait(500);
  QPixmap picture = window.grab();
  QPainter painter(&picture);
  for (QWidget* above : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
    if (above != nullptr) {
      const QRect place(window.mapFromGlobal(above->mapToGlobal(QPoint())), above->size());
      painter.drawPixmap(place, above->grab());
      painter.setPen(Qt::gray);
      painter.drawRect(place.adjusted(0, 0, -1, -1));
    }
  }
  picture.save(folder + "/" + name + ".png");
}

void User::keep(QWidget& widget, const QString& name) {
  if (const QString folder = qEnvironmentVariable("ANSATZ_SCREENSHOTS"); !folder.isEmpty()) {
    widget.grab().save(folder + "/" + name + ".png");
  }
}

void User::keep(const std::filesystem::path& file) {
  if (const QString folder = qEnvironmentVariable("ANSATZ_SCREENSHOTS"); !folder.isEmpty()) {
    io::write_file(to_path(folder) / file.filename(), io::read_file(file));
  }
}

void User::type(const QString& name, const QString& text) {
  click(name);
  QWidget* editor = &see(name);
  QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(editor, text);
}

void User::press(const QString& shortcut) {
  activate();
  QWidget* focus = window.focusWidget();
  QTest::keySequence(focus == nullptr ? &window : focus, QKeySequence(shortcut));
}

void User::choose(const QString& name, const QString& entry) {
  auto& box = see<QComboBox>(name);
  for (int moves = box.findData(entry) - box.currentIndex(); moves != 0;
       moves += moves > 0 ? -1 : 1) {
    QTest::keyClick(&box, moves > 0 ? Qt::Key_Down : Qt::Key_Up);
  }
}

void User::pick(const QString& entry) {
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  for (QAction* action : menu == nullptr ? QList<QAction*>() : menu->actions()) {
    if (action->objectName() == entry || action->text() == entry) {
      menu->setActiveAction(action);
      QTest::keyClick(menu, Qt::Key_Return);
      return;
    }
  }
  throw std::runtime_error("no menu offers " + to_std(entry));
}

void User::pick(const QString& button, const QString& entry) {
  await(button + " to be enabled", [&] { return see(button).isEnabled(); });
  std::optional<QString> fault;
  // The button may not return before its menu has closed.
  QTimer::singleShot(0, &window, [&] {
    fault = fault_of([&] { pick(entry); });
    if (QWidget* menu = QApplication::activePopupWidget()) {
      menu->close();
    }
  });
  QTest::mouseClick(visible(button), Qt::LeftButton);
  await("the menu", [&] { return fault.has_value(); });
  if (!fault->isEmpty()) {
    throw std::runtime_error(to_std(*fault));
  }
}

std::string User::answer(QMessageBox::StandardButton button) {
  auto& box = see<QMessageBox>("message");
  std::string text = to_std(box.text());
  if (box.button(button) == nullptr) {
    throw std::runtime_error("unexpected message: " + text);
  }
  QTest::mouseClick(box.button(button), Qt::LeftButton);
  QCoreApplication::processEvents();
  return text;
}

std::string User::confirm() {
  std::string text = to_std(see<QMessageBox>("message").text());
  click("confirm");
  QCoreApplication::processEvents();
  return text;
}

void User::name_file(const std::filesystem::path& file) {
  // Pasted whole. Without a window manager, the dialog would keep a file that a part of it names.
  see<QLineEdit>("fileNameEdit").setText(to_qt(file));
  QTest::keyClick(&see("fileNameEdit"), Qt::Key_Return);
  QCoreApplication::processEvents();
  while (QWidget* completions = QApplication::activePopupWidget()) {
    completions->close();
  }
}

}  // namespace ansatz::gui
