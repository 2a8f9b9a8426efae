// Gives the conditions with integrals domains of their own, whose points are those of a quadrature.
// They count as listed points, so nothing splits or resamples them.
#pragma once

#include "problem/system.h"

namespace ansatz::problem {

struct IntegralDomains {
  // One domain is appended for each that had integrals, with its name, its region and those
  // conditions.
  System system;
  // [domain][point]: each point's share of the mean. Empty for the stated domains.
  std::vector<std::vector<double>> shares;
};

// Nothing if no domain has an integral. Throws InputError.
std::optional<IntegralDomains> set_integrals_apart(const System& system);

}  // namespace ansatz::problem
