#include "run/recipe.h"

#include <algorithm>
#include <cmath>

#include "core/descriptor.h"
#include "run/automatic_model.h"
#include "train/adapt.h"
#include "train/resampling.h"
#include "train/weighting.h"

namespace ansatz::run {
namespace {

// Of boundary conditions and measurements. Where data are noisy or meet in a corner, the network
// should miss them a little sooner than break the equation.
constexpr double side_weight = 0.2;
// The entries of the largest Jacobian that the recipe plans: 480 MB.
constexpr double most_jacobian = 6e7;

// A Levenberg-Marquardt step costs about rows * parameters² operations. This much lets two cores of
// a laptop take a few hundred steps.
double step_work(const train::Settings& training) {
  return 1e9 * training.seconds.value_or(default_seconds);
}

double planned_parameters(const train::Settings& training, const problem::System& system) {
  const auto rows = static_cast<double>(std::max<std::size_t>(1, planned_rows(training, system)));
  const double most =
      system.bounds.size() == 1 ? 600 + 200.0 * system.equations.fields.size() : 3000;
  // A network needs about four residuals for each parameter.
  const double work = step_work(training);
  return std::clamp(std::min({std::cbrt(work / 4), std::sqrt(work / rows), most_jacobian / rows}),
                    300.0, most);
}

double residuals_per_point(const problem::System& system, const problem::CompiledDomain& domain) {
  std::size_t count = 0;
  for (const std::size_t condition : domain.conditions) {
    count += system.averaged[condition] ? 0 : 1 + system.gradients[condition].size();
  }
  return static_cast<double>(count);
}

// Whether all that is given lies at the first time or throughout, so that the solution can be
// followed forward from there.
bool is_initial_value_problem(const problem::System& system) {
  const std::optional<std::size_t> time = system.equations.time_input();
  if (!time || system.periodic[*time] || !system.equations.unknowns.empty() ||
      std::ranges::count(system.averaged, true) > 0) {
    return false;
  }
  bool started = false;
  for (const problem::CompiledDomain& domain : system.domains) {
    std::vector<double> moments;
    if (domain.given.points.size() > 0) {
      moments = domain.given.points.coordinates[*time];
    } else if (domain.region.fixed[*time]) {
      moments = {*domain.region.fixed[*time]};
    }
    if (!domain.conditions.empty() && !moments.empty()) {
      if (std::ranges::max(moments) > system.bounds[*time].min) {
        return false;
      }
      started = true;
    }
  }
  return started || std::ranges::any_of(system.equations.conditions, &problem::Condition::exact);
}

train::Controller ntk_weights(std::int64_t every) {
  train::Controller controller("ntk_weights");
  controller.as<train::NtkWeights>()->every = every;
  return controller;
}

std::vector<train::Controller> second_order_controllers(const train::Settings& training,
                                                        const problem::System& system,
                                                        const Growth& growth, double parameters) {
  train::Controller controller("adapt");
  train::Adapt& adapt = *controller.as<train::Adapt>();
  adapt.domains = growth.domains;
  adapt.first_width = growth.first_width;
  adapt.restarts = growth.first_width < 1 ? 3 : 0;
  adapt.first_horizon = is_initial_value_problem(system) ? 0.125 : 1;
  adapt.most_residuals =
      std::llround(std::max(1.0, std::min(most_jacobian / parameters,
                                          2 * step_work(training) / parameters / parameters)));
  adapt.most_residuals = std::min<std::int64_t>(adapt.most_residuals, 50'000);
  train::Controller weights = ntk_weights(9);
  weights.as<train::NtkWeights>()->point_limit = 100;
  return {controller, weights};
}

std::vector<train::Controller> first_order_controllers(bool batches) {
  const std::int64_t every = batches ? 20 : 200;
  train::Controller controller("resample");
  controller.as<train::Resample>()->every = every;
  controller.as<train::Resample>()->focus = 0.5;
  return {controller, ntk_weights(every)};
}

}  // namespace

geometry::Sampler automatic_sampler(const problem::System& system, std::size_t domain) {
  const problem::CompiledDomain& compiled = system.domains[domain];
  const int dimensions = compiled.free_dimensions;
  geometry::Sampler sampler("sobol");
  if (dimensions == 0) {
    sampler->points = 1;
  } else if (dimensions < std::ssize(system.bounds)) {
    sampler->points = 200 * dimensions;
  } else {
    sampler->points = dimensions == 1 || residuals_per_point(system, compiled) > 1 ? 600 : 1200;
  }
  return sampler;
}

std::size_t planned_rows(const train::Settings& training, const problem::System& system) {
  double rows = 0;
  for (std::size_t index = 0; index < system.domains.size(); ++index) {
    const problem::Domain& domain = system.equations.domains[index];
    const problem::CompiledDomain& compiled = system.domains[index];
    const double points = domain.generated() && domain.sampling ? (*domain.sampling)->points
                                                                : compiled.given.points.size();
    rows += points * training.split.train * residuals_per_point(system, compiled);
  }
  return static_cast<std::size_t>(rows);
}

Growth choose_points_and_model(project::Project& project, problem::System& system) {
  Growth growth;
  for (std::size_t index = 0; index < project.equations().domains.size(); ++index) {
    problem::Domain& domain = project.equations().domains[index];
    if (domain.generated() && domain.sampling && domain.sampling->type().name == "auto") {
      domain.sampling = automatic_sampler(system, index);
      growth.domains.push_back(domain.name);
    }
  }
  const bool balanced = !project.training.stages && !project.training.controllers;
  for (const problem::CompiledDomain& domain : system.domains) {
    const bool side = domain.free_dimensions < std::ssize(system.bounds);
    for (const std::size_t index : domain.conditions) {
      std::optional<double>& weight = project.equations().conditions[index].weight;
      weight = weight.value_or(balanced && side ? side_weight : 1);
    }
  }
  system.equations = project.equations();
  if (!project.model) {
    AutomaticModel model = automatic_model(system, planned_parameters(project.training, system));
    project.model = std::move(model.graph);
    growth.first_width = model.first_width;
  }
  return growth;
}

void choose_training(train::Settings& training, const problem::System& system, const Growth& growth,
                     std::size_t parameters) {
  training.precision = training.precision.value_or(train::Precision::float64);
  if (training.stages) {
    training.controllers = training.controllers.value_or(std::vector<train::Controller>());
    return;
  }
  training.seconds = training.seconds.value_or(default_seconds);
  const auto size = static_cast<double>(std::max<std::size_t>(1, parameters));
  const auto rows = static_cast<double>(planned_rows(training, system));
  // Short limits plan as the default does: a few second-order steps still beat the others.
  const double affordable =
      4 * step_work({.seconds = std::max(*training.seconds, default_seconds)});
  const bool second_order = !training.batch_size && rows * size <= most_jacobian &&
                            rows * size * std::min(rows, size) <= affordable && size <= 6000;
  if (second_order) {
    training.stages = {{.optimizer = optim::Optimizer("levenberg_marquardt")}};
    training.validation.every = training.validation.every.value_or(10);
  } else {
    const core::Value cosine = core::Value::Object{{"type", "cosine"}, {"warmup_steps", 100}};
    training.stages = {{.optimizer = optim::Optimizer("soap"),
                        .schedule = core::from_value<optim::Schedule>(cosine)}};
  }
  if (!training.controllers) {
    training.controllers = second_order ? second_order_controllers(training, system, growth, size)
                                        : first_order_controllers(training.batch_size.has_value());
  }
}

}  // namespace ansatz::run
