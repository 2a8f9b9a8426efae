#include "post/comparison.h"

#include <algorithm>

#include "problem/declarations.h"
#include "problem/tables.h"

namespace ansatz::post {

run::Solution compared(const run::Solution& solution, const Comparison& comparison) {
  if (comparison == Comparison()) {
    return solution;
  }
  const auto job = std::make_shared<run::Job>(*solution.job);
  problem::System& system = job->system;
  if (!comparison.table.empty()) {
    system.equations.reference_columns.clear();
    system.reference = problem::read_reference(comparison.table, system.equations);
    std::ranges::fill(system.exact, std::nullopt);
  }
  core::Diagnostics none;
  const expr::Scope scope = problem::formula_scope(problem::declare(system.equations, none));
  const std::vector<std::string>& fields = system.equations.fields;
  for (const auto& [field, formula] : comparison.formulas) {
    try {
      system.exact.at(std::ranges::find(fields, field) - fields.begin()) =
          expr::parse_formula(system.pool, formula.text, scope);
    } catch (const core::InputError& error) {
      core::Diagnostic fault = error.diagnostics().front();
      fault.place.label = core::tr("exact solution of \"%1\"").with(field);
      throw core::InputError({fault});
    }
  }
  return {job, solution.snapshot};
}

}  // namespace ansatz::post
