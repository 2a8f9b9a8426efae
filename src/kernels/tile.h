// Kernels on one tile of points, laid out [feature][channel][point] with SIMD across points.
// Channel 0 is the value and the others are derivatives, so a dense layer is one matrix product
// whose rows are features and whose columns are all channels of all points.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "kernels/activation.h"

namespace ansatz::kernels {

constexpr std::size_t tile_alignment = 64;

// Kernels are fastest on a tile whose points come in groups of this many vectors.
constexpr std::size_t group_vectors = 4;

struct TileShape {
  std::size_t points = 0;  // a whole number of vectors
  std::size_t channels = 1;
  std::size_t stride = 0;  // from one feature to the next; at least channels * points, aligned
  int order = 0;           // of the highest derivative
};

// y[out] += coefficient * f^(count)(z[0]) * z[factors[0]] * ... * z[factors[count - 1]], a term of
// Faà di Bruno's formula. Those with one factor, y[c] = f'(z[0]) z[c], are implied.
struct ChainTerm {
  int out = 0;
  int count = 2;
  std::array<int, 4> factors{};
  double coefficient = 1;
};

// y[out] += coefficient * a[left] * b[right], a term of Leibniz's formula.
struct ProductTerm {
  int out = 0;
  int left = 0;
  int right = 0;
  double coefficient = 1;
};

// The channels of most equations: a few first derivatives, and at most one more channel, whose
// chain rule has the terms weights[k] * f''(z[0]) * z[first[k]]².
struct LowChannels {
  std::size_t count = 0;
  std::array<std::size_t, 4> first{};
  std::size_t second = 0;  // 0 if there is none
  std::array<double, 4> weights{};
};

// How many derivatives of an activation are kept for a tile: the backward pass needs order + 1.
constexpr std::size_t kept_derivatives(int order) {
  return static_cast<std::size_t>(order + 1) | 1U;
}

// A packed matrix is cut into blocks of at most this many rows, each stored column by column, so
// that the product reads it in one stream.
constexpr std::size_t max_block_rows = 6;

// The height of the next block. Heights are even (20 rows are 4 x 5, not 6 + 6 + 6 + 2), because a
// low block has too few sums to keep the multipliers busy.
constexpr std::size_t block_rows(std::size_t rows_left) {
  const std::size_t blocks = (rows_left + max_block_rows - 1) / max_block_rows;
  return (rows_left + blocks - 1) / blocks;
}

// Packs the matrix whose element (r, c) is source[r * row_step + c * column_step].
template <class T>
void pack(const double* source, std::size_t rows, std::size_t columns, std::size_t row_step,
          std::size_t column_step, T* packed) {
  for (std::size_t first = 0; first < rows;) {
    const std::size_t height = block_rows(rows - first);
    for (std::size_t column = 0; column < columns; ++column, packed += height) {
      const double* from = source + first * row_step + column * column_step;
#pragma GCC unroll 6
      for (std::size_t row = 0; row < max_block_rows; ++row) {
        if (row < height) {
          packed[row] = static_cast<T>(from[row * row_step]);
        }
      }
    }
    first += height;
  }
}

// The widths of a dense layer.
struct Layer {
  std::size_t outputs = 0;
  std::size_t inputs = 0;
};

template <class T>
struct DenseKernels {
  std::size_t lanes = 0;

  // y = packed * x, plus the bias (which may be null) in channel 0.
  void (*product)(const TileShape&, const Layer&, const T* packed, const T* bias, const T* x, T* y);

  // weight[o][i] += the sum over channels and points of dy[o] * x[i]; bias[o] (which may be null)
  // += the sum over points of dy[o] in channel 0.
  void (*gradient)(const TileShape&, const Layer&, const T* dy, const T* x, T* weight, T* bias);

  // The same with the points kept apart: each parameter has a row of `points` values, and rows are
  // `row_stride` apart.
  void (*jacobian)(const TileShape&, const Layer&, const T* dy, const T* x, T* weight, T* bias,
                   std::size_t row_stride);
};

// `table` is [feature][derivative][point], with kept_derivatives(order) derivatives.
template <class T>
struct PointwiseKernels {
  // Fills channel 0 of y, and the table.
  void (*activate)(const TileShape&, std::size_t features, Activation, const T* z, T* y, T* table);

  // Fills the other channels of y.
  void (*chain)(const TileShape&, std::size_t features, std::span<const ChainTerm>, const T* z,
                const T* table, T* y);

  // dz from dy, through both of the above.
  void (*chain_adjoint)(const TileShape&, std::size_t features, std::span<const ChainTerm>,
                        const T* z, const T* table, const T* dy, T* dz);

  // All three for tanh, in place and with no table: its adjoint follows from its value alone.
  void (*tanh)(const TileShape&, std::size_t features, const LowChannels&, T* values);
  void (*tanh_adjoint)(const TileShape&, std::size_t features, const LowChannels&, const T* y,
                       T* adjoints);

  // y = the sum of the terms.
  void (*multiply)(const TileShape&, std::size_t features, std::span<const ProductTerm>, const T* a,
                   const T* b, T* y);

  // y = a + b. y may be a.
  void (*add)(const TileShape&, std::size_t features, const T* a, const T* b, T* y);

  // y[i] = factor[i] * x[i], plus offset[i] (which may be null) in channel 0.
  void (*scale)(const TileShape&, std::size_t features, const double* factor, const double* offset,
                const T* x, T* y);
};

// For the current target. T is float or double.
template <class T>
DenseKernels<T> dense_kernels();
template <class T>
PointwiseKernels<T> pointwise_kernels();

}  // namespace ansatz::kernels
