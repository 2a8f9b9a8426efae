#include "run/loci.h"

#include "geometry/piece.h"

namespace ansatz::run {
namespace {

using geometry::Vector;

Coordinates spread_over(const geometry::Region& region) {
  geometry::Sampler sampler("sobol");
  sampler->points = 256;
  return geometry::sample(region, sampler, core::Random(0)).coordinates;
}

expr::Id shifted_input(expr::Pool& pool, int input, double origin) {
  const expr::Id x = pool.variable({expr::Variable::Kind::input, input});
  return origin < 0 ? pool.add(x, pool.constant(-origin)) : pool.subtract(x, pool.constant(origin));
}

Locus slice_locus(const problem::System& system, Locus::Slice slice, expr::Pool& pool) {
  const auto [min, max] = system.bounds[slice.input];
  const double reach = slice.at < max ? max - min : min - max;
  return {.level = pool.divide(shifted_input(pool, slice.input, slice.at), pool.constant(reach)),
          .slice = slice};
}

// The selected faces that lie in one plane or sphere, and face one way.
struct Sheet {
  geometry::Surface surface;  // a plane's normal points out of the shape
  int orientation = 1;        // -1 for a sphere that is a hole
  std::vector<geometry::Piece> pieces;
};

class BoundaryLoci {
 public:
  BoundaryLoci(const problem::System& system, const geometry::Region& region,
               const Coordinates& probes, expr::Pool& pool)
      : system_(system),
        assembly_(system.geometry->assembly()),
        selection_(assembly_, geometry::Stratum::boundary, region.parts),
        probes_(probes),
        pool_(pool),
        size_(length(assembly_.bounds().max - assembly_.bounds().min)) {}

  // With a slice, only the faces that lie in it.
  std::vector<Locus> find(const std::optional<Locus::Slice>& held) {
    for (const geometry::Candidate& candidate : selection_.candidates()) {
      const geometry::Cell& bounds = assembly_.faces()[candidate.face].bounds;
      if (held &&
          !(close(bounds.min[held->input], held->at) && close(bounds.max[held->input], held->at))) {
        continue;
      }
      for (geometry::Piece& piece : geometry::pieces_of(selection_, candidate)) {
        add(std::move(piece));
      }
    }
    std::vector<Locus> loci;
    for (const Sheet& sheet : sheets_) {
      if (is_whole(sheet)) {
        loci.push_back(placed(whole_locus(sheet), sheet, sheet.pieces));
        continue;
      }
      if (assembly_.dimension() != 2 || sheet.surface.radius > 0) {
        throw core::InputError(
            core::tr("one of its faces lies in a plane or sphere that meets the shape elsewhere "
                     "too; only straight edges in two dimensions can be exact in part"));
      }
      for (const geometry::Piece& piece : sheet.pieces) {
        loci.push_back(placed(edge_locus(sheet, piece), sheet, {&piece, 1}));
      }
    }
    return loci;
  }

 private:
  [[nodiscard]] bool close(double a, double b) const {
    return std::abs(a - b) <= assembly_.tolerance();
  }

  // Selected spots of a piece, with their normals turned outward.
  [[nodiscard]] std::vector<geometry::Spot> spots_on(const geometry::Piece& piece) const {
    constexpr std::size_t tries = 64;
    const core::Random random(0);
    std::vector<geometry::Spot> spots;
    for (std::size_t draw = 0; draw < tries; ++draw) {
      const geometry::Cell& cell = piece.cells[random.bits(4 * draw) % piece.cells.size()];
      Vector parameter = cell.min;
      for (int axis = 0; axis < geometry::max_dimension; ++axis) {
        parameter[axis] += cell.extent(axis) * random.uniform(4 * draw + 1 + axis);
      }
      const geometry::Spot spot = piece.candidate.patch->at(parameter);
      if (const int sign = selection_.accept(piece.candidate, spot); sign != 0) {
        spots.push_back({spot.point, sign * spot.normal});
      }
    }
    return spots;
  }

