// Arrows and streamlines of a vector on a grid.
#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>

#include "post/curves.h"

namespace ansatz::post {
namespace {

// The vector in the plane as it is drawn, where the longer side has length `count`.
class DrawnFlow {
 public:
  DrawnFlow(const Grid& u, const Grid& v, const Point& shape, int count)
      : u_(u),
        v_(v),
        extent_{count * shape[0] / std::max(shape[0], shape[1]),
                count * shape[1] / std::max(shape[0], shape[1])} {}

  [[nodiscard]] const Point& extent() const { return extent_; }
  // How many whole units fit along an axis.
  [[nodiscard]] int units(int axis) const {
    return std::max(1, static_cast<int>(std::lround(extent_.at(axis))));
  }

  [[nodiscard]] Point position(const Point& drawn) const {
    return u_.position(in_nodes(drawn, 0), in_nodes(drawn, 1));
  }

  // NaN where there is none.
  [[nodiscard]] Point velocity(const Point& drawn) const {
    return {u_.between(in_nodes(drawn, 0), in_nodes(drawn, 1)) * extent_[0] / width(0),
            v_.between(in_nodes(drawn, 0), in_nodes(drawn, 1)) * extent_[1] / width(1)};
  }

  // One step of Runge and Kutta's classical rule along the direction of the flow. None where the
  // flow ends, stands still or turns round.
  [[nodiscard]] std::optional<Point> advance(const Point& from, double length) const {
    Point slope{};
    Point sum{};
    for (const auto& [reach, weight] : {Point{0, 1}, Point{0.5, 2}, Point{0.5, 2}, Point{1, 1}}) {
      slope = velocity({from[0] + reach * length * slope[0], from[1] + reach * length * slope[1]});
      const double speed = std::hypot(slope[0], slope[1]);
      slope = {slope[0] / speed, slope[1] / speed};
      sum = {sum[0] + weight * slope[0] / 6, sum[1] + weight * slope[1] / 6};
    }
    if (std::hypot(sum[0], sum[1]) > 0.8) {
      return Point{from[0] + length * sum[0], from[1] + length * sum[1]};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] double width(int axis) const {
    return u_.spans.at(axis).max - u_.spans.at(axis).min;
  }
  [[nodiscard]] double in_nodes(const Point& drawn, int axis) const {
    return drawn.at(axis) / extent_.at(axis) * (u_.size - 1);
  }

  const Grid& u_;
  const Grid& v_;
  Point extent_;
};

// After Jobard and Lefer (1997): a line starts one unit from the others, and ends at half a unit.
class StreamlinePlacer {
 public:
  explicit StreamlinePlacer(const DrawnFlow& flow)
      : flow_(flow),
        columns_(flow.units(0) + 3),
        taken_(static_cast<std::size_t>(columns_) * (flow.units(1) + 3)) {}

  // From the seed, and then from beside each new line.
  void spread_from(const Point& seed) {
    for (std::deque<Point> seeds{seed}; !seeds.empty(); seeds.pop_front()) {
      const Polyline line = line_through(seeds.front());
      for (std::size_t index = 1; index < line.size(); index += 4) {
        const Point across{(line[index - 1][1] - line[index][1]) / step,
                           (line[index][0] - line[index - 1][0]) / step};
        for (const double side : {1.05, -1.05}) {
          seeds.push_back({line[index][0] + side * across[0], line[index][1] + side * across[1]});
        }
      }
      keep(line);
    }
  }

  std::vector<Polyline> lines;

 private:
  static constexpr double step = 0.125;

  [[nodiscard]] int cell_of(const Point& point) const {
    return (static_cast<int>(point[1]) + 1) * columns_ + static_cast<int>(point[0]) + 1;
  }

