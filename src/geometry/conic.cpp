#include "geometry/conic.h"

namespace ansatz::geometry {
namespace {

// Where a function that changes sign between two values does so.
template <class Function>
double sign_change(double low, double high, const Function& function) {
  const bool rises = function(low) < 0;
  for (int halving = 0; halving < 56; ++halving) {
    const double middle = (low + high) / 2;
    ((function(middle) < 0) == rises ? low : high) = middle;
  }
  return low;
}

// A quadric's equation along a conic has at most four extremes, and a root at most between two.
std::vector<double> quadric_cuts(const Conic& conic, const Surface& surface, double tolerance) {
  constexpr int steps = 256;
  const auto level = [&](double angle) { return surface.signed_distance(conic.at(angle)); };
  const auto slope = [&](double angle) {
    return dot(surface.normal_at(conic.at(angle)),
               std::cos(angle) * conic.second - std::sin(angle) * conic.first);
  };
  // Symmetry puts extremes at round angles, where the turn should not start.
  constexpr double start = 0.01;
  std::vector<double> extremes;
  bool falls = slope(start) < 0;
  for (int step = 0; step < steps; ++step) {
    const double next = start + full_turn * (step + 1) / steps;
    if (falls != (slope(next) < 0)) {
      extremes.push_back(sign_change(start + full_turn * step / steps, next, slope));
      falls = !falls;
    }
  }
  // Along a curve that keeps its distance, the slope is only rounding.
  if (extremes.size() > 4 && std::ranges::all_of(extremes, [&](double angle) {
        return std::abs(level(angle)) <= tolerance;
      })) {
    return {};
  }
  std::vector<double> cuts;
  for (std::size_t index = 0; index < extremes.size(); ++index) {
    const double from = extremes[index];
    const double to = index + 1 < extremes.size() ? extremes[index + 1] : extremes[0] + full_turn;
    if (std::abs(level(from)) <= tolerance) {
      cuts.push_back(from);
    } else if (std::abs(level(to)) > tolerance && (level(from) < 0) != (level(to) < 0)) {
      cuts.push_back(sign_change(from, to, level));
    }
  }
  return cuts;
}

}  // namespace

ArcLength::ArcLength(double first, double second)
    : major_(std::max(first, second)),
      eccentricity_(other_leg(1, std::min(first, second) / major_)),
      quarter_(major_ * std::comp_ellint_2(eccentricity_)),
      lead_(first > second ? 1 : 0) {}

// From an end of the minor axis, the arc is the elliptic integral major E(angle).
double ArcLength::to(double angle) const {
  const double shifted = angle + lead_ * half_turn / 2;
  const double halves = std::round(shifted / half_turn);
  return (2 * halves - lead_) * quarter_ +
         major_ * std::ellint_2(eccentricity_, shifted - halves * half_turn);
}

// E is concave, so Newton's steps approach from below, from the first on.
double ArcLength::angle_at(double arc) const {
  const double shifted = arc + lead_ * quarter_;
  const double halves = std::round(shifted / (2 * quarter_));
  const double rest = shifted - 2 * halves * quarter_;
  const double target = std::abs(rest) / major_;
  double angle = half_turn / 2 * std::abs(rest) / quarter_;
  for (int step = 0; step < 40; ++step) {
    const double miss = std::ellint_2(eccentricity_, angle) - target;
    const double speed = other_leg(1, eccentricity_ * std::sin(angle));
    if (std::abs(miss) < 1e-15 || speed == 0) {
      break;
    }
    angle = std::clamp(angle - miss / speed, 0.0, half_turn / 2);
    if (std::abs(miss) < 1e-8 * speed * speed) {
      break;
    }
  }
  return (halves - lead_ / 2.0) * half_turn + std::copysign(angle, rest);
}

Conic Conic::principal() const {
  const double angle =
      std::atan2(2 * dot(first, second), dot(first, first) - dot(second, second)) / 2;
  return {center, std::cos(angle) * first + std::sin(angle) * second,
          std::cos(angle) * second - std::sin(angle) * first};
}

Cell Conic::bounds(double from, double to) const {
  Cell cell = hull(at(from), at(to));
  for (int axis = 0; axis < max_dimension; ++axis) {
    const double peak = std::atan2(second[axis], first[axis]);
    const double reach = std::hypot(first[axis], second[axis]);
    if (angle_from(from, peak) <= to) {
      cell.max[axis] = center[axis] + reach;
    }
    if (angle_from(from, peak + half_turn) <= to) {
      cell.min[axis] = center[axis] - reach;
    }
  }
  return cell;
}

std::vector<double> Conic::cuts(const Surface& surface, double tolerance) const {
  if (!surface.plane()) {
    return quadric_cuts(*this, surface, tolerance);
  }
  const double along = dot(surface.normal, first);
  const double across = dot(surface.normal, second);
  const double reach = std::hypot(along, across);
  const double level = -surface.signed_distance(center);
  if (reach <= tolerance || std::abs(level) > reach + tolerance) {
    return {};
  }
  const double peak = std::atan2(across, along);
  if (std::abs(level) >= reach - tolerance) {
    return {level > 0 ? peak : peak + half_turn};
  }
  return {peak - std::acos(level / reach), peak + std::acos(level / reach)};
}

}  // namespace ansatz::geometry
