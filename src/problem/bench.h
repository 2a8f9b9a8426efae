// One thread's work on one tile of a domain's points: the network, the residuals on top of it, and
// the way back. It allocates nothing after its first pass.
#pragma once

#include "data/batches.h"
#include "engine/executor.h"
#include "problem/residuals.h"

namespace ansatz::problem {

// Some of a sample's rows, which are its points unless it is averaged.
struct Slice {
  std::size_t domain = 0;
  const Sample* sample = nullptr;
  data::Range range;
  const std::uint32_t* order = nullptr;  // maps positions in the range to points, if not null
  bool emphasised = true;                // whether Sample::emphasis applies

  [[nodiscard]] std::size_t point(std::size_t position) const {
    return order != nullptr ? order[position] : position;
  }
};

class Bench {
 public:
  // All must outlive it. Benches with the same channels may share tiles. `partner` is another tile
  // of the same plan, or null if the residuals read no periodic partner.
  Bench(const Residuals& residuals, engine::Tile& tile, engine::Tile* partner);

  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  void set_unknowns(std::span<const double> values);

  // Evaluates up to capacity() points of the slice, from position `first`. Returns how many.
  std::size_t forward(const Slice& slice, std::size_t first, bool with_slopes);

  [[nodiscard]] std::span<const double> values(std::size_t residual) const {
    return {roots_[residual], count_};
  }
  [[nodiscard]] std::span<const double> slopes(std::size_t slope) const {
    return {roots_[residuals_->conditions.size() + slope], count_};
  }

  // Adds factor * adjoints[point] * d(residual)/d(output) to the tile's seeds, and the same for the
  // unknowns, summed over the points, to `unknown_gradient`.
  void seed(std::size_t residual, double factor, const double* adjoints, double* unknown_gradient);

  // As those of engine::Tile, over both sites.
  void backward();
  void take_gradient(std::span<double> gradient);

  // The residual's derivatives times `factor`, for the parameters and then the unknowns, as
  // [position in those][point of the tile's capacity]. It needs a forward pass with slopes.
  const double* jacobian(std::size_t residual, double factor, std::size_t parameters,
                         std::size_t unknowns);

 private:
  void emphasise(const Slice& slice, std::size_t first, bool with_slopes);
  [[nodiscard]] engine::Tile& tile_of(const Read& read) const {
    return read.site == 0 ? *tile_ : *partner_;
  }
  [[nodiscard]] double* seeds_of(const Read& read) const {
    return tile_of(read).seed(read.field, read.channel);
  }
  [[nodiscard]] double* own_leaf(std::size_t leaf) { return &leaf_values_[leaf * capacity_]; }

  const Residuals* residuals_;
  engine::Tile* tile_;
  engine::Tile* partner_;
  std::size_t capacity_;
  std::size_t count_ = 0;
  std::vector<double> leaf_values_;  // gathered fixed parts, then unknowns
  std::vector<double> root_values_;
  std::vector<const double*> leaves_;
  std::vector<double*> roots_;
  std::vector<double> scratch_;
  std::vector<double> jacobian_;
  std::vector<double> partner_slopes_;  // its part of a gradient or a Jacobian
};

}  // namespace ansatz::problem
