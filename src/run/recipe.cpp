#include "run/recipe.h"

#include <array>

namespace ansatz::run {
namespace {

constexpr double default_seconds = 60;

model::Graph automatic_model(const problem::System& system) {
  model::PlainNetwork plain{.outputs = static_cast<int>(system.equations.fields.size())};
  for (const geometry::Interval& span : system.bounds) {
    plain.factor.push_back(2 / (span.max - span.min));
    plain.offset.push_back((span.min + span.max) / (span.min - span.max) + 0.0);
  }
  return model::plain_graph(plain);
}

}  // namespace

geometry::Sampler automatic_sampler(const problem::System& system, std::size_t domain) {
  constexpr std::array<std::int64_t, 5> by_dimension{1, 256, 2048, 4096, 4096};
  geometry::Sampler sampler("sobol");
  sampler->points = by_dimension.at(system.domains[domain].free_dimensions);
  return sampler;
}

void apply_recipe(project::Project& project, problem::System& system) {
  for (std::size_t index = 0; index < project.problem.domains.size(); ++index) {
    problem::Domain& domain = project.problem.domains[index];
    if (domain.generated() && domain.sampling && domain.sampling->type().name == "auto") {
      domain.sampling = automatic_sampler(system, index);
    }
  }
  for (problem::Condition& condition : project.problem.conditions) {
    condition.weight = condition.weight.value_or(1);
  }
  system.equations = project.problem;
  if (!project.model) {
    project.model = automatic_model(system);
  }
  train::Settings& training = project.training;
  training.precision = training.precision.value_or(train::Precision::float64);
  if (!training.stages) {
    training.stages = {{.optimizer = optim::Optimizer("adam"), .epochs = 1000},
                       {.optimizer = optim::Optimizer("lbfgs")}};
    training.seconds = training.seconds.value_or(default_seconds);
    if (!training.controllers) {
      train::Controller resample("resample");
      resample.as<train::Resample>()->focus = 0.5;
      training.controllers = {resample};
    }
  }
  if (!training.controllers) {
    training.controllers.emplace();
  }
}

}  // namespace ansatz::run
