// How quickly the window starts and answers, and what it costs the training.
// Usage: ansatz-benchmark-window [--stalls | --speed | PROJECT]
//
// With a project, it only trains that and prints the longest stall. A table of labels is kept
// sorted by loss meanwhile, and then sorted anew and scrolled.
#include <fmt/format.h>

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

#include "gui/common/text.h"
#include "gui/labels/label_table.h"
#include "gui/shell/application.h"
#include "gui/shell/examples.h"
#include "gui/shell/main_window.h"
#include "project/settings.h"

namespace ansatz::gui {
namespace {

// With the painting that follows from it.
double milliseconds_of(const std::function<void()>& action) {
  QElapsedTimer timer;
  timer.start();
  action();
  QCoreApplication::processEvents();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double longest_stall_until(const std::function<bool()>& done) {
  double longest = 0;
  while (!done()) {
    longest = std::max(longest, milliseconds_of([] {}));
    QThread::msleep(1);
  }
  return longest;
}

double longest_stall_after(const std::function<void()>& action, int milliseconds) {
  const double first = milliseconds_of(action);
  const QDeadlineTimer end(milliseconds);
  return std::max(first, longest_stall_until([&] { return end.hasExpired(); }));
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

struct OpenWindow {
  MainWindow window;
  Session& session = window.session();

  explicit OpenWindow(const std::filesystem::path& file) {
    window.resize(1280, 720);
    window.show();
    window.document().reset(project::load_project(file), file);
    longest_stall_until([&] { return window.document().check_is_current() && !session.busy(); });
    if (!window.document().checked().job) {
      throw core::InputError(window.document().checked().diagnostics);
    }
  }

  // Returns the longest stall until it runs.
  double begin(const char* action) {
    const double first = milliseconds_of([&] { window.findChild<QAction*>(action)->trigger(); });
    return std::max(
        first, longest_stall_until([&] { return session.state() == Session::State::running; }));
  }

  // Visits every page while it trains, compares all runs, and stops.
  void tour(const char* title, const char* action) {
    fmt::print("{}: start {:.0f}", title, begin(action));
    for (const QString step : {"training", "problem", "model", "results", "sweeps", "runs"}) {
      auto* button = window.findChild<QAbstractButton*>("step_" + step);
      fmt::print(", {} {:.0f}", to_std(step), longest_stall_after([&] { button->click(); }, 2500));
    }
    auto* runs = window.findChild<QTableView*>("runs_table");
    fmt::print(", comparing {:.0f}", longest_stall_after([&] { runs->selectAll(); }, 2500));
    fmt::print(", sorting {:.0f}",
               longest_stall_after([&] { runs->sortByColumn(5, Qt::AscendingOrder); }, 500));
    if (!session.training()) {
      throw std::logic_error("the run ended too soon");
    }
    session.stop();
    fmt::print(", stop {:.0f} ms\n", longest_stall_until([&] { return !session.busy(); }));
  }
};

void measure_project(const std::filesystem::path& file) {
  OpenWindow open(file);
  auto* const table = open.window.findChild<QTableView*>("labels_table");
  table->sortByColumn(LabelTable::loss_after, Qt::DescendingOrder);
  open.begin("action_train");
  fmt::print("training: {:.0f} ms\n", longest_stall_until([&] { return !open.session.busy(); }));
  if (const int rows = table->model()->rowCount(); rows > 0) {
    fmt::print(
        "sorting {} labels: {:.0f} ms\n", rows,
        longest_stall_after(
            [&] { table->sortByColumn(LabelTable::gradient_after, Qt::AscendingOrder); }, 1000));
    fmt::print("scrolling: {:.0f} ms\n",
               milliseconds_of([&] { table->verticalScrollBar()->setValue(rows / 2); }));
  }
}

class FirstPaint final : public QObject {
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Paint) {
      QTimer::singleShot(0, [] { std::_Exit(0); });
    }
    return false;
  }
};

// What the program does, up to the end of its first painting.
void launch() {
  FirstPaint watch;
  MainWindow window;
  window.installEventFilter(&watch);
  window.show();
  QApplication::exec();
}

void measure_launch() {
  std::vector<double> times(7);
  for (double& time : times) {
    time = milliseconds_of(
        [] { QProcess::execute(QCoreApplication::applicationFilePath(), {"--launch"}); });
  }
  fmt::print("launch: median {:.0f} ms, at most {:.0f} ms\n", median_of(times),
             std::ranges::max(times));
}

class Scenes {
 public:
  void a_million_steps() {
    const auto file = saved("long", "oscillator", {.layers = 1, .width = 4}, 1'000'000,
                            {"training.log_every=1", "training.validation.every=1000",
                             R"(problem.domains.0.sampling={"type": "grid", "points": 20})"});
    train_in_terminal(file);
    project::Project longer = project::load_project(file);
    longer.training.stages->front().steps = endless;
    project::save_project(longer, file);
    OpenWindow(file).tour("a million logged steps", "action_resume");
  }

