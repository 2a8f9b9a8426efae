#include "run/label_training.h"

#include <fmt/format.h>

#include <cmath>

#include "core/descriptor.h"
#include "io/file.h"
#include "io/folder_lock.h"
#include "kernels/targets.h"
#include "multilabel/workers.h"
#include "run/history.h"
#include "run/label_job.h"
#include "run/label_results.h"
#include "run/run_log.h"
#include "run/snapshot.h"
#include "train/timer.h"

namespace ansatz::run {
namespace {

using multilabel::LabelReport;

constexpr std::array held_out_parts{data::Part::test, data::Part::validation, data::Part::predict};
constexpr double seconds_between_summaries = 5;
constexpr std::size_t most_label_warnings = 10;

std::string label_line(const LabelReport& report) {
  return fmt::format(
      "label {}: positives={} sweeps={} steps={} thread={} start={:.2e}s solve={:.2e}s "
      "cull={:.2e}s loss={:.6g}->{:.6g} gradient={:.3g}->{:.3g} nonzeros={} outcome={}",
      report.label, report.positives, report.sweeps, report.steps, report.thread,
      report.start_seconds, report.solve_seconds, report.cull_seconds, report.loss_before,
      report.loss_after, report.gradient_before, report.gradient_after, report.nonzeros,
      core::to_value(report.outcome).as<std::string>());
}

// In the order of labels, so that the sums do not depend on which finished first.
core::Named<double> label_totals(std::vector<LabelReport> reports) {
  std::ranges::sort(reports, {}, &LabelReport::label);
  double loss = 0;
  double squares = 0;
  double nonzeros = 0;
  double unconverged = 0;
  for (const LabelReport& report : reports) {
    if (report.outcome != multilabel::Outcome::failed) {
      loss += report.loss_after;
      squares += std::pow(report.gradient_after, 2);
    }
    nonzeros += report.nonzeros;
    unconverged += report.outcome != multilabel::Outcome::converged ? 1 : 0;
  }
  return {{"train_loss", loss},
          {"gradient_norm", std::sqrt(squares)},
          {"labels", reports.size()},
          {"unconverged_labels", unconverged},
          {"nonzeros", nonzeros}};
}

multilabel::Rows held_out_rows(const Job& job, const multilabel::DataSet& set) {
  multilabel::Rows rows;
  for (const data::Part part : held_out_parts) {
    multilabel::encode(*job.project.labels(), set.encoding, set.file_of(part), set.parts[part],
                       rows);
  }
  return rows;
}

multilabel::Setup label_setup(const Job& job, const multilabel::DataSet& set) {
  const multilabel::Problem& problem = *job.project.labels();
  multilabel::Rows rows;
  multilabel::encode(problem, set.encoding, *set.train_file, set.parts[data::Part::train], rows);
  return {problem, set.encoding, std::move(rows), job.folder, job.project.training.seed};
}

// The part of a process that does not lead: it trains and ranks what it is dealt.
void assist_with_labels(const Job& job, const TrainOptions& options,
                        const train::Control& control) {
  const train::Timer timer(control, options.started, options.limit(job.project.training.seconds));
  const multilabel::DataSet set = label_set_of(job);
  const multilabel::Rows held_out = held_out_rows(job, set);
  multilabel::Ranker ranker(held_out.features, multilabel::default_top, options.threads);
  multilabel::train_labels(
      *options.team, label_setup(job, set), {}, options.threads, [&] { return timer.interrupt(); },
      [&](std::span<const multilabel::Label> trained, int worker) { ranker.add(trained, worker); },
      {});
  ranker.gather(*options.team);
}

// One sitting of a run whose folder exists. The held-out rows are ranked as labels finish, so the
// metrics are ready whenever the sitting ends.
class LabelSitting {
 public:
  LabelSitting(const Job& job, RunFolder run, const TrainOptions& options,
               train::Observer& observer, const train::Control& control)
      : job_(job),
        problem_(*job.project.labels()),
        run_(std::move(run)),
        options_(options),
        observer_(observer),
        timer_(control, options.started, options.limit(job.project.training.seconds)),
        log_(run_),
        history_(run_, {}, UINTMAX_MAX),
        set_(label_set_of(job)),
        held_out_(held_out_rows(job, set_)),
        ranker_(held_out_.features, multilabel::default_top, options.threads) {
    earlier_seconds_ = std::filesystem::exists(run_.summary()) ? read_summary(run_).seconds : 0;
    write_summary(run_, summary_now());
  }

