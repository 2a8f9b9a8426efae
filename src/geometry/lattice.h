// Points on a lattice, for the samplers that use no chance.
#pragma once

#include "geometry/support.h"

namespace ansatz::geometry {

enum class Spacing { even, chebyshev };

// The coarsest lattice with at least `count` points in the support, thinned evenly to `count`.
// Time and parameters have their own units, so each gets as many levels as a typical direction of
// space has.
Points lay_lattice(const Support& support, std::size_t count, Spacing spacing);

}  // namespace ansatz::geometry
