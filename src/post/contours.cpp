// Grids, and their contours by marching squares.
#include <algorithm>
#include <cmath>
#include <map>

#include "post/curves.h"

namespace ansatz::post {
namespace {

// The side from a node to its right neighbour is 2 * node, and to its upper one 2 * node + 1.
using SideId = int;

class ContourTracer {
 public:
  ContourTracer(const Grid& grid, double level) : grid_(grid), level_(level) {
    for (int row = 0; row + 1 < grid.size; ++row) {
      for (int column = 0; column + 1 < grid.size; ++column) {
        cross_cell(column, row);
      }
    }
  }

  // Open lines are taken from their starts first, so that only loops remain.
  std::vector<Polyline> lines() {
    std::vector<SideId> ends;
    ends.reserve(next_.size());
    for (const auto& [from, to] : next_) {
      ends.push_back(to);
    }
    std::ranges::sort(ends);
    std::vector<SideId> starts;
    for (const auto& [from, to] : next_) {
      if (!std::ranges::binary_search(ends, from)) {
        starts.push_back(from);
      }
    }
    std::vector<Polyline> all(starts.size());
    std::ranges::transform(starts, all.begin(), [this](SideId start) { return follow(start); });
    while (!next_.empty()) {
      all.push_back(follow(next_.begin()->first));
    }
    return all;
  }

 private:
  // Each piece runs from a side on which the values fall, going round the cell, to one on which
  // they rise, so the pieces of neighbouring cells join head to tail.
  void cross_cell(int column, int row) {
    const int node = row * grid_.size + column;
    const std::array corners{grid_.at(column, row), grid_.at(column + 1, row),
                             grid_.at(column + 1, row + 1), grid_.at(column, row + 1)};
    const std::array sides{2 * node, 2 * (node + 1) + 1, 2 * (node + grid_.size), 2 * node + 1};
    const double middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    if (std::isnan(middle)) {
      return;
    }
    const auto high = [&](int corner) { return corners.at(corner % 4) > level_; };
    // At a saddle, the middle decides which corners are cut off.
    const int turn = middle > level_ ? 1 : 3;
    for (int side = 0; side < 4; ++side) {
      if (high(side) && !high(side + 1)) {
        int exit = side + turn;
        while (high(exit) || !high(exit + 1)) {
          exit += turn;
        }
        next_[sides.at(side)] = sides.at(exit % 4);
      }
    }
  }

  [[nodiscard]] Point crossing(SideId side) const {
    const int column = side / 2 % grid_.size;
    const int row = side / 2 / grid_.size;
    const int up = side % 2;
    const double near = grid_.at(column, row);
    const double share = (level_ - near) / (grid_.at(column + 1 - up, row + up) - near);
    return grid_.position(column + share * (1 - up), row + share * up);
  }

  Polyline follow(SideId side) {
    Polyline line{crossing(side)};
    while (const auto piece = next_.extract(side)) {
      side = piece.mapped();
      line.push_back(crossing(side));
    }
    return line;
  }

  const Grid& grid_;
  double level_;
  std::map<SideId, SideId> next_;
};

}  // namespace

Point Grid::position(double column, double row) const {
  return {std::lerp(spans[0].min, spans[0].max, column / (size - 1)),
          std::lerp(spans[1].min, spans[1].max, row / (size - 1))};
}

double Grid::between(double column, double row) const {
  const bool within = column >= 0 && row >= 0 && column <= size - 1 && row <= size - 1;
  if (!within) {
    return NAN;
  }
  const int i = std::min(static_cast<int>(column), size - 2);
  const int j = std::min(static_cast<int>(row), size - 2);
  const auto along = [&](int on) { return at(i, on) + (column - i) * (at(i + 1, on) - at(i, on)); };
  return along(j) + (row - j) * (along(j + 1) - along(j));
}

Grid widened(const Grid& grid) {
  Grid wider = grid;
  for (int node = 0; node < std::ssize(grid.values); ++node) {
    if (!std::isnan(grid.values[node])) {
      continue;
    }
    double sum = 0;
    int count = 0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      const double value =
          grid.at(std::clamp(node % grid.size + neighbour % 3 - 1, 0, grid.size - 1),
                  std::clamp(node / grid.size + neighbour / 3 - 1, 0, grid.size - 1));
      sum += std::isnan(value) ? 0 : value;
      count += std::isnan(value) ? 0 : 1;
    }
    wider.values[node] = count > 0 ? sum / count : NAN;
  }
  return wider;
}

std::vector<double> round_levels(const geometry::Interval& range, int count) {
  const double width = range.max - range.min;
  if (count < 1 || !std::isfinite(width) ||
      width <= 1e-12 * std::max(std::abs(range.min), std::abs(range.max)) || width < 1e-290) {
    return {};
  }
  const double wanted = width / (count + 1);
  const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
  const double step = decade * std::ranges::min({1.0, 2.0, 2.5, 5.0, 10.0}, {}, [&](double factor) {
                        return std::abs(std::log(factor * decade / wanted));
                      });
  // A level that a boundary value only just passes would trace the noise along that boundary.
  const double margin = 0.02 * step;
  const double first = std::ceil((range.min + margin) / step);
  std::vector<double> levels;
  for (int index = 0; (first + index) * step < range.max - margin; ++index) {
    levels.push_back((first + index) * step + 0.0);
  }
  return levels;
}

Contour contour_of(const Grid& grid, double level) {
  return {level, ContourTracer(grid, level).lines()};
}

}  // namespace ansatz::post
