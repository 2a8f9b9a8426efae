// Values on a regular grid, and the curves that can be drawn from them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "geometry/geometry.h"

namespace ansatz::post {

using Point = std::array<double, 2>;
using Polyline = std::vector<Point>;

struct Grid {
  std::array<geometry::Interval, 2> spans;
  int size = 0;                // nodes along each axis, ends included
  std::vector<double> values;  // [row * size + column], from the least corner; NaN is masked

  [[nodiscard]] double at(int column, int row) const { return values[row * size + column]; }
  // Of a place that is counted in nodes.
  [[nodiscard]] Point position(double column, double row) const;
  // Bilinear, at such a place. NaN outside, and next to a masked node.
  [[nodiscard]] double between(double column, double row) const;
};

// Gives each masked node next to an unmasked one the mean of those neighbours.
Grid widened(const Grid& grid);

// About `count` round numbers strictly within the range.
std::vector<double> round_levels(const geometry::Interval& range, int count);

struct Contour {
  double level = 0;
  std::vector<Polyline> lines;  // a closed one ends with its first point
};

Contour contour_of(const Grid& grid, double level);

struct Arrow {
  Point at{};
  Point along{};  // the longest is about as long as the arrows are apart
};

// Of the vector whose components are `u` and `v`. `shape` is how wide and how high the grid is
// drawn, in any unit; `count` is how many arrows or lines would lie side by side along the longer
// of these.
std::vector<Arrow> arrows_of(const Grid& u, const Grid& v, const Point& shape, int count);
// Evenly spaced, and each in the direction of the flow.
std::vector<Polyline> streamlines_of(const Grid& u, const Grid& v, const Point& shape, int count);

}  // namespace ansatz::post
