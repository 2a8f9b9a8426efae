#include "post/statistics.h"

#include <algorithm>
#include <cmath>

#include "geometry/outline.h"
#include "problem/quadrature.h"

namespace ansatz::post {
namespace {

constexpr std::int64_t searched_points = 8192;

std::size_t domain_named(const problem::System& system, const std::string& name) {
  const std::vector<problem::Domain>& domains = system.equations.domains;
  const auto found = std::ranges::find(domains, name, &problem::Domain::name);
  if (found == domains.end()) {
    throw core::InputError(core::tr("there is no domain \"%1\"").with(name));
  }
  return found - domains.begin();
}

geometry::Region region_of(const problem::System& system, const Extent& extent,
                           const std::vector<std::optional<double>>& held) {
  geometry::Region region = problem::whole_region(system);
  if (extent.kind == Extent::Kind::domain) {
    region = system.domains[domain_named(system, extent.name)].region;
  } else if (extent.kind != Extent::Kind::interior) {
    region.boundary = true;
    region.parts.assign(extent.kind == Extent::Kind::part ? 1 : 0, extent.name);
  }
  for (std::size_t input = system.equations.space.size(); input < held.size(); ++input) {
    region.fixed[input] = region.fixed[input] ? region.fixed[input] : held[input];
  }
  return region;
}

// Keeps the least and the greatest value that it is shown. A NaN is both.
class ExtremeSearch {
 public:
  ExtremeSearch(const run::Solution& solution, const Quantity& quantity, int threads)
      : solution_(solution), quantity_(quantity), threads_(threads) {}

  std::vector<double> try_points(const geometry::Points& points) {
    std::vector<double> values = quantity_.values(solution_, points, threads_);
    for (std::size_t point = 0; point < values.size(); ++point) {
      for (const int side : {0, 1}) {
        Extreme& best = extremes.at(side);
        if (best.at.empty() || std::isnan(values[point]) ||
            (side == 0 ? values[point] < best.value : values[point] > best.value)) {
          best = {values[point]};
          for (const std::vector<double>& input : points.coordinates) {
            best.at.push_back(input[point]);
          }
        }
      }
    }
    return values;
  }

  void try_region(const geometry::Region& region) {
    geometry::Sampler sampler("sobol");
    sampler->points = searched_points;
    if (geometry::free_dimensions(region) >= 0) {
      try_points(geometry::sample(region, sampler, core::Random(0)));
    }
  }

  // Draws points in ever smaller boxes about each extreme. They are clamped to the bounds, so an
  // extreme in a corner, or at the start of time, is met exactly.
  void close_in(const geometry::Region& region) {
    const problem::System& system = solution_.job->system;
    const core::Random random(0);
    std::uint64_t drawn = 0;
    for (int round = 0; round < 30; ++round) {
      const double reach = 0.06 * std::pow(0.6, round);
      geometry::Points points;
      points.coordinates.resize(system.bounds.size());
      for (int trial = 0; trial < 128; ++trial) {
        std::vector<double> point = extremes.at(trial % 2).at;
        for (std::size_t input = 0; input < point.size(); ++input) {
          const auto [min, max] = system.bounds[input];
          const double moved =
              point[input] + reach * (max - min) * (2 * random.uniform(drawn++) - 1);
          point[input] = region.fixed[input].value_or(std::clamp(moved, min, max));
        }
        const std::span space(point.data(), system.equations.space.size());
        for (std::size_t input = 0;
             input < point.size() && (!system.geometry || system.geometry->contains(space));
             ++input) {
          points.coordinates[input].push_back(point[input]);
        }
      }
      try_points(points);
    }
  }

  std::array<Extreme, 2> extremes;

 private:
  const run::Solution& solution_;
  const Quantity& quantity_;
  int threads_;
};

void add_means(Statistics& statistics, const std::vector<double>& values,
               const std::vector<double>& shares) {
  for (std::size_t point = 0; point < values.size(); ++point) {
    const double share = shares.empty() ? 1 / static_cast<double>(values.size()) : shares[point];
    statistics.mean += share * values[point];
    statistics.rms += share * values[point] * values[point];
  }
  statistics.rms = std::sqrt(statistics.rms);
}

}  // namespace

std::vector<Extent> extents_of(const problem::System& system) {
  std::vector<Extent> extents{{Extent::Kind::interior}};
  if (system.geometry) {
    extents.push_back({Extent::Kind::boundary});
  }
  for (const problem::Domain& domain : system.equations.domains) {
    extents.push_back({Extent::Kind::domain, domain.name});
  }
  if (system.geometry) {
    for (const std::string& part : system.geometry->part_names()) {
      extents.push_back({Extent::Kind::part, part});
    }
  }
  return extents;
}

Statistics statistics_of(const run::Solution& solution, const std::string& quantity,
                         const Extent& extent, const std::vector<std::optional<double>>& held,
                         int threads) {
  const problem::System& system = solution.job->system;
  const bool listed = extent.kind == Extent::Kind::domain &&
                      !system.equations.domains[domain_named(system, extent.name)].generated();
  const geometry::Region region = listed ? geometry::Region() : region_of(system, extent, held);
  const bool on_faces = region.boundary || region.interface;
  const Quantity measured(system, quantity, on_faces);
  ExtremeSearch search(solution, measured, threads);
  Statistics statistics;
  if (listed) {
    add_means(statistics,
              search.try_points(system.domains[domain_named(system, extent.name)].given.points),
              {});
  } else {
    const problem::Quadrature quadrature = problem::quadrature_of(region);
    add_means(statistics, search.try_points(quadrature.points), quadrature.shares);
    statistics.measure = quadrature.measure;
    statistics.integral = quadrature.measure * statistics.mean;
    search.try_region(region);
  }
  if (!listed && !on_faces && region.parts.empty()) {
    if (geometry::Region rim = region; rim.geometry) {
      rim.boundary = true;
      search.try_region(rim);
    }
    search.close_in(region);
  }
  statistics.least = search.extremes[0];
  statistics.greatest = search.extremes[1];
  for (std::size_t input = 0; input < region.fixed.size(); ++input) {
    if (region.fixed[input]) {
      statistics.held.emplace_back(system.equations.inputs()[input], *region.fixed[input]);
    }
  }
  return statistics;
}

}  // namespace ansatz::post
