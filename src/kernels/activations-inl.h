// Each activation with its first five derivatives: four for equations, one more for the backward
// pass. The compiler drops those that a caller does not store. A NaN always stays a NaN.
#if defined(ANSATZ_KERNELS_ACTIVATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_ACTIVATIONS_INL_H
#undef ANSATZ_KERNELS_ACTIVATIONS_INL_H
#else
#define ANSATZ_KERNELS_ACTIVATIONS_INL_H
#endif

#include <hwy/contrib/math/math-inl.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "kernels/elementary.h"
#include "kernels/mills_ratio.h"
#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

template <class T>
struct Functions {
  using V = Vector<T>;
  // The value, then the derivatives.
  using Jet = V[6];
  static constexpr bool single = sizeof(T) == 4;

  static HWY_INLINE V all(double value) { return hn::Set(Tag<T>(), static_cast<T>(value)); }

  // Min and Max would lose a NaN.
  static HWY_INLINE V clamp(V x, double limit) {
    return hn::IfThenElse(hn::Abs(x) > all(limit), hn::CopySign(all(limit), x), x);
  }

  // exp(x) = power * (1 + rest), for x within the exponent's range.
  struct Exponential {
    V power;
    V rest;
  };

  static constexpr std::array<double, 14> inverse_factorials = [] {
    std::array<double, 14> values{1};
    for (std::size_t n = 1; n < values.size(); ++n) {
      values[n] = values[n - 1] / static_cast<double>(n);
    }
    return values;
  }();

  // x = n ln 2 + r with |r| <= 0.35, and Taylor's series for exp(r) - 1 to the last bit. Its odd
  // and even terms are summed apart, which halves the chain of dependent operations.
  static HWY_INLINE Exponential exponential(V x) {
    constexpr int mantissa_bits = std::numeric_limits<T>::digits - 1;
    constexpr double bias = std::numeric_limits<T>::max_exponent - 1;
    // Adding this rounds to a whole number, and leaves n + bias in the lowest bits.
    const V shifter = all(1.5 * static_cast<double>(std::uint64_t{1} << mantissa_bits) + bias);
    const V shifted = hn::MulAdd(x, all(std::numbers::log2e), shifter);
    const V n = shifted - shifter;
    // ln 2 in two parts, the first so short that its product with n is exact.
    constexpr double ln2_head = 0.693359375;
    constexpr double ln2_tail = -2.1219444005469058277e-4;
    const V r = hn::NegMulAdd(n, all(ln2_tail), hn::NegMulAdd(n, all(ln2_head), x));
    const V square = r * r;
    constexpr std::size_t pairs = single ? 3 : 6;
    V even = all(inverse_factorials[2 * pairs]);
    V odd = all(inverse_factorials[2 * pairs + 1]);
    ANSATZ_UNROLLED(k, pairs - 1) {
      even = hn::MulAdd(even, square, all(inverse_factorials[2 * (pairs - 1 - k)]));
      odd = hn::MulAdd(odd, square, all(inverse_factorials[2 * (pairs - 1 - k) + 1]));
    }
    const auto bits = hn::BitCast(hn::RebindToUnsigned<Tag<T>>(), shifted);
    return {hn::BitCast(Tag<T>(), hn::ShiftLeft<mantissa_bits>(bits)),
            hn::MulAdd(hn::MulAdd(odd, r, even), square, r)};
  }

  static HWY_INLINE V exp(V x) {
    const Exponential parts = exponential(clamp(x, single ? 80 : 700));
    return hn::MulAdd(parts.power, parts.rest, parts.power);
  }

