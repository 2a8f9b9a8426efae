// The unbounded surfaces in which faces lie: planes, spheres and other quadrics.
#pragma once

#include <optional>
#include <vector>

#include "geometry/cell.h"

namespace ansatz::geometry {

// The plane through `point` with a unit `normal`, or with a radius the sphere about `point`, or
// with a gauge the points p at which |gauge (p - point)| = 1.
struct Surface {
  Vector point;
  Vector normal;
  double radius = 0;
  // Each row is a principal direction over its semi-axis. A cylinder has only two.
  std::optional<std::array<Vector, max_dimension>> gauge;

  [[nodiscard]] bool plane() const { return radius == 0 && !gauge; }
  // Positive outside. For a gauge it is right to first order, and never too great outside.
  [[nodiscard]] double signed_distance(const Vector& to) const;
  [[nodiscard]] double distance(const Vector& to) const { return std::abs(signed_distance(to)); }
  // The direction in which the signed distance grows.
  [[nodiscard]] Vector normal_at(const Vector& on) const;
  // The distances from `origin` along the unit `direction` at which a line meets it; or where the
  // line comes nearest, if it only touches or misses a curved one.
  [[nodiscard]] std::vector<double> line_cuts(const Vector& origin, const Vector& direction,
                                              double tolerance) const;
};

// Where one coordinate has a value.
inline Surface axis_plane(int axis, double value) {
  return {value * Vector::unit(axis), Vector::unit(axis)};
}

}  // namespace ansatz::geometry
