// The automatic recipe: what Ansatz chooses wherever a project is silent.
#pragma once

#include "problem/system.h"
#include "project/project.h"

namespace ansatz::run {

// The sampler that stands for "auto" in a sound domain.
geometry::Sampler automatic_sampler(const problem::System& system, std::size_t domain);

// About how many residuals the first training points give. Every sampler is spelled out.
std::size_t planned_rows(const project::Project& project, const problem::System& system);

// Spells out every automatic choice, in the project and in its system, which has no errors.
void apply_recipe(project::Project& project, problem::System& system);

}  // namespace ansatz::run