  // Without `training`, it only takes stock of the labels that are there.
  Summary run(bool training) {
    const multilabel::WeightsFile stored(run_.weights(),
                                         multilabel::WeightsFile::Damage::stop_there);
    if (stored.sound_bytes() < std::filesystem::file_size(run_.weights())) {
      log_.warning(
          core::tr("the weights are incomplete from byte %1 on; those labels are trained again")
              .with(stored.sound_bytes()));
    }
    multilabel::WeightsWriter writer(run_.weights(), stored.sound_bytes());
    std::vector<std::uint32_t> missing =
        multilabel::label_range(problem_.solver, set_.encoding.labels());
    pass_.total = missing.size();
    pass_.done =
        std::erase_if(missing, [&](std::uint32_t label) { return stored.find(label).has_value(); });
    announce(stored.reports());
    const bool ranked =
        held_out_.size() == 0 || ranker_.add_model(stored, interrupt_, [](std::size_t) {});
    if (training && (!missing.empty() || options_.team->together())) {
      train_missing(std::move(missing), writer);
    }
    Summary summary = summary_now();
    if (ranked && !reports_.empty()) {
      assess(summary);
    } else if (!reports_.empty()) {
      log_.warning(core::tr("there was no time for all metrics; test the run to get them"));
    }
    conclude(summary, training);
    return summary;
  }

 private:
  void train_missing(std::vector<std::uint32_t> labels, multilabel::WeightsWriter& writer) {
    const multilabel::Setup setup = label_setup(job_, set_);
    log_.info(
        core::tr("training %1 labels: %2 rows, %3 features, %4, %5 threads, %6")
            .with(labels.size(), set_.encoding.rows, set_.encoding.features,
                  setup.dual ? core::tr("dual coordinate descent") : core::tr("Newton's method"),
                  options_.thread_count(), kernels::current_target()));
    observer_.on_pass_start(pass_);
    const auto keep = [&](std::span<const multilabel::Label> trained) {
      const std::lock_guard lock(mutex_);
      writer.append(trained);
      record(trained);
    };
    multilabel::train_labels(
        *options_.team, setup, std::move(labels), options_.threads, interrupt_,
        [&](std::span<const multilabel::Label> trained, int worker) {
          ranker_.add(trained, worker);
          keep(trained);
        },
        keep);
    ranker_.gather(*options_.team);
    observer_.on_pass_end(pass_);
  }

  void announce(std::span<const LabelReport> reports) {
    for (const LabelReport& report : reports) {
      reports_.push_back(report);
      loss_ += report.outcome != multilabel::Outcome::failed ? report.loss_after : 0;
    }
    if (options_.on_labels) {
      options_.on_labels(reports);
    }
  }

  void record(std::span<const multilabel::Label> trained) {
    std::vector<LabelReport> reports;
    for (const multilabel::Label& label : trained) {
      reports.push_back(label.report);
      log_.detail(label_line(label.report));
      warn_of(label.report);
      ++pass_.done;
      observer_.on_batch(pass_);
    }
    announce(reports);
    const Summary summary = summary_now();
    history_.append({.step = summary.steps, .seconds = summary.seconds, .loss = loss_});
    if (timer_.elapsed() > summarised_ + seconds_between_summaries) {
      summarised_ = timer_.elapsed();
      io::sync_file(run_.weights());
      write_summary(run_, summary);
    }
  }

  void warn_of(const LabelReport& report) {
    if (report.outcome == multilabel::Outcome::converged || ++warnings_ > most_label_warnings) {
      return;
    }
    log_.warning(
        (report.outcome == multilabel::Outcome::failed
             ? core::tr("label %1 has failed, since its numbers overflowed")
             : core::tr("label %1 has not converged in %2 iterations, and is kept as it is"))
            .with(report.label, report.iterations()));
  }

  [[nodiscard]] Summary summary_now() const {
    return {.steps = std::ssize(reports_),
            .seconds = earlier_seconds_ + timer_.elapsed(),
            .rows = data::sizes_of(set_.parts)};
  }

