// The automatic recipe: what Ansatz chooses wherever a project is silent. Its choices depend on the
// problem and the time limit, and never on the machine. docs/recipe.md gives the reasons.
#pragma once

#include "problem/system.h"
#include "project/project.h"

namespace ansatz::run {

// The time limit of automatic stages, if the project has none.
constexpr double default_seconds = 60;

// The sampler that stands for "auto" in a sound domain.
geometry::Sampler automatic_sampler(const problem::System& system, std::size_t domain);

// About how many residuals the first training points give. Every sampler is spelled out.
std::size_t planned_rows(const train::Settings& training, const problem::System& system);

// What the recipe hands from its first half to its second.
struct Growth {
  std::vector<std::string> domains;  // those whose points it chose
  double first_width = 1;
};

// Spells out the samplers, the weights and the model, in the project and in its system, which has
// no errors. Throws InputError if a domain cannot be filled.
Growth choose_points_and_model(project::Project& project, problem::System& system);

// Spells out the rest, for a network of that many parameters.
void choose_training(train::Settings& training, const problem::System& system, const Growth& growth,
                     std::size_t parameters);

}  // namespace ansatz::run
