#include "run/reuse.h"

#include <algorithm>
#include <map>

#include "project/settings.h"
#include "run/choices.h"
#include "run/copies.h"
#include "run/exports.h"
#include "run/training.h"

namespace ansatz::run {
namespace {

// What a run's copy "data/2-probes.csv" was called.
std::string original_name(const std::string& copy) {
  return copy.substr(copy.find('-') + 1);
}

// The snapshots, with each file under its original name, and a number after the name of a file that
// another run has with other content.
std::vector<project::Project> comparable_snapshots(std::span<const RunFolder> runs) {
  std::vector<project::Project> snapshots;
  std::map<std::string, std::vector<std::filesystem::path>> versions;
  for (const RunFolder& run : runs) {
    project::Project& snapshot = snapshots.emplace_back(project::load_project(run.project()));
    for (std::string* name : project::file_names(snapshot)) {
      const std::filesystem::path copy = run.path / *name;
      *name = original_name(*name);
      std::vector<std::filesystem::path>& known = versions[*name];
      const std::size_t version =
          std::ranges::find_if(known,
                               [&](const auto& other) { return same_content(other, copy); }) -
          known.begin();
      if (version == known.size()) {
        known.push_back(copy);
      }
      *name += version == 0 ? "" : " (" + std::to_string(version + 1) + ")";
    }
  }
  return snapshots;
}

}  // namespace

project::Project restored_project(const RunFolder& run, const std::filesystem::path& folder) {
  project::Project snapshot = project::load_project(run.project());
  project::Project draft = exists(run.draft()) ? project::load_project(run.draft()) : snapshot;
  const std::vector<std::string*> copies = project::file_names(snapshot);
  const std::vector<std::string*> names = project::file_names(draft);
  for (std::size_t index = 0; index < std::min(names.size(), copies.size()); ++index) {
    const std::filesystem::path copy = run.path / *copies[index];
    const auto same = [&](const std::filesystem::path& file) {
      return exists(file) && is_directory(file) == is_directory(copy) && same_content(file, copy);
    };
    if (!same(folder / *names[index])) {
      *names[index] = free_file_name(folder, original_name(*copies[index]), same).string();
    }
    if (!exists(folder / *names[index])) {
      keep_copy(copy, folder / *names[index]);
    }
  }
  return draft;
}

project::Project started_from(const RunFolder& run, project::Project project,
                              const std::filesystem::path& folder) {
  const Solution solution = load_solution(run);
  const Job& job = *solution.job;
  if (job.project.problem.index() != project.problem.index()) {
    throw core::InputError(
        core::tr("the run is of another kind of problem; restore its settings first"));
  }
  const std::string stem = "run_" + canonical(run.path).filename().string();
  if (multilabel::Problem* labels = project.labels()) {
    labels->solver.start = multilabel::Start::model;
    labels->solver.start_model = free_file_name(folder, stem + ".weights").string();
    // Never a hard link: the run's file grows if it is resumed.
    std::filesystem::copy_file(run.weights(), folder / labels->solver.start_model);
    return project;
  }
  if (!project.model) {
    project.model = automatic_network(job);
  }
  project.model->weights = free_file_name(folder, stem + ".safetensors").string();
  std::ranges::find(network_formats(), "safetensors", &ExportFormat::name)
      ->write(solution, folder / project.model->weights);
  for (const auto& [name, value] : exportable(solution).unknowns) {
    std::vector<problem::Unknown>& unknowns = project.equations().unknowns;
    if (const auto same = std::ranges::find(unknowns, name, &problem::Unknown::name);
        same != unknowns.end()) {
      same->start = value;
    }
  }
  return project;
}

std::shared_ptr<const Job> continued_job(const RunFolder& run, double seconds) {
  project::Project project = project::load_project(run.project());
  project.training.seconds = seconds;
  const Status status = read_summary(run).status;
  if (project.training.stages && (status == Status::finished || status == Status::time_limit)) {
    const train::Stage last = project.training.stages->back();
    project.training.stages->push_back(
        {.optimizer = last.optimizer, .schedule = last.schedule, .seconds = seconds});
  }
  return resumed_job(run, project, run.path);
}

std::vector<Difference> differences(std::span<const RunFolder> runs) {
  std::vector<Difference> rows;
  std::map<std::string, std::size_t> positions;
  const std::vector<project::Project> snapshots = comparable_snapshots(runs);
  for (std::size_t run = 0; run < runs.size(); ++run) {
    for (const project::Setting& setting : project::list_settings(snapshots[run])) {
      const auto [position, fresh] = positions.emplace(setting.key, rows.size());
      if (fresh) {
        rows.push_back({setting.key, setting.label});
        rows.back().values.resize(runs.size());
      }
      rows[position->second].values[run] = setting.shown;
    }
  }
  const auto words = [](const std::optional<core::Text>& value) {
    return value ? value->str() : "";
  };
  std::erase_if(rows, [&](const Difference& row) {
    return std::ranges::count(row.values, words(row.values[0]), words) == std::ssize(runs);
  });
  return rows;
}

}  // namespace ansatz::run
