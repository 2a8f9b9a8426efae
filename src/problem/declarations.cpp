#include "problem/declarations.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace ansatz::problem {
namespace {

class NameRegister {
 public:
  explicit NameRegister(core::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void add(const std::string& name, const std::string& path, const core::Text& role) {
    if (!expr::is_name(name)) {
      diagnostics_.push_back({{path},
                              core::tr("\"%1\" is not a name; begin with a letter, and go on with "
                                       "letters, digits and underscores")
                                  .with(name)});
    } else if (const auto [known, fresh] = roles_.emplace(name, role); !fresh) {
      diagnostics_.push_back(
          {{path},
           core::tr("\"%1\" is already the name of %2; choose another").with(name, known->second)});
    }
  }

 private:
  core::Diagnostics& diagnostics_;
  std::map<std::string, core::Text> roles_;
};

void check_names(const Equations& equations, core::Diagnostics& diagnostics) {
  NameRegister names(diagnostics);
  for (std::size_t i = 0; i < equations.space.size(); ++i) {
    names.add(equations.space[i], core::child("problem.space", i), core::tr("a coordinate"));
  }
  if (equations.time) {
    names.add(equations.time->name, "problem.time.name", core::tr("time"));
  }
  for (std::size_t i = 0; i < equations.parameters.size(); ++i) {
    names.add(equations.parameters[i].name, core::child("problem.parameters", i) + ".name",
              core::tr("a parameter"));
  }
  for (std::size_t i = 0; i < equations.fields.size(); ++i) {
    names.add(equations.fields[i], core::child("problem.fields", i), core::tr("a field"));
  }
  for (const auto& [name, formula] : equations.constants) {
    names.add(name, core::child("problem.constants", name), core::tr("a constant"));
  }
  for (std::size_t i = 0; i < equations.unknowns.size(); ++i) {
    names.add(equations.unknowns[i].name, core::child("problem.unknowns", i) + ".name",
              core::tr("an unknown"));
  }
  for (const auto& [name, formula] : equations.definitions) {
    names.add(name, core::child("problem.definitions", name), core::tr("a definition"));
  }
}

void check_unknown(const Unknown& unknown, const std::string& path,
                   core::Diagnostics& diagnostics) {
  if (unknown.min && unknown.max && *unknown.min >= *unknown.max) {
    diagnostics.push_back(
        {{core::child(path, "max")},
         core::tr("the maximum %1 must be above the minimum %2").with(*unknown.max, *unknown.min)});
  } else if (unknown.start < unknown.min.value_or(unknown.start) ||
             unknown.start > unknown.max.value_or(unknown.start)) {
    diagnostics.push_back({{core::child(path, "start")},
                           core::tr("the start %1 lies outside the bounds").with(unknown.start)});
  }
}

core::Named<double> constant_values(const Equations& equations, core::Diagnostics& diagnostics) {
  expr::Pool pool;
  expr::Scope scope;
  for (const auto& [name, formula] : equations.constants) {
    double value = 1;
    try {
      const auto computed = pool.constant_value(expr::parse_formula(pool, formula.text, scope));
      if (!computed || !std::isfinite(*computed)) {
        throw core::InputError(core::tr("its value is not a finite number"));
      }
      value = *computed;
    } catch (const core::InputError& error) {
      report_at(core::child("problem.constants", name), error, diagnostics);
    }
    scope.constants.emplace_back(name, value);
  }
  return scope.constants;
}

std::vector<std::vector<std::size_t>> field_inputs(const Equations& equations,
                                                   core::Diagnostics& diagnostics) {
  const std::vector<std::string> inputs = equations.inputs();
  std::vector<std::size_t> all(inputs.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector by_field(equations.fields.size(), all);
  for (const auto& entry : equations.depends_on) {
    const std::vector<std::string>& names = entry.second;
    const auto field = std::ranges::find(equations.fields, entry.first);
    const auto stranger = std::ranges::find_if(
        names, [&](const std::string& name) { return std::ranges::count(inputs, name) == 0; });
    core::Text fault;
    if (field == equations.fields.end()) {
      fault = core::tr("there is no field \"%1\"; the fields are %2")
                  .with(entry.first, core::join(equations.fields));
    } else if (stranger != names.end()) {
      fault = core::tr("\"%1\" is not a coordinate; the coordinates are %2")
                  .with(*stranger, core::join(inputs));
    } else if (names.empty()) {
      fault = core::tr("name at least one coordinate; a single number to be found is an unknown");
    } else {
      std::erase_if(by_field[field - equations.fields.begin()], [&](std::size_t input) {
        return std::ranges::count(names, inputs[input]) == 0;
      });
      continue;
    }
    diagnostics.push_back({{core::child("problem.depends_on", entry.first)}, fault});
  }
  return by_field;
}

// A definition may read the normal or the opposite side. Its uses are checked for having them.
void define(const Equations& equations, expr::Scope& scope, core::Diagnostics& diagnostics) {
  const auto pool = std::make_shared<expr::Pool>();
  const expr::Id stand_in =
      scope.fields.empty() ? pool->constant(1) : pool->variable({expr::Variable::Kind::field, 0});
  scope.definition_pool = pool;
  scope.normals = scope.partners = scope.space_count > 0;
  for (const auto& [name, formula] : equations.definitions) {
    scope.definitions.emplace_back(name, std::nullopt);
  }
  for (std::size_t index = 0; index < equations.definitions.size(); ++index) {
    const auto& [name, formula] = equations.definitions[index];
    expr::Id value = stand_in;
    try {
      value = expr::parse_formula(*pool, formula.text, scope);
    } catch (const core::InputError& error) {
      report_at(core::child("problem.definitions", name), error, diagnostics);
    }
    scope.definitions[index].second = value;
  }
  scope.normals = scope.partners = false;
}

}  // namespace

bool within_limits(const Equations& equations, core::Diagnostics& diagnostics) {
  const std::size_t before = diagnostics.size();
  const auto limit = [&](const char* key, std::size_t count, std::size_t most) {
    if (count > most) {
      diagnostics.push_back({{core::child("problem", key)},
                             core::tr("there are %1, but the limit is %2").with(count, most)});
    }
  };
  limit("space", equations.space.size(), max_space);
  const std::size_t coordinates =
      std::min(equations.space.size(), max_space) + (equations.time ? 1 : 0);
  limit("parameters", equations.parameters.size(), expr::max_inputs - coordinates);
  limit("definitions", equations.definitions.size(), max_entries);
  limit("fields", equations.fields.size(), max_fields);
  limit("constants", equations.constants.size(), max_entries);
  limit("unknowns", equations.unknowns.size(), max_entries);
  limit("domains", equations.domains.size(), max_entries);
  limit("conditions", equations.conditions.size(), max_entries);
  return diagnostics.size() == before;
}

expr::Scope declare(const Equations& equations, core::Diagnostics& diagnostics) {
  check_names(equations, diagnostics);
  if (equations.space.empty() && !equations.time) {
    diagnostics.push_back(
        {{"problem.space"}, core::tr("there is no coordinate and no time; add one of them")});
  }
  if (equations.fields.empty()) {
    diagnostics.push_back(
        {{"problem.fields"}, core::tr("there is no field; name the function to solve for, as u")});
  }
  if (equations.time && equations.time->min >= equations.time->max) {
    diagnostics.push_back({{"problem.time.max"},
                           core::tr("the end %1 must come after the start %2")
                               .with(equations.time->max, equations.time->min)});
  }
  for (std::size_t i = 0; i < equations.parameters.size(); ++i) {
    if (const Parameter& range = equations.parameters[i]; range.min >= range.max) {
      diagnostics.push_back(
          {{core::child("problem.parameters", i) + ".max"},
           core::tr("the maximum %1 must be above the minimum %2").with(range.max, range.min)});
    }
  }
  expr::Scope scope{.inputs = equations.inputs(),
                    .space_count = static_cast<int>(equations.space.size()),
                    .fields = equations.fields,
                    .constants = constant_values(equations, diagnostics),
                    .field_inputs = field_inputs(equations, diagnostics)};
  for (std::size_t i = 0; i < equations.unknowns.size(); ++i) {
    check_unknown(equations.unknowns[i], core::child("problem.unknowns", i), diagnostics);
    scope.unknowns.push_back(equations.unknowns[i].name);
  }
  define(equations, scope, diagnostics);
  return scope;
}

std::vector<bool> periodic_inputs(const Equations& equations, core::Diagnostics& diagnostics) {
  std::vector<std::string> coordinates = equations.inputs();
  std::vector<bool> periodic(coordinates.size());
  coordinates.resize(coordinates.size() - equations.parameters.size());
  for (const std::string& name : equations.periodic) {
    if (const auto input = std::ranges::find(coordinates, name); input != coordinates.end()) {
      periodic[input - coordinates.begin()] = true;
    } else {
      diagnostics.push_back({{"problem.periodic"},
                             core::tr("\"%1\" is not a coordinate; the coordinates are %2")
                                 .with(name, core::join(coordinates))});
    }
  }
  return periodic;
}

expr::Scope formula_scope(expr::Scope declared) {
  declared.fields.clear();
  declared.unknowns.clear();
  return declared;
}

void report_at(const std::string& path, const core::Error& error, core::Diagnostics& diagnostics) {
  for (core::Diagnostic diagnostic : error.diagnostics()) {
    diagnostic.place.path = path;
    diagnostics.push_back(std::move(diagnostic));
  }
}

}  // namespace ansatz::problem
