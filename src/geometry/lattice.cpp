#include "geometry/lattice.h"

#include <functional>
#include <map>
#include <numbers>
#include <numeric>

namespace ansatz::geometry {
namespace {

// The lattice's positions along one parameter.
struct Ticks {
  double min = 0;
  double max = 0;
  std::int64_t count = 1;
  Spacing spacing = Spacing::even;
  // The gaps, in steps, before the first and after the last.
  double lead = 0;
  double trail = 0;

  [[nodiscard]] double steps() const { return static_cast<double>(count - 1) + lead + trail; }

  [[nodiscard]] double at(std::int64_t index) const {
    double share = steps() == 0 ? 0.5 : (static_cast<double>(index) + lead) / steps();
    if (spacing == Spacing::chebyshev) {
      share = (1 + std::sin(std::numbers::pi * (share - 0.5))) / 2;
    }
    return std::lerp(min, max, share);
  }

  // The positions from `low` up to but without `high`, unless that is the end.
  [[nodiscard]] std::pair<std::int64_t, std::int64_t> between(double low, double high) const {
    return {low <= min ? 0 : first_from(low), high >= max ? count : first_from(high)};
  }

  [[nodiscard]] std::int64_t first_from(double value) const {
    double share = (value - min) / (max - min);
    if (spacing == Spacing::chebyshev) {
      share = 0.5 + std::asin(2 * share - 1) / std::numbers::pi;
    }
    if (steps() == 0) {
      return share <= 0.5 ? 0 : 1;
    }
    return std::clamp<std::int64_t>(std::llround(std::ceil(share * steps() - lead)), 0, count);
  }
};

// Which `kept` of `total` items stay. Multiples of the golden ratio spread the gaps evenly, and
// unlike every k-th item they do not line up with the rows of a lattice.
std::vector<bool> thin_evenly(std::size_t total, std::size_t kept) {
  constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
  std::vector<bool> stays(total, true);
  if (kept < total) {
    std::vector<std::uint64_t> keys(total);
    for (std::size_t index = 0; index < total; ++index) {
      keys[index] = index * golden;
    }
    std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(kept));
    for (std::size_t index = 0; index < total; ++index) {
      stays[index] = index * golden < keys[kept];
    }
  }
  return stays;
}

// The lattices of a surface or a volume, by the number of positions along its longest side, or
// on a spiral in all.
class CoverLattice {
 public:
  using Visit = std::function<bool(const Spot&)>;  // false to stop

  CoverLattice(const Support& support, const Piece& piece, Spacing spacing)
      : support_(&support), piece_(&piece), spacing_(spacing) {}

  void append(std::size_t count, std::vector<Spot>& spots) const {
    const auto least = static_cast<std::int64_t>(chart() == Chart::spiral ? count : 1);
    std::int64_t enough = least;
    while (!holds(enough, count)) {
      enough *= 2;
    }
    for (std::int64_t too_few = std::max(least - 1, enough / 2); enough - too_few > 1;) {
      const std::int64_t middle = (too_few + enough) / 2;
      (holds(middle, count) ? enough : too_few) = middle;
    }
    std::size_t total = 0;
    walk(enough, [&](const Spot&) { return ++total > 0; });
    const std::vector<bool> stays = thin_evenly(total, count);
    std::size_t index = 0;
    walk(enough, [&](const Spot& spot) {
      if (stays[index++]) {
        spots.push_back(spot);
      }
      return true;
    });
  }

 private:
  [[nodiscard]] Chart chart() const { return piece_->candidate.patch->chart(); }

  [[nodiscard]] bool holds(std::int64_t resolution, std::size_t count) const {
    std::size_t found = 0;
    walk(resolution, [&](const Spot&) { return ++found < count; });
    return found >= count;
  }

