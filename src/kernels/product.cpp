#include "kernels/product.h"

#include <algorithm>

#include "kernels/panels.h"

namespace ansatz::kernels {
namespace {

// Panels of this depth stay in the first-level cache.
constexpr std::size_t product_depth = 128;

constexpr std::size_t rounded_up(std::size_t count, std::size_t unit) {
  return (count + unit - 1) / unit * unit;
}

// Copies `depth` columns from `begin` on into panels, with zeros up to `rows`.
const double* pack_panels(const Strided& from, std::size_t begin, std::size_t depth,
                          std::size_t rows, std::size_t lanes, Matrix& panels) {
  panels.resize(rows * depth, 1);
  double* const data = panels.column(0).data();
  std::fill(data + from.rows / lanes * lanes * depth, data + rows * depth, 0.0);
  for (std::size_t row = 0; row < from.rows; ++row) {
    double* const to = data + (row - row % lanes) * depth + row % lanes;
    const double* const source = from.data + row * from.row_step + begin * from.column_step;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < depth; ++k) {
      to[k * lanes] = source[k * from.column_step];
    }
  }
  return data;
}

}  // namespace

// The panel kernel works by columns, so it is given cᵀ = bᵀ aᵀ.
void Multiplier::multiply(const Strided& a, const Strided& b, std::span<double> c) {
  const PanelKernels kernels = panel_kernels();
  const std::size_t lanes = kernels.lanes;
  sums_.resize(rounded_up(b.columns, 3 * lanes), rounded_up(a.rows, lanes));
  std::fill_n(sums_.column(0).data(), sums_.stride() * sums_.columns(), 0.0);
  for (std::size_t begin = 0; begin < a.columns; begin += product_depth) {
    const std::size_t depth = std::min(product_depth, a.columns - begin);
    const double* left = pack_panels(b.transposed(), begin, depth, sums_.rows(), lanes, left_);
    const double* right = pack_panels(a, begin, depth, sums_.columns(), lanes, right_);
    for (std::size_t top = 0; top < sums_.rows(); top += 3 * lanes) {
      for (std::size_t row = 0; row < a.rows; row += lanes) {
        kernels.multiply(left + top * depth, right + row * depth, 3 * lanes, depth, 1,
                         &sums_.column(row)[top], sums_.stride());
      }
    }
  }
  for (std::size_t row = 0; row < a.rows; ++row) {
    std::copy_n(sums_.column(row).data(), b.columns, &c[row * b.columns]);
  }
}

}  // namespace ansatz::kernels
