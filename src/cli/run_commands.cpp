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
  std::error_code absent;
  const std::filesystem::path output = arguments.output;
  if (is_regular_file(output, absent) &&
      (run::belongs_to_a_run(output) || equivalent(output, arguments.input.value_or(""), absent))) {
    throw core::InputError(core::tr("%1 would overwrite %2; choose another file")
                               .with("--output", output.lexically_normal().string()));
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
