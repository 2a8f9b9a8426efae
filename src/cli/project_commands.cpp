// The commands that look into a project, or make and move one.
#include <algorithm>

#include "cli/console.h"
#include "cli/report.h"
#include "cli/requests.h"
#include "core/descriptor.h"
#include "exchange/onnx_import.h"
#include "io/json.h"
#include "model/composition.h"
#include "project/json_schema.h"
#include "run/package.h"

namespace ansatz::cli {
namespace {

void refuse_to_overwrite(const char* option, const std::string& file) {
  if (std::error_code absent; std::filesystem::exists(file, absent)) {
    throw core::InputError(
        core::tr("%1 would overwrite %2; choose another file").with(option, file));
  }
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
