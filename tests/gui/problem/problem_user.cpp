#include "gui/problem/problem_user.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QTest>

#include "gui/problem/problem_preview.h"
#include "gui/problem/problem_tree.h"

namespace ansatz::gui {

QWidget* ProblemUser::usable(const QString& name) const {
  QCoreApplication::processEvents();
  QWidget* control = find(name);
  if (!control->isVisible() || !control->isEnabled()) {
    throw std::runtime_error(name.toStdString() + " is hidden or disabled");
  }
  return control;
}

void ProblemUser::click(const QString& name) const {
  QWidget* control = usable(name);
  // A check box is only sensitive near its left end.
  QTest::mouseClick(control, Qt::LeftButton, {}, {8, control->height() / 2});
}

void ProblemUser::type(const QString& name, const QString& text) const {
  QWidget* control = usable(name);
  control->setFocus();
  QTest::keySequence(control, QKeySequence::SelectAll);
  QTest::keyClick(control, Qt::Key_Backspace);
  QTest::keyClicks(control, text);
}

void ProblemUser::choose(const QString& name, const QString& entry) const {
  auto* box = qobject_cast<QComboBox*>(usable(name));
  const int row = box->findText(entry);
  if (row < 0) {
    throw std::runtime_error(name.toStdString() + " does not offer " + entry.toStdString());
  }
  QTest::keyClick(box, Qt::Key_Space);
  QTest::keyClick(box->view(), Qt::Key_Home);
  for (int step = 0; step < row; ++step) {
    QTest::keyClick(box->view(), Qt::Key_Down);
  }
  QTest::keyClick(box->view(), Qt::Key_Return);
}

void ProblemUser::select(const std::string& row) const {
  auto* tree = qobject_cast<ProblemTree*>(usable("problem_tree"));
  if (tree->item_of(row) == nullptr) {
    throw std::runtime_error("the tree has no row " + row);
  }
  tree->scrollToItem(tree->item_of(row));
  QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                    tree->visualItemRect(tree->item_of(row)).center());
}

void ProblemUser::await_preview() const {
  const auto* preview = page.findChild<ProblemPreview*>();
  if (!QTest::qWaitFor([&] { return preview->is_current(); }, 120'000)) {
    throw std::runtime_error("the preview never came");
  }
}

QPoint ProblemUser::pixel_of(const geometry::Vector& point) const {
  await_preview();
  return canvas()->view().to_screen(point).toPoint();
}

void ProblemUser::click_at(const geometry::Vector& point) const {
  QTest::mouseClick(canvas(), Qt::LeftButton, {}, pixel_of(point));
}

void ProblemUser::drag(const geometry::Vector& from, const geometry::Vector& to,
                       bool release) const {
  const QPoint start = pixel_of(from);
  const QPoint end = pixel_of(to);
  QTest::mousePress(canvas(), Qt::LeftButton, {}, start);
  QTest::mouseMove(canvas(), (start + end) / 2);
  QTest::mouseMove(canvas(), end);
  if (release) {
    QTest::mouseRelease(canvas(), Qt::LeftButton, {}, end);
  }
}

}  // namespace ansatz::gui
