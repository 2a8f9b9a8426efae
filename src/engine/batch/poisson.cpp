#include "engine/batch/poisson.h"

#include <cmath>
#include <numbers>

namespace ansatz::engine::batch {
namespace {

// Walks up the distribution function.
double count_by_inversion(double mean, double uniform) {
  double count = 0;
  for (double chance = std::exp(-mean); uniform >= chance && chance > 0; chance *= mean / count) {
    uniform -= chance;
    ++count;
  }
  return count;
}

// The logarithm of mean^count exp(-mean) / count!. With Stirling's series the large terms cancel
// before they are rounded.
double log_chance(double count, double mean) {
  if (count < 16) {
    return count * std::log(mean) - mean - std::log(std::tgamma(count + 1));
  }
  const double excess = count - mean;
  const double square = count * count;
  const double series = (1.0 / 12 - (1.0 / 360 - 1 / (1260 * square)) / square) / count;
  return excess - count * std::log1p(excess / mean) - std::log(2 * std::numbers::pi * count) / 2 -
         series;
}

// Hörmann's transformed rejection with a squeeze (PTRS, 1993), for means from 10.
double count_by_rejection(double mean, const core::Random& random, std::uint64_t position) {
  const double b = 0.931 + 2.53 * std::sqrt(mean);
  const double a = -0.059 + 0.02483 * b;
  const double squeeze = 0.9277 - 3.6224 / (b - 2);
  for (;; position += 2) {
    const double u = random.uniform(position) - 0.5;
    const double v = random.uniform(position + 1);
    const double margin = 0.5 - std::abs(u);
    const double count = std::floor((2 * a / margin + b) * u + mean + 0.43);
    if (margin >= 0.07 && v <= squeeze) {
      return count;
    }
    if (count < 0 || (margin < 0.013 && v > margin)) {
      continue;
    }
    const double hat = (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    if (std::log(v * hat) <= log_chance(count, mean)) {
      return count;
    }
  }
}

}  // namespace

double poisson_count(double mean, const core::Random& random, std::uint64_t position) {
  // Beyond this a double hardly resolves the deviation.
  constexpr double resolved = 1e26;
  if (!(mean > 0) || mean >= resolved) {
    return mean;
  }
  position <<= 16U;
  return mean < 10 ? count_by_inversion(mean, random.uniform(position))
                   : count_by_rejection(mean, random, position);
}

}  // namespace ansatz::engine::batch
