#include "gui/common/consequences.h"

#include <algorithm>

#include "model/editing.h"
#include "model/nodes.h"
#include "train/adapt.h"

namespace ansatz::gui {
namespace {

void follow_domains(const std::vector<problem::Domain>& before,
                    const std::vector<problem::Domain>& after, std::vector<std::string>& names) {
  const auto has = [](const std::vector<problem::Domain>& domains, const std::string& name) {
    return std::ranges::count(domains, name, &problem::Domain::name) > 0;
  };
  for (std::size_t domain = 0; domain < before.size(); ++domain) {
    const std::string& old = before[domain].name;
    if (has(after, old)) {
      continue;
    }
    if (after.size() == before.size()) {
      std::ranges::replace(names, old, after[domain].name);
    } else {
      std::erase(names, old);
    }
  }
}

}  // namespace

void keep_shared_settings(const data::SourceKind& from, data::SourceKind& to) {
  to.standardise = from.standardise;
  to.stratify = from.stratify;
  to.workers = from.workers;
  to.loss = from.loss;
}

void change_kind(project::Project& project, const std::string& type) {
  if (type == "multilabel") {
    // Its pages have no place for the settings of a network.
    project.problem = multilabel::Problem();
    project.model.reset();
    project.training = {.split = project.training.split,
                        .seed = project.training.seed,
                        .bars = project.training.bars};
    return;
  }
  if (core::find_type(data::SourceKind::family(), type) == nullptr) {
    project.problem = problem::Equations();
    return;
  }
  data::Source source(type);
  if (const data::Source* before = project.source()) {
    keep_shared_settings(**before, *source);
  }
  project.problem = std::move(source);
}

void change_problem(project::Project& project,
                    const std::function<void(problem::Equations&)>& change) {
  if (!project.on_equations()) {
    return;
  }
  const problem::Equations before = project.equations();
  change(project.equations());
  if (project.training.controllers) {
    for (train::Controller& controller : *project.training.controllers) {
      if (auto* adapt = controller.as<train::Adapt>()) {
        follow_domains(before.domains, project.equations().domains, adapt->domains);
      }
    }
  }
  // The check adds those that are needed now. One with more harmonics is the user's own design.
  if (project.model && !before.periodic.empty() &&
      before.periodic != project.equations().periodic) {
    model::bypass(*project.model, [](const model::Node& node) {
      const auto* periodic = node.as<model::Periodic>();
      return periodic != nullptr && periodic->harmonics == 1;
    });
  }
}

}  // namespace ansatz::gui