  [[nodiscard]] Ticks ticks(int axis, std::int64_t resolution) const {
    const Cell whole = piece_->candidate.patch->parameters();
    if (chart() == Chart::rings) {
      // Rings at equal angles from pole to pole have Chebyshev's heights.
      return axis == 0 ? Ticks{whole.min[0], whole.max[0], resolution, Spacing::chebyshev, 0.5, 0.5}
                       : Ticks{whole.min[axis], whole.max[axis], 1, Spacing::even, 0, 1};
    }
    const double ratio = whole.extent(axis) / whole.extent(whole.longest_axis());
    const std::int64_t count = std::llround(static_cast<double>(resolution - 1) * ratio) + 1;
    // Faces would repeat each other's rims, and a thin strip would have nothing but its sides.
    const bool inset =
        support_->pieces().size() > 1 || !support_->closed() || (count == 2 && resolution > 2);
    return {whole.min[axis], whole.max[axis], count, spacing_, inset ? 0.5 : 0, inset ? 0.5 : 0};
  }

  // Fibonacci's lattice, which is even under any map that keeps area: a sunflower on a disk.
  void walk_spiral(std::int64_t count, const Visit& visit) const {
    const Cell whole = piece_->candidate.patch->parameters();
    const Ticks rows{whole.min[0], whole.max[0], count, Spacing::even, 0.5, 0.5};
    Patience patience;
    for (const Cell& cell : piece_->cells) {
      const auto [first, end] = rows.between(cell.min[0], cell.max[0]);
      for (std::int64_t row = first; row < end; ++row) {
        const double share = std::fmod((static_cast<double>(row) + 0.5) * std::numbers::phi, 1.0);
        const double across = std::lerp(whole.min[1], whole.max[1], share);
        const std::optional<Spot> spot = cell.min[1] <= across && across < cell.max[1]
                                             ? support_->spot(*piece_, {rows.at(row), across})
                                             : std::nullopt;
        patience.count(spot.has_value());
        if (spot && !visit(*spot)) {
          return;
        }
      }
    }
  }

  void walk(std::int64_t resolution, const Visit& visit) const {
    if (chart() == Chart::spiral) {
      walk_spiral(resolution, visit);
      return;
    }
    std::array<Ticks, max_dimension> axes{ticks(0, resolution), ticks(1, resolution),
                                          ticks(2, resolution)};
    Patience patience;
    for (const Cell& cell : piece_->cells) {
      const auto [first_row, end_row] = axes[0].between(cell.min[0], cell.max[0]);
      const auto [first_layer, end_layer] = axes[2].between(cell.min[2], cell.max[2]);
      for (std::int64_t row = first_row; row < end_row; ++row) {
        if (chart() == Chart::rings) {
          const auto rings = static_cast<double>(resolution);
          const double girth =
              std::sin(std::numbers::pi * (static_cast<double>(row) + 0.5) / rings);
          axes[1].count = std::llround(2 * rings * girth);
        }
        const auto [first_column, end_column] = axes[1].between(cell.min[1], cell.max[1]);
        Vector parameter{axes[0].at(row)};
        patience.count(false);
        for (std::int64_t column = first_column; column < end_column; ++column) {
          parameter[1] = axes[1].at(column);
          for (std::int64_t layer = first_layer; layer < end_layer; ++layer) {
            parameter[2] = axes[2].at(layer);
            const std::optional<Spot> spot = support_->spot(*piece_, parameter);
            patience.count(spot.has_value());
            if (spot && !visit(*spot)) {
              return;
            }
          }
        }
      }
    }
  }

