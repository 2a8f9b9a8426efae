// Typed equations and formulas to expressions.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.h"
#include "expr/pool.h"

namespace ansatz::expr {

constexpr std::size_t max_text_bytes = 100'000;
// Of brackets, signs and powers.
constexpr int max_nesting = 200;
// The operations that all the definitions, lap(), dn() and d() of one text may expand into.
constexpr std::size_t max_expansion = 200'000;

// The names that an expression may use. They win over built-in names such as pi, e and nx.
struct Scope {
  std::vector<std::string> inputs;  // the coordinates of space, then time, then parameters
  int space_count = 0;
  std::vector<std::string> fields;
  std::vector<std::string> unknowns;
  core::Named<double> constants;
  std::vector<std::string> columns;
  bool normals = false;   // nx, ny, nz and dn() are available
  bool partners = false;  // opposite() is available
  // By field, the only inputs that it depends on. With no entries, each depends on all.
  std::vector<std::vector<std::size_t>> field_inputs;
  // Expressions of `definition_pool`. One without a value may not be used yet.
  core::Named<std::optional<Id>> definitions;
  std::shared_ptr<const Pool> definition_pool;
};

// Whether a user may declare `name`: a letter, then letters, digits and underscores.
bool is_name(std::string_view name);

// The built-in functions, with lap, dn, d, if, opposite, integral and mean, in alphabetical order.
const std::vector<std::string>& function_names();

// Both throw InputError with one diagnostic, whose place has a column and a length but no path.
// An equation gives left - right, with lap(), dn() and d() expanded into fields' derivatives.
Id parse_equation(Pool& pool, std::string_view text, const Scope& scope);
Id parse_formula(Pool& pool, std::string_view text, const Scope& scope);

struct Statement {
  Id residual = 0;
  // It has integrals, and left - right is the mean of `residual` over the domain.
  bool averaged = false;
};

// An equation that may hold integral() and mean(). `measure` gives the size of the domain when an
// integral asks for it, or throws InputError.
Statement parse_statement(Pool& pool, std::string_view text, const Scope& scope,
                          const std::function<double()>& measure);

// The total derivative, in which a field is constant along the inputs that it does not depend on.
// Throws InputError if it passes max_order.
Id derivative_along(Pool& pool, const Scope& scope, Id id, int input);

}  // namespace ansatz::expr
