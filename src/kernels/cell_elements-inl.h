// The operations that treat each cell by itself: arithmetic, rounding, clamping and noise.
#if defined(ANSATZ_KERNELS_CELL_ELEMENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_ELEMENTS_INL_H
#undef ANSATZ_KERNELS_CELL_ELEMENTS_INL_H
#else
#define ANSATZ_KERNELS_CELL_ELEMENTS_INL_H
#endif

#include <hwy/contrib/math/math-inl.h>

#include <numbers>
#include <type_traits>

#include "kernels/cell-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

// Rolls dice for one cell after another. The hash is in 32 bits, which every instruction set
// multiplies quickly, and is the same in both precisions.
template <class T>
class Roller {
 public:
  HWY_INLINE explicit Roller(const Dice& dice)
      : keys_(hn::LoadU(WordTag(), dice.keys.data())),
        counters_(hn::LoadU(WordTag(), dice.counters.data())),
        step_(hn::Set(WordTag(), dice.step)),
        bits_(keys_) {}

  // Moves on to the next cell.
  HWY_INLINE void roll() {
    bits_ = mix(hn::Xor(mix(counters_), keys_));
    counters_ += step_;
  }

  // Another number for the same cell.
  HWY_INLINE void roll_again() { bits_ = mix(bits_ + keys_); }

  // Within (0, 1). 23 bits and a half are exact in a float.
  [[nodiscard]] HWY_INLINE Vector<T> uniform() const { return fraction<23>(); }

  // With the density exp(-x). More bits reach further into the tail.
  [[nodiscard]] HWY_INLINE Vector<T> exponential() const {
    return hn::Abs(hn::Log(Tag<T>(), fraction<31>()));
  }

 private:
  using WordTag = hn::Rebind<std::uint32_t, Tag<T>>;
  using Words = hn::Vec<WordTag>;

  // The finaliser of MurmurHash3.
  static HWY_INLINE Words mix(Words x) {
    x = hn::Xor(x, hn::ShiftRight<16>(x)) * hn::Set(WordTag(), 0x85ebca6bU);
    x = hn::Xor(x, hn::ShiftRight<13>(x)) * hn::Set(WordTag(), 0xc2b2ae35U);
    return hn::Xor(x, hn::ShiftRight<16>(x));
  }

  template <int Bits>
  [[nodiscard]] HWY_INLINE Vector<T> fraction() const {
    constexpr T unit = T{1} / static_cast<T>(std::uint64_t{1} << Bits);
    const auto whole = hn::BitCast(hn::RebindToSigned<WordTag>(), hn::ShiftRight<32 - Bits>(bits_));
    if constexpr (std::is_same_v<T, float>) {
      return hn::MulAdd(hn::ConvertTo(Tag<T>(), whole), splat(unit), splat(unit / 2));
    } else {
      return hn::MulAdd(hn::PromoteTo(Tag<T>(), whole), splat(unit), splat(unit / 2));
    }
  }

  Words keys_;
  Words counters_;
  Words step_;
  Words bits_;
};

template <class T>
struct Elements {
  using V = Vector<T>;

  // Factors and offsets may both be null.
  static void convert_scaled(std::size_t count, const double* x, const double* factor,
                             const double* offset, T* y) {
    const Tag<double> tag;
    std::size_t at = 0;
    for (; at + lanes<double> <= count; at += lanes<double>) {
      fetch_ahead(x + at);
      auto value = hn::LoadU(tag, x + at);
      if (factor != nullptr) {
        value = hn::MulAdd(hn::LoadU(tag, factor + at), value, hn::LoadU(tag, offset + at));
      }
      if constexpr (std::is_same_v<T, double>) {
        hn::StoreU(value, tag, y + at);
      } else {
        const hn::Rebind<T, Tag<double>> half;
        fetch_ahead(y + at);
        hn::StoreU(hn::DemoteTo(half, value), half, y + at);
      }
    }
    for (; at < count; ++at) {
      y[at] = factor == nullptr ? x[at] : factor[at] * x[at] + offset[at];
    }
  }

  static void convert(std::size_t count, const double* x, T* y) {
    convert_scaled(count, x, nullptr, nullptr, y);
  }

  static void read(std::size_t count, std::size_t samples, const double* x, std::size_t stride,
                   const double* factor, const double* offset, T* y) {
    constexpr std::size_t size = lanes<T>;
    HWY_ALIGN T rows[size * stretch_cells];
    for (std::size_t lane = 0; lane < size; ++lane) {
      if (lane < samples) {
        convert_scaled(count, x + lane * stride, factor, offset, rows + lane * stretch_cells);
      } else {
        std::fill_n(rows + lane * stretch_cells, count, T{0});
      }
    }
    std::size_t at = 0;
    for (; at + size <= count; at += size) {
      turn(rows + at, stretch_cells, y + at * size, size);
    }
    for (; at < count; ++at) {
      for (std::size_t lane = 0; lane < size; ++lane) {
        y[at * size + lane] = rows[lane * stretch_cells + at];
      }
    }
  }

