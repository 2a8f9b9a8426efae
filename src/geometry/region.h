// A part of space and time in which points are generated.
#pragma once

#include <optional>

#include "core/random.h"
#include "geometry/geometry.h"
#include "geometry/sampler.h"

namespace ansatz::geometry {

struct Region {
  std::shared_ptr<const Geometry> geometry;  // null for an ODE
  bool boundary = false;
  // Names from Geometry::part_names(), or none for all. On the boundary they pick faces; in the
  // interior they pick what lies within those primitives.
  std::vector<std::string> parts;
  std::optional<Interval> time;
  // One entry per input (space, then time), set where the region is a slice at that value.
  std::vector<std::optional<double>> fixed;
};

struct Points {
  std::vector<std::vector<double>> coordinates;  // [input][point]: space, then time
  std::vector<std::vector<double>> normals;      // [axis][point], outward; on boundaries only
  [[nodiscard]] std::size_t size() const { return coordinates.empty() ? 0 : coordinates[0].size(); }
};

// The directions in which points can move: 0 for the ends of a rod, 2 for a disk or a rod in time.
// Negative if the region holds no point. Takes a few milliseconds at most.
int free_dimensions(const Region& region);

// Exactly sampler->points points, spread by measure; but a region with no free dimension gives
// each of its points once. Another `random` gives other points, except on grids. Throws InputError
// (with no place) if the region is empty or too thin to fill.
Points sample(const Region& region, const Sampler& sampler, const core::Random& random);

}  // namespace ansatz::geometry