  const Support* support_;
  const Piece* piece_;
  Spacing spacing_;
};

// The ends of all the curves, by their first coordinate.
using CurveEnds = std::multimap<double, Vector>;

CurveEnds curve_ends(const Support& support) {
  CurveEnds ends;
  for (const Piece& piece : support.pieces()) {
    for (const Vector& parameter : {piece.cells[0].min, piece.cells[0].max}) {
      const Vector point = piece.candidate.patch->at(parameter).point;
      ends.emplace(point[0], point);
    }
  }
  return ends;
}

// A free end has a point. Where curves meet, each stops half a step short, so that the spacing is
// even around the corner and no point has two normals.
void append_curve(const Support& support, const Piece& piece, const CurveEnds& ends,
                  std::size_t count, Spacing spacing, std::vector<Spot>& spots) {
  const Cell& cell = piece.cells[0];
  const int axis = cell.longest_axis();
  const double near = 16 * support.tolerance();
  const auto gap_at = [&](const Vector& point) {
    const auto meeting =
        std::count_if(ends.lower_bound(point[0] - near), ends.upper_bound(point[0] + near),
                      [&](const auto& end) { return length(end.second - point) <= near; });
    return meeting > 1 || !support.closed() ? 0.5 : 0;
  };
  const Vector start = piece.candidate.patch->at(cell.min).point;
  const Vector end = piece.candidate.patch->at(cell.max).point;
  Ticks ticks{cell.min[axis], cell.max[axis], static_cast<std::int64_t>(count),
              spacing,        gap_at(start),  gap_at(end)};
  if (length(end - start) <= near) {
    ticks = {ticks.min, ticks.max, ticks.count, Spacing::even, 0, 1};
  }
  Vector parameter = cell.min;
  for (std::int64_t index = 0; index < ticks.count; ++index) {
    parameter[axis] = ticks.at(index);
    spots.push_back(*support.spot(piece, parameter));
  }
}

// Exactly `count` spots, shared among the pieces by measure; but separate points come once each.
std::vector<Spot> spatial_lattice(const Support& support, std::size_t count, Spacing spacing) {
  const CurveEnds ends = support.piece_dimension() == 1 ? curve_ends(support) : CurveEnds();
  double total = 0;
  for (const Piece& piece : support.pieces()) {
    total += piece.measure;
  }
  std::vector<Spot> spots;
  spots.reserve(count);
  double so_far = 0;
  for (const Piece& piece : support.pieces()) {
    so_far += piece.measure;
    const std::size_t due = std::llround(static_cast<double>(count) * (so_far / total));
    if (support.piece_dimension() == 0) {
      spots.push_back(*support.spot(piece, piece.cells[0].min));
    } else if (support.piece_dimension() == 1) {
      append_curve(support, piece, ends, due - spots.size(), spacing, spots);
    } else if (due > spots.size()) {
      CoverLattice(support, piece, spacing).append(due - spots.size(), spots);
    }
  }
  return spots;
}

// Levels for some axes, as equal as may be, whose product is at least `count`.
std::vector<std::size_t> levels_for(int axes, std::size_t count) {
  std::vector<std::size_t> levels(axes, 1);
  if (axes == 1) {
    return {count};
  }
  for (std::size_t product = 1, next = 0; axes > 0 && product < count; next = (next + 1) % axes) {
    product = product / levels[next] * (levels[next] + 1);
    ++levels[next];
  }
  return levels;
}

std::size_t product_of(const std::vector<std::size_t>& levels) {
  return std::accumulate(levels.begin(), levels.end(), std::size_t{1}, std::multiplies());
}

}  // namespace

Points lay_lattice(const Support& support, std::size_t count, Spacing spacing) {
  const int spans = support.free_spans();
  const double typical = std::pow(static_cast<double>(count), 1.0 / support.free_dimensions());
  std::vector<std::size_t> levels(spans, std::llround(typical));
  std::size_t layers = product_of(levels);
  const std::vector<Spot> spots = spatial_lattice(support, (count + layers - 1) / layers, spacing);
  levels = levels_for(spans, (count + spots.size() - 1) / spots.size());
  layers = product_of(levels);
  const std::vector<bool> stays = thin_evenly(layers * spots.size(), count);
  Points points = support.columns(count);
  std::size_t index = 0;
  for (std::size_t layer = 0; layer < layers; ++layer) {
    Unit shares{};
    for (std::size_t span = 0, digits = layer; span < levels.size(); digits /= levels[span++]) {
      const Ticks ticks{0, 1, static_cast<std::int64_t>(levels[span]), spacing};
      shares[span] = ticks.at(static_cast<std::int64_t>(digits % levels[span]));
    }
    for (const Spot& spot : spots) {
      if (stays[index++]) {
        support.append(points, spot, shares);
      }
    }
  }
  return points;
}

}  // namespace ansatz::geometry
