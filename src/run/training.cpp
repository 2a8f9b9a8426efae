#include "run/training.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/file.h"
#include "io/folder_lock.h"
#include "kernels/targets.h"
#include "run/assessment.h"
#include "run/checkpoint.h"
#include "run/history.h"
#include "run/label_training.h"
#include "run/live.h"
#include "run/run_log.h"
#include "run/snapshot.h"
#include "run/trainee.h"
#include "train/trainer.h"

namespace ansatz::run {
namespace {

// One sitting of a run: from its start or a checkpoint, to the next end. Of a team, only the
// leader has the files open.
class Sitting final : private train::Keeper, private train::Observer {
 public:
  Sitting(const std::shared_ptr<const Job>& job, RunFolder run, const TrainOptions& options,
          train::Observer& observer, const train::Control& control)
      : job_(job),
        settings_(job->project.training),
        run_(std::move(run)),
        observer_(observer),
        timer_(control, options.started, options.limit(settings_.seconds), *options.team),
        trainee_(trainee_of(*job, compute_for(
                                      *job, options.threads, [this] { return timer_.interrupt(); },
                                      *options.team))),
        task_(trainee_->task()),
        trainer_(task_, settings_, timer_, *this, *this) {
    const bool leads = options.team->leads();
    std::uintmax_t history_bytes = 0;
    if (leads && !options.resume) {
      create_run(*job, run_);
    }
    if (leads) {
      lock_.emplace(run_.path);
    }
    // A run that was killed before its first checkpoint starts again.
    if (options.resume && has_solution(run_)) {
      SoundCheckpoint found = read_sound_checkpoint(run_);
      sync(found.arrays, core::Archive::Direction::restore, history_bytes);
      damage_ = found.warning;
    }
    earlier_seconds_ = trainer_.state().seconds;
    options.team->sum({});  // all have read what the leader is about to replace
    if (leads) {
      open_files(options, history_bytes);
    }
  }

  Summary run() {
    const std::int64_t before = trainer_.state().steps;
    try {
      return train_to_the_end();
    } catch (const core::InputError&) {
      throw;
    } catch (const core::Error& fault) {
      if (!leads() || trainer_.state().steps == before) {
        throw;
      }
      rescue(fault);
    }
  }

  Recording step() {
    const std::int64_t before = trainer_.state().steps;
    const train::Outcome outcome = trainer_.run(true);
    if (trainer_.state().steps == before && outcome.ending != train::Ending::failed) {
      throw core::InputError(core::tr("the run has no step left: %1").with(outcome.reason));
    }
    save_state();
    const Summary summary = conclude(outcome, summary_at(trainer_.state().point));
    if (summary.status == Status::failed) {
      throw core::Error(core::tr("the run failed: %1").with(summary.reason));
    }
    Recording recording = trainee_->recording();
    recording.step = summary.steps;
    return recording;
  }

 private:
  [[nodiscard]] bool leads() const { return lock_.has_value(); }

  Summary train_to_the_end() {
    const train::Outcome outcome = trainer_.run();
    timer_.begin_closing();
    save_state();
    Summary summary = summary_at(trainer_.state().point);
    try {
      close(summary);
    } catch (const problem::Interrupted&) {
      if (leads()) {
        log_->warning(core::tr("there was no time for all metrics; test the run to get them"));
      }
    }
    return conclude(outcome, std::move(summary));
  }

  void open_files(const TrainOptions& options, std::uintmax_t history_bytes) {
    if (options.resume) {
      io::remove_temporaries(run_.path);
      project::save_project(job_->project, run_.project());
    }
    live_.emplace(run_);
    history_.emplace(run_, legend_of(*job_), history_bytes);
    log_.emplace(run_);
    if (!damage_.empty()) {
      log_->warning(damage_);
    }
    const core::Text rows =
        job_->encoding ? core::tr("%1 training samples") : core::tr("%1 training points");
    log((options.resume ? core::tr("resuming at step %1: %2 parameters, %3, %4 threads, %5")
                        : core::tr("training: %2 parameters, %3, %4 threads, %5"))
            .with(trainer_.state().steps, job_->network.parameter_count,
                  rows.with(task_.rows()[data::Part::train]), options.thread_count(),
                  kernels::current_target()));
  }