  static void keep_lanes(std::size_t count, std::size_t kept, T* y) {
    const auto mask = hn::FirstN(Tag<T>(), kept);
    for (std::size_t i = 0; i < count; ++i) {
      put(hn::IfThenElseZero(mask, cell(y, i)), y, i);
    }
  }

  static void add(std::size_t count, const T* a, const T* b, T* y) {
    for (std::size_t i = 0; i < count; ++i) {
      put(cell(a, i) + cell(b, i), y, i);
    }
  }

  static void multiply(std::size_t count, const T* a, const T* b, T* y) {
    for (std::size_t i = 0; i < count; ++i) {
      put(cell(a, i) * cell(b, i), y, i);
    }
  }

  static void scale(std::size_t count, const double* factor, const double* offset, const T* x,
                    T* y) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto shift = static_cast<T>(offset == nullptr ? 0 : offset[i]);
      put(hn::MulAdd(splat(static_cast<T>(factor[i])), cell(x, i), splat(shift)), y, i);
    }
  }

  static void round(std::size_t count, T precision, const T* x, T* y) {
    for (std::size_t i = 0; i < count; ++i) {
      put(hn::Round(cell(x, i) * splat(precision)) / splat(precision), y, i);
    }
  }

  static void clamp(std::size_t count, T min, T max, const T* x, T* y) {
    for (std::size_t i = 0; i < count; ++i) {
      const V raised = hn::IfThenElse(cell(x, i) < splat(min), splat(min), cell(x, i));
      put(hn::IfThenElse(raised > splat(max), splat(max), raised), y, i);
    }
  }

  static void clamp_adjoint(std::size_t count, T min, T max, const T* x, const T* dy, T* dx) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto outside = hn::Or(cell(x, i) < splat(min), cell(x, i) > splat(max));
      put(hn::IfThenZeroElse(outside, cell(dy, i)), dx, i);
    }
  }

  // A product, so that a NaN is not dropped.
  static HWY_INLINE V dropout(Roller<T>& dice, T rate, V x) {
    const T gain = rate < 1 ? 1 / (1 - rate) : 0;
    return x * hn::IfThenZeroElse(dice.uniform() < splat(rate), splat(gain));
  }

  static HWY_INLINE V stochastic_round(Roller<T>& dice, T precision, V x) {
    const V scaled = x * splat(precision);
    const V below = hn::Floor(scaled);
    const V rise = hn::IfThenElseZero(dice.uniform() < scaled - below, splat<T>(1));
    return (below + rise) / splat(precision);
  }

  // Box and Muller's method. Half a turn gives the cosine the same distribution as a whole one.
  static HWY_INLINE V gaussian(Roller<T>& dice, T deviation, V x) {
    const V radius = hn::Sqrt(splat<T>(2) * dice.exponential());
    dice.roll_again();
    const V cosine = hn::Cos(Tag<T>(), splat(std::numbers::pi_v<T>) * dice.uniform());
    return hn::MulAdd(splat(deviation) * radius, cosine, x);
  }

  static HWY_INLINE V laplacian(Roller<T>& dice, T magnitude, V x) {
    const V size = dice.exponential();
    dice.roll_again();
    return hn::MulAdd(splat(magnitude), hn::CopySign(size, dice.uniform() - splat<T>(0.5)), x);
  }

  static HWY_INLINE V uniform(Roller<T>& dice, T magnitude, V x) {
    return hn::MulAdd(splat(2 * magnitude), dice.uniform() - splat<T>(0.5), x);
  }

  template <auto Function>
  static void random(std::size_t count, const Dice& dice, T amount, const T* x, T* y) {
    Roller<T> roller(dice);
    for (std::size_t i = 0; i < count; ++i) {
      roller.roll();
      put(Function(roller, amount, cell(x, i)), y, i);
    }
  }

  static ElementKernels<T> list() {
    return {.convert = convert,
            .read = read,
            .keep_lanes = keep_lanes,
            .add = add,
            .multiply = multiply,
            .scale = scale,
            .round = round,
            .clamp = clamp,
            .clamp_adjoint = clamp_adjoint,
            .dropout = random<dropout>,
            .stochastic_round = random<stochastic_round>,
            .gaussian_noise = random<gaussian>,
            .laplacian_noise = random<laplacian>,
            .uniform_noise = random<uniform>};
  }
};

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
