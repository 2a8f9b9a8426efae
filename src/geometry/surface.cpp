#include "geometry/surface.h"

namespace ansatz::geometry {
namespace {

using Gauge = std::array<Vector, max_dimension>;

Vector gauged(const Gauge& gauge, const Vector& offset) {
  return {dot(gauge[0], offset), dot(gauge[1], offset), dot(gauge[2], offset)};
}

// Of |gauge offset|² / 2, from the gauged offset.
Vector gauge_gradient(const Gauge& gauge, const Vector& image) {
  return image[0] * gauge[0] + image[1] * gauge[1] + image[2] * gauge[2];
}

}  // namespace

double Surface::signed_distance(const Vector& to) const {
  if (!gauge) {
    return radius == 0 ? dot(normal, to - point) : length(to - point) - radius;
  }
  const Vector image = gauged(*gauge, to - point);
  const double size = length(image);
  const double steepness = length(gauge_gradient(*gauge, image));
  return steepness > 0 ? (size - 1) * size / steepness : -1 / length((*gauge)[0]);
}

Vector Surface::normal_at(const Vector& on) const {
  if (!gauge) {
    return radius == 0 ? normal : (1 / radius) * (on - point);
  }
  return normalized(gauge_gradient(*gauge, gauged(*gauge, on - point)));
}

std::vector<double> Surface::line_cuts(const Vector& origin, const Vector& direction,
                                       double tolerance) const {
  if (plane()) {
    const double slope = dot(normal, direction);
    if (std::abs(slope) < 1e-14) {
      return {};
    }
    return {dot(normal, point - origin) / slope};
  }
  // A gauge makes a unit sphere of the surface.
  const Vector start = gauge ? gauged(*gauge, origin - point) : origin - point;
  const Vector along = gauge ? gauged(*gauge, direction) : direction;
  const double size = gauge ? 1 : radius;
  const double speed = length(along);
  if (gauge && speed < 1e-14 * length((*gauge)[0])) {
    return {};
  }
  const double closest = -dot(start, along) / (speed * speed);
  if (signed_distance(origin + closest * direction) >= -tolerance) {
    return {closest};
  }
  const double half_chord = other_leg(size, length(start + closest * along)) / speed;
  return {closest - half_chord, closest + half_chord};
}

}  // namespace ansatz::geometry
