#include "problem/samples.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::problem {
namespace {

using Arrays = std::vector<std::vector<double>>;

std::vector<std::uint32_t> all_rows(std::size_t count) {
  std::vector<std::uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace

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

void append_rows(const PointSet& from, PointSet& to) {
  append_rows(from, all_rows(from.points.size()), to);
}

bool is_lattice(const geometry::Sampler& sampler) {
  return sampler.type().name == "grid" || sampler.type().name == "chebyshev";
}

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
      slices.push_back({domain, &sample, {0, sample.rows()}});
    }
  }
  return slices;
}

data::ByPart<std::size_t> Samples::rows() const {
  data::ByPart<std::size_t> rows{};
  for (const data::ByPart<Sample>& domain : parts_) {
    for (const data::Part part : data::all_parts) {
      rows[part] += domain[part].averaged ? 0 : domain[part].size();
    }
  }
  return rows;
}

std::size_t Samples::residual_count() const {
  std::size_t count = 0;
  for (const Slice& slice : slices(data::Part::train)) {
    count += slice.range.size() * evaluator_.residuals(slice.domain).conditions.size();
  }
  return count;
}

std::vector<std::size_t> Samples::movable_domains() const {
  std::vector<std::size_t> domains;
  for (std::size_t domain = 0; domain < parts_.size(); ++domain) {
    if (movable(domain)) {
      domains.push_back(domain);
    }
  }
  return domains;
}

core::Random Samples::next_random(std::size_t domain) const {
  return domain_random(seed_, system_.equations.domains[domain]).fork("resample").fork(rounds_);
}

PointSet Samples::draw(std::size_t domain, std::size_t count, double horizon,
                       const core::Random& random) const {
  if (count == 0) {
    return {};
  }
  // Another lattice would run into the held-out points.
  const geometry::Sampler& own = *system_.equations.domains[domain].sampling;
  geometry::Sampler sampler = is_lattice(own) ? geometry::Sampler("sobol") : own;
  sampler->points = std::min<std::int64_t>(static_cast<std::int64_t>(count), geometry::max_points);
  geometry::Region region = system_.domains[domain].region;
  if (const auto time = system_.equations.time_input(); time && !region.fixed[*time]) {
    region.time->max = std::lerp(region.time->min, region.time->max, horizon);
  }
  return {.points = geometry::sample(region, sampler, random)};
}

void Samples::renew(Renewal renewal) {
  auto sets = std::move(renewal.sets);
  for (auto& [domain, set] : sets) {
    training(domain) = make_sample(evaluator_.residuals(domain), std::move(set));
  }
  horizon_ = renewal.horizon;
  ++rounds_;
}

// The first points follow from the seed, so only later ones are stored.
void Samples::sync(core::Archive archive) {
  archive.sync("rounds", rounds_);
  archive.sync_within("horizon", horizon_, 0, 1);
  for (std::size_t domain = 0; domain < parts_.size(); ++domain) {
    Sample& sample = training(domain);
    core::Archive section = archive.section(std::to_string(domain));
    if (rounds_ > 0 && movable(domain)) {
      geometry::Points& points = sample.set.points;
      std::size_t count = sample.size();
      section.sync_within("count", count, 0, geometry::max_points);
      for (const auto& [name, arrays] :
           {std::pair("coordinates", &points.coordinates), std::pair("normals", &points.normals)}) {
        for (std::size_t index = 0; index < arrays->size(); ++index) {
          (*arrays)[index].resize(count);
          section.sync(core::child(name, index), (*arrays)[index]);
        }
      }
      if (archive.restoring()) {
        sample = make_sample(evaluator_.residuals(domain), std::move(sample.set));
      }
    }
    bool emphasised = !sample.emphasis.empty();
    section.sync("emphasised", emphasised);
    sample.emphasis.resize(emphasised ? evaluator_.residuals(domain).conditions.size() : 0);
    for (std::size_t residual = 0; residual < sample.emphasis.size(); ++residual) {
      sample.emphasis[residual].resize(sample.size(), 1);
      section.sync(core::child("emphasis", residual), sample.emphasis[residual]);
    }
  }
}

}  // namespace ansatz::problem
