// Typed equations and formulas to expressions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/value.h"
#include "expr/pool.h"

namespace ansatz::expr {

constexpr std::size_t max_text_bytes = 100'000;
// Of brackets, signs and powers.
constexpr int max_nesting = 200;
// The operations that all the lap(), dn() and d() of one text may expand into.
constexpr std::size_t max_expansion = 200'000;

// The names that an expression may use. They win over built-in names such as pi, e and nx.
struct Scope {
  std::vector<std::string> inputs;  // the coordinates of space, then time
  int space_count = 0;
  std::vector<std::string> fields;
  std::vector<std::string> unknowns;
  core::Named<double> constants;
  std::vector<std::string> columns;
  bool normals = false;  // nx, ny, nz and dn() are available
};

// Whether a user may declare `name`: a letter, then letters, digits and underscores.
bool is_name(std::string_view name);

// The built-in functions, with lap, dn and d, in alphabetical order.
const std::vector<std::string>& function_names();

// Both throw InputError with one diagnostic, whose place has a column and a length but no path.
// An equation gives left - right, with lap(), dn() and d() expanded into fields' derivatives.
Id parse_equation(Pool& pool, std::string_view text, const Scope& scope);
Id parse_formula(Pool& pool, std::string_view text, const Scope& scope);

}  // namespace ansatz::expr
