#include "run/sweep_plan.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "core/descriptor.h"
#include "core/random.h"
#include "model/nodes.h"
#include "project/settings.h"
#include "run/choices.h"
#include "run/sweep_values.h"

namespace ansatz::run {
namespace {

std::vector<std::string> width_keys(const project::Project& project) {
  std::vector<std::string> keys;
  const model::Graph graph = project.model.value_or(model::Graph());
  std::set<std::string> feeding;  // the nodes from which a dense one is reached
  std::vector<std::string> open;
  for (const model::Node& node : graph.nodes) {
    if (node.as<model::Dense>() != nullptr) {
      open.push_back(node->id);
    }
  }
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (const model::Edge& edge : graph.edges) {
      if (edge.to == open[next] && feeding.insert(edge.from).second) {
        open.push_back(edge.from);
      }
    }
  }
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const model::Node& node = graph.nodes[index];
    if (feeding.contains(node->id) &&
        core::find_property(node.type().properties, "units") != nullptr) {
      keys.push_back(core::child("model.nodes", index) + ".units");
    }
  }
  if (keys.empty()) {
    throw core::InputError(core::tr("the model has no hidden dense layer"));
  }
  return keys;
}

std::vector<std::string> joined_keys(std::string key) {
  std::erase(key, ' ');
  std::vector<std::string> keys;
  for (const auto part : std::views::split(key, '+')) {
    keys.emplace_back(part.begin(), part.end());
  }
  return keys;
}

bool is_constant(const project::Project& project, const std::string& name) {
  return std::ranges::count(project.equations().constants, name,
                            &core::Named<core::Formula>::value_type::first) > 0;
}

std::vector<std::string> settings_of_key(const project::Project& project, const std::string& key) {
  std::vector<std::string> settings;
  for (const std::string& part : joined_keys(key)) {
    if (is_constant(project, part)) {
      settings.push_back("problem.constants." + part);
    } else if (part == width_key) {
      std::ranges::copy(width_keys(project), std::back_inserter(settings));
    } else {
      settings.push_back(part);
    }
  }
  return settings;
}

// Spells out the part of `base` in which the key lies, if that is automatic.
void open_up(project::Project& base, const Job& job, const std::string& key) {
  const bool in_model =
      (key == width_key && !is_constant(base, key)) || core::is_within(key, "model");
  if (in_model && !base.model && job.project.model) {
    base.model = automatic_network(job);
  } else if ((key.starts_with("training.stages.") && !base.training.stages) ||
             (key.starts_with("training.controllers.") && !base.training.controllers)) {
    base.training = job.project.training;
  } else if (key.starts_with("problem.domains.") && key.find(".sampling.") != std::string::npos &&
             base.on_equations()) {
    const std::string path = project::path_of_key(project::project_value(base), key);
    const std::string sampling = path.substr(0, path.find(".sampling.")) + ".sampling";
    project::apply_setting(base, sampling, project::project_value(job.project).at(sampling));
  }
}

// Whether its values are whole. Throws InputError if there is no such setting.
bool takes_integers(const project::Project& base, const std::string& key) {
  const core::Value value = project::project_value(base);
  bool whole = false;
  for (const std::string& setting : settings_of_key(base, key)) {
    const std::string path = project::path_of_key(value, setting);
    const core::Schema* schema = core::schema_at(core::schema_of<project::Project>(), value, path);
    const bool new_constant = path.starts_with("problem.constants.") && value.at(path).is_null();
    if ((schema == nullptr && value.at(path).is_null()) || new_constant) {
      std::vector<std::string> known{width_key};
      for (const project::Setting& other : project::list_settings(base)) {
        known.push_back(other.key);
      }
      std::ranges::copy(std::views::keys(base.equations().constants), std::back_inserter(known));
      throw core::InputError(core::tr("there is no such setting or constant; the nearest is %1")
                                 .with(core::nearest(setting, known)));
    }
    if (path == "training.seed") {
      throw core::InputError(core::tr("seeds are not varied as a setting; give their number"));
    }
    whole = whole || (schema != nullptr && schema->form == core::Form::integer);
  }
  return whole;
}

