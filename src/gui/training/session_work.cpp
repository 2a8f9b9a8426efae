#include "gui/training/session_work.h"

#include "core/parallel.h"
#include "gui/common/text.h"
#include "multilabel/weights_file.h"
#include "run/history.h"
#include "run/live.h"

namespace ansatz::gui {
namespace {

// Returns the bytes that were read.
std::uintmax_t read_curves(const run::RunFolder& folder, Curves& curves) {
  return run::read_history(folder, [&](const train::Record& record) { curves.append(record); });
}

// Null for a run that ended before its first checkpoint.
std::shared_ptr<const run::Solution> solution_of_run(const run::RunFolder& folder) {
  if (!run::has_solution(folder)) {
    return nullptr;
  }
  return std::make_shared<const run::Solution>(run::load_solution(folder));
}

}  // namespace

Session::Current Session::Work::read_run(const run::RunFolder& folder, bool with_weights) {
  const run::Summary summary = run::read_summary(folder);
  Current read{.folder = folder, .summary = summary};
  // A member of a sweep may have failed before it had a job.
  if (summary.status == run::Status::failed && !exists(folder.project())) {
    return read;
  }
  read.solution = with_weights ? solution_of_run(folder) : nullptr;
  read.checkpointed = run::has_solution(folder);
  read.job = read.solution ? read.solution->job : run::load_job(folder);
  read_curves(folder, read.curves);
  if (read.solution && read.solution->labels) {
    read.labels = read.solution->labels->reports();
  }
  return read;
}

void Session::Work::show(Current current) {
  post([current = std::move(current)](Session& session) mutable {
    session.current_ = std::move(current);
    session.mailbox_.reset();
    session.drain_timer_.stop();
    session.progress_ = {};
    session.kept_bars_.clear();
    emit session.run_changed();
  });
}

Mailbox& Session::Work::watch(const std::shared_ptr<const run::Job>& job) {
  mailbox_ = std::make_shared<Mailbox>(job, bars_);
  post([mailbox = mailbox_](Session& session) {
    session.mailbox_ = mailbox;
    mailbox->set_paused(session.work_->control.paused());
    session.drain_timer_.start();
    emit session.state_changed();
  });
  return *mailbox_;
}

run::Watch Session::Work::watched(const std::shared_ptr<const run::Job>& job) {
  return {watch(job), control, core::available_threads()};
}

run::Summary Session::Work::train(const std::shared_ptr<const run::Job>& job,
                                  const run::RunFolder& folder, run::TrainOptions options) {
  Current begun{.folder = folder, .job = job};
  if (options.resume) {
    read_curves(folder, begun.curves);
  }
  show(std::move(begun));
  Mailbox& mailbox = watch(job);
  options.threads = core::available_threads();
  options.on_labels = [&](auto reports) { mailbox.on_labels(reports); };
  try {
    run::Summary summary = run::train_job(job, folder, options, mailbox, control);
    conclude(folder, summary, solution_of_run(folder));
    return summary;
  } catch (const std::exception&) {
    const train::Position position = mailbox.position();
    conclude(folder,
             {.status = run::Status::failed,
              .reason = faults_of([] { throw; }).front().text(),
              .steps = position.step,
              .seconds = position.seconds},
             nullptr);
    throw;
  }
}

void Session::Work::open(const run::RunFolder& folder) {
  bool followed = false;
  if (run::is_live(folder)) {
    const std::shared_ptr<const run::Job> job = run::load_job(folder);
    Current live{.folder = folder, .job = job};
    const std::uintmax_t bytes = read_curves(folder, live.curves);
    post([](Session& session) { session.task_ = Task::follow; });
    show(std::move(live));
    Mailbox& mailbox = watch(job);
    run::follow_run(
        folder, *job, bytes, mailbox, [&](auto reports) { mailbox.on_labels(reports); }, control);
    followed = true;
  }
  const auto read_and_show = [&](bool with_weights) {
    Current opened = read_run(folder, with_weights);
    if (followed || !control.stopped()) {
      show(std::move(opened));
    }
  };
  try {
    read_and_show(true);
  } catch (const core::InputError&) {
    // Damaged weights leave the curves, and resuming trains lost labels again.
    read_and_show(false);
    throw;
  }
}

void Session::Work::conclude(const run::RunFolder& folder, const run::Summary& summary,
                             const std::shared_ptr<const run::Solution>& solution) {
  std::optional<Curves> whole;
  if (mailbox_->overflowed()) {
    read_curves(folder, whole.emplace());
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

}  // namespace ansatz::gui
