#include "gui/training/session.h"

#include "core/parallel.h"
#include "gui/common/document.h"
#include "gui/training/mailbox.h"
#include "io/file.h"
#include "multilabel/weights_file.h"
#include "run/history.h"
#include "run/label_training.h"

namespace ansatz::gui {
namespace {

Curves curves_of_run(const run::RunFolder& folder) {
  Curves curves;
  if (std::filesystem::exists(folder.history())) {
    run::read_history(folder, [&](const train::Record& record) { curves.append(record); });
  }
  return curves;
}

// Null for a run that ended before its first checkpoint.
std::shared_ptr<const run::Solution> solution_of_run(const run::RunFolder& folder) {
  if (!run::has_solution(folder)) {
    return nullptr;
  }
  return std::make_shared<const run::Solution>(run::load_solution(folder));
}

// Nothing if the project has changed too much to resume the run, or the run has no step left.
std::optional<run::Recording> step_on(const run::RunFolder& folder, const project::Project& project,
                                      const std::filesystem::path& base) {
  try {
    return run::step_job(run::resumed_job(folder, project, base), folder, true,
                         core::available_threads());
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

// Of the exception that is being handled.
core::Diagnostics faults_of_task() {
  try {
    throw;
  } catch (const core::Error& error) {
    return error.diagnostics();
  } catch (const std::bad_alloc&) {
    return {{.message = core::tr(
                 "out of memory; use fewer points, smaller batches or a smaller network")}};
  } catch (const std::exception& error) {
    return {{.message = core::Text::plain(error.what())}};
  }
}

}  // namespace

// One task, as the worker sees it. The worker touches the session only through post().
class Session::Work : public std::enable_shared_from_this<Work> {
 public:
  Work(Session& session, const train::BarOptions& bars) : session_(session), bars_(bars) {}

  // Runs `action` on the window's thread, unless the task has been abandoned by then.
  template <class Action>
  void post(Action action) {
    QMetaObject::invokeMethod(
        &session_,
        [self = shared_from_this(), action = std::move(action)]() mutable {
          if (self->session_.work_ == self) {
            action(self->session_);
          }
        },
        Qt::QueuedConnection);
  }

  void show(Current current) {
    post([current = std::move(current)](Session& session) mutable {
      session.current_ = std::move(current);
      session.progress_ = {};
      session.kept_bars_.clear();
      emit session.run_changed();
    });
  }

  // From here on the task is running, and what the returned observer hears reaches the window.
  Mailbox& watch(const std::shared_ptr<const run::Job>& job) {
    mailbox_ = std::make_shared<Mailbox>(job, bars_);
    post([mailbox = mailbox_](Session& session) {
      session.mailbox_ = mailbox;
      mailbox->set_paused(session.work_->control.paused());
      session.drain_timer_.start();
      emit session.state_changed();
    });
    return *mailbox_;
  }

  void train(const std::shared_ptr<const run::Job>& job, const run::RunFolder& folder,
             bool resuming) {
    show({.folder = folder, .job = job, .curves = resuming ? curves_of_run(folder) : Curves()});
    Mailbox& mailbox = watch(job);
    const run::TrainOptions options{.resume = resuming,
                                    .threads = core::available_threads(),
                                    .on_labels = [&](auto reports) { mailbox.on_labels(reports); }};
    try {
      const run::Summary summary = run::train_job(job, folder, options, mailbox, control);
      conclude(folder, summary, solution_of_run(folder));
    } catch (const std::exception&) {
      const train::Position position = mailbox.position();
      conclude(folder,
               {.status = run::Status::failed,
                .reason = faults_of_task().front().text(),
                .steps = position.step,
                .seconds = position.seconds},
               nullptr);
      throw;
    }
  }

  train::Control control;

 private:
  void conclude(const run::RunFolder& folder, const run::Summary& summary,
                const std::shared_ptr<const run::Solution>& solution) {
    std::optional<Curves> whole;
    if (mailbox_->overflowed()) {
      whole = curves_of_run(folder);
    }
    const bool checkpointed = run::has_solution(folder);
    post([summary, solution, checkpointed, whole = std::move(whole)](Session& session) mutable {
      session.drain();
      Current& current = session.current_;
      current.summary = summary;
      current.checkpointed = checkpointed;
      if (solution) {
        current.solution = solution;
      }
      if (whole) {
        current.curves = std::move(*whole);
      }
      emit session.run_changed();
    });
  }

  Session& session_;
  train::BarOptions bars_;
  std::shared_ptr<Mailbox> mailbox_;
};

Session::Session(Document& document, QObject* parent) : QObject(parent), document_(document) {
  worker_.setMaxThreadCount(1);
  drain_timer_.setInterval(33);
  connect(&drain_timer_, &QTimer::timeout, this, &Session::drain);
  connect(&document, &Document::replaced, this, &Session::open_latest);
  connect(&document, &Document::run_moved, this,
          [this](const std::filesystem::path& from, const std::filesystem::path& to) {
            if (current_.folder && current_.folder->path == from) {
              current_.folder = run::RunFolder{to};
              emit run_changed();
            }
          });
}

Session::~Session() {
  abandon();
  worker_.waitForDone();
}

void Session::start() {
  if (busy()) {
    return;
  }
  const run::RunFolder folder = run::next_run(document_.file());
  document_.hold_run(folder.path);
  launch(Task::train,
         [project = document_.project(), folder, base = document_.folder()](Work& work) {
           const auto job = run::prepare(project, base);
           if (!work.control.stopped()) {
             work.train(job, folder, false);
           }
         });
}

void Session::resume() {
  if (!can_resume()) {
    return;
  }
  document_.hold_run(current_.folder->path);
  launch(Task::train, [project = document_.project(), folder = *current_.folder,
                       base = document_.folder()](Work& work) {
    const auto job = run::resumed_job(folder, project, base);
    if (!work.control.stopped()) {
      work.train(job, folder, true);
    }
  });
}

void Session::step() {
  if (busy()) {
    return;
  }
  const run::RunFolder fresh = run::next_run(document_.file());
  const std::optional<run::RunFolder> begun =
      can_resume() && on_data() ? current_.folder : std::nullopt;
  document_.hold_run(fresh.path);
  if (begun) {
    document_.hold_run(begun->path);
  }
  launch(Task::step,
         [project = document_.project(), fresh, begun, base = document_.folder()](Work& work) {
           std::optional<run::Recording> recording;
           if (begun) {
             recording = step_on(*begun, project, base);
           }
           const run::RunFolder& folder = recording ? *begun : fresh;
           if (!recording) {
             const auto job = run::prepare(project, base);
             if (work.control.stopped()) {
               return;
             }
             recording = run::step_job(job, fresh, false, core::available_threads());
           }
           Current stepped = read_run(folder);
           stepped.recording = std::make_shared<const run::Recording>(std::move(*recording));
           work.show(std::move(stepped));
         });
}

void Session::validate() {
  launch_measure(Task::validate, data::Part::validation);
}

void Session::test() {
  launch_measure(Task::test, data::Part::test);
}

void Session::predict(const std::optional<std::filesystem::path>& input,
                      const std::optional<std::filesystem::path>& output) {
  if (!can_evaluate()) {
    return;
  }
  launch(Task::predict, [solution = current_.solution, input, output](Work& work) {
    const run::Watch watch{work.watch(solution->job), work.control, core::available_threads()};
    const auto table = std::make_shared<const io::Table>(
        solution->labels ? io::Table() : run::predict(*solution, input, watch));
    const std::string ranked =
        solution->labels ? run::prediction_text(*solution, input, watch) : "";
    if (work.control.stopped()) {
      return;
    }
    if (output) {
      io::write_file(*output, solution->labels ? ranked : io::csv_text(*table));
    }
    work.post([table](Session& session) { session.prediction_ = table; });
  });
}

void Session::merge(const run::RunFolder& other) {
  if (!can_evaluate()) {
    return;
  }
  const run::RunFolder folder = run::next_run(document_.file());
  document_.hold_run(folder.path);
  launch(Task::merge, [parts = std::array{*current_.folder, other}, job = current_.job,
                       folder](Work& work) {
    run::merge_runs(parts, folder, {work.watch(job), work.control, core::available_threads()});
    work.show(read_run(folder));
  });
}

void Session::evaluate(const Samples& samples) {
  if ((!on_data() && !on_labels()) || !(can_evaluate() || evaluating())) {
    return;
  }
  launch(Task::evaluate, [solution = current_.solution, samples](Work& work) {
    const run::Watch watch{work.watch(solution->job), work.control, core::available_threads()};
    const auto on = [&](const auto& chosen) { return run::evaluate(*solution, chosen, watch); };
    const auto evaluated =
        std::make_shared<const Evaluated>(Evaluated{samples, std::visit(on, samples)});
    work.post([evaluated](Session& session) { session.current_.evaluated = evaluated; });
  });
}

Session::Current Session::read_run(const run::RunFolder& folder) {
  Current read{.folder = folder, .summary = run::read_summary(folder)};
  read.solution = solution_of_run(folder);
  read.checkpointed = read.solution != nullptr;
  read.job = read.solution ? read.solution->job : run::load_job(folder);
  read.curves = curves_of_run(folder);
  if (read.solution && read.solution->labels) {
    read.labels = read.solution->labels->reports();
  }
  return read;
}

void Session::open(const run::RunFolder& folder) {
  launch(Task::open, [folder](Work& work) {
    Current opened = read_run(folder);
    if (!work.control.stopped()) {
      work.show(std::move(opened));
    }
  });
}

void Session::clear() {
  abandon();
  current_ = {};
  progress_ = {};
  kept_bars_.clear();
  emit run_changed();
  emit state_changed();
}

void Session::set_paused(bool paused) {
  if (!busy() || task_ == Task::open || work_->control.paused() == paused) {
    return;
  }
  work_->control.set_paused(paused);
  if (mailbox_) {
    mailbox_->set_paused(paused);
  }
  emit state_changed();
}

void Session::stop() {
  if (!busy()) {
    return;
  }
  work_->control.stop();
  if (mailbox_) {
    mailbox_->set_paused(false);
  }
  emit state_changed();
}

Session::State Session::state() const {
  if (!busy()) {
    return State::idle;
  }
  if (work_->control.stopped()) {
    return State::stopping;
  }
  if (work_->control.paused()) {
    return State::paused;
  }
  return mailbox_ ? State::running : State::preparing;
}

void Session::launch(Task task, std::function<void(Work&)> body) {
  abandon();
  task_ = task;
  work_ = std::make_shared<Work>(*this, document_.project().training.bars);
  worker_.start([task, work = work_, body = std::move(body)] {
    core::Diagnostics faults;
    try {
      body(*work);
    } catch (const std::exception&) {
      // Only training has anything to lose, so the others may break off as they like.
      if (task == Task::train || task == Task::step || !work->control.stopped()) {
        faults = faults_of_task();
      }
    }
    work->post([faults](Session& session) { session.end(faults); });
  });
  emit state_changed();
}

void Session::launch_measure(Task task, data::Part part) {
  if (!can_evaluate()) {
    return;
  }
  launch(task, [solution = current_.solution, part](Work& work) {
    const run::Watch watch{work.watch(solution->job), work.control, core::available_threads()};
    const core::Named<double> metrics = run::measure(*solution, part, watch);
    work.post([metrics](Session& session) { session.measured_ = metrics; });
  });
}

void Session::open_latest() {
  clear();
  const std::vector<run::RunFolder> runs = run::list_runs(document_.file());
  if (!runs.empty()) {
    open(runs.back());
  }
}

void Session::abandon() {
  if (work_) {
    work_->control.stop();
  }
  work_.reset();
  mailbox_.reset();
  drain_timer_.stop();
  measured_.clear();
  prediction_.reset();
}

void Session::drain() {
  Mailbox::Delivery delivery = mailbox_->take();
  for (const train::Record& record : delivery.records) {
    current_.curves.append(record);
  }
  std::ranges::copy(delivery.labels, std::back_inserter(current_.labels));
  if (delivery.solution) {
    current_.solution = std::move(delivery.solution);
  }
  progress_ = std::move(delivery.progress);
  std::ranges::move(delivery.kept, std::back_inserter(kept_bars_));
  while (kept_bars_.size() > train::Progress::max_kept) {
    kept_bars_.pop_front();
  }
}

void Session::end(core::Diagnostics faults) {
  if (mailbox_) {
    mailbox_->finish();
    drain();
  }
  // Convergence and early stopping end a run before its budgets do.
  if (progress_.run && current_.summary &&
      (current_.summary->status == run::Status::finished ||
       current_.summary->status == run::Status::time_limit)) {
    progress_.run->position.fraction = 1;
  }
  drain_timer_.stop();
  mailbox_.reset();
  work_.reset();
  try {
    document_.release_runs();
  } catch (const core::Error& error) {
    std::ranges::copy(error.diagnostics(), std::back_inserter(faults));
  }
  const Task ended = task_;  // a slot may start the next
  emit state_changed();
  if (faults.empty()) {
    emit finished(ended);
  } else {
    emit failed(faults);
  }
}

}  // namespace ansatz::gui
