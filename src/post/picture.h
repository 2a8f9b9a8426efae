// A quantity of a solution, or its error, sampled for drawing: a line over one input, or a map
// over two. The other inputs are held at chosen values.
#pragma once

#include "post/curves.h"
#include "post/quantity.h"

namespace ansatz::post {

enum class Showing {
  value,   // of several solutions, their mean
  error,   // the distance of that from the truth, which the quantity must have
  spread,  // the standard deviation over several solutions
};

// In the plane of a map.
struct Cut {
  Point from{};
  Point to{};

  bool operator==(const Cut&) const = default;
};

struct PictureRequest {
  std::string quantity;
  Showing showing = Showing::value;
  // A map's inputs. If they are equal, or there is only one input, it is a line over `across`.
  std::size_t across = 0;
  std::size_t up = 1;
  std::vector<double> at;        // by input, for those that are held; the middle if missing
  int resolution = 128;          // nodes along each axis, ends included; at least 2
  bool range_over_time = false;  // the range takes in all times, if time is held

  // These are for maps.
  int contours = 0;                   // about how many levels
  std::array<std::string, 2> vector;  // the components along `across` and `up`
  bool arrows = false;
  bool streamlines = false;
  std::optional<Cut> cut;

  bool operator==(const PictureRequest&) const = default;
};

struct Line {
  std::vector<double> positions;  // ascending
  std::vector<double> values;
  std::vector<double> spread;  // of several solutions; empty for one
};

// Values are NaN outside the shape, in its holes, and far from every point of a table.
struct Picture {
  Line line;               // of a map, its cut, over the distance from the cut's start
  Line truth;              // to draw beside the line
  Grid map;                // empty for a line
  std::vector<double> at;  // the slice shown: a table's error is that of its nearest layer
  std::optional<geometry::Interval> range;  // of the finite values; none if there is none
  std::size_t non_finite = 0;               // points inside at which the value is NaN or infinite
  Truth known = Truth::none;

  std::vector<Polyline> outline;  // the closed rims of a plane shape
  std::vector<Contour> contours;
  std::vector<Arrow> arrows;
  std::vector<Polyline> streamlines;

  [[nodiscard]] bool is_map() const { return !map.values.empty(); }
};

// The solutions are of one problem. Throws InputError; a fault in the vector has the path "vector".
Picture picture_of(std::span<const run::Solution> solutions, const PictureRequest& request,
                   int threads = 1);

}  // namespace ansatz::post
