// ansatz-cli: reads the arguments, runs one command, and turns its fate into the exit status.
#include <CLI/CLI.hpp>
#include <cmath>
#include <sstream>

#include "cli/commands.h"
#include "cli/console.h"
#include "core/diagnostic.h"
#include "kernels/targets.h"
#include "mpi/world.h"
#include "multilabel/ranking.h"
#include "run/exports.h"
#include "run/sweep_plan.h"

namespace ansatz::cli {
namespace {

constexpr int run_failed = 1;
constexpr int bad_input = 2;

std::string seconds_fault(const std::string& text) {
  const double seconds = std::strtod(text.c_str(), nullptr);
  return std::isfinite(seconds) && seconds > 0 ? "" : "give a number above 0, such as 60 or 0.5";
}

CLI::App& add_command(CLI::App& app, const char* name, const char* help,
                      void (*command)(const Arguments&), const Arguments& arguments) {
  return *app.add_subcommand(name, help)->callback([command, &arguments] {
    if (arguments.team->leads() || command == train_command || command == sweep_command) {
      command(arguments);
    }
  });
}

void add_threads(CLI::App& command, Arguments& arguments) {
  command.add_option("--threads", arguments.threads, "Default: the cores this process may use")
      ->check(CLI::Range(1, core::max_threads).description(""))
      ->type_name("N");
}

void add_sweep_options(CLI::App& sweep, Arguments& arguments) {
  const auto count = CLI::Range(std::size_t{1}, run::most_members).description("");
  sweep.add_option("--vary", arguments.variations, "As width=8,16,32 or nu=1e-3..0.1:5:log")
      ->allow_extra_args(false)
      ->type_name("KEY=VALUES");
  sweep.add_option("--random", arguments.draws, "Draw so many settings; default: the whole grid")
      ->check(count)
      ->type_name("N");
  sweep.add_option("--seeds", arguments.seeds, "Repeat each choice of settings with so many seeds")
      ->check(count)
      ->type_name("N");
  sweep.add_option("--seconds", arguments.seconds, "The time limit of each run")
      ->check(seconds_fault)
      ->type_name("S");
  sweep.add_option("--out", arguments.run, "The sweep's folder; default: the next in NAME.runs")
      ->type_name("FOLDER");
  add_threads(sweep, arguments);
  sweep.add_flag("--resume", arguments.resume, "Go on with the sweep in --out, or the latest one")
      ->excludes("--vary", "--random", "--seeds", "--seconds", "--set", "--seed");
}

void add_project_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& check = add_command(app, "check", "List every fault, or print the model summary",
                                check_command, arguments);
  CLI::App& train =
      add_command(app, "train", "Train, test and write a run folder", train_command, arguments);
  CLI::App& sweep =
      add_command(app, "sweep", "Train over several settings or seeds", sweep_command, arguments);
  CLI::App& sample =
      add_command(app, "sample", "Print a domain's points as CSV", sample_command, arguments);
  for (CLI::App* command : {&check, &train, &sweep, &sample}) {
    command->add_option("PROJECT", arguments.project, "An .ansatz file")->required()->type_name("");
    command->add_option("--set", arguments.settings, "Change a value: training.batch_size=64")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
    command->add_option("--seed", arguments.seed, "Sets training.seed")->type_name("N");
  }
  check.add_option("--formula", arguments.formulas, "Put a solution into the conditions: u=sin(x)")
      ->allow_extra_args(false)
      ->type_name("FIELD=FORMULA");
  check.add_flag("--exact", arguments.exact, "The same with the project's exact formulas");
  check.add_option("--unknown", arguments.unknowns, "The value of an unknown in that check")
      ->allow_extra_args(false)
      ->type_name("NAME=VALUE");
  check.add_flag("--dot", arguments.dot, "Print the model as a Graphviz graph");
  sample.add_option("DOMAIN", arguments.domain, "The domain's name")->required()->type_name("");
  train.add_option("--out", arguments.run, "The run folder; default: the next in NAME.runs")
      ->type_name("RUN");
  train.add_option("--seconds", arguments.seconds, "The time limit of the whole process")
      ->check(seconds_fault)
      ->type_name("S");
  add_threads(train, arguments);
  train
      .add_option_function<std::string>("--instructions", kernels::use_target,
                                        "An older instruction set than the processor's newest")
      ->check(CLI::IsMember(kernels::available_targets()))
      ->type_name("NAME");
  train.add_flag("--resume", arguments.resume, "Go on with the run in --out, or the latest one");
  train.add_option("--from", arguments.from, "Start a new run from the weights of this one")
      ->excludes("--resume")
      ->type_name("RUN");
  add_sweep_options(sweep, arguments);
}

void add_run_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& test =
      add_command(app, "test", "Print the metrics of the test split", test_command, arguments);
  CLI::App& validate = add_command(app, "validate", "Print the metrics of the validation split",
                                   validate_command, arguments);
  CLI::App& predict = add_command(app, "predict", "Evaluate the model on points or samples",
                                  predict_command, arguments);
  CLI::App& exporting =
      add_command(app, "export", "Write the model for other programs", export_command, arguments);
  for (CLI::App* command : {&test, &validate, &predict, &exporting}) {
    command->add_option("RUN", arguments.run, "A run folder")->required()->type_name("");
  }
  test.add_option("--input", arguments.samples, "Other samples to test on; repeat it for arrays")
      ->allow_extra_args(false)
      ->type_name("FILE");
  predict.add_option("--input", arguments.input, "Points or samples; default: the predict split")
      ->type_name("FILE");
  predict.add_option("--output", arguments.output, "The file to write, or - for stdout")
      ->required()
      ->type_name("FILE");
  predict.add_option("--top", arguments.top, "How many labels of a multi-label run; default: 5")
      ->check(CLI::Range(std::size_t{1}, multilabel::most_top).description(""))
      ->type_name("K");
  for (CLI::App* command : {&test, &validate, &predict}) {
    add_threads(*command, arguments);
  }
  std::vector<std::string> formats;
  for (const auto* kind : {&run::network_formats(), &run::label_formats()}) {
    for (const run::ExportFormat& format : *kind) {
      if (std::ranges::count(formats, format.name) == 0) {
        formats.push_back(format.name);
      }
    }
  }
  exporting.add_option("--format", arguments.format, core::join(formats))
      ->required()
      ->check(CLI::IsMember(formats).description(""))
      ->type_name("FORMAT");
  exporting.add_option("--output", arguments.output, "The file to write")
      ->required()
      ->type_name("FILE");
}

