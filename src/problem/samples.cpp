#include "problem/samples.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::problem {
namespace {

constexpr std::size_t candidates_per_point = 8;

using Arrays = std::vector<std::vector<double>>;

void append_rows(const PointSet& from, std::span<const std::uint32_t> rows, PointSet& to) {
  const auto append = [&](const Arrays& sources, Arrays& targets) {
    targets.resize(sources.size());
    for (std::size_t array = 0; array < sources.size(); ++array) {
      for (std::size_t i = 0; i < rows.size() && !sources[array].empty(); ++i) {
        targets[array].push_back(sources[array][rows[i]]);
      }
    }
  };
  append(from.points.coordinates, to.points.coordinates);
  append(from.points.normals, to.points.normals);
  append(from.columns, to.columns);
}

std::vector<std::uint32_t> all_rows(std::size_t count) {
  std::vector<std::uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

// These give the same points whatever the seed.
bool is_lattice(const geometry::Sampler& sampler) {
  return sampler.type().name == "grid" || sampler.type().name == "chebyshev";
}

}  // namespace

core::Random domain_random(std::int64_t seed, const Domain& domain) {
  return core::Random(seed).fork("points").fork(domain.name);
}

Samples::Samples(const System& system, Evaluator& evaluator, const data::Split& split,
                 std::int64_t seed)
    : system_(system), evaluator_(evaluator), seed_(seed), parts_(system.domains.size()) {
  for (std::size_t domain = 0; domain < parts_.size(); ++domain) {
    if (system.domains[domain].conditions.empty()) {
      continue;
    }
    const Domain& stated = system.equations.domains[domain];
    const core::Random random = domain_random(seed, stated);
    const PointSet all = domain_points(system, domain, random);
    data::ByPart<std::vector<std::uint32_t>> rows;
    if (stated.on == On::table || movable(domain)) {
      rows = data::split_rows(split, all.points.size(), random.fork("split"));
    } else {
      rows[data::Part::train] = all_rows(all.points.size());
    }
    for (const data::Part part : data::all_parts) {
      PointSet set;
      append_rows(all, rows[part], set);
      parts_[domain][part] = make_sample(evaluator.residuals(domain), std::move(set));
    }
  }
}

bool Samples::movable(std::size_t domain) const {
  return system_.equations.domains[domain].generated() &&
         system_.domains[domain].free_dimensions > 0 && !system_.domains[domain].conditions.empty();
}

std::vector<Slice> Samples::slices(data::Part part) const {
  std::vector<Slice> slices;
  for (std::size_t domain = 0; domain < parts_.size(); ++domain) {
    if (const Sample& sample = parts_[domain][part]; sample.size() > 0) {
      slices.push_back({domain, &sample, {0, sample.size()}});
    }
  }
  return slices;
}

data::ByPart<std::size_t> Samples::rows() const {
  data::ByPart<std::size_t> rows{};
  for (const data::ByPart<Sample>& domain : parts_) {
    for (const data::Part part : data::all_parts) {
      rows[part] += domain[part].size();
    }
  }
  return rows;
}

PointSet Samples::draw(std::size_t domain, std::size_t count, const core::Random& random) const {
  if (count == 0) {
    return {};
  }
  // Another lattice would run into the held-out points.
  const geometry::Sampler& own = *system_.equations.domains[domain].sampling;
  geometry::Sampler sampler = is_lattice(own) ? geometry::Sampler("sobol") : own;
  sampler->points = std::min<std::int64_t>(static_cast<std::int64_t>(count), geometry::max_points);
  return {.points = geometry::sample(system_.domains[domain].region, sampler, random)};
}

PointSet Samples::draw_focused(std::size_t domain, std::size_t count,
                               std::span<const double> weights, const core::Random& random) {
  const Residuals& residuals = evaluator_.residuals(domain);
  const Sample candidates =
      make_sample(residuals, draw(domain, count * candidates_per_point, random));
  const Arrays values = evaluator_.values({domain, &candidates, {0, candidates.size()}});
  // The candidates whose exponential clocks ring first are a sample without replacement, with
  // chances in proportion to the clocks' rates (Efraimidis and Spirakis).
  const core::Random clocks = random.fork("clocks");
  std::vector<double> times(candidates.size());
  for (std::size_t point = 0; point < times.size(); ++point) {
    double square = 0;
    for (std::size_t residual = 0; residual < values.size(); ++residual) {
      const double value = values[residual][point];
      square += weights[residuals.conditions[residual]] * value * value;
    }
    times[point] = square > 0 ? -std::log1p(-clocks.uniform(point)) / std::sqrt(square) : HUGE_VAL;
  }
  std::vector<std::uint32_t> rows = all_rows(times.size());
  std::ranges::stable_sort(rows, {}, [&](std::uint32_t row) { return times[row]; });
  PointSet chosen;
  append_rows(candidates.set, std::span(rows).first(count), chosen);
  return chosen;
}

void Samples::resample(double focus, std::span<const double> weights) {
  std::vector<std::pair<std::size_t, Sample>> drawn;
  for (std::size_t domain = 0; domain < parts_.size(); ++domain) {
    const Domain& stated = system_.equations.domains[domain];
    if (!movable(domain) || (focus == 0 && is_lattice(*stated.sampling))) {
      continue;
    }
    const core::Random random = domain_random(seed_, stated).fork("resample").fork(rounds_);
    const std::size_t count = parts_[domain][data::Part::train].size();
    const auto focused = static_cast<std::size_t>(std::llround(focus * static_cast<double>(count)));
    PointSet set = draw(domain, count - focused, random);
    if (focused > 0) {
      append_rows(draw_focused(domain, focused, weights, random.fork("focus")), all_rows(focused),
                  set);
    }
    drawn.emplace_back(domain, make_sample(evaluator_.residuals(domain), std::move(set)));
  }
  for (auto& [domain, sample] : drawn) {
    parts_[domain][data::Part::train] = std::move(sample);
  }
  ++rounds_;
}

// The first points follow from the seed, so only later ones are stored.
void Samples::sync(core::Archive archive) {
  archive.sync("rounds", rounds_);
  for (std::size_t domain = 0; rounds_ > 0 && domain < parts_.size(); ++domain) {
    if (!movable(domain)) {
      continue;
    }
    Sample& sample = parts_[domain][data::Part::train];
    core::Archive section = archive.section(std::to_string(domain));
    geometry::Points& points = sample.set.points;
    for (std::size_t input = 0; input < points.coordinates.size(); ++input) {
      section.sync(core::child("coordinates", input), points.coordinates[input]);
    }
    for (std::size_t axis = 0; axis < points.normals.size(); ++axis) {
      section.sync(core::child("normals", axis), points.normals[axis]);
    }
    if (archive.restoring()) {
      sample = make_sample(evaluator_.residuals(domain), std::move(sample.set));
    }
  }
}

}  // namespace ansatz::problem
