// The commands that write runs.
#include <algorithm>

#include "cli/report.h"
#include "cli/requests.h"
#include "cli/watching.h"
#include "run/label_training.h"
#include "run/sweep_results.h"

namespace ansatz::cli {
namespace {

run::RunFolder folder_to_train_in(const Arguments& arguments) {
  if (!arguments.run.empty()) {
    return {arguments.run};
  }
  if (!arguments.resume) {
    return run::next_run(arguments.project);
  }
  const std::vector<run::RunFolder> runs = run::list_runs(arguments.project);
  if (runs.empty()) {
    throw core::InputError(
        core::tr("there is no run to resume in %1; name one with --out, or leave out --resume")
            .with(run::runs_folder(arguments.project).string()));
  }
  return runs.back();
}

std::shared_ptr<const run::Job> job_to_resume(const Arguments& arguments,
                                              const run::RunFolder& folder) {
  try {
    return run::resumed_job(folder, project_of(arguments), project_folder(arguments));
  } catch (const run::Changed& change) {
    core::Diagnostics faults = change.diagnostics();
    faults.push_back(
        {{},
         core::tr("to start a new run from its weights, give --from %1 in place of --resume")
             .with(folder.path.string())});
    throw core::InputError(faults);
  }
}

run::SweepFolder sweep_to_resume(const Arguments& arguments) {
  if (!arguments.run.empty()) {
    return {arguments.run};
  }
  const std::vector<run::SweepFolder> sweeps = run::list_sweeps(arguments.project);
  if (sweeps.empty()) {
    throw core::InputError(
        core::tr("there is no sweep to resume in %1; name one with --out, or leave out --resume")
            .with(run::runs_folder(arguments.project).string()));
  }
  return sweeps.back();
}

run::SweepFolder new_sweep(const Arguments& arguments) {
  run::SweepRequest request{.draws = arguments.draws, .seeds = arguments.seeds};
  for (const std::string& word : arguments.variations) {
    const auto [key, values] =
        sides_of(word, core::tr("--vary takes a key and its values, as width=8,16, not \"%1\""));
    request.variations.push_back({key, values});
  }
  run::SweepFolder sweep =
      arguments.run.empty() ? run::next_sweep(arguments.project) : run::SweepFolder{arguments.run};
  // All processes name the folder before the leader makes it, and read it after.
  arguments.team->sum({});
  if (arguments.team->leads()) {
    run::create_sweep(sweep, run::plan_sweep(*checked_job(arguments), request),
                      project_folder(arguments));
  }
  arguments.team->sum({});
  return sweep;
}

}  // namespace

void train_command(const Arguments& arguments) {
  const run::RunFolder folder = folder_to_train_in(arguments);
  const auto job = arguments.resume ? job_to_resume(arguments, folder) : checked_job(arguments);
  stop_on_signals();
  const run::TrainOptions options{.resume = arguments.resume,
                                  .threads = arguments.threads,
                                  .started = arguments.started,
                                  .team = arguments.team};
  if (train::Observer nobody; !arguments.team->leads()) {
    run::train_job(job, folder, options, nobody, interruption());
    return;
  }
  const run::Summary summary = watched(*job, arguments, [&](const run::Watch& watch) {
    return run::train_job(job, folder, options, watch.observer, watch.control);
  });
  print_result(summary_report(folder, summary));
  if (summary.status == run::Status::failed) {
    throw core::Error(core::tr("the run failed: %1").with(summary.reason));
  }
}

void sweep_command(const Arguments& arguments) {
  const run::SweepFolder sweep =
      arguments.resume ? sweep_to_resume(arguments) : new_sweep(arguments);
  stop_on_signals();
  // A console takes over the log, so one for the lines between the members follows each of theirs.
  std::optional<Console> between;
  const auto take_log = [&] { between.emplace(train::BarOptions{0}, train::Legend(), 1); };
  take_log();
  run::run_sweep(
      sweep, arguments.threads, interruption(),
      [&](const auto& job, const run::RunFolder& run, const run::TrainOptions& options) {
        run::Summary summary = watched(*job, arguments, [&](const run::Watch& watch) {
          return run::train_job(job, run, options, watch.observer, watch.control);
        });
        take_log();
        return summary;
      },
      *arguments.team);
  if (!arguments.team->leads()) {
    return;
  }
  const run::SweepResults results = run::read_sweep_results(sweep);
  print_result(sweep_report(sweep, results));
  if (std::ranges::all_of(results.summaries, [](const std::optional<run::Summary>& summary) {
        return summary && summary->status == run::Status::failed;
      })) {
    throw core::Error(core::tr("every run of the sweep failed"));
  }
}

void merge_command(const Arguments& arguments) {
  std::vector<run::RunFolder> parts(arguments.parts.size());
  std::ranges::transform(arguments.parts, parts.begin(),
                         [](const std::string& part) { return run::RunFolder{part}; });
  const run::RunFolder folder{arguments.run};
  print_result(summary_report(
      folder, watched(*run::load_job(parts.front()), arguments, [&](const run::Watch& watch) {
        return run::merge_runs(parts, folder, watch);
      })));
}

}  // namespace ansatz::cli
