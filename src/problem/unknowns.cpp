#include "problem/unknowns.h"

#include <algorithm>
#include <cmath>

namespace ansatz::problem {

Image image_of(const Unknown& unknown, double free) {
  // A start on a bound would have no slope, so it moves this fraction inside.
  constexpr double nudge = 0.01;
  const double size = unknown.start == 0 ? 1 : std::abs(unknown.start);
  if (unknown.min && unknown.max) {
    const double span = *unknown.max - *unknown.min;
    double first = (unknown.start - *unknown.min) / span;
    first = first <= 0 ? nudge : first >= 1 ? 1 - nudge : first;
    const double share = 1 / (1 + (1 - first) / first * std::exp(-free));
    return {std::clamp(*unknown.min + span * share, *unknown.min, *unknown.max),
            span * share * (1 - share)};
  }
  if (unknown.min || unknown.max) {
    const double bound = unknown.min ? *unknown.min : *unknown.max;
    const double inward = unknown.min ? nudge * size : -nudge * size;
    const double gap = (unknown.start == bound ? inward : unknown.start - bound) * std::exp(free);
    return {bound + gap, gap};
  }
  return {unknown.start + size * free, size};
}

}  // namespace ansatz::problem
