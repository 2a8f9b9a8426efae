// Trains a project in the window, and prints how long the window's thread was held up at most. A
// table of labels is kept sorted by loss meanwhile, and then sorted anew and scrolled.
// Usage: ansatz-benchmark-window PROJECT
#include <fmt/format.h>

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTableView>
#include <QThread>

#include "gui/labels/label_table.h"
#include "gui/shell/application.h"
#include "gui/shell/main_window.h"

namespace ansatz::gui {
namespace {

// With the painting that follows from it.
double milliseconds_of(const std::function<void()>& action) {
  QElapsedTimer timer;
  timer.start();
  action();
  QCoreApplication::processEvents();
  return timer.nsecsElapsed() / 1e6;
}

double longest_stall_until(const std::function<bool()>& done) {
  double longest = 0;
  while (!done()) {
    longest = std::max(longest, milliseconds_of([] {}));
    QThread::msleep(1);
  }
  return longest;
}

void measure_window(const std::filesystem::path& file) {
  MainWindow window;
  window.resize(1280, 720);
  window.show();
  window.document().reset(project::load_project(file), file);
  const Session& session = window.session();
  longest_stall_until([&] { return window.document().check_is_current() && !session.busy(); });
  if (!window.document().checked().job) {
    throw core::InputError(window.document().checked().diagnostics);
  }
  auto* const table = window.findChild<QTableView*>("labels_table");
  table->sortByColumn(LabelTable::loss_after, Qt::DescendingOrder);
  window.findChild<QAction*>("action_train")->trigger();
  longest_stall_until([&] { return session.busy(); });
  fmt::print("training: {:.0f} ms\n", longest_stall_until([&] { return !session.busy(); }));
  if (const int rows = table->model()->rowCount(); rows > 0) {
    fmt::print("sorting {} labels: {:.0f} ms\n", rows, milliseconds_of([&] {
                 table->sortByColumn(LabelTable::gradient_after, Qt::AscendingOrder);
               }));
    fmt::print("scrolling: {:.0f} ms\n",
               milliseconds_of([&] { table->verticalScrollBar()->setValue(rows / 2); }));
  }
}

}  // namespace
}  // namespace ansatz::gui

int main(int count, char** words) {
  const QApplication application(count, words);
  try {
    if (count != 2) {
      throw std::invalid_argument("usage: ansatz-benchmark-window PROJECT");
    }
    ansatz::gui::set_up_application();
    ansatz::gui::measure_window(words[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
