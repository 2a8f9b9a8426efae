// A solution held against formulas or a table that its run did not know of.
#pragma once

#include "run/solution.h"

namespace ansatz::post {

struct Comparison {
  core::Named<core::Formula> formulas;  // by field
  std::filesystem::path table;          // of coordinates and fields, or empty

  bool operator==(const Comparison&) const = default;
};

// The same solution, with these as its problem's exact formulas and reference. A table takes the
// place of all that the run had, and a formula of what it had for that field. Throws InputError.
run::Solution compared(const run::Solution& solution, const Comparison& comparison);

}  // namespace ansatz::post
