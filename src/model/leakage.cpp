#include "model/leakage.h"

#include <cmath>
#include <numbers>

namespace ansatz::model {
namespace {

// The chance that a Poisson count is `first` or further from the mean, going by `step`, 1 or -1.
// The terms only shrink on the way, and are spent within a few times √mean.
double poisson_tail(double mean, double first, int step) {
  if (first < 0) {
    return 0;
  }
  // The three parts are huge and nearly cancel.
  const long double wide = first;
  auto term = static_cast<double>(
      std::exp(wide * std::log(static_cast<long double>(mean)) - mean - std::lgamma(wide + 1)));
  double sum = 0;
  for (double count = first; term > 1e-17 * sum; count += step) {
    sum += term;
    term *= step > 0 ? mean / (count + 1) : count / mean;
  }
  return sum;
}

// P(|magnitude * N - 1| > reach), where N is a Poisson count with the mean 1 / magnitude.
double poisson_leakage(double magnitude, double reach) {
  const double mean = 1 / magnitude;
  // From here on the sums grow slow, and the normal limit is within 1e-4 of them.
  constexpr double most_counted = 1e8;
  if (mean > most_counted) {
    return std::erfc(reach * std::sqrt(mean / 2));
  }
  // A count that is just half a step away stays, however the products were rounded.
  const double spread = mean * reach + mean * 1e-13;
  return poisson_tail(mean, std::ceil(mean - spread) - 1, -1) +
         poisson_tail(mean, std::floor(mean + spread) + 1, 1);
}

// A positive x at which leakage_at(x) rises past `leakage`, by bisection of its logarithm.
template <class LeakageAt>
std::optional<double> leakage_crossing(LeakageAt leakage_at, double leakage, double high) {
  double low = 1e-30;
  if (leakage_at(low) > leakage || leakage_at(high) <= leakage) {
    return std::nullopt;
  }
  for (int halving = 0; halving < 60; ++halving) {
    const double middle = std::sqrt(low * high);
    (leakage_at(middle) <= leakage ? low : high) = middle;
  }
  return low;
}

}  // namespace

double noise_leakage(Transform::Kind noise, double magnitude, double precision) {
  if (magnitude == 0) {
    return 0;
  }
  const double reach = 1 / (2 * precision);
  switch (noise) {
    case Transform::Kind::gaussian_noise:
      return std::erfc(reach / (std::numbers::sqrt2 * magnitude));
    case Transform::Kind::laplacian_noise:
      return std::exp(-reach / magnitude);
    case Transform::Kind::uniform_noise:
      return magnitude > reach ? 1 - reach / magnitude : 0;
    default:
      return poisson_leakage(magnitude, reach);
  }
}

std::optional<double> noise_magnitude(Transform::Kind noise, double precision, double leakage) {
  // Where one quantum overshoots the level, more Poisson noise makes no more leakage.
  const double most = noise == Transform::Kind::poisson_noise ? 2 + 1 / precision : 1e30;
  return leakage_crossing(
      [&](double magnitude) { return noise_leakage(noise, magnitude, precision); }, leakage, most);
}

std::optional<double> noise_precision(Transform::Kind noise, double magnitude, double leakage) {
  return leakage_crossing(
      [&](double precision) { return noise_leakage(noise, magnitude, precision); }, leakage, 1e30);
}

}  // namespace ansatz::model
