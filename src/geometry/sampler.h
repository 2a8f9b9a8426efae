// How generated points are spread, and how many there are.
#pragma once

#include <cstdint>

#include "core/random.h"
#include "core/variant.h"

namespace ansatz::geometry {

class Support;
struct Points;

constexpr std::int64_t max_points = 20'000'000;

// "auto", "grid", "random", "latin_hypercube", "sobol", "halton", "chebyshev". The recipe replaces
// "auto", which has no `points` key, before anything is sampled.
struct SamplerKind : core::Options {
  std::int64_t points = 1000;
  static const core::Family& family();

  // Exactly `points` points of a support that has a free dimension. See sample().
  [[nodiscard]] virtual Points spread(const Support& support, const core::Random& random) const = 0;
};

using Sampler = core::Variant<SamplerKind>;

}  // namespace ansatz::geometry