  // Through exp(2x) - 1, which keeps the relative accuracy near 0.
  static HWY_INLINE void tanh(V x, Jet& f) {
    const Exponential parts = exponential(clamp(x + x, 40));
    const V less_one = hn::MulAdd(parts.power, parts.rest, parts.power - all(1));
    const V t = less_one / (less_one + all(2));
    const V square = t * t;
    f[0] = t;
    f[1] = all(1) - square;
    f[2] = all(-2) * t * f[1];
    f[3] = f[1] * hn::MulAdd(square, all(6), all(-2));
    f[4] = f[2] * hn::MulAdd(square, all(12), all(-8));
    f[5] = f[1] * hn::NegMulAdd(all(120) * square, f[1], all(16));
  }

  static HWY_INLINE void sin(V x, Jet& f) {
    const Tag<T> tag;
    constexpr double highway_range = 39000;
    if (hn::AllTrue(tag, hn::Abs(x) <= all(highway_range))) {
      f[0] = hn::Sin(tag, x);
      f[1] = hn::Cos(tag, x);
    } else {
      HWY_ALIGN T sines[lanes<T>];
      HWY_ALIGN T cosines[lanes<T>];
      hn::Store(x, tag, sines);
      for (std::size_t lane = 0; lane < lanes<T>; ++lane) {
        cosines[lane] = std::cos(sines[lane]);
        sines[lane] = std::sin(sines[lane]);
      }
      f[0] = hn::Load(tag, sines);
      f[1] = hn::Load(tag, cosines);
    }
    f[2] = hn::Neg(f[0]);
    f[3] = hn::Neg(f[1]);
    f[4] = f[0];
    f[5] = f[1];
  }

  static HWY_INLINE void sigmoid(V x, Jet& f) {
    f[0] = all(1) / (all(1) + exp(hn::Neg(x)));
    f[1] = hn::NegMulAdd(f[0], f[0], f[0]);
    f[2] = f[1] * hn::NegMulAdd(all(2), f[0], all(1));
    f[3] = f[1] * hn::NegMulAdd(all(6), f[1], all(1));
    f[4] = f[2] * hn::NegMulAdd(all(12), f[1], all(1));
    f[5] = f[1] * hn::MulAdd(hn::MulAdd(all(120), f[1], all(-30)), f[1], all(1));
  }

  static HWY_INLINE void silu(V x, Jet& f) {
    Jet s;
    sigmoid(x, s);
    f[0] = x * s[0];
    ANSATZ_UNROLLED(k, 5) {
      f[k + 1] = hn::MulAdd(x, s[k + 1], all(static_cast<double>(k + 1)) * s[k]);
    }
  }

  static HWY_INLINE void softplus(V x, Jet& f) {
    Jet s;
    sigmoid(x, s);
    f[0] = hn::IfThenZeroElse(x < all(0), x) + hn::Log1p(Tag<T>(), exp(hn::Neg(hn::Abs(x))));
    ANSATZ_UNROLLED(k, 5) {
      f[k + 1] = s[k];
    }
  }

  // x Φ(x), with the tail Φ(-|x|) as the density times Mills' ratio.
  static HWY_INLINE void gelu(V x, Jet& f) {
    const V near = clamp(x, mills_range);
    const V square = near * near;
    const V density = exp(all(-0.5) * square) * all(std::numbers::inv_sqrtpi / std::numbers::sqrt2);
    const V inverse = all(1) / (hn::Abs(near) + all(mills_shift));
    const V t = hn::MulAdd(hn::Abs(near) * inverse, all(mills_stretch), all(-1));
    V last = all(0);
    V before = all(0);
    for (std::size_t k = single ? mills_terms / 2 : mills_terms - 1; k > 0; --k) {
      const V next = hn::MulAdd(t + t, last, all(mills_series[k]) - before);
      before = last;
      last = next;
    }
    const V tail = density * inverse * hn::MulAdd(t, last, all(mills_series[0]) - before);
    const V below = hn::IfThenElse(x < all(0), tail, all(1) - tail);
    f[0] = x * below;
    f[1] = hn::MulAdd(near, density, below);
    f[2] = density * (all(2) - square);
    f[3] = density * near * (square - all(4));
    f[4] = density * hn::MulAdd(all(7) - square, square, all(-4));
    f[5] = density * near * hn::MulAdd(square - all(11), square, all(18));
  }

