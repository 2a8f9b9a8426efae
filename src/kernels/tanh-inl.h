// tanh on low channels, in place. With t = tanh(z) and s = 1 - t², f'' is -2ts and f''' + 2t f'' is
// -2s², so every product of a derivative of f with channels of z is one of t with channels of y.
#if defined(ANSATZ_KERNELS_TANH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_TANH_INL_H
#undef ANSATZ_KERNELS_TANH_INL_H
#else
#define ANSATZ_KERNELS_TANH_INL_H
#endif

#include "kernels/activations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

template <class T, std::size_t Firsts, bool Second>
struct LowTanh {
  using F = Functions<T>;
  static constexpr Tag<T> tag{};

  // The loop over points is one long chain of dependent operations, so the channels follow in a
  // loop of their own, which leaves room for more of those chains at once.
  static void forward(const TileShape& shape, std::size_t features, const LowChannels& given,
                      T* values) {
    const LowChannels low = given;
    const std::size_t points = shape.points;
    for (T* const end = values + features * shape.stride; values < end; values += shape.stride) {
#pragma GCC unroll 4
      for (T* at = values; at < values + points; at += lanes<T>) {
        typename F::Jet jet;
        F::tanh(hn::Load(tag, at), jet);
        hn::Store(jet[0], tag, at);
      }
      for (T* at = values; Firsts > 0 && at < values + points; at += lanes<T>) {
        const auto t = hn::Load(tag, at);
        const auto slope = hn::NegMulAdd(t, t, F::all(1));
        auto squares = hn::Zero(tag);
        ANSATZ_UNROLLED(k, Firsts) {
          T* const place = at + low.first[k] * points;
          const auto z = hn::Load(tag, place);
          squares = hn::MulAdd(z * F::all(-2 * low.weights[k]), z, squares);
          hn::Store(slope * z, tag, place);
        }
        if constexpr (Second) {
          T* const place = at + low.second * points;
          hn::Store(slope * hn::MulAdd(t, squares, hn::Load(tag, place)), tag, place);
        }
      }
    }
  }

  static void adjoint(const TileShape& shape, std::size_t features, const LowChannels& given,
                      const T* y, T* adjoints) {
    const LowChannels low = given;
    const std::size_t points = shape.points;
    const std::size_t stride = shape.stride;
    for (std::size_t row = 0; row < features * stride; row += stride) {
      for (std::size_t at = row; at < row + points; at += lanes<T>) {
        const auto t = hn::Load(tag, y + at);
        const auto slope = hn::NegMulAdd(t, t, F::all(1));
        auto value = slope * hn::Load(tag, adjoints + at);
        auto products = hn::Zero(tag);
        auto second = hn::Zero(tag);
        if constexpr (Second) {
          const std::size_t place = at + low.second * points;
          second = hn::Load(tag, adjoints + place);
          products = second * hn::Load(tag, y + place);
          hn::Store(slope * second, tag, adjoints + place);
        }
        ANSATZ_UNROLLED(k, Firsts) {
          const std::size_t place = at + low.first[k] * points;
          const auto own = hn::Load(tag, y + place);
          const auto adjoint = hn::Load(tag, adjoints + place);
          products = hn::MulAdd(adjoint, own, products);
          auto result = slope * adjoint;
          if constexpr (Second) {
            const auto bend = second * own * F::all(-2 * low.weights[k]);
            value = hn::MulAdd(bend, own, value);
            result = hn::MulAdd(t + t, bend, result);
          }
          hn::Store(result, tag, adjoints + place);
        }
        hn::Store(Firsts > 0 ? hn::NegMulAdd(t + t, products, value) : value, tag, adjoints + at);
      }
    }
  }
};

// Calls visit() with the LowTanh of these channels.
template <class T, std::size_t Firsts = 0, class Visit>
HWY_INLINE void with_low_tanh(const LowChannels& low, Visit visit) {
  if (low.count == Firsts && low.second == 0) {
    visit(LowTanh<T, Firsts, false>());
  } else if (low.count == Firsts) {
    visit(LowTanh<T, Firsts, true>());
  } else if constexpr (Firsts < LowChannels().first.size()) {
    with_low_tanh<T, Firsts + 1>(low, visit);
  }
}

template <class T>
void low_tanh(const TileShape& shape, std::size_t features, const LowChannels& low, T* values) {
  with_low_tanh<T>(low, [&](auto kind) { decltype(kind)::forward(shape, features, low, values); });
}

template <class T>
void low_tanh_adjoint(const TileShape& shape, std::size_t features, const LowChannels& low,
                      const T* y, T* adjoints) {
  with_low_tanh<T>(low,
                   [&](auto kind) { decltype(kind)::adjoint(shape, features, low, y, adjoints); });
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
