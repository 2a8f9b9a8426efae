// Large dense matrices in float64: products with vectors, Gram matrices and Cholesky's method. Each
// entry of a result is summed in one fixed order, so the threads change no bit.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/team.h"

namespace ansatz::kernels {

// Who does a long computation.
struct Crew {
  int threads = 1;
  // Called between its parts, from the caller's thread. It may throw to abandon the work.
  std::function<void()> poll = [] {};
  // Its other processes hold the other rows of the matrix.
  core::Team* team = &core::Team::alone();

  // Over the team. It polls first, so that all abandon the work if one has.
  void sum(std::span<double> values) const;
};

// Stored by columns, each aligned to a cache line.
class Matrix {
 public:
  Matrix() = default;
  Matrix(const Matrix&) = delete;
  Matrix& operator=(const Matrix&) = delete;

  // The entries are then unspecified. The memory is kept when it shrinks.
  void resize(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::span<double> column(std::size_t index) {
    return {data_ + index * stride_, rows_};
  }
  [[nodiscard]] std::span<const double> column(std::size_t index) const {
    return {data_ + index * stride_, rows_};
  }

 private:
  std::vector<double> storage_;
  double* data_ = nullptr;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t stride_ = 0;
};

// y = A x.
void multiply(const Matrix& a, std::span<const double> x, std::span<double> y, const Crew& crew);
// y = Aᵀ x, over the rows of the whole team.
void multiply_transposed(const Matrix& a, std::span<const double> x, std::span<double> y,
                         const Crew& crew);

// Solves (G + shift I) x = b for the Gram matrix G of a matrix's columns or rows.
class GramSolver {
 public:
  enum class Of { columns, rows };

  // G = AᵀA of the columns, over the rows of the whole team, or AAᵀ of the rows.
  void form(const Matrix& a, Of of, const Crew& crew);
  [[nodiscard]] double trace() const;

  // False if rounding leaves the sum without a positive pivot. It may be called again.
  bool factor(double shift, const Crew& crew);

  // Replaces b by x, with the latest factor.
  void solve(std::span<double> values) const;

 private:
  // Entry (row, column) is data[row * row_step + column * column_step].
  struct View {
    const double* data = nullptr;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::size_t row_step = 0;
    std::size_t column_step = 0;
  };

  // Adds factor * view * viewᵀ to the lower half of the target's corner from `first` on.
  void update(const View& view, double factor, Matrix& target, std::size_t first, const Crew& crew);
  void sum_gram(const Crew& crew);
  bool factor_corner(std::size_t first, std::size_t width);

  std::size_t size_ = 0;
  Matrix gram_;  // the lower halves count, padded to whole register blocks
  Matrix factor_;
  Matrix panels_;
};

}  // namespace ansatz::kernels