  Summary conclude(const train::Outcome& outcome, Summary summary) {
    if (summary.status == Status::running || outcome.ending == train::Ending::failed) {
      constexpr std::array statuses{Status::finished, Status::time_limit, Status::stopped,
                                    Status::failed};
      summary.status = statuses.at(static_cast<std::size_t>(outcome.ending));
      summary.reason = outcome.reason;
    }
    summary.seconds = earlier_seconds_ + timer_.elapsed();
    if (leads()) {
      history_->flush();
      write_summary(run_, summary);
      report(summary);
    }
    return summary;
  }

  void on_position(const train::Position& position) override {
    position_ = position;
    observer_.on_position(position);
  }
  void on_pass_start(const train::Pass& pass) override { observer_.on_pass_start(pass); }
  void on_batch(const train::Pass& pass) override { observer_.on_batch(pass); }
  void on_pass_end(const train::Pass& pass) override { observer_.on_pass_end(pass); }
  void on_snapshot(const train::Snapshot& snapshot) override {
    observer_.on_snapshot(snapshot);
    if (leads() && live_->due()) {
      history_->flush();
      live_->write(position_, snapshot);
    }
  }
  void on_record(const train::Record& record) override {
    if (leads()) {
      history_->append(record);
    }
    observer_.on_record(record);
  }

  void log(const core::Text& line) override {
    if (leads()) {
      log_->info(line);
    }
  }

  void checkpoint() override {
    if (leads()) {
      save_state();
      write_summary(run_, summary_at(trainer_.state().point));
    }
  }

  void sync(core::Arrays& arrays, core::Archive::Direction direction,
            std::uintmax_t& history_bytes) {
    core::Archive archive = core::Archive(arrays, direction).section("state");
    trainer_.sync(archive);
    archive.sync("history_bytes", history_bytes);
  }

  core::Arrays state_arrays(std::uintmax_t history_bytes) {
    core::Arrays arrays = arrays_of(trainer_.snapshot_of(trainer_.state().point));
    sync(arrays, core::Archive::Direction::save, history_bytes);
    return arrays;
  }

  // Saves what was trained as a run of its own on another disk, and adds where to the fault.
  [[noreturn]] void rescue(const core::Error& fault) {
    const train::State& state = trainer_.state();
    observer_.on_snapshot(trainer_.snapshot_of(state.point));
    core::Diagnostics faults = fault.diagnostics();
    try {
      const RunFolder spare{
          next_numbered(std::filesystem::temp_directory_path(), "ansatz-rescued-")};
      create_run(*job_, spare);
      write_checkpoint(spare.last(), state_arrays(0));
      write_checkpoint(spare.best(),
                       arrays_of(trainer_.snapshot_of(
                           state.best.point.empty() ? state.point : state.best.point)));
      Summary summary = summary_at(state.point);
      summary.status = Status::stopped;
      summary.reason = faults.front().text();
      write_summary(spare, summary);
      faults.push_back({io::file_place(spare.path),
                        core::tr("the run is saved here instead, and can be moved and resumed")});
    } catch (const std::exception&) {
      throw fault;
    }
    throw core::Error(faults);
  }

  void save_state() {
    if (!leads()) {
      return;
    }
    const train::State& state = trainer_.state();
    const std::uintmax_t history_bytes = history_->flush();
    io::sync_file(run_.history());
    write_state(run_, state_arrays(history_bytes), std::exchange(damage_, {}).empty());
    save_best(state.best.point.empty() ? state.point : state.best.point);
  }