  void assess(Summary& summary) const {
    const multilabel::Ranking ranking = ranker_.ranking();
    std::size_t first = 0;
    for (const data::Part part : held_out_parts) {
      const std::size_t count = summary.rows[part];
      if (count > 0 && part == data::Part::predict) {
        io::write_file(run_.label_predictions(), multilabel::ranking_text(ranking, first, count));
      } else if (count > 0) {
        std::ranges::move(label_metrics(job_, part, ranking, held_out_.labels, first, count),
                          std::back_inserter(summary.metrics));
      }
      first += count;
    }
  }

  void conclude(Summary& summary, bool training) {
    std::ranges::move(label_totals(reports_), std::back_inserter(summary.metrics));
    const auto count = [&](multilabel::Outcome outcome) {
      return std::ranges::count(reports_, outcome, &LabelReport::outcome);
    };
    const std::int64_t left = *pass_.total - pass_.done;
    const bool stopped = timer_.stopped() || options_.team->stopped();
    summary.status = left == 0              ? Status::finished
                     : training && !stopped ? Status::time_limit
                                            : Status::stopped;
    summary.reason = left == 0 ? core::tr("all %1 labels are trained").with(pass_.done)
                               : core::tr("%1 labels are trained; resume the run for the other %2")
                                     .with(pass_.done, left);
    if (!reports_.empty() && count(multilabel::Outcome::failed) == summary.steps) {
      summary.status = Status::failed;
      summary.reason =
          core::tr("the numbers of every label overflowed; normalise the rows, or lower C");
    }
    history_.flush();
    io::sync_file(run_.weights());
    summary.seconds = summary_now().seconds;
    write_summary(run_, summary);
    summary.status == Status::failed ? log_.error(summary.reason) : log_.info(summary.reason);
    if (const std::int64_t doubtful = summary.steps - count(multilabel::Outcome::converged);
        doubtful > 0) {
      log_.warning(
          core::tr(
              "%1 labels have not converged; normalise the rows, lower C or allow more iterations")
              .with(doubtful));
    }
  }

  const Job& job_;
  const multilabel::Problem& problem_;
  RunFolder run_;
  const TrainOptions& options_;
  train::Observer& observer_;
  train::Timer timer_;
  RunLog log_;
  HistoryWriter history_;
  multilabel::DataSet set_;
  multilabel::Rows held_out_;
  multilabel::Ranker ranker_;

  // Guards the timer, the observer, the files and all below.
  std::mutex mutex_;
  std::function<bool()> interrupt_ = [this] {
    const std::lock_guard lock(mutex_);
    timer_.wait_while_paused();
    return timer_.interrupt();
  };
  train::Pass pass_{.counts_labels = true};
  std::vector<LabelReport> reports_;
  double loss_ = 0;
  double earlier_seconds_ = 0;
  double summarised_ = 0;
  std::size_t warnings_ = 0;
};

}  // namespace

Summary train_label_job(const Job& job, const RunFolder& run, const TrainOptions& options,
                        train::Observer& observer, const train::Control& control) {
  options.team->sum({});  // all have read what the leader is about to replace
  if (!options.team->leads()) {
    assist_with_labels(job, options, control);
    return {};
  }
  if (!options.resume) {
    create_run(job, run);
  }
  const io::FolderLock lock(run.path);
  if (options.resume) {
    project::save_project(job.project, run.project());
  }
  return LabelSitting(job, run, options, observer, control).run(true);
}

Summary merge_runs(std::span<const RunFolder> parts, const RunFolder& run, const Watch& watch) {
  std::vector<Solution> solutions;
  for (const RunFolder& part : parts) {
    solutions.push_back(load_solution(part));
    require_same_labels_problem(*solutions.front().job, *solutions.back().job);
  }
  Job job = *solutions.front().job;
  job.project.training.seconds.reset();
  job.project.labels()->solver.first_label = 0;
  job.project.labels()->solver.label_count.reset();
  job.draft = job.project;
  create_run(job, run);
  {
    multilabel::WeightsWriter writer(run.weights(), std::filesystem::file_size(run.weights()));
    std::vector<bool> taken(job.label_encoding->labels());
    for (const Solution& solution : solutions) {
      const std::vector<LabelReport>& reports = solution.labels->reports();
      for (std::size_t position = 0; position < reports.size(); ++position) {
        if (!taken[reports[position].label]) {
          taken[reports[position].label] = true;
          writer.append(std::array{solution.labels->read(position)});
        }
      }
    }
  }
  return LabelSitting(job, run, {.threads = watch.threads}, watch.observer, watch.control)
      .run(false);
}

}  // namespace ansatz::run
