#include "run/folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/descriptor.h"
#include "io/file.h"
#include "io/json.h"
#include "project/project.h"

namespace ansatz::run {
namespace {

namespace fs = std::filesystem;

// JSON has no NaN, so a number that is not finite is stored as null.
core::Named<double> numbers_of(const core::Value& object) {
  core::Named<double> numbers;
  if (object.is<core::Value::Object>()) {
    for (const auto& [name, value] : object.as<core::Value::Object>()) {
      numbers.emplace_back(name, value.is<double>() ? value.as<double>() : std::nan(""));
    }
  }
  return numbers;
}

}  // namespace

std::vector<core::Choice> choices_of(Status /*tag*/) {
  return {{"finished", core::tr("Finished")},
          {"time_limit", core::tr("Time limit")},
          {"stopped", core::tr("Stopped")},
          {"failed", core::tr("Failed")},
          {"running", core::tr("Running or interrupted")}};
}

Summary read_summary(const RunFolder& run) {
  const core::Value value = io::read_json(run.summary());
  core::Diagnostics diagnostics;
  const auto read = [&]<class T>(const std::string& path, T& target) {
    const std::size_t before = diagnostics.size();
    core::check_form(core::schema_of<T>(), value.at(path), path, diagnostics);
    if (diagnostics.size() > before) {
      diagnostics.back().place.label = core::tr("%1, %2").with(run.summary().string(), path);
      throw core::InputError(diagnostics);
    }
    target = core::from_value<T>(value.at(path));
  };
  Summary summary{.unknowns = numbers_of(value.at("unknowns")),
                  .metrics = numbers_of(value.at("metrics"))};
  std::string reason;
  read("status", summary.status);
  read("reason", reason);
  read("steps", summary.steps);
  read("epochs", summary.epochs);
  read("seconds", summary.seconds);
  summary.reason = core::Text::plain(reason);
  std::optional<std::string> verdict;
  read("trusted", summary.trusted);
  read("verdict", verdict);
  summary.verdict = core::Text::plain(verdict.value_or(""));
  for (const data::Part part : data::all_parts) {
    std::int64_t rows = 0;
    read(core::child("rows", data::part_name(part)), rows);
    summary.rows[part] = rows;
  }
  return summary;
}

void write_summary(const RunFolder& run, const Summary& summary) {
  core::Value::Object rows;
  for (const data::Part part : data::all_parts) {
    rows.emplace_back(data::part_name(part), summary.rows[part]);
  }
  io::write_file(run.summary(), io::json_text(core::Value::Object{
                                    {"format", project::current_format},
                                    {"status", core::to_value(summary.status)},
                                    {"reason", summary.reason.str()},
                                    {"trusted", core::to_value(summary.trusted)},
                                    {"verdict", summary.verdict.str()},
                                    {"steps", summary.steps},
                                    {"epochs", summary.epochs},
                                    {"seconds", summary.seconds},
                                    {"rows", rows},
                                    {"unknowns", core::to_value(summary.unknowns)},
                                    {"metrics", core::to_value(summary.metrics)},
                                }));
}

fs::path runs_folder(const fs::path& project_file) {
  return fs::path(project_file).replace_extension(".runs");
}

std::vector<RunFolder> list_runs(const fs::path& project_file) {
  std::vector<RunFolder> runs;
  std::error_code absent;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(runs_folder(project_file), absent)) {
    if (const RunFolder run{entry.path()}; fs::exists(run.summary(), absent)) {
      runs.push_back(run);
    }
  }
  // By length first, so that 1000 follows 999.
  std::ranges::sort(runs, {}, [](const RunFolder& run) {
    const std::string name = run.path.filename().string();
    return std::pair(name.size(), name);
  });
  return runs;
}

RunFolder next_run(const fs::path& project_file) {
  long last = 0;
  std::error_code absent;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(runs_folder(project_file), absent)) {
    last = std::max(last, std::atol(entry.path().filename().string().substr(0, 9).c_str()));
  }
  return {runs_folder(project_file) / fmt::format("{:03}", last + 1)};
}

}  // namespace ansatz::run