  void save_best(const std::vector<double>& point) const {
    if (leads()) {
      write_checkpoint(run_.best(), arrays_of(trainer_.snapshot_of(point)));
    }
  }

  [[nodiscard]] Summary summary_at(const std::vector<double>& point) {
    const train::State& state = trainer_.state();
    return {.steps = state.steps,
            .epochs = state.epochs,
            .seconds = earlier_seconds_ + timer_.elapsed(),
            .rows = task_.rows(),
            .unknowns = exportable({job_, trainer_.snapshot_of(point)}).unknowns};
  }

  // The last rows of the history and the last validation come after the checkpoint, so that a
  // resumed run forgets them and equals an unbroken one.
  const std::vector<double>& choose_result() {
    const train::State& state = trainer_.state();
    if (std::ranges::max(state.unlogged.counts) > 0) {
      on_record(trainer_.record_of(state.unlogged, false));
    }
    if (!trainer_.validates() || state.best.point.empty()) {
      return state.point;
    }
    train::Observer nobody;
    const problem::Sums sums =
        task_.validate(state.point, {.phase = train::Phase::validation}, nobody);
    if (sums.loss(task_.weights()) < state.best.loss) {
      save_best(state.point);
      return state.point;
    }
    return settings_.result == train::Checkpoint::best ? state.best.point : state.point;
  }

  void close(Summary& summary) {
    const std::vector<double>& point = choose_result();
    summary = summary_at(point);
    const Solution solution{job_, trainer_.snapshot_of(point)};
    observer_.on_snapshot(solution.snapshot);
    if (const auto predictions = trainee_->assess(solution, point, observer_, summary);
        predictions && leads()) {
      io::write_file(run_.predictions(), io::csv_text(*predictions));
    }
  }

  void report(const Summary& summary) const {
    if (summary.status == Status::failed) {
      log_->error(summary.reason);
      return;
    }
    log_->info(summary.reason);
    std::vector<std::string> figures;
    for (const auto& [name, value] : summary.metrics) {
      if (name.find('/') == std::string::npos) {
        figures.push_back(fmt::format("{} {:.3e}", name, value));
      }
    }
    for (const auto& [name, value] : summary.unknowns) {
      figures.push_back(fmt::format("{} = {:.8g}", name, value));
    }
    if (figures.empty()) {
      return;
    }
    log_->info(
        core::tr("%1 steps in %2 s: %3")
            .with(summary.steps, fmt::format("{:.1f}", summary.seconds), core::join(figures)));
    if (summary.trusted == false) {
      log_->warning(summary.verdict);
    } else if (summary.trusted) {
      log_->info(summary.verdict);
    }
  }

  std::shared_ptr<const Job> job_;
  const train::Settings& settings_;
  RunFolder run_;
  train::Observer& observer_;
  train::Timer timer_;
  std::unique_ptr<Trainee> trainee_;
  train::Task& task_;
  train::Trainer trainer_;
  double earlier_seconds_ = 0;
  core::Text damage_;  // of the last checkpoint, until it has been replaced
  train::Position position_;
  std::optional<io::FolderLock> lock_;
  std::optional<LiveWriter> live_;
  std::optional<HistoryWriter> history_;
  std::optional<RunLog> log_;
};

}  // namespace

Summary train_job(const std::shared_ptr<const Job>& job, const RunFolder& run,
                  const TrainOptions& options, train::Observer& observer,
                  const train::Control& control) {
  if (job->label_encoding) {
    return train_label_job(*job, run, options, observer, control);
  }
  require_memory(*job);
  return Sitting(job, run, options, observer, control).run();
}

Recording step_job(const std::shared_ptr<const Job>& job, const RunFolder& run, bool resume,
                   int threads) {
  train::Observer nobody;
  const train::Control control;
  return Sitting(job, run, {.resume = resume, .threads = threads}, nobody, control).step();
}

}  // namespace ansatz::run
