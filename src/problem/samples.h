// The points of a run: each domain's, split into parts, with the training part open to resampling.
#pragma once

#include "core/archive.h"
#include "data/split.h"
#include "problem/evaluator.h"

namespace ansatz::problem {

// The stream from which a run with this seed draws a domain's first points. It follows the name, so
// that adding or moving another domain changes nothing.
core::Random domain_random(std::int64_t seed, const Domain& domain);

class Samples {
 public:
  // Throws InputError if a domain cannot be filled. The system and the evaluator must outlive it.
  Samples(const System& system, Evaluator& evaluator, const data::Split& split, std::int64_t seed);

  // One slice for each domain that has a condition and a point in that part.
  [[nodiscard]] std::vector<Slice> slices(data::Part part) const;
  [[nodiscard]] data::ByPart<std::size_t> rows() const;

  // New training points in every generated domain. A share `focus` is picked from candidates in
  // proportion to the weighted residual of the network that the evaluator holds. If that is
  // interrupted, nothing changes.
  void resample(double focus, std::span<const double> weights);

  void sync(core::Archive archive);

 private:
  [[nodiscard]] bool movable(std::size_t domain) const;
  [[nodiscard]] PointSet draw(std::size_t domain, std::size_t count,
                              const core::Random& random) const;
  PointSet draw_focused(std::size_t domain, std::size_t count, std::span<const double> weights,
                        const core::Random& random);

  const System& system_;
  Evaluator& evaluator_;
  std::int64_t seed_;
  std::vector<data::ByPart<Sample>> parts_;  // by domain
  std::int64_t rounds_ = 0;
};

}  // namespace ansatz::problem