  void add(geometry::Piece piece) {
    const std::vector<geometry::Spot> spots = spots_on(piece);
    const auto& surfaces = assembly_.faces()[piece.candidate.face].face.surfaces;
    if (spots.empty() || surfaces.empty() || !std::ranges::all_of(spots, [&](const auto& spot) {
          return close(surfaces[0].distance(spot.point), 0);
        })) {
      throw core::InputError(core::tr("one of its faces is neither flat nor part of a ball"));
    }
    Sheet own{surfaces[0]};
    const geometry::Spot& spot = spots.front();
    if (own.surface.radius == 0) {
      own.surface.normal = spot.normal;
    } else if (dot(own.surface.normal_at(spot.point), spot.normal) < 0) {
      own.orientation = -1;
    }
    auto sheet = std::ranges::find_if(sheets_, [&](const Sheet& other) {
      const Vector outward = other.orientation * other.surface.normal_at(spot.point);
      return close(other.surface.radius, own.surface.radius) &&
             close(other.surface.distance(spot.point), 0) && length(outward - spot.normal) < 1e-12;
    });
    if (sheet == sheets_.end()) {
      sheet = sheets_.insert(sheet, own);
    }
    sheet->pieces.push_back(std::move(piece));
    if (++piece_count_ > max_loci) {
      throw core::InputError(core::tr("it has more than %1 faces").with(max_loci));
    }
  }

  // Whether the shape meets the sheet's plane or sphere in the sheet alone.
  [[nodiscard]] bool is_whole(const Sheet& sheet) const {
    constexpr std::uint64_t tries = 2048;
    const core::Random random(0);
    const geometry::Surface& surface = sheet.surface;
    const geometry::Cell& room = assembly_.bounds();
    for (std::uint64_t draw = 0; draw < tries && assembly_.dimension() > 1; ++draw) {
      Vector point = room.min;
      for (int axis = 0; axis < assembly_.dimension(); ++axis) {
        point[axis] += room.extent(axis) * random.uniform(3 * draw + axis);
      }
      const Vector offset = point - surface.point;
      point = surface.radius == 0 ? point - dot(offset, surface.normal) * surface.normal
                                  : surface.point + surface.radius / length(offset) * offset;
      const auto holds = [&](const geometry::Piece& piece) {
        const auto& face = assembly_.faces()[piece.candidate.face];
        return touches({point, point}, face.bounds, assembly_.tolerance()) &&
               assembly_.orientation({point, face.face.surfaces[0].normal_at(point)},
                                     piece.candidate.face) != 0;
      };
      if (assembly_.contains(point) && std::ranges::none_of(sheet.pieces, holds)) {
        return false;
      }
    }
    return true;
  }

  // direction · (x - origin).
  expr::Id height(const Vector& origin, const Vector& direction) {
    expr::Id sum = pool_.constant(0);
    for (int axis = 0; axis < assembly_.dimension(); ++axis) {
      sum = pool_.add(sum, pool_.multiply(pool_.constant(direction[axis]),
                                          shifted_input(pool_, axis, origin[axis])));
    }
    return sum;
  }

  // |x - center|² / radius².
  expr::Id squared_radii(const Vector& center, double radius) {
    expr::Id sum = pool_.constant(0);
    for (int axis = 0; axis < assembly_.dimension(); ++axis) {
      const expr::Id offset = shifted_input(pool_, axis, center[axis]);
      sum = pool_.add(sum, pool_.multiply(offset, offset));
    }
    return pool_.divide(sum, pool_.constant(radius * radius));
  }

  Locus whole_locus(const Sheet& sheet) {
    const geometry::Surface& surface = sheet.surface;
    if (surface.radius > 0) {
      const expr::Id one = pool_.constant(1);
      const expr::Id square = squared_radii(surface.point, surface.radius);
      // That of a hole levels off, so that the product for many holes stays of order 1.
      return {sheet.orientation > 0
                  ? pool_.subtract(one, square)
                  : pool_.divide(pool_.subtract(square, one), pool_.add(square, one))};
    }
    for (int axis = 0; axis < assembly_.dimension(); ++axis) {
      if (length(surface.normal - surface.normal[axis] * Vector::unit(axis)) == 0) {
        return slice_locus(system_, {axis, surface.point[axis]}, pool_);
      }
    }
    return {height(surface.point, -1 / size_ * surface.normal)};
  }

  // Whether the shape keeps out of the part of a disk that lies beyond its chord.
  [[nodiscard]] bool lens_is_clear(const Vector& from, const Vector& to,
                                   const Vector& center) const {
    constexpr int steps = 64;
    for (int step = 1; step < steps; ++step) {
      const Vector near = from + static_cast<double>(step) / steps * (to - from);
      const Vector far = center + length(from - center) / length(near - center) * (near - center);
      for (const double depth : {0.25, 0.5, 0.75, 1.0}) {
        if (assembly_.contains(near + depth * (far - near))) {
          return false;
        }
      }
    }
    return true;
  }

