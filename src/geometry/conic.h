// Ellipses anywhere in space: their arc length, their bounds, and where they meet surfaces.
#pragma once

#include <numbers>

#include "geometry/surface.h"

namespace ansatz::geometry {

constexpr double half_turn = std::numbers::pi;
constexpr double full_turn = 2 * std::numbers::pi;

// Arc length along (first cos a, second sin a), from a = 0. Angles may be of any size.
class ArcLength {
 public:
  ArcLength(double first, double second);

  [[nodiscard]] double perimeter() const { return 4 * quarter_; }
  [[nodiscard]] double to(double angle) const;
  [[nodiscard]] double angle_at(double arc) const;

 private:
  double major_;
  double eccentricity_;
  double quarter_;
  int lead_;  // quarter turns from an end of the minor axis to a = 0
};

// The curve center + first cos a + second sin a.
struct Conic {
  Vector center;
  Vector first;
  Vector second;

  [[nodiscard]] Vector at(double angle) const {
    return center + (std::cos(angle) * first + std::sin(angle) * second);
  }
  // The same curve, with `first` and `second` at right angles.
  [[nodiscard]] Conic principal() const;
  [[nodiscard]] Cell bounds(double from, double to) const;
  // The angles at which it crosses or touches a surface, and perhaps where it comes nearest.
  [[nodiscard]] std::vector<double> cuts(const Surface& surface, double tolerance) const;
};

// The same direction as `angle`, within the turn that starts at `from`.
inline double angle_from(double from, double angle) {
  return angle - full_turn * std::floor((angle - from) / full_turn);
}

}  // namespace ansatz::geometry
