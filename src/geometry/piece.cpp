#include "geometry/piece.h"

namespace ansatz::geometry {
namespace {

// A cover is refined until this share of it is accepted. One cell is best where it will do, since
// it keeps the structure of a sequence.
constexpr double enough_yield = 1.0 / 8;
constexpr std::size_t max_volume_cells = 8192;
constexpr std::size_t max_face_cells = 2048;
constexpr int max_refinements = 200;

// To measure a cover, it is split until this many cells are undecided, and those are probed.
constexpr std::size_t measuring_cells = 12'000;
// Probes come in pairs about the centre, which cancels much of the error at a flat border.
constexpr int pairs_per_area = 8;
constexpr int pairs_per_volume = 24;

std::vector<Piece> trim_curve(const Selection& selection, const Candidate& candidate) {
  std::vector<Piece> pieces;
  int previous = 0;
  for (const Cell& stretch : stretches_of(selection, candidate)) {
    const int orientation = selection.accept(candidate, candidate.patch->at(stretch.center()));
    if (orientation != 0) {
      if (orientation != previous) {
        pieces.push_back({candidate, {stretch}, orientation});
      }
      pieces.back().cells[0].max = stretch.max;
      pieces.back().measure = pieces.back().cells[0].measure();
    }
    previous = orientation;
  }
  return pieces;
}

Vector point_in(const Cell& cell, const Unit& unit) {
  Vector point = cell.min;
  for (int axis = 0, used = 0; axis < max_dimension; ++axis) {
    if (!cell.flat(axis)) {
      point[axis] = std::min(cell.max[axis], point[axis] + unit[used++] * cell.extent(axis));
    }
  }
  return point;
}

struct Tile {
  Cell cell;
  Side side = Side::border;
};

// The axis and the level at which to halve a cell. The side of a primitive's bounds is best, since
// it settles boxes at once and parts what lies far apart.
std::pair<int, double> choose_split(const Assembly& assembly, const Patch& patch,
                                    const Cell& cell) {
  std::pair<int, double> split{cell.longest_axis(), cell.center()[cell.longest_axis()]};
  double best = 0;
  for (std::size_t solid = 0; solid < assembly.leaves().size() && patch.chart() == Chart::cartesian;
       ++solid) {
    const Cell& bounds = assembly.nodes()[assembly.leaves()[solid]].bounds;
    if (assembly.relate_solid(cell, solid) != Side::border) {
      continue;
    }
    for (int axis = 0; axis < assembly.dimension(); ++axis) {
      for (const double level : {bounds.min[axis], bounds.max[axis]}) {
        const double margin = std::min(level - cell.min[axis], cell.max[axis] - level);
        if (margin > 2 * assembly.tolerance() && margin / cell.extent(axis) > best) {
          best = margin / cell.extent(axis);
          split = {axis, level};
        }
      }
    }
  }
  return split;
}

// Splits the larger of the undecided tiles. False if there are none.
bool refine(const Selection& selection, const Candidate& candidate, std::vector<Tile>& tiles) {
  const auto open_measure = [&](const Tile& tile) {
    const double size = tile.cell.extent(tile.cell.longest_axis());
    const bool open = tile.side == Side::border && size > 64 * selection.assembly().tolerance();
    return open ? tile.cell.measure() : 0;
  };
  double largest = 0;
  for (const Tile& tile : tiles) {
    largest = std::max(largest, open_measure(tile));
  }
  if (largest == 0) {
    return false;
  }
  std::vector<Tile> finer;
  for (const Tile& tile : tiles) {
    if (open_measure(tile) < largest / 4) {
      finer.push_back(tile);
      continue;
    }
    const auto [axis, level] = choose_split(selection.assembly(), *candidate.patch, tile.cell);
    for (const Cell& half : tile.cell.split(axis, level)) {
      if (const Side side = selection.relate(candidate, half); side != Side::outside) {
        finer.push_back({half, side});
      }
    }
  }
  tiles = std::move(finer);
  return true;
}

// Roberts' additive sequence in three dimensions.
Unit probe_at(std::int64_t position) {
  constexpr Vector step{0.8191725133961645, 0.6710436067037893, 0.5497004779019703};
  Unit unit{};
  for (int axis = 0; axis < max_dimension; ++axis) {
    const double multiple = static_cast<double>(position) * step[axis];
    unit[axis] = multiple - std::floor(multiple);
  }
  return unit;
}

// The share of a tiling that is accepted.
double probe_yield(const Selection& selection, const Candidate& candidate, const Tiling& tiling,
                   int probes) {
  int accepted = 0;
  for (int probe = 1; probe <= probes; ++probe) {
    Unit unit = probe_at(probe);
    const Spot spot = candidate.patch->at(tiling.map(unit).second);
    accepted += selection.accept(candidate, spot) != 0 ? 1 : 0;
  }
  return static_cast<double>(accepted) / probes;
}

std::vector<Piece> cover(const Selection& selection, const Candidate& candidate) {
  const Cell whole = candidate.patch->parameters();
  const std::size_t budget = selection.on_faces() ? max_face_cells : max_volume_cells;
  std::vector<Tile> tiles{{whole, selection.relate(candidate, whole)}};
  for (int round = 0; !tiles.empty() && tiles[0].side != Side::outside; ++round) {
    Piece piece{candidate};
    Tiling tiling;
    for (const Tile& tile : tiles) {
      piece.cells.push_back(tile.cell);
      tiling.add(tile.cell);
    }
    double yield = probe_yield(selection, candidate, tiling, 256);
    if (yield < enough_yield) {
      if (tiles.size() < budget && round < max_refinements && refine(selection, candidate, tiles)) {
        continue;
      }
      yield = probe_yield(selection, candidate, tiling, 4096);
    }
    piece.measure = yield * tiling.measure();
    return yield > 0 ? std::vector<Piece>{piece} : std::vector<Piece>();
  }
  return {};
}

}  // namespace

double measure_of(const Selection& selection, const Piece& cover) {
  const Candidate& candidate = cover.candidate;
  std::vector<Tile> tiles;
  tiles.reserve(cover.cells.size());
  for (const Cell& cell : cover.cells) {
    tiles.push_back({cell, selection.relate(candidate, cell)});
  }
  double sum = 0;
  for (int round = 0;; ++round) {
    for (const Tile& tile : tiles) {
      sum += tile.side == Side::inside ? tile.cell.measure() : 0;
    }
    std::erase_if(tiles, [](const Tile& tile) { return tile.side != Side::border; });
    if (tiles.size() >= measuring_cells || round == max_refinements ||
        !refine(selection, candidate, tiles)) {
      break;
    }
  }
  std::int64_t position = 0;
  for (const Tile& tile : tiles) {
    int accepted = 0;
    const int pairs = tile.cell.dimension() == max_dimension ? pairs_per_volume : pairs_per_area;
    for (int pair = 0; pair < pairs; ++pair) {
      const Vector probe = point_in(tile.cell, probe_at(++position));
      for (const Vector& parameter : {probe, tile.cell.min + (tile.cell.max - probe)}) {
        accepted += selection.accept(candidate, candidate.patch->at(parameter)) != 0 ? 1 : 0;
      }
    }
    sum += tile.cell.measure() * accepted / (2 * pairs);
  }
  return sum;
}

std::vector<Cell> stretches_of(const Selection& selection, const Candidate& candidate) {
  const Assembly& assembly = selection.assembly();
  const Patch& curve = *candidate.patch;
  const Cell whole = curve.parameters();
  const Cell bounds = curve.enclose(whole);
  const double tolerance = assembly.tolerance();
  const std::size_t own_solid =
      selection.on_faces() ? assembly.faces()[candidate.face].solid : assembly.leaves().size();
  std::vector<double> cuts;
  for (std::size_t solid = 0; solid < assembly.leaves().size(); ++solid) {
    const Assembly::Node& node = assembly.nodes()[assembly.leaves()[solid]];
    if (solid == own_solid || !touches(bounds, node.bounds, tolerance)) {
      continue;
    }
    std::ranges::copy(assembly.solid(solid).facet_cuts(curve, tolerance), std::back_inserter(cuts));
    for (std::size_t face = node.first_face; face < node.end_face; ++face) {
      if (touches(bounds, assembly.faces()[face].bounds, tolerance)) {
        const Face& other = assembly.faces()[face].face;
        if (other.quadric) {
          std::ranges::copy(curve.cuts(*other.quadric, tolerance), std::back_inserter(cuts));
        }
        for (const Surface& surface : other.surfaces) {
          std::ranges::copy(curve.cuts(surface, tolerance), std::back_inserter(cuts));
        }
      }
    }
  }
  std::ranges::sort(cuts);
  const int axis = whole.longest_axis();
  std::vector<Cell> stretches{whole};
  for (const double cut : cuts) {
    if (cut > stretches.back().min[axis] + 8 * tolerance && cut < whole.max[axis] - 8 * tolerance) {
      stretches.back().max[axis] = cut;
      stretches.push_back(whole);
      stretches.back().min[axis] = cut;
    }
  }
  return stretches;
}

std::vector<Piece> pieces_of(const Selection& selection, const Candidate& candidate) {
  const Cell whole = candidate.patch->parameters();
  if (whole.dimension() > 1) {
    return cover(selection, candidate);
  }
  if (whole.dimension() == 1) {
    return trim_curve(selection, candidate);
  }
  const int orientation = selection.accept(candidate, candidate.patch->at(whole.min));
  if (orientation == 0) {
    return {};
  }
  return {{candidate, {whole}, orientation, 1}};
}

void Tiling::add(const Cell& cell) {
  ends_.push_back(measure() + cell.measure());
  cells_.push_back(cell);
}

std::pair<std::size_t, Vector> Tiling::map(Unit& unit) const {
  std::size_t index = 0;
  if (cells_.size() > 1) {
    const double position = unit[0] * measure();
    index = std::upper_bound(ends_.begin(), ends_.end() - 1, position) - ends_.begin();
    const double start = index == 0 ? 0 : ends_[index - 1];
    unit[0] = std::min(1.0, (position - start) / cells_[index].measure());
  }
  return {index, point_in(cells_[index], unit)};
}

}  // namespace ansatz::geometry
