#include "gui/training/session.h"

#include "core/parallel.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/training/session_work.h"
#include "io/file.h"
#include "platform/process.h"
#include "run/label_training.h"
#include "run/reuse.h"

namespace ansatz::gui {
namespace {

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

}  // namespace

Session::Session(Document& document, QObject* parent) : QObject(parent), document_(document) {
  worker_.setMaxThreadCount(1);
  drain_timer_.setInterval(33);
  connect(&drain_timer_, &QTimer::timeout, this, &Session::drain);
  connect(&document, &Document::replaced, this, &Session::open_latest);
  connect(&document, &Document::run_moved, this,
          [this](const std::filesystem::path& from, const std::filesystem::path& to) {
            if (!current_.folder) {
              return;
            }
            // It may be a member of a sweep that has moved.
            std::filesystem::path& own = current_.folder->path;
            if (own == from || own.parent_path() == from) {
              own = own == from ? to : to / own.filename();
              emit run_changed();
            }
          });
}

Session::~Session() {
  abandon();
  worker_.waitForDone();
}

void Session::start() {
  start(document_.project());
}

void Session::start(const project::Project& project) {
  if (can_start()) {
    launch_training(run::next_run(document_.file()), false,
                    [project, base = document_.folder()] { return run::prepare(project, base); });
  }
}

void Session::resume() {
  if (can_resume()) {
    launch_training(
        *current_.folder, true,
        [project = document_.project(), folder = *current_.folder, base = document_.folder()] {
          return run::resumed_job(folder, project, base);
        });
  }
}

void Session::continue_for(double seconds) {
  if (can_resume()) {
    launch_training(*current_.folder, true, [folder = *current_.folder, seconds] {
      return run::continued_job(folder, seconds);
    });
  }
}

void Session::launch_training(const run::RunFolder& folder, bool resume,
                              const std::function<std::shared_ptr<const run::Job>()>& prepare) {
  document_.hold_run(folder.path);
  launch(Task::train, [=](Work& work) {
    std::shared_ptr<const run::Job> job;
    try {
      job = prepare();
    } catch (const run::Changed&) {
      work.post([](Session& session) { session.met_change_ = true; });
      throw;
    }
    if (!work.control.stopped()) {
      work.train(job, folder, {.resume = resume});
    }
  });
}

void Session::start_sweep(const std::shared_ptr<const run::SweepPlan>& plan) {
  launch_sweep(run::next_sweep(document_.file()), plan);
}

void Session::resume_sweep(const run::SweepFolder& sweep) {
  launch_sweep(sweep, nullptr);
}

void Session::launch_sweep(const run::SweepFolder& sweep,
                           const std::shared_ptr<const run::SweepPlan>& plan) {
  if (!can_start()) {
    return;
  }
  document_.hold_run(sweep.path);
  launch(Task::sweep, [sweep, plan, base = document_.folder()](Work& work) {
    if (plan) {
      run::create_sweep(sweep, *plan, base);
    }
    run::run_sweep(sweep, core::available_threads(), work.control,
                   std::bind_front(&Work::train, &work));
  });
}

void Session::step() {
  if (!can_start()) {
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
           Current stepped = Work::read_run(folder);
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
    const run::Watch watch = work.watched(solution->job);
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
  launch(Task::merge,
         [parts = std::array{*current_.folder, other}, job = current_.job, folder](Work& work) {
           run::merge_runs(parts, folder, work.watched(job));
           work.show(Work::read_run(folder));
         });
}

void Session::evaluate(const Samples& samples) {
  if ((!on_data() && !on_labels()) || !(can_evaluate() || evaluating())) {
    return;
  }
  launch(Task::evaluate, [solution = current_.solution, samples](Work& work) {
    const run::Watch watch = work.watched(solution->job);
    const auto on = [&](const auto& chosen) { return run::evaluate(*solution, chosen, watch); };
    const auto evaluated =
        std::make_shared<const Evaluated>(Evaluated{samples, std::visit(on, samples)});
    work.post([evaluated](Session& session) { session.current_.evaluated = evaluated; });
  });
}

void Session::open(const run::RunFolder& folder) {
  launch(Task::open, [folder](Work& work) { work.open(folder); });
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
  if (!busy() || task_ == Task::open || following() || work_->control.paused() == paused) {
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
  met_change_ = false;
  work_ = std::make_shared<Work>(*this, document_.project().training.bars);
  worker_.start([task, work = work_, body = std::move(body)] {
    platform::give_way();
    core::Diagnostics faults = faults_of([&] { body(*work); });
    // Only training has anything to lose, so the others may break off as they like.
    if (!trains(task) && work->control.stopped()) {
      faults.clear();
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
    const run::Watch watch = work.watched(solution->job);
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
