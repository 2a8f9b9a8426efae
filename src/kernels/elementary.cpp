#include "kernels/elementary.h"

#include <cmath>
#include <stdexcept>

namespace ansatz::kernels {
namespace {

// The value, then five derivatives.
using ScalarJet = std::array<double, 6>;

// Of a function whose slope is a multiple of x^power.
ScalarJet power_jet(double value, double slope, double power, double inverse) {
  ScalarJet f{value, slope};
  for (std::size_t k = 2; k < f.size(); ++k, --power) {
    f[k] = f[k - 1] * power * inverse;
  }
  return f;
}

ScalarJet atan_jet(double x) {
  const double c = 1 / (1 + x * x);
  const double s = x * c;
  return {std::atan(x),
          c,
          -2 * s * c,
          c * (6 * s * s - 2 * c * c),
          24 * s * c * (c * c - s * s),
          24 * c * (5 * s * s * (s * s - 2 * c * c) + c * c * c * c)};
}

ScalarJet elementary_jet(Activation function, double x) {
  const double inverse = 1 / x;
  switch (function) {
    case Activation::exp: {
      const double value = std::exp(x);
      return {value, value, value, value, value, value};
    }
    case Activation::log:
      return power_jet(std::log(x), inverse, -1, inverse);
    case Activation::reciprocal:
      return power_jet(inverse, -inverse * inverse, -2, inverse);
    case Activation::sqrt:
      return power_jet(std::sqrt(x), 0.5 / std::sqrt(x), -0.5, inverse);
    case Activation::atan:
      return atan_jet(x);
    default:
      throw std::logic_error("an activation that is not elementary");
  }
}

}  // namespace

template <class T>
void activate_elementary(const TileShape& shape, std::size_t features, Activation function,
                         const T* z, T* y, T* table) {
  const std::size_t kept = kept_derivatives(shape.order);
  for (std::size_t feature = 0; feature < features; ++feature) {
    for (std::size_t point = 0; point < shape.points; ++point) {
      const ScalarJet jet = elementary_jet(function, z[point]);
      y[point] = static_cast<T>(jet[0]);
      for (std::size_t k = 0; k < kept; ++k) {
        table[k * shape.points + point] = static_cast<T>(jet[k + 1]);
      }
    }
    z += shape.stride;
    y += shape.stride;
    table += kept * shape.points;
  }
}

template void activate_elementary(const TileShape&, std::size_t, Activation, const float*, float*,
                                  float*);
template void activate_elementary(const TileShape&, std::size_t, Activation, const double*, double*,
                                  double*);

}  // namespace ansatz::kernels
