#include "cli/report.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/screen.h"
#include "core/descriptor.h"
#include "io/json.h"
#include "project/settings.h"
#include "supervised/targets.h"

namespace ansatz::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// The rows have equal lengths.
std::string aligned(const Rows& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += fmt::format("{:{}}", row[column], widths[column] + 2);
    }
    text.erase(text.find_last_not_of(' ') + 1).append("\n");
  }
  return printable(text);
}

template <class Enum>
std::string choice_name(Enum value) {
  return choices_of(value)[static_cast<std::size_t>(value)].name;
}

std::string shape_text(const std::vector<int>& shape) {
  return fmt::format("{}", fmt::join(shape, "x"));
}

Rows node_rows(const run::Job& job) {
  Rows rows{{"node", "type", "output", "parameters"}};
  for (const model::NodeSummary& node : job.nodes) {
    std::vector<std::string> shapes(node.shapes.size());
    std::ranges::transform(node.shapes, shapes.begin(), shape_text);
    rows.push_back({node.id, node.type, core::join(shapes),
                    std::to_string(node.parameters) +
                        (node.frozen > 0 ? fmt::format(" (+{} fixed)", node.frozen) : "")});
  }
  rows.push_back({"total", "", "", std::to_string(job.network.parameter_count)});
  return rows;
}

Rows variable_rows(const run::Job& job) {
  Rows rows{{"variable", "role", "values", "loss"}};
  const auto values = [](const data::Variable& variable) {
    return !variable.classes.empty() ? fmt::format("{} classes", variable.classes.size())
           : variable.shape.empty()  ? "number"
                                     : shape_text({variable.shape.begin(), variable.shape.end()});
  };
  for (const data::Variable& input : job.encoding->inputs) {
    rows.push_back({input.name, "input", values(input), ""});
  }
  for (const data::Variable& target : job.encoding->targets) {
    rows.push_back({target.name, "target", values(target),
                    choice_name(supervised::loss_for(**job.project.source(), target).type)});
  }
  return rows;
}

Rows domain_rows(const run::Job& job) {
  const problem::Equations& equations = job.project.equations();
  Rows rows{{"domain", "on", "points", "conditions"}};
  for (std::size_t index = 0; index < equations.domains.size(); ++index) {
    const problem::Domain& domain = equations.domains[index];
    const problem::CompiledDomain& compiled = job.system.domains[index];
    std::string points = std::to_string(compiled.given.points.size());
    if (domain.generated()) {
      points = domain.sampling ? fmt::format("{} ({})", (*domain.sampling)->points,
                                             domain.sampling->type().name)
                               : "not sampled";
    }
    std::vector<std::string> conditions;
    conditions.reserve(compiled.conditions.size());
    for (const std::size_t condition : compiled.conditions) {
      conditions.push_back(equations.conditions[condition].name);
    }
    rows.push_back({domain.name, choice_name(domain.on), points, core::join(conditions)});
  }
  return rows;
}

Rows stage_rows(const std::vector<train::Stage>& stages) {
  Rows rows{{"stage", "optimizer", "budget"}};
  for (const train::Stage& stage : stages) {
    std::vector<std::string> budgets;
    if (stage.epochs) {
      budgets.push_back(fmt::format("{} epochs", *stage.epochs));
    }
    if (stage.steps) {
      budgets.push_back(fmt::format("{} steps", *stage.steps));
    }
    if (stage.seconds) {
      budgets.push_back(fmt::format("{:g} s", *stage.seconds));
    }
    rows.push_back({std::to_string(rows.size()), stage.optimizer.type().name,
                    budgets.empty() ? "open" : core::join(budgets)});
  }
  return rows;
}

// Each with the options that its file would hold.
Rows controller_rows(const std::vector<train::Controller>& controllers) {
  Rows rows{{"controller", "options"}};
  for (const train::Controller& controller : controllers) {
    const core::Value value = core::to_value(controller);
    std::vector<std::string> options;
    for (const auto& [key, option] : value.as<core::Value::Object>()) {
      if (key != "type") {
        std::string text = io::json_text(option);
        std::erase_if(text, [](char letter) { return letter == '\n'; });
        options.push_back(fmt::format("{}={}", key, text));
      }
    }
    rows.push_back({controller.type().name, core::join(options)});
  }
  return rows;
}

void add_numbers(Rows& rows, const core::Named<double>& numbers, const std::string& prefix = "") {
  for (const auto& [name, value] : numbers) {
    rows.push_back({prefix + name, core::number_text(value)});
  }
}

Rows label_rows(const run::Job& job) {
  const multilabel::Problem& problem = *job.project.labels();
  const multilabel::Encoding& encoding = *job.label_encoding;
  Rows rows{{"training rows", std::to_string(encoding.rows)},
            {"features", std::to_string(encoding.features)},
            {"labels", std::to_string(encoding.labels())},
            {"labels without rows", std::to_string(std::ranges::count(encoding.label_rows, 0))},
            {"loss", choice_name(problem.classifier.loss)},
            {"penalty", choice_name(problem.classifier.penalty)},
            {"C", core::number_text(problem.classifier.cost)}};
  if (!job.project.title.empty()) {
    rows.insert(rows.begin(), {"title", job.project.title});
  }
  return rows;
}

}  // namespace

