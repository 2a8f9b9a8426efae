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
          {"running", core::tr("Unfinished")}};
}

std::vector<std::string> telling_metrics(std::span<const std::string> names, std::size_t most) {
  std::vector<std::string> chosen;
  for (const std::string wanted :
       {"P@1", "P@3", "P@5", "relative_l2_error", "test_accuracy", "test_r2", "test_loss",
        "validation_accuracy", "validation_r2", "train_loss", "labels"}) {
    // With several targets there is no whole, only its parts.
    const bool whole = std::ranges::count(names, wanted) > 0;
    std::ranges::copy_if(names, std::back_inserter(chosen), [&](const std::string& name) {
      return whole ? name == wanted : name.starts_with(wanted + "/");
    });
  }
  chosen.resize(std::min(chosen.size(), most));
  return chosen;
}

bool belongs_to_a_run(const std::filesystem::path& file) {
  std::error_code absent;
  for (std::filesystem::path entry = canonical(file, absent); entry.has_relative_path();
       entry = entry.parent_path()) {
    const RunFolder run{entry.parent_path()};
    const std::array own{run.project(),  run.draft(), run.data(),     run.notes(),
                         run.encoding(), run.last(),  run.previous(), run.best(),
                         run.history(),  run.log(),   run.summary(),  run.label_encoding(),
                         run.weights()};
    if (std::ranges::count(own, entry) > 0 && exists(run.project(), absent) &&
        exists(run.summary(), absent)) {
      return true;
    }
  }
  return false;
}

Summary read_summary(const RunFolder& run) {
  const core::Value value = io::read_json(run.summary());
  if (const core::Value& format = value.at("format");
      format.is<double>() && format.as<double>() > project::current_format) {
    throw core::InputError(
        io::file_place(run.summary()),
        core::tr("the run has format %1, but this Ansatz reads format %2; update Ansatz")
            .with(format.as<double>(), project::current_format));
  }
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
  if (const core::Value* messages = value.find("messages")) {
    summary.reason = core::Text::from_stored(messages->at("reason"));
    summary.verdict = core::Text::from_stored(messages->at("verdict"));
  }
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
  io::write_file(run.summary(),
                 io::json_text(core::Value::Object{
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
                     {"messages", core::Value::Object{{"reason", summary.reason.stored()},
                                                      {"verdict", summary.verdict.stored()}}},
                 }));
}

Notes read_notes(const RunFolder& run) {
  if (std::error_code absent; !fs::exists(run.notes(), absent)) {
    return {};
  }
  const core::Value value = io::read_json(run.notes());
  const auto text = [&](const char* key) {
    return value.at(key).is<std::string>() ? value.at(key).as<std::string>() : "";
  };
  return {text("name"), text("note")};
}

void write_notes(const RunFolder& run, const Notes& notes) {
  io::write_file(run.notes(),
                 io::json_text(core::Value::Object{{"name", notes.name}, {"note", notes.note}}));
}

std::vector<fs::path> folders_with(const fs::path& parent, const fs::path& file) {
  std::vector<fs::path> folders;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, absent)) {
    if (fs::exists(entry.path() / file, absent)) {
      folders.push_back(entry.path());
    }
  }
  // By length first, so that 1000 follows 999.
  std::ranges::sort(folders, {}, [](const fs::path& folder) {
    const std::string name = folder.filename().string();
    return std::pair(name.size(), name);
  });
  return folders;
}

fs::path next_numbered(const fs::path& parent, std::string_view prefix) {
  long last = 0;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, absent)) {
    if (const std::string name = entry.path().filename().string(); name.starts_with(prefix)) {
      last = std::max(last, std::atol(name.substr(prefix.size(), 9).c_str()));
    }
  }
  return parent / fmt::format("{}{:03}", prefix, last + 1);
}

fs::path runs_folder(const fs::path& project_file) {
  return fs::path(project_file).replace_extension(".runs");
}

std::vector<RunFolder> list_runs(const fs::path& project_file) {
  std::vector<RunFolder> runs;
  for (const fs::path& path : folders_with(runs_folder(project_file), RunFolder().summary())) {
    runs.push_back({path});
  }
  return runs;
}

RunFolder next_run(const fs::path& project_file) {
  return {next_numbered(runs_folder(project_file), "")};
}

}  // namespace ansatz::run
