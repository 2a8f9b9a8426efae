// A large symmetric matrix that is updated and multiplied in one pass, because the pass is bound by
// memory. Only the lower half is stored, row after row.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace ansatz::kernels {

// The entries before that row of the lower half.
constexpr std::size_t triangle_size(std::size_t rows) {
  return rows * (rows + 1) / 2;
}

using VectorPair = std::array<std::vector<double>, 2>;

// M becomes scale M + left[0] right[0]ᵀ + left[1] right[1]ᵀ, which must be symmetric.
struct RankTwoUpdate {
  double scale = 1;
  VectorPair left;
  VectorPair right;

  // It changes nothing at first.
  explicit RankTwoUpdate(std::size_t size);
};

class SymmetricSweep {
 public:
  explicit SymmetricSweep(std::size_t size);

  // Updates `lower`, and sets products[k] to the new matrix times factors[k]. The threads change no
  // bit, and neither product depends on the other factor.
  void run(std::span<double> lower, const RankTwoUpdate& update,
           const std::array<std::span<const double>, 2>& factors, VectorPair& products,
           int threads);

 private:
  // Rows with about the same number of entries as every other band, and their part of the products.
  struct Band {
    std::size_t first = 0;
    std::size_t end = 0;
    VectorPair sums;
  };

  std::vector<Band> bands_;
};

}  // namespace ansatz::kernels
