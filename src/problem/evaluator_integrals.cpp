// The evaluator's passes over a domain of integrals. Each is one residual, the weighted mean of an
// expression, so its value must be known before its square can be differentiated.
#include <algorithm>

#include "kernels/vector.h"
#include "problem/evaluator.h"

namespace ansatz::problem {
namespace {

std::vector<double> entries_at(std::span<const double> all, std::span<const std::size_t> moving) {
  std::vector<double> entries(moving.size());
  std::ranges::transform(moving, entries.begin(), [&](std::size_t each) { return all[each]; });
  return entries;
}

}  // namespace

std::vector<double> Evaluator::integrals(const Slice& slice) {
  const std::vector<double>& shares = apart_->shares[slice.domain];
  std::vector<double> means(residuals_[slice.domain].conditions.size());
  cut({&slice, 1}, Rows::integral);
  sweep(false, [&](std::size_t chunk, Bench& bench, std::size_t first) {
    for (std::size_t residual = 0; residual < means.size(); ++residual) {
      const std::span<const double> values = bench.values(residual);
      chunk_sums_[chunk * widest_ + residual] +=
          kernels::dot(values, {&shares[first], values.size()});
    }
  });
  for (std::size_t chunk = 0; chunk < chunks_.size(); ++chunk) {
    kernels::add_scaled(means, 1, {&chunk_sums_[chunk * widest_], means.size()});
  }
  combine(means);
  return means;
}

std::vector<double> Evaluator::count_integrals(const Slice& slice) {
  std::vector<double> means = integrals(slice);
  for (std::size_t residual = 0; residual < means.size(); ++residual) {
    const std::size_t condition = residuals_[slice.domain].conditions[residual];
    sums_.squares[condition] = means[residual] * means[residual];
    sums_.counts[condition] = 1;
  }
  return means;
}

void Evaluator::add_integral_slopes(const Slice& slice, std::span<const double> factors,
                                    std::span<double> gradient) {
  const std::vector<double>& shares = apart_->shares[slice.domain];
  cut({&slice, 1}, Rows::integral);
  add_gradient(gradient, [&](std::size_t chunk, Bench& bench, std::size_t first) {
    for (std::size_t residual = 0; residual < factors.size(); ++residual) {
      if (factors[residual] != 0) {
        bench.seed(residual, factors[residual], &shares[first], unknown_gradient(chunk));
      }
    }
  });
}

void Evaluator::add_integral_gradient(const Slice& slice, std::span<const double> weights,
                                      std::span<double> gradient) {
  std::vector<double> factors = count_integrals(slice);
  for (std::size_t residual = 0; residual < factors.size(); ++residual) {
    const double weight = weights[residuals_[slice.domain].conditions[residual]];
    factors[residual] = weight != 0 ? 2 * weight * factors[residual] : 0;
  }
  add_integral_slopes(slice, factors, gradient);
}

std::vector<double> Evaluator::integral_row(const Slice& slice, std::size_t residual, double factor,
                                            std::span<const std::size_t> moving) {
  std::vector<double> factors(residuals_[slice.domain].conditions.size());
  factors[residual] = factor;
  std::vector<double> row(size_);
  add_integral_slopes(slice, factors, row);
  return entries_at(row, moving);
}

}  // namespace ansatz::problem
