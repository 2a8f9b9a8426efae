#include "run/snapshot.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/descriptor.h"
#include "io/file.h"
#include "io/json.h"
#include "multilabel/setup.h"
#include "run/copies.h"
#include "run/training.h"
#include "supervised/targets.h"

namespace ansatz::run {
namespace {

// The first path at which two values differ.
std::optional<std::string> difference(const core::Value& a, const core::Value& b,
                                      const std::string& path) {
  if (a == b) {
    return std::nullopt;
  }
  std::vector<std::string> keys;
  for (const core::Value* side : {&a, &b}) {
    if (side->is<core::Value::Object>()) {
      for (const auto& [key, member] : side->as<core::Value::Object>()) {
        keys.push_back(key);
      }
    }
    for (std::size_t i = 0; side->is<core::Value::List>() && side->find(std::to_string(i)); ++i) {
      keys.push_back(std::to_string(i));
    }
  }
  for (const std::string& key : keys) {
    if (a.find(key) == nullptr || b.find(key) == nullptr) {
      return core::child(path, key);
    }
    if (auto below = difference(*a.find(key), *b.find(key), core::child(path, key))) {
      return below;
    }
  }
  return path;
}

template <class T>
void adopt(const std::optional<T>& from, std::optional<T>& to) {
  to = to ? to : from;
}

void adopt_points_and_weights(const project::Project& stored, project::Project& wanted) {
  std::vector<problem::Domain>& domains = wanted.equations().domains;
  for (std::size_t i = 0; i < std::min(domains.size(), stored.equations().domains.size()); ++i) {
    if (domains[i].sampling && domains[i].sampling->type().name == "auto") {
      domains[i].sampling = stored.equations().domains[i].sampling;
    }
  }
  std::vector<problem::Condition>& conditions = wanted.equations().conditions;
  for (std::size_t i = 0; i < std::min(conditions.size(), stored.equations().conditions.size());
       ++i) {
    adopt(stored.equations().conditions[i].weight, conditions[i].weight);
  }
}

// Takes the run's choice for all that `wanted` leaves automatic.
void adopt_choices(const Job& run, project::Project& wanted) {
  const project::Project& stored = run.project;
  if (wanted.labels() != nullptr) {
    return;
  }
  if (data::Source* source = wanted.source(); source == nullptr) {
    adopt_points_and_weights(stored, wanted);
  } else if (run.encoding) {
    supervised::spell_out_losses(**source, *run.encoding);
  }
  adopt(stored.model, wanted.model);
  if (!wanted.training.stages) {
    adopt(stored.training.batch_size, wanted.training.batch_size);
    adopt(stored.training.result, wanted.training.result);
    adopt(stored.training.seconds, wanted.training.seconds);
    adopt(stored.training.validation.every, wanted.training.validation.every);
  }
  adopt(stored.training.precision, wanted.training.precision);
  adopt(stored.training.stages, wanted.training.stages);
  adopt(stored.training.controllers, wanted.training.controllers);
}

// A run may have been started from the result of another, of which the project knows nothing.
void adopt_start(const RunFolder& run, const project::Project& stored,
                 const project::Project& given, project::Project& wanted) {
  const auto copy = [&](const std::string& name) { return absolute(run.path / name).string(); };
  if (const multilabel::Problem* labels = stored.labels()) {
    multilabel::Solver& solver = wanted.labels()->solver;
    if (solver.start_model.empty() && !labels->solver.start_model.empty()) {
      solver.start = labels->solver.start;
      solver.start_model = copy(labels->solver.start_model);
    }
    return;
  }
  if (stored.model->weights.empty() || (given.model && !given.model->weights.empty())) {
    return;
  }
  wanted.model->weights = copy(stored.model->weights);
  if (wanted.on_equations()) {
    const std::vector<problem::Unknown>& started = stored.equations().unknowns;
    std::vector<problem::Unknown>& unknowns = wanted.equations().unknowns;
    for (std::size_t i = 0; i < std::min(started.size(), unknowns.size()); ++i) {
      unknowns[i].start = started[i].start;
    }
  }
}

// Points `wanted` to the run's copy of each file that still has the same content.
void adopt_files(const RunFolder& run, project::Project stored, project::Project& wanted,
                 const std::filesystem::path& folder) {
  const std::vector<std::string*> copies = project::file_names(stored);
  const std::vector<std::string*> names = project::file_names(wanted);
  for (std::size_t i = 0; i < std::min(copies.size(), names.size()); ++i) {
    if (!same_content(folder / *names[i], run.path / *copies[i])) {
      throw Changed({.label = core::Text::plain(*names[i])},
                    core::tr("it has changed since the run began; start a new run"));
    }
    *names[i] = *copies[i];
  }
}

void forget_positions(model::Drawing& drawing) {
  for (model::Node& node : drawing.nodes) {
    node->position.clear();
  }
}

// Of a multi-label project: what its labels are trained on, and towards.
project::Project label_essence(const project::Project& project) {
  project::Project kept{.problem = project.problem};
  kept.training.split = project.training.split;
  kept.training.seed = project.training.seed;
  multilabel::Solver& solver = kept.labels()->solver;
  solver = {.method = solver.method,
            .start = solver.start,
            .start_model = solver.start_model,
            .tolerance = solver.tolerance};
  return kept;
}

// The project without what a resumed run may change. Stages may also be added at the end.
core::Value essence(project::Project project, std::size_t stage_count) {
  if (project.labels() != nullptr) {
    return project::project_value(label_essence(project));
  }
  project.title = project.description = "";
  if (data::Source* source = project.source()) {
    (*source)->workers = 0;
  } else {
    project.equations().exact.clear();
    project.equations().physics.reset();
  }
  forget_positions(*project.model);
  for (auto& [name, block] : project.model->blocks) {
    forget_positions(block);
  }
  if (project.model->backward) {
    forget_positions(*project.model->backward);
  }
  train::Settings& training = project.training;
  training.seconds.reset();
  training.log_every.reset();
  training.bars = {};
  training.result = {};
  training.stages->resize(std::min(stage_count, training.stages->size()));
  for (train::Stage& stage : *training.stages) {
    stage = {stage.optimizer, stage.schedule};
  }
  return project::project_value(project);
}

data::Encoding read_encoding(const RunFolder& run) {
  const core::Value value = io::read_json(run.encoding());
  core::Diagnostics faults;
  core::check_form(core::schema_of<data::Encoding>(), value, "", faults);
  if (!faults.empty()) {
    throw core::InputError({.label = core::Text::plain(run.encoding().string())},
                           core::tr("it is damaged: %1").with(faults.front().text()));
  }
  return core::from_value<data::Encoding>(value);
}

}  // namespace

void create_empty_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::exists(folder, error) && !std::filesystem::is_empty(folder, error)) {
    throw core::InputError(io::file_place(folder),
                           core::tr("it is not empty; resume the run that it holds, or "
                                    "choose another folder"));
  }
  if (std::filesystem::create_directories(folder, error); error) {
    throw core::Error(io::file_place(folder),
                      core::tr("the folder cannot be made: %1").with(error.message()));
  }
}

