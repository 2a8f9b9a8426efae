// The evaluator's passes that keep the points apart: residuals as rows, and their Jacobian.
#include <algorithm>
#include <cmath>

#include "kernels/vector.h"
#include "problem/evaluator.h"

namespace ansatz::problem {

const Sums& Evaluator::rows(std::span<const Slice> slices, std::span<const double> weights,
                            std::vector<double>& values, bool dealt) {
  return fill_rows(slices, weights, {}, values, nullptr, dealt);
}

const Sums& Evaluator::jacobian(std::span<const Slice> slices, std::span<const double> weights,
                                std::span<const std::size_t> moving, std::vector<double>& values,
                                kernels::Matrix& slopes, bool dealt) {
  return fill_rows(slices, weights, moving, values, &slopes, dealt);
}

// A chunk's rows are consecutive, residual by residual. The integrals come after all chunks, and
// are zero but for the leader if the rows are dealt.
const Sums& Evaluator::fill_rows(std::span<const Slice> slices, std::span<const double> weights,
                                 std::span<const std::size_t> moving, std::vector<double>& values,
                                 kernels::Matrix* slopes, bool dealt) {
  cut(slices, Rows::pointwise, dealt);
  const auto weighted = [&](const Slice& slice) -> std::size_t {
    return std::ranges::count_if(residuals_[slice.domain].conditions,
                                 [&](std::size_t each) { return weights[each] != 0; });
  };
  std::vector<std::size_t> first_rows{0};
  for (const Slice& chunk : chunks_) {
    first_rows.push_back(first_rows.back() + weighted(chunk) * chunk.range.size());
  }
  std::size_t row_count = first_rows.back();
  for (const Slice& slice : slices) {
    row_count += slice.sample->averaged ? weighted(slice) : 0;
  }
  values.assign(row_count, 0);
  if (slopes != nullptr) {
    slopes->resize(values.size(), moving.size());
  }
  sweep(slopes != nullptr, [&](std::size_t chunk, Bench& bench, std::size_t first) {
    const Slice& slice = chunks_[chunk];
    const std::vector<std::size_t>& conditions = residuals_[slice.domain].conditions;
    add_squares(chunk, bench);
    std::size_t row = first_rows[chunk] + first - slice.range.begin;
    for (std::size_t residual = 0; residual < conditions.size(); ++residual) {
      const double weight = weights[conditions[residual]];
      if (weight == 0) {
        continue;
      }
      const double factor = std::sqrt(weight / static_cast<double>(domain_sizes_[slice.domain]));
      const std::size_t count = bench.values(residual).size();
      kernels::add_scaled({&values[row], count}, factor, bench.values(residual));
      if (slopes != nullptr) {
        const double* tile =
            bench.jacobian(residual, factor, parameter_count_, size_ - parameter_count_);
        const std::size_t capacity = bench.capacity();
        for (std::size_t column = 0; column < moving.size(); ++column) {
          std::copy_n(tile + moving[column] * capacity, count, &slopes->column(column)[row]);
        }
      }
      row += slice.range.size();
    }
  });
  collect_sums();
  std::size_t row = first_rows.back();
  for (const Slice& slice : slices) {
    const auto means = slice.sample->averaged ? count_integrals(slice) : std::vector<double>();
    for (std::size_t residual = 0; residual < means.size(); ++residual) {
      const double factor = std::sqrt(weights[residuals_[slice.domain].conditions[residual]]);
      if (factor == 0) {
        continue;
      }
      const double own = !dealt || compute_.team->leads() ? 1 : 0;
      values[row] = own * factor * means[residual];
      if (slopes != nullptr) {
        const std::vector<double> entries = integral_row(slice, residual, factor, moving);
        for (std::size_t column = 0; column < moving.size(); ++column) {
          slopes->column(column)[row] = own * entries[column];
        }
      }
      ++row;
    }
  }
  return sums_;
}

std::vector<double> Evaluator::sensitivities(std::span<const Slice> slices,
                                             std::span<const std::size_t> moving) {
  cut(slices);
  sweep(true, [&](std::size_t chunk, Bench& bench, std::size_t) {
    const std::size_t capacity = bench.capacity();
    const std::size_t count = residuals_[chunks_[chunk].domain].conditions.size();
    for (std::size_t residual = 0; residual < count; ++residual) {
      const double* tile = bench.jacobian(residual, 1, parameter_count_, size_ - parameter_count_);
      double sum = 0;
      for (const std::size_t position : moving) {
        const std::span slopes(tile + position * capacity, bench.values(residual).size());
        sum += kernels::dot(slopes, slopes);
      }
      chunk_sums_[chunk * widest_ + residual] += sum;
    }
  });
  std::vector<double> means = collect_sums().means();
  for (const Slice& slice : slices) {
    const Residuals& residuals = residuals_[slice.domain];
    for (std::size_t residual = 0; residuals.averaged && residual < residuals.stated_count;
         ++residual) {
      const std::vector<double> row = integral_row(slice, residual, 1, moving);
      means[residuals.conditions[residual]] = kernels::dot(row, row);
    }
  }
  return means;
}

std::vector<std::vector<double>> Evaluator::point_sensitivities(
    const Slice& slice, std::span<const std::size_t> moving) {
  std::vector squares(residuals_[slice.domain].conditions.size(),
                      std::vector<double>(slice.range.size()));
  cut({&slice, 1});
  sweep(true, [&](std::size_t, Bench& bench, std::size_t first) {
    for (std::size_t residual = 0; residual < squares.size(); ++residual) {
      const double* tile = bench.jacobian(residual, 1, parameter_count_, size_ - parameter_count_);
      double* const sums = &squares[residual][first - slice.range.begin];
      const std::size_t count = bench.values(residual).size();
      for (const std::size_t position : moving) {
        const double* const slopes = tile + position * bench.capacity();
#pragma omp simd
        for (std::size_t point = 0; point < count; ++point) {
          sums[point] += slopes[point] * slopes[point];
        }
      }
    }
  });
  for (std::vector<double>& each : squares) {
    combine(each);
  }
  return squares;
}

}  // namespace ansatz::problem