std::string job_report(const run::Job& job) {
  if (job.label_encoding) {
    return aligned(label_rows(job));
  }
  const project::Project& project = job.project;
  Rows facts{{"inputs", core::join(job.network.signature.inputs)},
             {job.encoding ? "targets" : "fields", core::join(job.network.signature.outputs)}};
  if (!project.title.empty()) {
    facts.insert(facts.begin(), {"title", project.title});
  }
  for (const problem::Parameter& parameter : project.equations().parameters) {
    facts.push_back(
        {"parameter", fmt::format("{}, {} to {}", parameter.name, parameter.min, parameter.max)});
  }
  for (const problem::Unknown& unknown : project.equations().unknowns) {
    facts.push_back({"unknown", fmt::format("{}, from {}", unknown.name, unknown.start)});
  }
  facts.push_back({"precision", choice_name(project.training.precision.value())});
  if (project.training.batch_size) {
    facts.push_back({"batch size", std::to_string(*project.training.batch_size)});
  }
  if (project.training.seconds) {
    facts.push_back({"time limit", fmt::format("{:g} s", *project.training.seconds)});
  }
  const std::vector<train::Controller>& controllers = project.training.controllers.value();
  return fmt::format("{}\n{}\n{}\n{}{}", aligned(facts), aligned(node_rows(job)),
                     aligned(job.encoding ? variable_rows(job) : domain_rows(job)),
                     aligned(stage_rows(project.training.stages.value())),
                     controllers.empty() ? "" : "\n" + aligned(controller_rows(controllers)));
}

std::string formula_report(const std::vector<run::ConditionCheck>& checks) {
  Rows rows{{"condition", "verdict", "rms", "largest", "relative", "where"}};
  for (const run::ConditionCheck& check : checks) {
    const auto number = [&](double value) {
      return check.verdict == run::Verdict::unchecked ? "-" : fmt::format("{:.3g}", value);
    };
    rows.push_back({check.name.str(), choice_name(check.verdict), number(check.rms),
                    number(check.largest), number(check.relative), remark_of(check).str()});
  }
  return aligned(rows);
}

std::string numbers_report(const core::Named<double>& numbers) {
  Rows rows;
  add_numbers(rows, numbers);
  return aligned(rows);
}

std::string sweep_report(const run::SweepFolder& sweep, const run::SweepResults& results) {
  const std::vector<std::string> figures = results.telling_figures();
  const auto settings_of = [&](std::size_t member) {
    const core::Value::List& values = results.plan.members[member].values;
    std::vector<std::string> cells(values.size());
    std::ranges::transform(values, cells.begin(), project::setting_text);
    return cells;
  };
  Rows members{results.plan.keys};
  Rows groups{results.plan.keys};
  members[0].insert(members[0].end(), {"seed", "run", "status"});
  groups[0].emplace_back("runs");
  for (const std::string& name : figures) {
    members[0].push_back(name);
    groups[0].insert(groups[0].end(), {"mean:" + name, "deviation:" + name});
  }
  for (const std::vector<std::size_t>& group : results.groups()) {
    for (const std::size_t member : group) {
      const std::optional<run::Summary>& summary = results.summaries[member];
      std::vector<std::string>& row = members.emplace_back(settings_of(member));
      row.insert(row.end(), {std::to_string(results.plan.members[member].seed),
                             sweep.member(member).path.filename().string(),
                             summary ? choice_name(summary->status) : "waiting"});
      for (const std::string& name : figures) {
        const std::optional<double> value = results.figure(member, name);
        row.push_back(value ? fmt::format("{:.6g}", *value) : "-");
      }
    }
    std::vector<std::string>& row = groups.emplace_back(settings_of(group.front()));
    row.push_back(std::to_string(results.scatter(group, "steps").count));
    for (const std::string& name : figures) {
      const run::Scatter scatter = results.scatter(group, name);
      row.push_back(scatter.count > 0 ? fmt::format("{:.6g}", scatter.mean) : "-");
      row.push_back(scatter.count > 1 ? fmt::format("{:.3g}", scatter.deviation) : "-");
    }
  }
  return aligned({{"sweep", sweep.path.string()}}) + "\n" + aligned(members) +
         (groups.size() < members.size() ? "\n" + aligned(groups) : "");
}

std::string summary_report(const run::RunFolder& folder, const run::Summary& summary) {
  Rows rows{{"run", folder.path.string()},
            {"status", choice_name(summary.status)},
            {"steps", std::to_string(summary.steps)},
            {"seconds", fmt::format("{:.2f}", summary.seconds)}};
  add_numbers(rows, summary.metrics);
  add_numbers(rows, summary.unknowns, "unknown/");
  if (summary.trusted) {
    rows.push_back({"trusted", *summary.trusted ? "yes" : "no"});
    rows.push_back({"verdict", summary.verdict.str()});
  }
  return aligned(rows);
}

}  // namespace ansatz::cli
