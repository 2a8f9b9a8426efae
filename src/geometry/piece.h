// The part of a patch that a selection keeps. Points and curves are trimmed exactly. Surfaces and
// volumes are covered with cells, tightly enough that a fair share of the points drawn in them is
// accepted, however thin or scattered the shape.
#pragma once

#include "geometry/region.h"
#include "geometry/selection.h"

namespace ansatz::geometry {

struct Piece {
  Candidate candidate;
  std::vector<Cell> cells;  // of parameters; they do not overlap
  // As from Selection::accept() for an exact piece, which has one cell; 0 for a cover.
  int orientation = 0;
  double measure = 0;  // an estimate for a cover
};

// None if the selection keeps nothing of the patch, or too little to find.
std::vector<Piece> pieces_of(const Selection& selection, const Candidate& candidate);

// What a cover keeps, much more closely than its own estimate.
double measure_of(const Selection& selection, const Piece& cover);

// A curve's parameters, cut wherever it may enter or leave the selection.
std::vector<Cell> stretches_of(const Selection& selection, const Candidate& candidate);

// A point of the unit cube: space, time, then parameters.
using Unit = std::array<double, max_inputs>;

// Maps the unit cube evenly onto cells of one dimension. The first coordinate chooses the cell, and
// what is left of it is used again, so points that are stratified stay so within each cell.
class Tiling {
 public:
  void add(const Cell& cell);
  [[nodiscard]] double measure() const { return ends_.empty() ? 0 : ends_.back(); }

  // The cell's position and a point of it. `unit[0]` becomes the remainder.
  std::pair<std::size_t, Vector> map(Unit& unit) const;

 private:
  std::vector<Cell> cells_;
  std::vector<double> ends_;  // the running sum of their measures
};

}  // namespace ansatz::geometry
