// A field written as base + factor * network, where the base meets the field's exact conditions and
// the factor vanishes where they hold, as often as there are conditions there.
#pragma once

#include "problem/system.h"

namespace ansatz::run {

struct ExactForm {
  expr::Id base = 0;
  expr::Id factor = 0;        // at most about 1
  std::size_t condition = 0;  // the first that it meets
};

// By field; none where no condition is exact. The system has no errors. Conditions that cannot be
// exact are reported, and the forms are then of no use.
std::vector<std::optional<ExactForm>> exact_forms(const problem::System& system, expr::Pool& pool,
                                                  core::Diagnostics& diagnostics);

// At "problem.conditions.N.exact".
core::Diagnostic exact_refusal(std::size_t condition, const core::Text& cause);

}  // namespace ansatz::run
