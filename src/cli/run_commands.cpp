// The commands that use a trained run, and leave it as it is.
#include "cli/report.h"
#include "cli/watching.h"
#include "io/file.h"
#include "run/evaluation.h"
#include "run/exports.h"

namespace ansatz::cli {
namespace {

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

}  // namespace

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

}  // namespace ansatz::cli
