// The project as a value, and its file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "model/graph.h"
#include "project/problem.h"
#include "train/settings.h"

namespace ansatz::project {

constexpr std::int64_t current_format = 1;

struct Project {
  std::int64_t format = current_format;
  std::string title;
  std::string description;
  Problem problem;
  std::optional<model::Graph> model;  // none: automatic
  train::Settings training;

  // Blank if the problem is of another kind.
  [[nodiscard]] const problem::Equations& equations() const;
  // The problem must be of that kind.
  problem::Equations& equations() { return std::get<problem::Equations>(problem); }
  // Null if the problem is of another kind.
  [[nodiscard]] const data::Source* source() const { return std::get_if<data::Source>(&problem); }
  data::Source* source() { return std::get_if<data::Source>(&problem); }
  [[nodiscard]] const multilabel::Problem* labels() const {
    return std::get_if<multilabel::Problem>(&problem);
  }
  multilabel::Problem* labels() { return std::get_if<multilabel::Problem>(&problem); }
  [[nodiscard]] bool on_equations() const {
    return std::holds_alternative<problem::Equations>(problem);
  }

  bool operator==(const Project&) const = default;
  static const core::Properties& properties();
};

// Throws InputError for wrong forms, unknown keys and newer formats. A draft with other faults is
// read as it is.
Project read_project(const core::Value& value);
core::Value project_value(const Project& project);

Project load_project(const std::filesystem::path& file);
// Atomic. Throws Error.
void save_project(const Project& project, const std::filesystem::path& file);

// Every file name in the project, so that each can be rebased or copied.
std::vector<std::string*> file_names(Project& project);

// Of equations. That of data depends on the files: see run::Checked.
model::Signature signature_of(const Project& project);

// Gives each place that has a path a label such as `condition "inlet"`.
void label_places(const core::Value& project, core::Diagnostics& diagnostics);

}  // namespace ansatz::project
