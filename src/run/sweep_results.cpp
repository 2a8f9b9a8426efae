#include "run/sweep_results.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/descriptor.h"
#include "io/table.h"
#include "project/settings.h"

namespace ansatz::run {
namespace {

core::Named<double> figures_of(const Summary& summary) {
  core::Named<double> figures = summary.metrics;
  for (const auto& [name, value] : summary.unknowns) {
    figures.emplace_back("unknown/" + name, value);
  }
  return figures;
}

}  // namespace

std::optional<Summary> member_summary(const RunFolder& member) {
  try {
    return read_summary(member);
  } catch (const core::InputError&) {
    return std::nullopt;
  }
}

bool has_ended(const std::optional<Summary>& member) {
  return member && member->status != Status::stopped && member->status != Status::running;
}

std::vector<std::string> SweepResults::figures() const {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::optional<Summary>& summary : summaries) {
    for (const auto& [name, value] : figures_of(summary.value_or(Summary()))) {
      if (seen.insert(name).second) {
        names.push_back(name);
      }
    }
  }
  names.insert(names.end(), {"steps", "seconds"});
  return names;
}

std::vector<std::string> SweepResults::telling_figures() const {
  const std::vector<std::string> all = figures();
  std::vector<std::string> names = telling_metrics(all, 2);
  std::ranges::copy_if(all, std::back_inserter(names),
                       [](const std::string& name) { return name.starts_with("unknown/"); });
  names.emplace_back("seconds");
  return names;
}

std::optional<double> SweepResults::figure(std::size_t member, const std::string& name) const {
  const std::optional<Summary>& summary = summaries.at(member);
  if (!summary || !has_ended(summary) || summary->status == Status::failed) {
    return std::nullopt;
  }
  if (name == "steps" || name == "seconds") {
    return name == "steps" ? static_cast<double>(summary->steps) : summary->seconds;
  }
  constexpr std::string_view prefix = "unknown/";
  const bool unknown = name.starts_with(prefix);
  for (const auto& [other, value] : unknown ? summary->unknowns : summary->metrics) {
    if (other == std::string_view(name).substr(unknown ? prefix.size() : 0) &&
        std::isfinite(value)) {
      return value;
    }
  }
  return std::nullopt;
}

std::vector<std::vector<std::size_t>> SweepResults::groups() const {
  std::vector<std::vector<std::size_t>> all;
  for (std::size_t member = 0; member < plan.members.size(); ++member) {
    if (member == 0 || plan.members[member].values != plan.members[member - 1].values) {
      all.emplace_back();
    }
    all.back().push_back(member);
  }
  return all;
}

Scatter SweepResults::scatter(std::span<const std::size_t> members, const std::string& name) const {
  Scatter result;
  double squares = 0;  // about the mean, as Welford sums them
  for (const std::size_t member : members) {
    if (const std::optional<double> value = figure(member, name)) {
      const double away = *value - result.mean;
      result.mean += away / static_cast<double>(++result.count);
      squares += away * (*value - result.mean);
    }
  }
  if (result.count > 1) {
    result.deviation = std::sqrt(squares / static_cast<double>(result.count - 1));
  }
  return result;
}

SweepResults read_sweep_results(const SweepFolder& sweep) {
  SweepResults results{read_sweep_plan(sweep)};
  for (std::size_t member = 0; member < results.plan.members.size(); ++member) {
    results.summaries.push_back(member_summary(sweep.member(member)));
  }
  return results;
}

std::string sweep_csv(const SweepResults& results) {
  const std::vector<std::string> figures = results.figures();
  std::vector<std::string> cells{"run"};
  std::ranges::transform(results.plan.keys, std::back_inserter(cells), io::csv_cell);
  cells.insert(cells.end(), {"seed", "status"});
  std::ranges::transform(figures, std::back_inserter(cells), io::csv_cell);
  std::string text = core::join(cells, ",") + "\n";
  for (std::size_t index = 0; index < results.summaries.size(); ++index) {
    const Member& member = results.plan.members[index];
    const std::optional<Summary>& summary = results.summaries[index];
    cells = {SweepFolder().member(index).path.string()};
    for (const core::Value& value : member.values) {
      cells.push_back(value.is<double>() ? core::number_text(value.as<double>())
                                         : io::csv_cell(project::setting_text(value)));
    }
    cells.push_back(std::to_string(member.seed));
    cells.push_back(summary ? core::to_value(summary->status).as<std::string>() : "waiting");
    for (const std::string& name : figures) {
      const std::optional<double> value = results.figure(index, name);
      cells.push_back(value ? core::number_text(*value) : "");
    }
    text += core::join(cells, ",") + "\n";
  }
  return text;
}

}  // namespace ansatz::run
