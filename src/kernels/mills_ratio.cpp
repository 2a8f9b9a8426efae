#include "kernels/mills_ratio.h"

#include <cmath>
#include <numbers>

namespace ansatz::kernels {
namespace {

// Interpolates at the Chebyshev nodes, in extended precision.
std::array<double, mills_terms> fit_mills_series() noexcept {
  constexpr long double pi = std::numbers::pi_v<long double>;
  std::array<double, mills_terms> series{};
  for (std::size_t k = 0; k < mills_terms; ++k) {
    long double sum = 0;
    for (std::size_t node = 0; node < mills_terms; ++node) {
      const long double angle = pi * (node + 0.5L) / mills_terms;
      const long double share = (std::cos(angle) + 1) / mills_stretch;
      const long double a = mills_shift * share / (1 - share);
      const long double ratio =
          std::sqrt(pi / 2) * std::exp(a * a / 2) * std::erfc(a / std::sqrt(2.0L));
      sum += (a + mills_shift) * ratio * std::cos(k * angle);
    }
    series[k] = static_cast<double>((k == 0 ? 1 : 2) * sum / mills_terms);
  }
  return series;
}

}  // namespace

const std::array<double, mills_terms> mills_series = fit_mills_series();

}  // namespace ansatz::kernels
