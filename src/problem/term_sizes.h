// How large the terms of each condition are. A residual over that size has no unit, and says how
// many digits of the equation are met.
#pragma once

#include "problem/loss.h"

namespace ansatz::problem {

// By condition, its largest term on the samples of `slices`: the residual's slope with respect to a
// field's derivative, times the size that this derivative has in the solution. That size is at
// least the field's spread over the shape's extent, so that "lap(u) = 0" and "u = 0" have one too.
// The level of a field does not count. Zero for a condition that has no point or reads no field.
std::vector<double> term_sizes(const System& system, const model::Network& network,
                               const model::Weights& weights, std::span<const double> unknowns,
                               std::span<const Slice> slices);

// The root of each mean squared residual over its size; NaN where either is missing.
std::vector<double> relative_residuals(std::span<const double> means,
                                       std::span<const double> sizes);

// A relative residual above this is a wrong solution or a plateau, and no mere want of digits. With
// one input the digits come easily, and a small kick can turn a whole trajectory.
constexpr double poor_residual(std::size_t inputs) {
  return inputs == 1 ? 1e-3 : 2e-2;
}

// The same for measurements, which may be noisy.
constexpr double poor_measurement = 0.25;

}  // namespace ansatz::problem
