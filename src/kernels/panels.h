// The inner loops of large symmetric products and of Cholesky's method, in float64.
//
// A panel is `lanes` rows of a matrix stored column by column, so that a product reads each operand
// in one stream. A register block is three panels by one: 24 sums with AVX-512, and 12 with AVX2.
#pragma once

#include <cstddef>

namespace ansatz::kernels {

// Symmetric matrices are padded to a multiple of this, which every register block divides.
constexpr std::size_t panel_padding = 24;

struct PanelKernels {
  std::size_t lanes = 0;

  // Fills a panel from `rows` rows, and the rest of it with zeros.
  void (*pack)(const double* from, std::size_t rows, std::size_t row_step, std::size_t column_step,
               std::size_t depth, double* panel);

  // target += factor * left * rightᵀ, for `rows` (a multiple of 3 * lanes) by `lanes` entries of a
  // matrix stored by columns. `left` is rows / lanes panels and `right` one, each `depth` long.
  void (*multiply)(const double* left, const double* right, std::size_t rows, std::size_t depth,
                   double factor, double* target, std::size_t stride);

  // block = block * triangle⁻ᵀ, for panel_padding rows by `width` columns. Both are stored by
  // columns `stride` apart, and only the triangle's lower half is read.
  void (*divide)(const double* triangle, std::size_t width, double* block, std::size_t stride);
};

// For the current target.
PanelKernels panel_kernels();

}  // namespace ansatz::kernels
