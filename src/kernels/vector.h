// Arithmetic on the flat vectors of optimisers.
#pragma once

#include <span>

namespace ansatz::kernels {

double dot(std::span<const double> a, std::span<const double> b);

// target += factor * source.
void add_scaled(std::span<double> target, double factor, std::span<const double> source);

bool all_finite(std::span<const double> values);

}  // namespace ansatz::kernels