void create_run(const Job& job, const RunFolder& run) {
  create_empty_folder(run.path);
  project::Project project = job.project;
  const std::vector<std::string*> names = project::file_names(project);
  if (!names.empty()) {
    create_empty_folder(run.data());
  }
  std::map<std::string, std::string> copies;
  for (std::string* name : names) {
    const std::filesystem::path source = std::filesystem::weakly_canonical(job.folder / *name);
    const auto [copy, fresh] = copies.emplace(
        *name, fmt::format("data/{}-{}", copies.size() + 1, source.filename().string()));
    if (fresh) {
      keep_copy(source, run.path / copy->second);
    }
    *name = copy->second;
  }
  if (job.encoding) {
    io::write_file(run.encoding(), io::json_text(core::to_value(*job.encoding)));
  }
  if (job.label_encoding) {
    multilabel::write_encoding(run.label_encoding(), *job.label_encoding);
    multilabel::WeightsWriter::create(run.weights(),
                                      multilabel::shape_of(*project.labels(), *job.label_encoding));
  }
  project::save_project(job.draft, run.draft());
  project::save_project(project, run.project());
}

void require_same_labels_problem(const Job& first, const Job& other) {
  const core::Place place{.label = core::Text::plain(other.folder.string())};
  if (!other.label_encoding) {
    throw core::InputError(place, core::tr("only multi-label runs can be merged"));
  }
  std::array projects{label_essence(first.project), label_essence(other.project)};
  for (project::Project& project : projects) {
    project.labels()->solver = {};
  }
  const std::vector<std::string*> ours = project::file_names(projects[0]);
  const std::vector<std::string*> theirs = project::file_names(projects[1]);
  for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
    *theirs[i] = same_content(first.folder / *ours[i], other.folder / *theirs[i]) ? *ours[i] : "";
  }
  if (const auto path = difference(project::project_value(projects[0]),
                                   project::project_value(projects[1]), "")) {
    throw core::InputError(place, core::tr("it differs from %1 in %2; runs to merge may differ "
                                           "only in their solvers and ranges of labels")
                                      .with(first.folder.string(), *path));
  }
}

std::shared_ptr<const Job> load_job(const RunFolder& run) {
  if (std::error_code error; !std::filesystem::exists(run.project(), error)) {
    throw core::InputError(
        {.label = core::Text::plain(run.path.string())},
        core::tr("it is not a run folder: it has no %1").with(run.project().filename().string()));
  }
  const project::Project project = project::load_project(run.project());
  if (project.labels() != nullptr) {
    const multilabel::Encoding encoding = multilabel::read_encoding(run.label_encoding());
    if (multilabel::read_model_shape(run.weights()) !=
        multilabel::shape_of(*project.labels(), encoding)) {
      throw core::InputError(io::file_place(run.weights()), core::tr("it belongs to another run"));
    }
    return prepare(project, run.path, {}, encoding);
  }
  return prepare(project, run.path,
                 project.source() != nullptr ? std::optional(read_encoding(run)) : std::nullopt);
}

std::shared_ptr<const Job> resumed_job(const RunFolder& run, const project::Project& project,
                                       const std::filesystem::path& folder) {
  const std::shared_ptr<const Job> job = load_job(run);
  const project::Project& stored = job->project;
  if (project.problem.index() != stored.problem.index()) {
    throw core::InputError({"problem.type"},
                           core::tr("it has changed since the run began; start a new run"));
  }
  project::Project wanted = project;
  adopt_choices(*job, wanted);
  adopt_start(run, stored, project, wanted);
  adopt_files(run, stored, wanted, folder);
  const std::size_t stages = stored.training.stages ? stored.training.stages->size() : 0;
  if (const auto path = difference(essence(stored, stages), essence(wanted, stages), "")) {
    core::Diagnostics diagnostics{
        {{*path},
         core::tr("it has changed since the run began, and a resumed run may change only its "
                  "budgets; undo the change, or start a new run")}};
    project::label_places(project::project_value(wanted), diagnostics);
    throw Changed(std::move(diagnostics));
  }
  return prepare(wanted, run.path, job->encoding, job->label_encoding);
}

}  // namespace ansatz::run
