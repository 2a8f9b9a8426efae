#include "cli/commands.h"

#include <algorithm>

#include "cli/console.h"
#include "cli/report.h"
#include "core/descriptor.h"
#include "exchange/onnx_import.h"
#include "io/file.h"
#include "io/json.h"
#include "model/composition.h"
#include "platform/process.h"
#include "project/json_schema.h"
#include "project/settings.h"
#include "run/evaluation.h"
#include "run/exports.h"
#include "run/label_training.h"
#include "run/package.h"
#include "run/reuse.h"
#include "run/sweep_results.h"

namespace ansatz::cli {
namespace {

// A signal handler can reach nothing but a global.
train::Control interruption;

void stop_on_signals() {
  platform::on_stop_request([](int /*signal*/) { interruption.stop(); });
}

project::Project project_of(const Arguments& arguments) {
  project::Project project = project::load_project(arguments.project);
  for (const std::string& setting : arguments.settings) {
    project::apply_setting(project, setting);
  }
  if (arguments.seconds) {
    project.training.seconds = arguments.seconds;
  }
  project.training.seed = arguments.seed.value_or(project.training.seed);
  // What the run's snapshot could not read back, such as a huge seed, is refused now.
  return project::read_project(project::project_value(project));
}

std::filesystem::path project_folder(const Arguments& arguments) {
  return std::filesystem::path(arguments.project).parent_path();
}

std::shared_ptr<const run::Job> checked_job(const Arguments& arguments) {
  project::Project project = project_of(arguments);
  if (!arguments.from.empty()) {
    if (arguments.team->together()) {
      throw core::InputError(core::tr(
          "--from writes a file, so give it to one process; then resume that run with all"));
    }
    project = run::started_from({arguments.from}, std::move(project), project_folder(arguments));
  }
  run::Checked checked = run::check(project, project_folder(arguments));
  if (!checked.job) {
    throw core::InputError(std::move(checked.diagnostics));
  }
  for (const core::Diagnostic& warning : checked.diagnostics) {
    if (arguments.team->leads()) {
      print_message(warning.text().str());
    }
  }
  return checked.job;
}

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

void refuse_to_overwrite(const char* option, const std::string& file) {
  if (std::error_code absent; std::filesystem::exists(file, absent)) {
    throw core::InputError(
        core::tr("%1 would overwrite %2; choose another file").with(option, file));
  }
}

Console console_for(const run::Job& job) {
  const train::Settings& settings = job.project.training;
  return {settings.bars, run::legend_of(job), settings.stages ? settings.stages->size() : 1};
}

// The bars are gone from the terminal by the time that the result is printed.
template <class Work>
auto watched(const run::Job& job, const Arguments& arguments, const Work& work) {
  Console console = console_for(job);
  return work(run::Watch{console, interruption, arguments.threads});
}

// A console is there for its warnings.
run::Solution solution_of(const Arguments& arguments) {
  const Console console(train::BarOptions{0}, train::Legend(), 1);
  return run::load_solution({arguments.run});
}

void print_metrics(const Arguments& arguments, data::Part part) {
  const run::Solution solution = solution_of(arguments);
  print_result(numbers_report(watched(*solution.job, arguments, [&](const auto& watch) {
    const std::vector<std::filesystem::path> files(arguments.samples.begin(),
                                                   arguments.samples.end());
    return files.empty() ? measure(solution, part, watch)
                         : run::evaluate(solution, files, watch).metrics;
  })));
}

void refuse_to_overwrite_sources(const Arguments& arguments) {
  const run::RunFolder run{arguments.run};
  for (const std::filesystem::path& source :
       {run.project(), run.encoding(), run.last(), run.previous(), run.best(), run.history(),
        run.log(), run.summary(), run.weights(), run.label_encoding(),
        std::filesystem::path(arguments.input.value_or(""))}) {
    std::error_code absent;
    if (is_regular_file(source, absent) && equivalent(source, arguments.output, absent)) {
      throw core::InputError(
          core::tr("--output would overwrite %1; choose another file").with(source.string()));
    }
  }
}

// The two sides of "name=text".
std::pair<std::string, std::string> sides_of(const std::string& word, const core::Text& usage) {
  const std::size_t sign = word.find('=');
  if (sign == std::string::npos) {
    throw core::InputError(usage.with(word));
  }
  std::string name = word.substr(0, sign);
  std::erase(name, ' ');
  return {name, word.substr(sign + 1)};
}

core::Named<double> unknown_values(const Arguments& arguments) {
  const core::Text usage = core::tr("--unknown takes a name and a number, as k=0.5, not \"%1\"");
  core::Named<double> values;
  for (const std::string& word : arguments.unknowns) {
    auto [name, text] = sides_of(word, usage);
    expr::Pool pool;
    try {
      values.emplace_back(name, *pool.constant_value(expr::parse_formula(pool, text, {})));
    } catch (const core::InputError&) {
      throw core::InputError(usage.with(word));
    }
  }
  return values;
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

void check_formulas(const Arguments& arguments) {
  const project::Project project = project_of(arguments);
  core::Named<core::Formula> formulas;
  if (arguments.exact) {
    formulas = project.equations().exact;
  }
  for (const std::string& word : arguments.formulas) {
    const auto sides = sides_of(
        word, core::tr("--formula takes a field and its formula, as u=sin(x), not \"%1\""));
    std::erase_if(formulas, [&](const auto& entry) { return entry.first == sides.first; });
    formulas.emplace_back(sides.first, core::Formula{sides.second});
  }
  if (formulas.empty()) {
    throw core::InputError(core::tr("there is no formula to check; give one with --formula"));
  }
  const std::vector<run::ConditionCheck> checks =
      run::check_formula(project, project_folder(arguments), formulas, unknown_values(arguments));
  print_result(formula_report(checks));
  const auto count = [&](run::Verdict verdict) {
    return std::ranges::count(checks, verdict, &run::ConditionCheck::verdict);
  };
  if (count(run::Verdict::fails) > 0) {
    throw core::InputError(core::tr("the formulas fail %1 of the %2 conditions")
                               .with(count(run::Verdict::fails), checks.size()));
  }
  if (count(run::Verdict::holds) == 0) {
    throw core::InputError(core::tr(
        "no condition could be checked; give what is missing with --formula or --unknown"));
  }
}

}  // namespace

bool stop_asked() {
  return interruption.stopped();
}

void check_command(const Arguments& arguments) {
  if (arguments.exact || !arguments.formulas.empty() || !arguments.unknowns.empty()) {
    check_formulas(arguments);
  } else if (arguments.dot) {
    const auto job = checked_job(arguments);
    if (job->label_encoding) {
      throw core::InputError(core::tr("a multi-label problem has no network to draw"));
    }
    const model::Graph& graph = *job->project.model;
    print_result(model::dot_text(graph, model::lower(graph, job->network.signature)));
  } else {
    print_result(job_report(*checked_job(arguments)));
  }
}

void train_command(const Arguments& arguments) {
  const run::RunFolder folder = folder_to_train_in(arguments);
  const auto job = arguments.resume ? job_to_resume(arguments, folder) : checked_job(arguments);
  stop_on_signals();
  const run::TrainOptions options{.resume = arguments.resume,
                                  .threads = arguments.threads,
                                  .started = arguments.started,
                                  .team = arguments.team};
  if (train::Observer nobody; !arguments.team->leads()) {
    run::train_job(job, folder, options, nobody, interruption);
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
      sweep, arguments.threads, interruption,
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

void test_command(const Arguments& arguments) {
  print_metrics(arguments, data::Part::test);
}

void validate_command(const Arguments& arguments) {
  print_metrics(arguments, data::Part::validation);
}

void predict_command(const Arguments& arguments) {
  refuse_to_overwrite_sources(arguments);
  const run::Solution solution = solution_of(arguments);
  const std::string text = watched(*solution.job, arguments, [&](const auto& watch) {
    return prediction_text(solution, arguments.input, watch, arguments.top);
  });
  if (arguments.output == "-") {
    print_result(text);
  } else {
    io::write_file(arguments.output, text);
  }
}

void sample_command(const Arguments& arguments) {
  const project::Project project = project_of(arguments);
  geometry::Points points =
      run::sample_domain(project, project_folder(arguments), arguments.domain);
  io::Table table{.names = project.equations().inputs(), .columns = std::move(points.coordinates)};
  for (std::size_t axis = 0; axis < points.normals.size(); ++axis) {
    table.names.push_back({'n', "xyz"[axis]});
    table.columns.push_back(std::move(points.normals[axis]));
  }
  print_result(io::csv_text(table));
}

void export_command(const Arguments& arguments) {
  refuse_to_overwrite_sources(arguments);
  const run::Solution solution = solution_of(arguments);
  std::vector<std::string> names;
  for (const run::ExportFormat& format : run::export_formats(*solution.job)) {
    if (format.name == arguments.format) {
      const Console console = console_for(*solution.job);
      format.write(solution, arguments.output);
      return;
    }
    names.push_back(format.name);
  }
  throw core::InputError(core::tr("this kind of model has no format \"%1\"; its formats are %2")
                             .with(arguments.format, core::join(names)));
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

void import_command(const Arguments& arguments) {
  refuse_to_overwrite("--weights", arguments.output);
  exchange::Imported imported = exchange::import_onnx(*arguments.input);
  imported.graph.weights = arguments.output;
  io::write_safetensors(arguments.output, imported.weights);
  print_result(io::json_text(core::to_value(imported.graph)));
}

void pack_command(const Arguments& arguments) {
  refuse_to_overwrite("--output", arguments.output);
  const std::vector<std::filesystem::path> runs(arguments.parts.begin(), arguments.parts.end());
  run::pack_project(arguments.project, runs, arguments.output);
}

void unpack_command(const Arguments& arguments) {
  print_result(run::unpack_project(*arguments.input, arguments.output).string() + "\n");
}

void schema_command(const Arguments& /*arguments*/) {
  print_result(io::json_text(project::json_schema()));
}

}  // namespace ansatz::cli
