// The names that a problem declares: coordinates, time, fields, constants and unknowns.
#pragma once

#include "expr/parser.h"
#include "problem/equations.h"

namespace ansatz::problem {

constexpr std::size_t max_space = 3;
constexpr std::size_t max_fields = 256;
// Of constants, definitions, unknowns, domains and conditions, each.
constexpr std::size_t max_entries = 1000;

// False, with a diagnostic, if the problem is past a limit.
bool within_limits(const Equations& equations, core::Diagnostics& diagnostics);

// Checks the declarations, computes the constants and parses the definitions. A faulty constant
// counts as 1 and a faulty definition as the first field, so that they cause no further faults.
expr::Scope declare(const Equations& equations, core::Diagnostics& diagnostics);

// By input.
std::vector<bool> periodic_inputs(const Equations& equations, core::Diagnostics& diagnostics);

// What a field's formula may use: inputs, constants, and the definitions that read only those.
expr::Scope formula_scope(expr::Scope declared);

// Adds the error's diagnostics, placed at `path`.
void report_at(const std::string& path, const core::Error& error, core::Diagnostics& diagnostics);

}  // namespace ansatz::problem
