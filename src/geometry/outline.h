// The true boundary of a shape as lines to draw and to point at.
#pragma once

#include <optional>

#include "geometry/geometry.h"

namespace ansatz::geometry {

// A stretch of one face: a single point in one dimension, a curve in two, and in three a wire
// along a rim or around a ball.
struct Outline {
  std::size_t face = 0;  // among the faces of all the primitives, in the order of the shape
  std::string part;      // its name in a domain's `parts`; empty if its primitive has no name
  // In two dimensions they run with the shape to their left.
  std::vector<Vector> points;
};

// Of the faces that `parts` name, or of all.
std::vector<Outline> outlines(const Geometry& geometry, std::span<const std::string> parts = {});

// The position of the outline that passes nearest to a point, if it is within `reach`.
std::optional<std::size_t> nearest_outline(std::span<const Outline> outlines, const Vector& point,
                                           double reach);

// The faces of the true boundary that the line through `origin` crosses, in the order in which
// one meets them along the unit `direction`.
std::vector<std::size_t> faces_along(const Geometry& geometry, const Vector& origin,
                                     const Vector& direction);

// The closed curves into which the outlines of a whole plane shape join.
std::vector<std::vector<Vector>> closed_loops(std::span<const Outline> outlines);

// The names of the faces that some parts stand for, in the order of the shape.
std::vector<std::string> faces_in(const Geometry& geometry, std::span<const std::string> parts);

// The fewest names for the same faces: a primitive's own where all of its faces are there.
std::vector<std::string> shortest_parts(const Geometry& geometry,
                                        std::span<const std::string> parts);

}  // namespace ansatz::geometry
