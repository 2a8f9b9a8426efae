// The points of a domain as the zeros of smooth functions, which is what an exact condition needs.
#pragma once

#include "problem/system.h"

namespace ansatz::run {

// Of the exact conditions of one field together.
constexpr std::size_t max_loci = 64;

using Coordinates = std::vector<std::vector<double>>;  // [input][point]

// A moment, a plane, a sphere or an edge.
struct Locus {
  struct Slice {
    int input = 0;
    double at = 0;
  };

  // Of order 1. Within the problem it vanishes only here, with a slope that does not.
  expr::Id level = 0;
  std::optional<Slice> slice;    // if it is all of the problem at one value of an input
  bool whole = true;             // not an edge that was trimmed from its line
  std::vector<expr::Id> normal;  // by axis, on a boundary
  Coordinates samples;
};

// A fixed set of points spread over the whole problem.
Coordinates problem_probes(const problem::System& system);

// Loci that make up a sound domain. Throws InputError, with no place, if there are none such.
std::vector<Locus> loci_of(const problem::System& system, std::size_t domain,
                           const Coordinates& probes, expr::Pool& pool);

}  // namespace ansatz::run
