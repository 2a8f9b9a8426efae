// The current run and the worker thread that trains, loads and evaluates it. Signals tell of its
// life cycle only: views of the curves, bars and live solution read them on a timer of their own.
// It keeps in step with the document: a replaced project's latest run is opened, a run is held
// while it trains, and one that moves with its project is followed.
#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <variant>

#include "gui/training/curves.h"
#include "multilabel/label.h"
#include "run/evaluation.h"
#include "run/recording.h"
#include "run/sweep.h"
#include "train/progress.h"

namespace ansatz::gui {

class Document;
class Mailbox;

// What a model was evaluated on: a split, or else files as data::load_like() takes them.
using Samples = std::variant<data::Part, std::vector<std::filesystem::path>>;

struct Evaluated {
  Samples samples;
  run::Evaluation evaluation;
};

class Session final : public QObject {
  Q_OBJECT

 public:
  enum class Task { train, step, sweep, open, follow, validate, test, evaluate, predict, merge };
  Q_ENUM(Task)

  // `preparing`: the project is being compiled, or a run read.
  enum class State { idle, preparing, running, paused, stopping };
  Q_ENUM(State)

  explicit Session(Document& document, QObject* parent = nullptr);
  // Stops the task and waits for it, so that a run's checkpoint and summary are written.
  ~Session() override;

  // Trains the project as it is now into a new run. If it has faults, the current run stays.
  // The tasks down to merge() do nothing while another is in progress, but training takes over
  // from following.
  void start();
  // The same for another project in the document's folder.
  void start(const project::Project& project);
  // Each member becomes the current run in its turn.
  void start_sweep(const std::shared_ptr<const run::SweepPlan>& plan);
  void resume_sweep(const run::SweepFolder& sweep);
  // Trains the current run on with its own settings.
  void continue_for(double seconds);
  // Trains the current run on from its last checkpoint, with the project's present budgets.
  void resume();
  // Trains one batch of a project on data, and fills recording(). The current run goes on if it can
  // be resumed and has steps left; otherwise a new one begins.
  void step();
  // These need a solution(), and fill measured().
  void validate();
  void test();
  // Fills prediction() for the rows of `input`, or else for the predict split. Writes it
  // too, if there is an `output`. A multi-label run's is only written, and its table is empty.
  void predict(const std::optional<std::filesystem::path>& input = {},
               const std::optional<std::filesystem::path>& output = {});

  // Makes a new run of the labels of the current one and another, and opens it.
  void merge(const run::RunFolder& other);

  // Fills evaluated() for a run on data or labels. It takes over from another evaluation.
  void evaluate(const Samples& samples);

  // These three stop a task in progress, which then ends unannounced. A run that another process
  // trains is followed.
  void open(const run::RunFolder& folder);
  void open_latest();
  void clear();

  void set_paused(bool paused);
  void stop();

  [[nodiscard]] State state() const;
  [[nodiscard]] bool busy() const { return work_ != nullptr; }
  // The task in progress, or else the latest.
  [[nodiscard]] Task task() const { return task_; }
  [[nodiscard]] bool training() const { return busy() && trains(task_); }
  [[nodiscard]] bool following() const { return busy() && task_ == Task::follow; }
  // The current run is being trained, here or elsewhere.
  [[nodiscard]] bool live() const { return training() || following(); }
  [[nodiscard]] bool can_start() const { return !busy() || following(); }
  [[nodiscard]] bool evaluating() const { return busy() && task_ == Task::evaluate; }
  [[nodiscard]] bool can_resume() const { return !busy() && current_.checkpointed; }
  [[nodiscard]] bool can_evaluate() const { return !busy() && current_.solution != nullptr; }

  // The latest task could not resume the run, since the project or its data have changed.
  [[nodiscard]] bool met_change() const { return met_change_; }

  // The current run. All are empty if there is none, and the summary also while it trains.
  [[nodiscard]] const std::optional<run::RunFolder>& folder() const { return current_.folder; }
  [[nodiscard]] const std::shared_ptr<const run::Job>& job() const { return current_.job; }
  [[nodiscard]] const std::optional<run::Summary>& summary() const { return current_.summary; }
  // The latest snapshot during training, and afterwards the run's result. Each is a new pointer.
  [[nodiscard]] const std::shared_ptr<const run::Solution>& solution() const {
    return current_.solution;
  }
  [[nodiscard]] const Curves& curves() const { return current_.curves; }
  [[nodiscard]] bool on_data() const { return current_.job && current_.job->encoding; }
  [[nodiscard]] bool on_labels() const { return current_.job && current_.job->label_encoding; }
  // Of a multi-label run. They only grow while job() stays the same.
  [[nodiscard]] const std::vector<multilabel::LabelReport>& labels() const {
    return current_.labels;
  }
  // Of the step that made the run what it is; null after any other change.
  [[nodiscard]] const std::shared_ptr<const run::Recording>& recording() const {
    return current_.recording;
  }
  // The latest evaluation of solution() that ran to its end.
  [[nodiscard]] const std::shared_ptr<const Evaluated>& evaluated() const {
    return current_.evaluated;
  }

  [[nodiscard]] const train::ProgressState& progress() const { return progress_; }
  // Finished bars that stay on show, oldest first; at most Progress::max_kept.
  [[nodiscard]] const std::deque<train::Bar>& kept_bars() const { return kept_bars_; }

  // What the latest task gave, if it was a validation, test or prediction that ran to its end.
  [[nodiscard]] const core::Named<double>& measured() const { return measured_; }
  [[nodiscard]] const std::shared_ptr<const io::Table>& prediction() const { return prediction_; }

 signals:
  void state_changed();
  // The current run is another or none, or has begun or ceased to train.
  void run_changed();
  // A task has ended with one of these two, and the session is idle. A stopped task has finished,
  // and so has a run that a NaN ended: its summary says so.
  void finished(ansatz::gui::Session::Task task);
  void failed(const ansatz::core::Diagnostics& diagnostics);

 private:
  struct Current {
    std::optional<run::RunFolder> folder;
    std::shared_ptr<const run::Job> job;
    std::optional<run::Summary> summary;
    std::shared_ptr<const run::Solution> solution;
    Curves curves;
    bool checkpointed = false;
    std::shared_ptr<const run::Recording> recording;
    std::shared_ptr<const Evaluated> evaluated;
    std::vector<multilabel::LabelReport> labels;
  };
  class Work;

  static bool trains(Task task) {
    return task == Task::train || task == Task::step || task == Task::sweep;
  }
  void launch_training(const run::RunFolder& folder, bool resume,
                       const std::function<std::shared_ptr<const run::Job>()>& prepare);
  void launch_sweep(const run::SweepFolder& sweep,
                    const std::shared_ptr<const run::SweepPlan>& plan);
  void launch(Task task, std::function<void(Work&)> body);
  void launch_measure(Task task, data::Part part);
  void abandon();
  void drain();
  void end(core::Diagnostics faults);

  Document& document_;
  Current current_;
  train::ProgressState progress_;
  std::deque<train::Bar> kept_bars_;
  core::Named<double> measured_;
  std::shared_ptr<const io::Table> prediction_;

  Task task_ = Task::open;
  bool met_change_ = false;
  std::shared_ptr<Work> work_;
  std::shared_ptr<Mailbox> mailbox_;
  QTimer drain_timer_;
  QThreadPool worker_;  // of one thread, so that a task waits for an abandoned one to end
};

}  // namespace ansatz::gui
