// A field of a solution, or its error, sampled for drawing: a line over the only coordinate, or
// a map over two inputs. Any others, such as parameters, are held at chosen values.
#pragma once

#include "run/solution.h"

namespace ansatz::run {

// What a field's error is measured against. A formula wins over a table.
enum class Truth { none, formula, table };
Truth truth_of(const problem::System& system, std::size_t field);

// Whether the problem has one coordinate beside its parameters.
bool is_line(const problem::System& system);

struct PictureRequest {
  std::size_t field = 0;
  bool error = false;  // |solution - truth| in place of the solution; needs a truth
  // A map's inputs, which must differ.
  std::size_t across = 0;
  std::size_t up = 1;
  std::vector<double> at;  // by input, for those that are held; the middle if missing
  int resolution = 128;    // nodes along each axis, ends included; at least 2
  bool operator==(const PictureRequest&) const = default;
};

struct Line {
  std::vector<double> positions;  // ascending
  std::vector<double> values;
};

// Values are NaN outside the shape, in its holes, and far from every point of a table.
struct Picture {
  Line line;   // for one coordinate
  Line truth;  // to draw beside a line of the solution

  std::vector<double> map;  // for more: [row * resolution + column], from the least corner
  std::vector<double> at;   // the slice shown: a table's error is that of its nearest layer

  std::optional<geometry::Interval> range;  // of the finite values; none if there is none
  std::size_t non_finite = 0;               // points inside at which the value is NaN or infinite
};

// Evaluates the network at no more points than the picture has nodes, on the calling thread.
Picture picture_of(const Solution& solution, const PictureRequest& request);

}  // namespace ansatz::run