  // With f the height above the edge and t the depth in a disk of which it is a chord, Rvachev's
  // f - t + sqrt(f² + t²) vanishes on the edge and on the arc behind it, which is outside the
  // shape. Unlike a distance, it is smooth on the edge, except at its ends.
  Locus edge_locus(const Sheet& sheet, const geometry::Piece& piece) {
    const Vector from = piece.candidate.patch->at(piece.cells[0].min).point;
    const Vector to = piece.candidate.patch->at(piece.cells[0].max).point;
    for (const double flatness : {0.25, 1.0, 4.0, 16.0}) {
      const Vector center = 0.5 * (from + to) - flatness * length(to - from) * sheet.surface.normal;
      if (!lens_is_clear(from, to, center)) {
        continue;
      }
      const double radius = length(from - center);
      const expr::Id f = height(from, -1 / size_ * sheet.surface.normal);
      const expr::Id t =
          pool_.multiply(pool_.constant(radius / (2 * size_)),
                         pool_.subtract(pool_.constant(1), squared_radii(center, radius)));
      const expr::Id squares = pool_.add(pool_.multiply(f, f), pool_.multiply(t, t));
      return {.level = pool_.add(pool_.subtract(f, t), pool_.apply(expr::Operator::sqrt, squares)),
              .whole = false};
    }
    throw core::InputError(core::tr("the gap behind one of its edges is too narrow"));
  }

  Locus placed(Locus locus, const Sheet& sheet, std::span<const geometry::Piece> pieces) {
    const geometry::Surface& surface = sheet.surface;
    locus.normal.reserve(assembly_.dimension());
    for (int axis = 0; axis < assembly_.dimension(); ++axis) {
      locus.normal.push_back(
          surface.radius == 0
              ? pool_.constant(surface.normal[axis])
              : height(surface.point, sheet.orientation / surface.radius * Vector::unit(axis)));
    }
    locus.samples.resize(probes_.size());
    for (const geometry::Piece& piece : pieces) {
      for (const geometry::Spot& spot : spots_on(piece)) {
        const std::size_t probe = locus.samples[0].size() % probes_[0].size();
        for (int input = 0; input < std::ssize(probes_); ++input) {
          locus.samples[input].push_back(input < assembly_.dimension() ? spot.point[input]
                                                                       : probes_[input][probe]);
        }
      }
    }
    return locus;
  }

  const problem::System& system_;
  const geometry::Assembly& assembly_;
  geometry::Selection selection_;
  const Coordinates& probes_;
  expr::Pool& pool_;
  double size_;
  std::vector<Sheet> sheets_;
  std::size_t piece_count_ = 0;
};

}  // namespace

Coordinates problem_probes(const problem::System& system) {
  return spread_over(problem::whole_region(system));
}

std::vector<Locus> loci_of(const problem::System& system, std::size_t domain,
                           const Coordinates& probes, expr::Pool& pool) {
  const problem::On on = system.equations.domains[domain].on;
  const geometry::Region& region = system.domains[domain].region;
  std::vector<Locus::Slice> held;
  for (int input = 0; input < std::ssize(region.fixed); ++input) {
    if (region.fixed[input]) {
      held.push_back({input, *region.fixed[input]});
    }
  }
  std::vector<Locus> loci;
  if (on == problem::On::points && probes.size() == 1) {
    for (const double at : system.domains[domain].given.points.coordinates[0]) {
      loci.emplace_back(slice_locus(system, {0, at}, pool)).samples = {{at}};
    }
  } else if (on == problem::On::interior && held.size() == 1 && region.parts.empty()) {
    loci.emplace_back(slice_locus(system, held[0], pool)).samples = spread_over(region);
  } else if (on == problem::On::boundary && held.empty()) {
    loci = BoundaryLoci(system, region, probes, pool).find(std::nullopt);
  } else if (on == problem::On::boundary && held.size() == 1 &&
             held[0].input < system.geometry->dimension()) {
    loci = BoundaryLoci(system, region, probes, pool).find(held[0]);
  }
  if (loci.empty()) {
    throw core::InputError(
        core::tr("its domain must be faces of the boundary at all times, or the "
                 "whole interior with one coordinate held, such as t = 0"));
  }
  return loci;
}

}  // namespace ansatz::run