  void two_hundred_runs() {
    const auto file = saved("many", "burgers", {}, 2000, {"training.log_every=1"});
    const run::RunFolder first = train_in_terminal(file);
    for (int copy = 1; copy < 200; ++copy) {
      std::filesystem::copy(first.path, run::next_run(file).path,
                            std::filesystem::copy_options::recursive);
    }
    OpenWindow(saved("many", "burgers", {}, endless)).tour("200 runs", "action_train");
  }

  void three_hundred_nodes() {
    OpenWindow(saved("deep", "burgers", {.layers = 297, .width = 8}, endless))
        .tour("300 nodes", "action_train");
  }

  // The two take turns, so that both meet the same moods of the machine.
  void speed(const QString& example, const model::PlainNetwork& network, std::int64_t steps) {
    const auto file = saved("speed", example, network, steps);
    std::vector<double> ratios(5);
    for (double& ratio : ratios) {
      const double alone = run::read_summary(train_in_terminal(file)).seconds;
      OpenWindow open(file);
      QEventLoop loop;
      QObject::connect(&open.session, &Session::finished, &loop, &QEventLoop::quit);
      open.begin("action_train");
      loop.exec();
      ratio = 100 * alone / open.session.summary().value().seconds;
    }
    fmt::print("{}, {} x {}: median {:.0f}% of the command line's speed, from {:.0f} to {:.0f}\n",
               to_std(example), network.layers, network.width, median_of(ratios),
               std::ranges::min(ratios), std::ranges::max(ratios));
  }

 private:
  static constexpr std::int64_t endless = 1'000'000'000;

  // The example with a network of its own, and so many steps of Adam.
  std::filesystem::path saved(const std::string& name, const QString& example,
                              const model::PlainNetwork& network, std::int64_t steps,
                              const std::vector<std::string>& settings = {}) {
    project::Project project = load_example(example);
    project.model = model::plain_graph(network);
    project.training = {.stages = {{{.optimizer = optim::Optimizer("adam"), .steps = steps}}}};
    for (const std::string& setting : settings) {
      project::apply_setting(project, setting);
    }
    std::filesystem::path file = to_path(folder_.path()) / (name + ".ansatz");
    project::save_project(project, file);
    return file;
  }

  static run::RunFolder train_in_terminal(const std::filesystem::path& file) {
    QProcess trainer;
    trainer.start(ANSATZ_CLI, {"train", to_qt(file)});
    if (!trainer.waitForFinished(-1) || trainer.exitCode() != 0) {
      throw std::runtime_error(trainer.readAllStandardError().toStdString());
    }
    return run::list_runs(file).back();
  }

  QTemporaryDir folder_;
};

void measure_stalls() {
  Scenes scenes;
  scenes.a_million_steps();
  scenes.two_hundred_runs();
  scenes.three_hundred_nodes();
}

void measure_speed() {
  Scenes scenes;
  scenes.speed("burgers", {.layers = 3, .width = 20}, 5000);
  scenes.speed("poisson", {.layers = 4, .width = 64}, 1000);
}

}  // namespace
}  // namespace ansatz::gui

int main(int count, char** words) {
  using namespace ansatz::gui;
  const QApplication application(count, words);
  try {
    set_up_application();
    const std::string_view choice = count > 1 ? words[1] : "";
    if (choice.empty()) {
      measure_launch();
      measure_stalls();
      measure_speed();
    } else if (choice == "--stalls") {
      measure_stalls();
    } else if (choice == "--speed") {
      measure_speed();
    } else if (choice == "--launch") {
      launch();
    } else {
      measure_project(words[1]);
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
