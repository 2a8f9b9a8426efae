// Products of matrices of the size of a layer, on one thread, in float64.
#pragma once

#include "kernels/matrix.h"

namespace ansatz::kernels {

// Entry (row, column) is data[row * row_step + column * column_step].
struct Strided {
  const double* data = nullptr;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t row_step = columns;
  std::size_t column_step = 1;

  [[nodiscard]] Strided transposed() const { return {data, columns, rows, column_step, row_step}; }
};

// It keeps its working memory between products.
class Multiplier {
 public:
  // c = a b, row by row. It may overwrite either of them.
  void multiply(const Strided& a, const Strided& b, std::span<double> c);

 private:
  Matrix left_;
  Matrix right_;
  Matrix sums_;
};

}  // namespace ansatz::kernels
