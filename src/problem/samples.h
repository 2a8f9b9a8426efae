// The points of a run: each domain's, split into parts, with the training part open to resampling.
#pragma once

#include "core/archive.h"
#include "data/split.h"
#include "problem/evaluator.h"

namespace ansatz::problem {

// The stream from which a run with this seed draws a domain's first points. It follows the name, so
// that adding or moving another domain changes nothing.
core::Random domain_random(std::int64_t seed, const Domain& domain);

// Appends these rows of `from`, or all of them.
void append_rows(const PointSet& from, std::span<const std::uint32_t> rows, PointSet& to);
void append_rows(const PointSet& from, PointSet& to);

// New training points for some domains. Making one changes nothing, so it may be interrupted.
struct Renewal {
  std::vector<std::pair<std::size_t, PointSet>> sets;  // with the domain of each
  double horizon = 1;                                  // the share of the time span that they cover
};

class Samples {
 public:
  // Throws InputError if a domain cannot be filled. The system and the evaluator must outlive it.
  Samples(const System& system, Evaluator& evaluator, const data::Split& split, std::int64_t seed);

  // One slice for each domain that has a condition and a point in that part.
  [[nodiscard]] std::vector<Slice> slices(data::Part part) const;
  [[nodiscard]] data::ByPart<std::size_t> rows() const;
  // Of the training points.
  [[nodiscard]] std::size_t residual_count() const;

  [[nodiscard]] Sample& training(std::size_t domain) { return parts_[domain][data::Part::train]; }
  [[nodiscard]] std::int64_t seed() const { return seed_; }
  [[nodiscard]] double horizon() const { return horizon_; }

  // Those in use whose points are generated, and have room to lie elsewhere.
  [[nodiscard]] std::vector<std::size_t> movable_domains() const;

  // The domain's stream for the next renewal.
  [[nodiscard]] core::Random next_random(std::size_t domain) const;

  // Points of a movable domain within the horizon, by its own sampler unless that is a lattice.
  [[nodiscard]] PointSet draw(std::size_t domain, std::size_t count, double horizon,
                              const core::Random& random) const;

  // The renewed domains lose their emphasis.
  void renew(Renewal renewal);

  void sync(core::Archive archive);

 private:
  [[nodiscard]] bool movable(std::size_t domain) const;

  const System& system_;
  Evaluator& evaluator_;
  std::int64_t seed_;
  std::vector<data::ByPart<Sample>> parts_;  // by domain
  std::int64_t rounds_ = 0;
  double horizon_ = 1;
};

// These give the same points whatever the seed.
bool is_lattice(const geometry::Sampler& sampler);

}  // namespace ansatz::problem
