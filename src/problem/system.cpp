#include "problem/system.h"

#include <algorithm>
#include <set>

#include "expr/program.h"
#include "problem/conditions.h"
#include "problem/declarations.h"
#include "problem/domains.h"
#include "problem/tables.h"

namespace ansatz::problem {
namespace {

using VariableKind = expr::Variable::Kind;

void build_geometry(System& system, const std::filesystem::path& folder,
                    core::Diagnostics& diagnostics) {
  const Equations& equations = system.equations;
  if (equations.space.empty() && equations.shape) {
    diagnostics.push_back({{"problem.shape"}, core::tr("a shape needs coordinates of space")});
    return;
  }
  if (!equations.space.empty()) {
    if (!equations.shape) {
      diagnostics.push_back(
          {{"problem.shape"}, core::tr("there is no shape; add a box, a ball or a polygon")});
      return;
    }
    system.geometry = geometry::Geometry::compile(*equations.shape, equations.space,
                                                  "problem.shape", diagnostics, folder);
    if (!system.geometry) {
      return;
    }
    system.bounds = system.geometry->bounds();
  }
  if (equations.time && equations.time->min < equations.time->max) {
    system.bounds.push_back({equations.time->min, equations.time->max});
  }
  for (const Parameter& parameter : equations.parameters) {
    if (parameter.min < parameter.max) {
      system.bounds.push_back({parameter.min, parameter.max});
    }
  }
}

template <class Entry>
void check_labels(const std::vector<Entry>& entries, const char* path,
                  core::Diagnostics& diagnostics) {
  std::set<std::string> seen;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::string& name = entries[index].name;
    if (name.empty() || !seen.insert(name).second) {
      diagnostics.push_back({{core::child(path, index) + ".name"},
                             name.empty() ? core::tr("give it a name")
                                          : core::tr("the name is used twice; choose another")});
    }
  }
}

void assign_conditions(System& system, core::Diagnostics& diagnostics) {
  const Equations& equations = system.equations;
  std::vector<std::string> names;
  names.reserve(equations.domains.size());
  for (const Domain& domain : equations.domains) {
    names.push_back(domain.name);
  }
  for (std::size_t index = 0; index < equations.conditions.size(); ++index) {
    const std::string& wanted = equations.conditions[index].domain;
    if (const auto domain = std::ranges::find(names, wanted); domain != names.end()) {
      system.domains[domain - names.begin()].conditions.push_back(index);
    } else {
      diagnostics.push_back({{core::child("problem.conditions", index) + ".domain"},
                             names.empty()
                                 ? core::tr("there is no domain yet; add one")
                                 : core::tr("there is no domain \"%1\"; the domains are %2")
                                       .with(wanted, core::join(names))});
    }
  }
  if (equations.conditions.empty()) {
    diagnostics.push_back(
        {{"problem.conditions"}, core::tr("there is no condition; add the equation to solve")});
  } else if (std::ranges::all_of(equations.conditions,
                                 [](const Condition& each) { return each.weight == 0; })) {
    diagnostics.push_back(
        {{"problem.conditions"}, core::tr("every weight is 0, so there is nothing to train on")});
  }
}

void parse_exact(System& system, const expr::Scope& declared, core::Diagnostics& diagnostics) {
  const expr::Scope scope = formula_scope(declared);
  for (const auto& [name, formula] : system.equations.exact) {
    try {
      const auto field = std::ranges::find(declared.fields, name);
      if (field == declared.fields.end()) {
        throw core::InputError(core::tr("there is no field \"%1\"; the fields are %2")
                                   .with(name, core::join(declared.fields)));
      }
      system.exact[field - declared.fields.begin()] =
          expr::parse_formula(system.pool, formula.text, scope);
    } catch (const core::InputError& error) {
      report_at(core::child("problem.exact", name), error, diagnostics);
    }
  }
}

void warn_of_idle_names(const System& system, core::Diagnostics& diagnostics) {
  const std::vector<expr::Variable> variables = system.pool.variables(system.residuals);
  const auto warn = [&](VariableKind kind, std::size_t count, const char* path) {
    for (std::size_t index = 0; index < count; ++index) {
      if (std::ranges::none_of(variables, [&](const expr::Variable& variable) {
            return variable.kind == kind && variable.index == static_cast<int>(index);
          })) {
        diagnostics.push_back({{core::child(path, index)},
                               core::tr("no condition uses it, so training cannot find it"),
                               core::Severity::warning});
      }
    }
  };
  warn(VariableKind::field, system.equations.fields.size(), "problem.fields");
  warn(VariableKind::unknown, system.equations.unknowns.size(), "problem.unknowns");
}

}  // namespace

