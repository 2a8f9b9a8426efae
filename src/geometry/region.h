// A part of space and time in which points are generated.
#pragma once

#include <optional>

#include "core/random.h"
#include "geometry/geometry.h"
#include "geometry/sampler.h"

namespace ansatz::geometry {

// Of space, time and parameters together.
constexpr int max_inputs = 8;

struct Region {
  std::shared_ptr<const Geometry> geometry;  // null for an ODE
  bool boundary = false;
  // Names from Geometry::part_names(), or none for all. On the boundary they pick faces; in the
  // interior they pick what lies within those primitives. "-name" leaves one out.
  std::vector<std::string> parts;
  std::optional<Interval> time;
  // One entry per input (space, time, then parameters), set where the region is a slice at that
  // value.
  std::vector<std::optional<double>> fixed;
  // The faces of `parts` where they lie strictly inside the whole shape, whatever `boundary` says.
  // Normals point out of the first part that has the face.
  bool interface = false;
  // Further inputs after space and time.
  std::vector<Interval> parameters;
};

struct Points {
  std::vector<std::vector<double>> coordinates;  // [input][point]: space, time, parameters
  std::vector<std::vector<double>> normals;      // [axis][point], outward; on faces only
  [[nodiscard]] std::size_t size() const { return coordinates.empty() ? 0 : coordinates[0].size(); }
};

// The directions in which points can move: 0 for the ends of a rod, 2 for a disk or a rod in time.
// Negative if the region holds no point. Takes a few milliseconds at most.
int free_dimensions(const Region& region);

// The length, area or volume of its part of space, or the count of separate points, times its
// duration if time is free. Parameters do not count. Exact for points, curves, whole faces, one
// primitive and boxes; else an estimate, always the same, within about 1e-4. Zero if it is empty.
double measure(const Region& region);

// The periodic partners of points with normals: where the ray along the inward normal last leaves
// the shape, with the outward normal there. Time and parameters are copied.
Points opposite_points(const Region& region, const Points& points);

// Exactly sampler->points points, spread by measure; but a region with no free dimension gives
// each of its points once. Another `random` gives other points, except on grids. Throws InputError
// (with no place) if the region is empty or too thin to fill.
Points sample(const Region& region, const Sampler& sampler, const core::Random& random);

}  // namespace ansatz::geometry