void add_merge_command(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_command(app, "merge", "Join multi-label runs of several ranges of labels",
                                  merge_command, arguments);
  command.add_option("RUN", arguments.parts, "Run folders")->required()->type_name("");
  command.add_option("--out", arguments.run, "The new run folder")->required()->type_name("RUN");
  add_threads(command, arguments);
}

void add_import_command(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_command(app, "import", "Print an ONNX model as a project's \"model\"",
                                  import_command, arguments);
  command.add_option("MODEL", arguments.input, "An .onnx file")->required()->type_name("");
  command.add_option("--weights", arguments.output, "The new safetensors file for its weights")
      ->required()
      ->type_name("FILE");
}

void add_package_commands(CLI::App& app, Arguments& arguments) {
  CLI::App& pack = add_command(app, "pack", "Put a project, its data and runs into one zip file",
                               pack_command, arguments);
  pack.add_option("PROJECT", arguments.project, "An .ansatz file")->required()->type_name("");
  pack.add_option("RUN", arguments.parts, "Folders of runs or sweeps to take along")->type_name("");
  pack.add_option("--output", arguments.output, "The new zip file")->required()->type_name("FILE");
  CLI::App& unpack = add_command(app, "unpack", "Take a packed project out of its zip file",
                                 unpack_command, arguments);
  unpack.add_option("ZIP", arguments.input, "A packed project")->required()->type_name("");
  unpack.add_option("--out", arguments.output, "A new or empty folder")
      ->required()
      ->type_name("FOLDER");
}

mpi::Fate run_command(int count, char** words, Arguments& arguments) {
  CLI::App app("Ansatz trains models without code. COMMAND --help lists a command's options.",
               "ansatz-cli");
  app.set_version_flag("--version", "Ansatz " ANSATZ_VERSION);
  app.require_subcommand(0, 1);
  add_project_commands(app, arguments);
  add_run_commands(app, arguments);
  add_merge_command(app, arguments);
  add_import_command(app, arguments);
  add_package_commands(app, arguments);
  add_command(app, "schema", "Print the JSON Schema of project files", schema_command, arguments);
  try {
    app.parse(count, words);
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    std::ostringstream fault;
    const int status = app.exit(error, help, fault);
    print_result(arguments.team->leads() ? help.str() : "");
    return {status == 0 ? 0 : bad_input, fault.str()};
  }
  return app.get_subcommands().empty() ? mpi::Fate{bad_input, app.help()} : mpi::Fate();
}

mpi::Fate fate_of(const std::function<mpi::Fate()>& work) {
  try {
    return work();
  } catch (const core::Deserted&) {
    return {run_failed};
  } catch (const core::InputError& error) {
    return {bad_input, error.what()};
  } catch (const std::bad_alloc&) {
    return {run_failed, "there is not enough memory; use fewer points or a smaller network"};
  } catch (const std::exception& error) {
    return {run_failed, error.what()};
  }
}

}  // namespace
}  // namespace ansatz::cli

int main(int count, char** words) {
  using namespace ansatz;
  auto world = std::make_unique<mpi::World>();
  mpi::Fate fate = cli::fate_of([&] {
    cli::Arguments arguments;
    world = mpi::join_world(cli::stop_asked);
    arguments.team = world.get();
    arguments.threads = world->threads();
    return cli::run_command(count, words, arguments);
  });
  fate = world->conclude(std::move(fate));
  if (!fate.message.empty()) {
    cli::print_message(fate.message);
  }
  return fate.status;
}
