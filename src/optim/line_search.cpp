#include "optim/line_search.h"

#include <algorithm>
#include <cmath>

#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

constexpr double sufficient_decrease = 1e-4;
constexpr double sufficient_flattening = 0.9;
constexpr int max_line_evaluations = 30;

struct LinePoint {
  double length = 0;
  double loss = 0;
  double slope = 0;
};

// The minimum of the cubic with both points' values and slopes; NaN if it has none.
double cubic_minimum(const LinePoint& a, const LinePoint& b) {
  const double d1 = a.slope + b.slope - 3 * (a.loss - b.loss) / (a.length - b.length);
  const double d2 = std::copysign(std::sqrt(d1 * d1 - a.slope * b.slope), b.length - a.length);
  return b.length - (b.length - a.length) * (b.slope + d2 - d1) / (b.slope - a.slope + 2 * d2);
}

// A length well inside the bracket. A `high` end that is not finite means a step far too long.
double length_between(const LinePoint& low, const LinePoint& high) {
  const double width = high.length - low.length;
  const double fraction = (cubic_minimum(low, high) - low.length) / width;
  const double fallback = std::isfinite(high.loss) ? 0.5 : 0.1;
  return low.length + width * (std::isfinite(fraction) ? std::clamp(fraction, 0.1, 0.9) : fallback);
}

double length_beyond(const LinePoint& before, const LinePoint& last) {
  const double minimum = cubic_minimum(before, last);
  return minimum > last.length ? std::clamp(minimum, 2 * last.length, 10 * last.length)
                               : 10 * last.length;
}

}  // namespace

// Algorithms 3.5 and 3.6 of Nocedal and Wright, as one loop: `low` is the best acceptable point so
// far, and once there is a `high` a Wolfe point lies between the two.
std::optional<double> wolfe_search(Objective& objective, const Probe& start,
                                   std::span<const double> direction, double first_length,
                                   Probe& end) {
  const auto evaluate = [&](double length) {
    end.point = start.point;
    kernels::add_scaled(end.point, length, direction);
    end.loss = objective.gradient(end.point, end.gradient);
    return LinePoint{length, end.loss, kernels::dot(end.gradient, direction)};
  };
  const double slope = kernels::dot(start.gradient, direction);
  if (!(slope < 0)) {
    return std::nullopt;
  }
  LinePoint low{0, start.loss, slope};
  std::optional<LinePoint> high;
  double length = first_length;
  for (int evaluation = 0; evaluation < max_line_evaluations; ++evaluation) {
    const LinePoint trial = evaluate(length);
    const LinePoint before = low;
    const bool lower = trial.loss <= start.loss + sufficient_decrease * length * slope &&
                       trial.loss < low.loss && std::isfinite(trial.slope);
    if (!lower) {
      high = trial;
    } else if (std::abs(trial.slope) <= -sufficient_flattening * slope) {
      return length;
    } else {
      if (trial.slope * (high ? high->length - low.length : 1) >= 0) {
        high = low;
      }
      low = trial;
    }
    length = high ? length_between(low, *high) : length_beyond(before, low);
  }
  if (low.length == 0) {
    return std::nullopt;
  }
  return evaluate(low.length).length;
}

}  // namespace ansatz::optim
