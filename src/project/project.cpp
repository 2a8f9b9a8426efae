#include "project/project.h"

#include "core/descriptor.h"
#include "io/file.h"
#include "io/json.h"
#include "model/composition.h"
#include "problem/declarations.h"

namespace ansatz::core {

template <>
struct Codec<project::Problem> {
  static const Family& family() {
    static const Family all = [] {
      Family types{
          {.name = "equations",
           .label = core::tr("Equations"),
           .help = core::tr("Differential equations, and the conditions that fix their solution."),
           .properties = problem::Equations::properties()}};
      std::ranges::copy(data::SourceKind::family(), std::back_inserter(types));
      types.push_back({.name = "multilabel",
                       .label = core::tr("Multi-label"),
                       .help = core::tr("Sparse rows with any number of labels each, and a linear "
                                        "classifier for every label."),
                       .properties = multilabel::Problem::properties()});
      return types;
    }();
    return all;
  }
  static Schema schema() { return {.form = Form::variant, .family = &family}; }
  static Value write(const project::Problem& typed) {
    if (const auto* source = std::get_if<data::Source>(&typed)) {
      return to_value(*source);
    }
    const auto* labels = std::get_if<multilabel::Problem>(&typed);
    Value::Object object =
        (labels != nullptr ? to_value(*labels) : to_value(std::get<problem::Equations>(typed)))
            .as<Value::Object>();
    object.emplace(object.begin(), "type",
                   (labels != nullptr ? family().back() : family().front()).name);
    return object;
  }
  static project::Problem read(const Value& value) {
    if (value.at("type") == Value(family().front().name)) {
      return from_value<problem::Equations>(value);
    }
    if (value.at("type") == Value(family().back().name)) {
      return from_value<multilabel::Problem>(value);
    }
    return from_value<data::Source>(value);
  }
};

}  // namespace ansatz::core

namespace ansatz::project {
const core::Properties& Project::properties() {
  static const core::Properties all =
      core::Describe<Project>()
          .add("format", &Project::format, core::tr("Format"),
               core::tr("The version of the file format."))
          .required()
          .add("title", &Project::title, core::tr("Title"),
               core::tr("What the project is called in lists and exports."))
          .add("description", &Project::description, core::tr("Description"),
               core::tr("A sentence or two on what it is about."))
          .add("problem", &Project::problem, core::tr("Problem"), core::tr("What is to be solved."))
          .required()
          .add(
              "model", &Project::model, core::tr("Model"),
              core::tr("The network, as nodes and the edges between them. Start with the automatic "
                       "one, and edit it if it fits poorly or you need a particular design."))
          .unset(core::tr("automatic"))
          .add("training", &Project::training, core::tr("Training"),
               core::tr("How the network is trained. Try the automatic settings first; if the loss "
                        "is still falling at the end, raise the time limit."))
          .record();
  return all;
}

const problem::Equations& Project::equations() const {
  static const problem::Equations blank;
  const auto* own = std::get_if<problem::Equations>(&problem);
  return own != nullptr ? *own : blank;
}

Project read_project(const core::Value& value) {
  const core::Value& format = value.at("format");
  if (format.is<double>() && format != core::Value(current_format)) {
    throw core::InputError(
        {.path = "format"},
        format.as<double>() > current_format
            ? core::tr("the project has format %1, but this Ansatz reads format %2; update Ansatz")
                  .with(format.as<double>(), current_format)
            : core::tr("there is no format %1; the first is 1").with(format.as<double>()));
  }
  core::Diagnostics diagnostics;
  core::check_form(core::schema_of<Project>(), value, "", diagnostics);
  if (!diagnostics.empty()) {
    label_places(value, diagnostics);
    throw core::InputError(std::move(diagnostics));
  }
  return core::from_value<Project>(value);
}

core::Value project_value(const Project& project) {
  return core::to_value(project);
}

Project load_project(const std::filesystem::path& file) {
  return read_project(io::read_json(file));
}

void save_project(const Project& project, const std::filesystem::path& file) {
  io::write_file(file, io::json_text(project_value(project)));
}

std::vector<std::string*> file_names(Project& project) {
  std::vector<std::string*> names;
  if (data::Source* source = project.source()) {
    names = (*source)->file_names();
  } else if (multilabel::Problem* labels = project.labels()) {
    names = labels->file_names();
  } else {
    problem::Equations& equations = project.equations();
    names.push_back(&equations.reference);
    for (problem::Domain& domain : equations.domains) {
      names.push_back(&domain.file);
    }
    if (equations.shape) {
      std::ranges::copy(geometry::file_names(*equations.shape), std::back_inserter(names));
    }
  }
  if (project.model) {
    std::ranges::copy(model::file_names(*project.model), std::back_inserter(names));
  }
  std::erase_if(names, [](const std::string* name) { return name->empty(); });
  return names;
}

model::Signature signature_of(const Project& project) {
  const problem::Equations& equations = project.equations();
  model::Signature signature{equations.inputs(), equations.fields};
  signature.space_count = static_cast<int>(equations.space.size());
  // Compiling the problem reports its faults.
  if (core::Diagnostics ignored; problem::within_limits(equations, ignored)) {
    signature.constants = problem::declare(equations, ignored).constants;
  }
  return signature;
}

}  // namespace ansatz::project
