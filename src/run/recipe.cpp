#include "run/recipe.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "optim/levenberg_marquardt.h"
#include "run/pilot.h"
#include "train/adapt.h"
#include "train/weighting.h"

namespace ansatz::run {
namespace {

constexpr double default_seconds = 60;

double parameter_budget(const problem::System& system, double seconds) {
  const double most = system.bounds.size() == 1 ? 500.0 * system.equations.fields.size() : 4000;
  return std::min(most, 1800 * std::cbrt(seconds / default_seconds));
}

model::PlainNetwork automatic_network(const problem::System& system, double seconds) {
  model::PlainNetwork plain{.outputs = static_cast<int>(system.equations.fields.size())};
  for (std::size_t input = 0; input < system.bounds.size(); ++input) {
    const geometry::Interval& span = system.bounds[input];
    plain.factor.push_back(2 / (span.max - span.min));
    plain.offset.push_back((span.min + span.max) / (span.min - span.max) + 0.0);
    plain.periods.push_back(system.periodic[input] ? 2 : 0);
  }
  if (std::ranges::max(plain.periods) == 0) {
    plain.periods.clear();
  }
  const FieldUnits units = estimate_units(system, plain);
  plain.output_factor = units.factor;
  plain.output_offset = units.offset;
  plain.layers = 3;
  plain.width = std::sqrt(parameter_budget(system, seconds) / (plain.layers - 1)) - 1;
  plain.activation = "tanh";
  plain.first_activation = "tanh";
  plain.first_gain = 1 * std::sqrt(0.5 * (plain.width + system.bounds.size()));
  plain.first_bias_spread = 1;
  plain.head_gain = 0.3;
  return plain;
}

}  // namespace

geometry::Sampler automatic_sampler(const problem::System& system, std::size_t domain) {
  const int dimensions = system.domains[domain].free_dimensions;
  const bool whole = dimensions == std::ssize(system.bounds);
  geometry::Sampler sampler("sobol");
  sampler->points =
      dimensions == 0 ? 1 : (whole ? 1200 : 200 * dimensions) / (system.bounds.size() == 1 ? 3 : 1);
  if (whole) {
    sampler->points /= std::max<std::size_t>(
        1, std::min<std::size_t>(2, system.domains[domain].conditions.size()));
  }
  return sampler;
}

std::size_t planned_rows(const project::Project& project, const problem::System& system) {
  double rows = 0;
  for (std::size_t index = 0; index < system.domains.size(); ++index) {
    const problem::Domain& domain = system.equations.domains[index];
    const problem::CompiledDomain& compiled = system.domains[index];
    const double points = domain.generated() && domain.sampling ? (*domain.sampling)->points
                                                                : compiled.given.points.size();
    rows += points * project.training.split.train * static_cast<double>(compiled.conditions.size());
  }
  return static_cast<std::size_t>(rows);
}

void apply_recipe(project::Project& project, problem::System& system) {
  train::Controller adaptation("adapt");
  train::Adapt& adapt = *adaptation.as<train::Adapt>();
  for (std::size_t index = 0; index < project.problem.domains.size(); ++index) {
    problem::Domain& domain = project.problem.domains[index];
    if (domain.generated() && domain.sampling && domain.sampling->type().name == "auto") {
      domain.sampling = automatic_sampler(system, index);
      adapt.domains.push_back(domain.name);
    }
  }
  for (problem::Condition& condition : project.problem.conditions) {
    condition.weight = condition.weight.value_or(1);
  }
  system.equations = project.problem;
  train::Settings& training = project.training;
  if (!project.model) {
    const model::PlainNetwork plain =
        automatic_network(system, training.seconds.value_or(default_seconds));
    project.model = model::plain_graph(plain);
    adapt.first_width = std::min(1.0, 12.0 / plain.width);
  }
  training.precision = training.precision.value_or(train::Precision::float64);
  if (!training.stages) {
    training.stages = {{.optimizer = optim::Optimizer("levenberg_marquardt")}};
    training.seconds = training.seconds.value_or(default_seconds);
    if (!training.controllers) {
      adapt.every = 3;
      adapt.focus = 0.5;
      adapt.first_horizon = system.equations.time ? 1 : 1;
      train::Controller balance("ntk_weights");
      balance.as<train::NtkWeights>()->every = 9;
      training.controllers = {adaptation, balance};
    }
  }
  if (!training.controllers) {
    training.controllers.emplace();
  }
}

}  // namespace ansatz::run