  static HWY_INLINE void relu(V x, Jet& f) {
    f[0] = hn::IfThenZeroElse(x < all(0), x);
    f[1] = hn::IfThenElseZero(x > all(0), all(1));
    ANSATZ_UNROLLED(k, 4) {
      f[k + 2] = all(0);
    }
  }

  static HWY_INLINE void leaky_relu(V x, Jet& f) {
    f[1] = hn::IfThenElse(x > all(0), all(1), all(leaky_slope));
    f[0] = f[1] * x;
    ANSATZ_UNROLLED(k, 4) {
      f[k + 2] = all(0);
    }
  }

  // slope * x above 0, else depth * (exp(x) - 1).
  static HWY_INLINE void exponential_ramp(V x, double slope, double depth, Jet& f) {
    const auto above = x > all(0);
    const Exponential parts = exponential(clamp(x, single ? 80 : 700));
    const V less_one = hn::MulAdd(parts.power, parts.rest, parts.power - all(1));
    const V bend = all(depth) * hn::MulAdd(parts.power, parts.rest, parts.power);
    f[0] = hn::IfThenElse(above, all(slope) * x, all(depth) * less_one);
    f[1] = hn::IfThenElse(above, all(slope), bend);
    ANSATZ_UNROLLED(k, 4) {
      f[k + 2] = hn::IfThenZeroElse(above, bend);
    }
  }

  static HWY_INLINE void elu(V x, Jet& f) { exponential_ramp(x, 1, 1, f); }

  static HWY_INLINE void selu(V x, Jet& f) {
    exponential_ramp(x, selu_scale, selu_scale * selu_alpha, f);
  }
};

template <class T, std::size_t Kept, auto Function>
void activate_with(const TileShape& shape, std::size_t features, const T* z, T* y, T* table) {
  const Tag<T> tag;
  const std::size_t points = shape.points;
  const std::size_t stride = shape.stride;
  for (std::size_t feature = 0; feature < features; ++feature) {
    for (std::size_t point = 0; point < points; point += lanes<T>) {
      typename Functions<T>::Jet jet;
      Function(hn::Load(tag, z + point), jet);
      hn::Store(jet[0], tag, y + point);
      ANSATZ_UNROLLED(k, Kept) {
        hn::Store(jet[k + 1], tag, table + k * points + point);
      }
    }
    z += stride;
    y += stride;
    table += Kept * points;
  }
}

template <class T, std::size_t Kept>
void activate_keeping(const TileShape& shape, std::size_t features, Activation activation,
                      const T* z, T* y, T* table) {
  using F = Functions<T>;
  // In the order of the enum.
  constexpr std::array kernels{
      activate_with<T, Kept, F::tanh>,    activate_with<T, Kept, F::sin>,
      activate_with<T, Kept, F::sigmoid>, activate_with<T, Kept, F::silu>,
      activate_with<T, Kept, F::gelu>,    activate_with<T, Kept, F::softplus>,
      activate_with<T, Kept, F::relu>,    activate_with<T, Kept, F::leaky_relu>,
      activate_with<T, Kept, F::elu>,     activate_with<T, Kept, F::selu>};
  kernels.at(static_cast<std::size_t>(activation))(shape, features, z, y, table);
}

template <class T>
void activate(const TileShape& shape, std::size_t features, Activation activation, const T* z, T* y,
              T* table) {
  if (activation >= Activation::exp) {
    return activate_elementary(shape, features, activation, z, y, table);
  }
  constexpr std::array kernels{activate_keeping<T, 1>, activate_keeping<T, 3>,
                               activate_keeping<T, 5>};
  kernels.at(kept_derivatives(shape.order) / 2)(shape, features, activation, z, y, table);
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