  [[nodiscard]] bool is_free(const Point& point, double distance) const {
    if (std::isnan(flow_.velocity(point)[0])) {
      return false;
    }
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      for (const Point& other :
           taken_[cell_of(point) + (neighbour / 3 - 1) * columns_ + neighbour % 3 - 1]) {
        if (std::hypot(other[0] - point[0], other[1] - point[1]) < distance) {
          return false;
        }
      }
    }
    return true;
  }

  // Appends points in one direction. True if the line has closed.
  bool extend(Polyline& line, double length) const {
    constexpr std::size_t recent = 12;
    const double longest = 6 * (flow_.extent()[0] + flow_.extent()[1]) / step;
    while (static_cast<double>(line.size()) < longest) {
      const std::optional<Point> next = flow_.advance(line.back(), length);
      if (!next || !is_free(*next, 0.5)) {
        return false;
      }
      const auto away = [&](const Point& other) {
        return std::hypot(other[0] - (*next)[0], other[1] - (*next)[1]);
      };
      if (line.size() > recent && away(line.front()) < step) {
        line.push_back(line.front());
        return true;
      }
      // A spiral ends where it comes near an earlier turn. The start is spared, so a loop can
      // close.
      for (std::size_t index = recent; index + recent < line.size(); index += 2) {
        if (away(line[index]) < 0.4) {
          return false;
        }
      }
      line.push_back(*next);
    }
    return false;
  }

  [[nodiscard]] Polyline line_through(const Point& seed) const {
    if (!is_free(seed, 1)) {
      return {};
    }
    Polyline line{seed};
    const bool closed = extend(line, -step);
    std::ranges::reverse(line);
    if (!closed) {
      extend(line, step);
    }
    return static_cast<double>(line.size()) * step > 1.5 ? line : Polyline();
  }

  void keep(const Polyline& line) {
    if (line.empty()) {
      return;
    }
    Polyline& kept = lines.emplace_back();
    for (const Point& point : line) {
      taken_[cell_of(point)].push_back(point);
      kept.push_back(flow_.position(point));
    }
  }

  const DrawnFlow& flow_;
  int columns_;
  std::vector<Polyline> taken_;  // by cell of one unit, with a margin all round
};

// The middles of cells of about one unit.
Polyline flow_lattice(const DrawnFlow& flow) {
  Polyline points;
  for (int row = 0; row < flow.units(1); ++row) {
    for (int column = 0; column < flow.units(0); ++column) {
      points.push_back({(column + 0.5) * flow.extent()[0] / flow.units(0),
                        (row + 0.5) * flow.extent()[1] / flow.units(1)});
    }
  }
  return points;
}

}  // namespace

std::vector<Arrow> arrows_of(const Grid& u, const Grid& v, const Point& shape, int count) {
  const DrawnFlow flow(u, v, shape, count);
  const auto speed_at = [&](const Point& point) {
    const Point velocity = flow.velocity(point);
    return std::hypot(velocity[0], velocity[1]);
  };
  Polyline points = flow_lattice(flow);
  std::erase_if(points, [&](const Point& point) { return !std::isnormal(speed_at(point)); });
  const double fastest = points.empty() ? 1 : speed_at(std::ranges::max(points, {}, speed_at));
  const Point origin = flow.position({0, 0});
  std::vector<Arrow> arrows;
  for (const Point& point : points) {
    const Point velocity = flow.velocity(point);
    const Point tip = flow.position({velocity[0] / fastest, velocity[1] / fastest});
    arrows.push_back({flow.position(point), {tip[0] - origin[0], tip[1] - origin[1]}});
  }
  return arrows;
}

std::vector<Polyline> streamlines_of(const Grid& u, const Grid& v, const Point& shape, int count) {
  const DrawnFlow flow(u, v, shape, count);
  StreamlinePlacer placer(flow);
  placer.spread_from({0.5 * flow.extent()[0], 0.6 * flow.extent()[1]});
  for (const Point& seed : flow_lattice(flow)) {
    placer.spread_from(seed);
  }
  return std::move(placer.lines);
}

}  // namespace ansatz::post
