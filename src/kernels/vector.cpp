#include "kernels/vector.h"

#include <cmath>

#include "kernels/prefetch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

double dot_simd(const double* a, const double* b, std::size_t size) {
  const hn::ScalableTag<double> tag;
  const std::size_t lanes = hn::Lanes(tag);
  // Two sums, so that one addition need not wait for the last.
  auto even = hn::Zero(tag);
  auto odd = hn::Zero(tag);
  std::size_t i = 0;
  for (; i + 2 * lanes <= size; i += 2 * lanes) {
    even = hn::MulAdd(hn::LoadU(tag, a + i), hn::LoadU(tag, b + i), even);
    odd = hn::MulAdd(hn::LoadU(tag, a + i + lanes), hn::LoadU(tag, b + i + lanes), odd);
  }
  double sum = hn::GetLane(hn::SumOfLanes(tag, even + odd));
  for (; i < size; ++i) {
    sum += a[i] * b[i];
  }
  return sum;
}

void add_scaled_simd(double* target, double factor, const double* source, std::size_t size) {
  const hn::ScalableTag<double> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto scale = hn::Set(tag, factor);
  std::size_t i = 0;
  for (; i + lanes <= size; i += lanes) {
    hn::StoreU(hn::MulAdd(scale, hn::LoadU(tag, source + i), hn::LoadU(tag, target + i)), tag,
               target + i);
  }
  for (; i < size; ++i) {
    target[i] += factor * source[i];
  }
}

// x - x is 0 for a finite x and NaN for any other, and a NaN's bits survive every Or.
bool all_finite_simd(const double* values, std::size_t size) {
  const hn::ScalableTag<double> tag;
  const std::size_t lanes = hn::Lanes(tag);
  auto gathered = hn::Zero(tag);
  std::size_t i = 0;
  for (; i + lanes <= size; i += lanes) {
    fetch_ahead(values + i);
    const auto loaded = hn::LoadU(tag, values + i);
    gathered = hn::Or(gathered, hn::Sub(loaded, loaded));
  }
  bool finite = hn::AllTrue(tag, gathered == hn::Zero(tag));
  for (; i < size; ++i) {
    finite = finite && std::isfinite(values[i]);
  }
  return finite;
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ansatz::kernels {

HWY_EXPORT(dot_simd);
HWY_EXPORT(add_scaled_simd);
HWY_EXPORT(all_finite_simd);

double dot(std::span<const double> a, std::span<const double> b) {
  return HWY_DYNAMIC_DISPATCH(dot_simd)(a.data(), b.data(), a.size());
}

void add_scaled(std::span<double> target, double factor, std::span<const double> source) {
  HWY_DYNAMIC_DISPATCH(add_scaled_simd)(target.data(), factor, source.data(), target.size());
}

bool all_finite(std::span<const double> values) {
  return HWY_DYNAMIC_DISPATCH(all_finite_simd)(values.data(), values.size());
}

}  // namespace ansatz::kernels
#endif
