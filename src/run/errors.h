// How far a solution lies from its problem's exact formulas or reference table.
#pragma once

#include <cmath>

#include "problem/evaluator.h"
#include "run/solution.h"

namespace ansatz::run {

struct Misfit {
  double error_squares = 0;
  double truth_squares = 0;
  double largest = 0;
  std::size_t points = 0;

  void add(std::span<const double> values, std::span<const double> truth);
  // None if the truth is 0 everywhere.
  [[nodiscard]] std::optional<double> relative_l2() const;
  [[nodiscard]] double rms() const {
    return std::sqrt(error_squares / static_cast<double>(points));
  }
};

struct Errors {
  core::Named<Misfit> fields;  // those that have a truth
  Misfit all;
};

// A formula is compared at 8,192 points that depend only on the problem, so that runs can be
// compared, and a table at its rows. It may throw problem::Interrupted.
Errors errors_of(const Solution& solution, const problem::Compute& compute = {});

}  // namespace ansatz::run
