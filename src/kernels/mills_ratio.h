// Mills' ratio R(a) = Φ(-a) / φ(a) as a Chebyshev series, from which GELU is computed in vectors.
#pragma once

#include <array>

namespace ansatz::kernels {

// For a in [0, range], (a + shift) R(a) is the sum of series[k] T_k(t), where
// t = stretch * a / (a + shift) - 1 runs over [-1, 1]. Beyond the range Φ(-a) is below 1e-32.
constexpr double mills_range = 12;
constexpr double mills_shift = 4;
constexpr double mills_stretch = 2 * (mills_range + mills_shift) / mills_range;
constexpr std::size_t mills_terms = 22;

extern const std::array<double, mills_terms> mills_series;

}  // namespace ansatz::kernels
