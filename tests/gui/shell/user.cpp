#include "gui/shell/user.h"

#include <QComboBox>
#include <QListView>
#include <QPushButton>
#include <QTest>

#include "gui/common/text.h"

namespace ansatz::gui {

User::User() {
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
    const std::vector<double>& steps = session().curves().training.steps;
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

void User::click_row(const QString& list, int row) {
  auto& view = see<QAbstractItemView>(list);
  await("a row of " + list, [&] { return view.model()->rowCount() > row; });
  view.scrollTo(view.model()->index(row, 0));
  QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                    view.visualRect(view.model()->index(row, 0)).center());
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
  type("fileNameEdit", to_qt(file));
  QTest::keyClick(&see("fileNameEdit"), Qt::Key_Return);
  QCoreApplication::processEvents();
}

}  // namespace ansatz::gui