System compile(const Equations& equations, const std::filesystem::path& folder,
               core::Diagnostics& diagnostics) {
  System system{.folder = folder, .equations = equations};
  system.domains.resize(equations.domains.size());
  system.residuals.assign(equations.conditions.size(), system.pool.constant(0));
  system.averaged.resize(equations.conditions.size());
  system.gradients.resize(equations.conditions.size());
  system.exact.resize(equations.fields.size());
  if (!within_limits(equations, diagnostics)) {
    return system;
  }
  const expr::Scope declared = declare(equations, diagnostics);
  system.periodic = periodic_inputs(equations, diagnostics);
  system.field_inputs = declared.field_inputs;
  build_geometry(system, folder, diagnostics);
  check_labels(equations.domains, "problem.domains", diagnostics);
  check_labels(equations.conditions, "problem.conditions", diagnostics);
  assign_conditions(system, diagnostics);
  for (std::size_t index = 0; index < system.domains.size(); ++index) {
    DomainCompiler compiler(system, index, folder, diagnostics);
    const bool has_scope = compiler.build_scope(declared);
    compiler.build_region();
    if (has_scope) {
      for (const std::size_t condition : system.domains[index].conditions) {
        compile_condition(system, condition, index, diagnostics);
      }
    }
    compiler.build_points();
  }
  check_sampled(system, diagnostics);
  parse_exact(system, declared, diagnostics);
  if (!equations.reference.empty() && !declared.inputs.empty()) {
    try {
      system.reference = read_reference(folder / equations.reference, equations);
    } catch (const core::InputError& error) {
      report_at("problem.reference", error, diagnostics);
    }
  }
  if (!core::has_errors(diagnostics)) {
    warn_of_idle_names(system, diagnostics);
  }
  return system;
}

geometry::Region whole_region(const System& system) {
  const Equations& equations = system.equations;
  geometry::Region region{.geometry = system.geometry};
  if (equations.time) {
    region.time = {equations.time->min, equations.time->max};
  }
  for (const Parameter& parameter : equations.parameters) {
    region.parameters.push_back({parameter.min, parameter.max});
  }
  region.fixed.resize(equations.inputs().size());
  return region;
}

PointSet domain_points(const System& system, std::size_t domain, const core::Random& random) {
  const Domain& stated = system.equations.domains[domain];
  if (!stated.generated()) {
    return system.domains[domain].given;
  }
  try {
    return {.points = geometry::sample(system.domains[domain].region, *stated.sampling, random)};
  } catch (const core::InputError& error) {
    throw core::InputError(
        {core::child("problem.domains", domain), core::tr("domain \"%1\"").with(stated.name)},
        error.diagnostics().front().message);
  }
}

std::vector<double> values_of(
    const expr::Pool& pool, expr::Id root, std::size_t count,
    const std::function<const double*(const expr::Variable&)>& values_of_variable) {
  std::vector<expr::Id> leaves;
  std::vector<const double*> leaf_values;
  for (const expr::Id id : pool.below({&root, 1})) {
    if (const auto variable = pool.as_variable(id)) {
      leaves.push_back(id);
      leaf_values.push_back(values_of_variable(*variable));
    }
  }
  std::vector<double> values(count);
  double* const target = values.data();
  std::vector<double> scratch;
  expr::Program(pool, leaves, {&root, 1}).run(leaf_values, {&target, 1}, count, scratch);
  return values;
}

std::vector<double> exact_values(const System& system, std::size_t field,
                                 const std::vector<std::vector<double>>& coordinates) {
  return values_of(system.pool, *system.exact[field], coordinates.front().size(),
                   [&](const expr::Variable& input) { return coordinates[input.index].data(); });
}

}  // namespace ansatz::problem
