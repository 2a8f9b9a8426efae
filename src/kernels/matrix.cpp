#include "kernels/matrix.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/parallel.h"
#include "kernels/panels.h"
#include "kernels/vector.h"

namespace ansatz::kernels {
namespace {

constexpr std::size_t line_values = 8;
// A panel of this depth stays in the first-level cache, and a band of them in the second.
constexpr std::size_t panel_depth = 256;
constexpr std::size_t band_rows = 4 * panel_padding;
// Cholesky's method eliminates this many columns at a time.
constexpr std::size_t pivot_columns = 3 * panel_padding;

constexpr std::size_t parts_of(std::size_t count, std::size_t part) {
  return (count + part - 1) / part;
}

// Calls task(first, end) for consecutive stretches of `count`.
void for_stretches(std::size_t count, std::size_t length, const Crew& crew,
                   const std::function<void(std::size_t, std::size_t)>& task) {
  core::parallel_for(parts_of(count, length), crew.threads, [&](std::size_t index, int) {
    task(index * length, std::min(count, (index + 1) * length));
  });
}

}  // namespace

void Crew::sum(std::span<double> values) const {
  if (team->together()) {
    poll();
    team->sum(values);
  }
}

// An odd number of cache lines, so that a row falls into different cache sets.
void Matrix::resize(std::size_t rows, std::size_t columns) {
  rows_ = rows;
  columns_ = columns;
  stride_ = (parts_of(rows, line_values) | 1U) * line_values;
  if (const std::size_t needed = stride_ * columns + line_values; needed > storage_.size()) {
    storage_ = std::vector<double>();  // first, so that the two never exist together
    storage_.resize(needed);
  }
  void* start = storage_.data();
  std::size_t space = storage_.size() * sizeof(double);
  data_ = static_cast<double*>(std::align(line_values * sizeof(double), 1, start, space));
}

void multiply(const Matrix& a, std::span<const double> x, std::span<double> y, const Crew& crew) {
  for_stretches(a.rows(), 512, crew, [&](std::size_t first, std::size_t end) {
    const std::span part = y.subspan(first, end - first);
    std::ranges::fill(part, 0.0);
    for (std::size_t column = 0; column < a.columns(); ++column) {
      add_scaled(part, x[column], a.column(column).subspan(first, part.size()));
    }
  });
}

void multiply_transposed(const Matrix& a, std::span<const double> x, std::span<double> y,
                         const Crew& crew) {
  for_stretches(a.columns(), 64, crew, [&](std::size_t first, std::size_t end) {
    for (std::size_t column = first; column < end; ++column) {
      y[column] = dot(a.column(column), x);
    }
  });
  crew.sum(y);
}

void GramSolver::update(const View& view, double factor, Matrix& target, std::size_t first,
                        const Crew& crew) {
  const PanelKernels kernels = panel_kernels();
  const std::size_t lanes = kernels.lanes;
  const std::size_t rows = target.rows() - first;
  panels_.resize(rows * panel_depth, 1);
  double* const panels = panels_.column(0).data();
  for (std::size_t begin = 0; begin < view.columns; begin += panel_depth) {
    crew.poll();
    const std::size_t depth = std::min(panel_depth, view.columns - begin);
    for_stretches(rows, band_rows, crew, [&](std::size_t top, std::size_t bottom) {
      for (std::size_t row = top; row < bottom; row += lanes) {
        const std::size_t count = std::min(lanes, view.rows - std::min(row, view.rows));
        const std::size_t start = count == 0 ? 0 : row * view.row_step + begin * view.column_step;
        kernels.pack(view.data + start, count, view.row_step, view.column_step, depth,
                     panels + row * depth);
      }
    });
    // The lowest bands are the longest, and start first.
    for_stretches(rows, band_rows, crew, [&](std::size_t below, std::size_t above) {
      const std::size_t bottom = rows - below;
      for (std::size_t column = 0; column < bottom; column += lanes) {
        const std::size_t top = std::max(rows - above, column - column % panel_padding);
        kernels.multiply(panels + top * depth, panels + column * depth, bottom - top, depth, factor,
                         &target.column(first + column)[first + top], target.stride());
      }
    });
  }
}

void GramSolver::form(const Matrix& a, Of of, const Crew& crew) {
  const double* data = a.column(0).data();
  const View view = of == Of::rows ? View{data, a.rows(), a.columns(), 1, a.stride()}
                                   : View{data, a.columns(), a.rows(), a.stride(), 1};
  size_ = view.rows;
  const std::size_t padded = parts_of(size_, panel_padding) * panel_padding;
  gram_.resize(padded, padded);
  for_stretches(padded, band_rows, crew, [&](std::size_t first, std::size_t end) {
    for (std::size_t column = first; column < end; ++column) {
      std::ranges::fill(gram_.column(column).subspan(first), 0.0);
    }
  });
  update(view, 1, gram_, 0, crew);
  if (of == Of::columns && crew.team->together()) {
    sum_gram(crew);
  }
}

// Only the lower half travels, packed where the factor will be.
void GramSolver::sum_gram(const Crew& crew) {
  factor_.resize(gram_.rows(), gram_.rows());
  double* const packed = factor_.column(0).data();
  double* place = packed;
  for (std::size_t column = 0; column < size_; ++column) {
    place = std::copy_n(&gram_.column(column)[column], size_ - column, place);
  }
  crew.sum({packed, place});
  place = packed;
  for (std::size_t column = 0; column < size_; place += size_ - column++) {
    std::copy_n(place, size_ - column, &gram_.column(column)[column]);
  }
}

double GramSolver::trace() const {
  double sum = 0;
  for (std::size_t index = 0; index < size_; ++index) {
    sum += gram_.column(index)[index];
  }
  return sum;
}

bool GramSolver::factor_corner(std::size_t first, std::size_t width) {
  for (std::size_t column = first; column < first + width; ++column) {
    const std::span rest = factor_.column(column).subspan(column, first + width - column);
    for (std::size_t k = first; k < column; ++k) {
      const std::span earlier = factor_.column(k).subspan(column, rest.size());
      add_scaled(rest, -earlier[0], earlier);
    }
    if (!(rest[0] > 0)) {
      return false;
    }
    const double inverse = 1 / std::sqrt(rest[0]);
    for (double& value : rest) {
      value *= inverse;
    }
  }
  return true;
}

bool GramSolver::factor(double shift, const Crew& crew) {
  const std::size_t padded = gram_.rows();
  factor_.resize(padded, padded);
  for_stretches(padded, band_rows, crew, [&](std::size_t first, std::size_t end) {
    for (std::size_t column = first; column < end; ++column) {
      std::ranges::copy(gram_.column(column).subspan(first), &factor_.column(column)[first]);
      factor_.column(column)[column] += column < size_ ? shift : 1;
    }
  });
  const PanelKernels kernels = panel_kernels();
  const std::size_t stride = factor_.stride();
  for (std::size_t first = 0; first < padded; first += pivot_columns) {
    const std::size_t width = std::min(pivot_columns, padded - first);
    if (!factor_corner(first, width)) {
      return false;
    }
    double* const corner = &factor_.column(first)[first];
    const std::size_t below = padded - first - width;
    for_stretches(below, panel_padding, crew, [&](std::size_t row, std::size_t) {
      kernels.divide(corner, width, corner + width + row, stride);
    });
    update({corner + width, below, width, 1, stride}, -1, factor_, first + width, crew);
  }
  return true;
}

void GramSolver::solve(std::span<double> values) const {
  const auto below = [this](std::size_t index) {
    return factor_.column(index).subspan(index + 1, size_ - index - 1);
  };
  for (std::size_t index = 0; index < size_; ++index) {
    values[index] /= factor_.column(index)[index];
    add_scaled(values.subspan(index + 1), -values[index], below(index));
  }
  for (std::size_t index = size_; index-- > 0;) {
    values[index] -= dot(below(index), values.subspan(index + 1));
    values[index] /= factor_.column(index)[index];
  }
}

}  // namespace ansatz::kernels
