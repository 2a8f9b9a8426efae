#include "problem/conditions.h"

#include <algorithm>

#include "problem/declarations.h"
#include "problem/quadrature.h"

namespace ansatz::problem {
namespace {

double domain_measure(const System& system, std::size_t domain) {
  if (!system.equations.domains[domain].generated()) {
    throw core::InputError(core::tr("listed points and tables have no length or area; use mean()"));
  }
  // A faulty domain has its own diagnostic.
  return system.domains[domain].sound ? quadrature_of(system.domains[domain].region).measure : 1;
}

expr::Statement parse_trainable(System& system, std::size_t condition, std::size_t domain) {
  const expr::Scope& scope = system.domains[domain].scope;
  std::optional<double> measure;
  const expr::Statement statement = expr::parse_statement(
      system.pool, system.equations.conditions[condition].equation, scope, [&] {
        if (!measure) {
          measure = domain_measure(system, domain);
        }
        return *measure;
      });
  const auto trained = [](const expr::Variable& variable) {
    return variable.kind == expr::Variable::Kind::field ||
           variable.kind == expr::Variable::Kind::unknown;
  };
  if (std::ranges::none_of(system.pool.variables({&statement.residual, 1}), trained)) {
    throw core::InputError(
        scope.columns.empty()
            ? core::tr("it depends on no field or unknown, so training cannot affect it")
            : core::tr("it depends on no field or unknown; if a column has the name of a "
                       "field, give it another name under the domain's columns"));
  }
  return statement;
}

void warn_of_average(const System& system, std::size_t domain, const std::string& path,
                     core::Diagnostics& diagnostics) {
  const Domain& stated = system.equations.domains[domain];
  const CompiledDomain& compiled = system.domains[domain];
  if (!stated.generated()) {
    return;
  }
  const std::vector<std::string>& inputs = compiled.scope.inputs;
  for (std::size_t input = system.equations.space.size(); input < inputs.size(); ++input) {
    // The integral of an ODE can only be over time.
    if (input > 0 && !compiled.region.fixed[input]) {
      diagnostics.push_back({{path},
                             core::tr("the integral is taken over %1 too, not for each %1; hold %1 "
                                      "in the domain if it is meant for one value")
                                 .with(inputs[input]),
                             core::Severity::warning});
    }
  }
}

std::vector<expr::Id> residual_gradients(System& system, std::size_t condition,
                                         std::size_t domain) {
  const CompiledDomain& compiled = system.domains[domain];
  if (system.equations.domains[domain].on != On::interior || system.averaged[condition]) {
    throw core::InputError(
        core::tr("only an equation without integrals on an interior can have a gradient weight; "
                 "set it to 0"));
  }
  std::vector<expr::Id> gradients;
  for (std::size_t input = 0; compiled.sound && input < system.bounds.size(); ++input) {
    if (compiled.region.fixed[input]) {
      continue;
    }
    try {
      const expr::Id slope = expr::derivative_along(
          system.pool, compiled.scope, system.residuals[condition], static_cast<int>(input));
      const double half = (system.bounds[input].max - system.bounds[input].min) / 2;
      gradients.push_back(system.pool.multiply(system.pool.constant(half), slope));
    } catch (const core::InputError& error) {
      throw core::InputError(
          core::tr("a gradient weight differentiates the equation once more, but %1")
              .with(error.diagnostics().front().message));
    }
  }
  return gradients;
}

}  // namespace

void compile_condition(System& system, std::size_t condition, std::size_t domain,
                       core::Diagnostics& diagnostics) {
  const std::string path = core::child("problem.conditions", condition);
  std::string key_path = core::child(path, "equation");
  try {
    const expr::Statement statement = parse_trainable(system, condition, domain);
    system.residuals[condition] = statement.residual;
    system.averaged[condition] = statement.averaged;
    if (statement.averaged) {
      warn_of_average(system, domain, key_path, diagnostics);
    }
    if (system.equations.conditions[condition].gradient_weight > 0) {
      key_path = core::child(path, "gradient_weight");
      system.gradients[condition] = residual_gradients(system, condition, domain);
    }
  } catch (const core::InputError& error) {
    report_at(key_path, error, diagnostics);
  }
}

}  // namespace ansatz::problem