std::vector<core::Value::List> grid_of(const std::vector<SweepValues>& axes) {
  std::vector<core::Value::List> choices{{}};
  for (const SweepValues& axis : axes) {
    std::vector<core::Value::List> longer;
    for (const core::Value::List& choice : choices) {
      for (const core::Value& value : axis.listed) {
        longer.emplace_back(choice).push_back(value);
      }
    }
    choices = std::move(longer);
  }
  return choices;
}

std::vector<core::Value::List> draws_of(const std::vector<SweepValues>& axes, std::size_t count,
                                        std::int64_t seed) {
  std::vector<core::Value::List> choices(count);
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    const core::Random random = core::Random(seed).fork("sweep").fork(axis);
    for (std::size_t draw = 0; draw < count; ++draw) {
      choices[draw].push_back(axes[axis].at(random.uniform(draw)));
    }
  }
  // The same settings with the same seed would only repeat a run.
  std::set<std::string> seen;
  std::erase_if(choices, [&](const core::Value::List& choice) {
    return !seen.insert(project::setting_text(choice)).second;
  });
  return choices;
}

void check_member_count(const SweepRequest& request, const std::vector<SweepValues>& axes) {
  double count = static_cast<double>(request.seeds * std::max<std::int64_t>(request.draws, 1));
  for (const SweepValues& axis : axes) {
    count *= request.draws > 0 ? 1 : static_cast<double>(axis.listed.size());
  }
  if (count > most_members) {
    throw core::InputError(
        core::tr("the sweep would have %1 runs, and the limit is %2; vary less, or draw at random")
            .with(count, most_members));
  }
  if (axes.empty() && request.seeds < 2) {
    throw core::InputError(core::tr("there is nothing to sweep; vary a setting, or repeat seeds"));
  }
}

}  // namespace

project::Project SweepPlan::project_of(const Member& member) const {
  project::Project project = base;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    for (const std::string& setting : settings_of_key(base, keys[index])) {
      project::apply_setting(project, setting, member.values.at(index));
    }
  }
  project.training.seed = member.seed;
  return project;
}

SweepPlan plan_sweep(const Job& job, const SweepRequest& request, std::optional<double> seconds) {
  if (seconds) {
    // The automatic choices depend on it.
    project::Project timed = job.draft;
    timed.training.seconds = seconds;
    return plan_sweep(*prepare(timed, job.folder), request);
  }
  SweepPlan plan{.base = job.draft};
  std::vector<SweepValues> axes;
  for (const auto& [key, values] : request.variations) {
    try {
      if (key.empty() || std::ranges::count(plan.keys, key) > 0) {
        throw core::InputError(key.empty() ? core::tr("choose a setting to vary")
                                           : core::tr("it is varied twice"));
      }
      for (const std::string& part : joined_keys(key)) {
        open_up(plan.base, job, part);
      }
      axes.push_back(read_sweep_values(values, takes_integers(plan.base, key)));
      plan.keys.push_back(key);
    } catch (const core::InputError& error) {
      throw core::InputError({.label = core::Text::plain(key)}, error.diagnostics().front().text());
    }
  }
  check_member_count(request, axes);
  const std::int64_t first_seed = plan.base.training.seed;
  for (const core::Value::List& choice :
       request.draws > 0 ? draws_of(axes, request.draws, first_seed) : grid_of(axes)) {
    for (std::int64_t repeat = 0; repeat < request.seeds; ++repeat) {
      plan.members.push_back({choice, first_seed + repeat});
    }
  }
  // Each listed value once, in the first member's company, shows whether it has the right form.
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    Member trial = plan.members.front();
    for (const core::Value& value :
         axes[axis].listed | std::views::take(axes[axis].range ? 1 : 100)) {
      trial.values[axis] = value;
      static_cast<void>(plan.project_of(trial));
    }
  }
  return plan;
}

}  // namespace ansatz::run
