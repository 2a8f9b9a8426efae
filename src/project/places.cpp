// Turns the paths of diagnostics into the names that a person would use.
#include <array>

#include "project/project.h"

namespace ansatz::project {
namespace {

struct Collection {
  const char* path;
  // The key that names an element. Without it the element is known by its key or its number.
  const char* name_key;
  // The key of what an element mainly is, which the label need not repeat.
  const char* main_key;
  core::Text label;
};

core::Text label_of(const core::Value& project, std::string_view path) {
  static const std::array collections{
      Collection{"problem.conditions", "name", "equation", core::tr("condition \"%1\"")},
      Collection{"problem.domains", "name", "", core::tr("domain \"%1\"")},
      Collection{"problem.unknowns", "name", "", core::tr("unknown \"%1\"")},
      Collection{"problem.parameters", "name", "", core::tr("parameter \"%1\"")},
      Collection{"problem.definitions", "", "", core::tr("definition \"%1\"")},
      Collection{"problem.depends_on", "", "", core::tr("inputs of the field \"%1\"")},
      Collection{"problem.constants", "", "", core::tr("constant \"%1\"")},
      Collection{"problem.exact", "", "", core::tr("exact solution of \"%1\"")},
      Collection{"model.nodes", "id", "", core::tr("node \"%1\"")},
      Collection{"problem.inputs", "name", "", core::tr("input \"%1\"")},
      Collection{"problem.targets", "name", "", core::tr("target \"%1\"")},
      Collection{"problem.losses", "", "", core::tr("loss of \"%1\"")},
      Collection{"model.backward.nodes", "id", "", core::tr("backward node \"%1\"")},
      Collection{"model.backward.edges", "", "", core::tr("backward edge %1")},
      Collection{"model.edges", "", "", core::tr("edge %1")},
      Collection{"training.stages", "", "", core::tr("stage %1")},
      Collection{"training.controllers", "type", "", core::tr("controller \"%1\"")},
  };
  for (const Collection& collection : collections) {
    const std::string prefix = std::string(collection.path) + ".";
    if (!path.starts_with(prefix)) {
      continue;
    }
    const std::string_view rest = path.substr(prefix.size());
    const std::string key(rest.substr(0, rest.find('.')));
    const std::string_view member = rest.substr(std::min(rest.size(), key.size() + 1));
    const core::Value& elements = project.at(collection.path);
    const core::Value* element = elements.find(key);
    if (element == nullptr) {
      break;
    }
    const core::Value* given = element->is<std::string>() && elements.is<core::Value::List>()
                                   ? element
                                   : element->find(collection.name_key);
    std::string name = elements.is<core::Value::List>() ? std::to_string(std::stoul(key) + 1) : key;
    if (given != nullptr && given->is<std::string>() && !given->as<std::string>().empty()) {
      name = given->as<std::string>();
    }
    const core::Text label = collection.label.with(name);
    return member.empty() || member == collection.main_key ? label
                                                           : core::tr("%1, %2").with(label, member);
  }
  if (constexpr std::string_view blocks = "model.blocks."; path.starts_with(blocks)) {
    const std::string_view rest = path.substr(blocks.size());
    const std::string name(rest.substr(0, rest.find('.')));
    const core::Value alone =
        core::Value::Object{{"model", project.at(std::string(blocks) + name)}};
    const core::Text inner = label_of(alone, "model" + std::string(rest.substr(name.size())));
    const core::Text block = core::tr("block \"%1\"").with(name);
    return inner.empty() ? block : core::tr("%1, %2").with(block, inner);
  }
  // The nearest named shape on the way, if there is one.
  for (std::string_view shape = path; core::is_within(shape, "problem.shape");
       shape = shape.substr(0, shape.rfind('.'))) {
    const core::Value& name = project.at(core::child(shape, "name"));
    if (name.is<std::string>() && !name.as<std::string>().empty()) {
      const core::Text label = core::tr("shape \"%1\"").with(name.as<std::string>());
      return shape == path ? label : core::tr("%1, %2").with(label, path.substr(shape.size() + 1));
    }
  }
  return {};
}

}  // namespace

void label_places(const core::Value& project, core::Diagnostics& diagnostics) {
  for (core::Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.place.label.empty()) {
      diagnostic.place.label = label_of(project, diagnostic.place.path);
    }
  }
}

}  // namespace ansatz::project
