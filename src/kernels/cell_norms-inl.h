// Normalisations on cells: over a channel of the whole batch, or over the features of each sample.
#if defined(ANSATZ_KERNELS_CELL_NORMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_NORMS_INL_H
#undef ANSATZ_KERNELS_CELL_NORMS_INL_H
#else
#define ANSATZ_KERNELS_CELL_NORMS_INL_H
#endif

#include "kernels/activations-inl.h"
#include "kernels/cell-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

template <class T>
struct OverChannel {
  using V = Vector<T>;

  static double sum(const Extent& extent, Cells<T> x) {
    return sum_batch<T>(extent, [&](std::size_t block, std::size_t i)
                                    HWY_ATTR { return streamed(x.block(block), i); });
  }

  // In two passes, since a difference of mean squares would cancel.
  static Moments moments(const Extent& extent, Cells<T> x) {
    const auto count = static_cast<double>(extent.places * extent.samples);
    const double mean = sum(extent, x) / count;
    const V centre = splat(static_cast<T>(mean));
    const double squares = sum_batch<T>(extent, [&](std::size_t block, std::size_t i) HWY_ATTR {
      const V centred = cell(x.block(block), i) - centre;
      return centred * centred;
    });
    return {mean, squares / count};
  }

  static double centred_dot(const Extent& extent, T mean, Cells<T> x, Cells<T> dy) {
    return sum_batch<T>(extent, [&](std::size_t block, std::size_t i) HWY_ATTR {
      return streamed(dy.block(block), i) * (streamed(x.block(block), i) - splat(mean));
    });
  }

  static void standardise(const Extent& extent, T mean, T factor, T offset, Cells<T> x,
                          Cells<T> y) {
    const auto [places, samples] = extent;
    for (std::size_t block = 0; block * lanes<T> < samples; ++block) {
      for (std::size_t i = 0; i < places; ++i) {
        const V centred = streamed(x.block(block), i) - splat(mean);
        put(hn::MulAdd(centred, splat(factor), splat(offset)), y.block(block), i);
      }
    }
  }

  static void standardise_adjoint(const Extent& extent, T mean, T factor, T offset, T gain,
                                  Cells<T> x, Cells<T> dy, Cells<T> dx) {
    const auto [places, samples] = extent;
    for (std::size_t block = 0; block * lanes<T> < samples; ++block) {
      for (std::size_t i = 0; i < places; ++i) {
        const V centred = cell(x.block(block), i) - splat(mean);
        const V common = hn::MulAdd(centred, splat(factor), splat(offset));
        put(hn::MulAdd(cell(dy.block(block), i), splat(gain), common), dx.block(block), i);
      }
    }
  }

  static ChannelKernels<T> list() {
    return {sum, moments, centred_dot, standardise, standardise_adjoint};
  }
};

template <class T>
struct OverSample {
  using V = Vector<T>;
  static constexpr auto least_norm = static_cast<T>(1e-12);

  static HWY_INLINE V dot(std::size_t count, const T* a, const T* b) {
    return sum_cells<T>(count, [&](std::size_t i) HWY_ATTR { return cell(a, i) * cell(b, i); });
  }

  static void softmax(std::size_t count, const T* x, T* y) {
    V top = cell(x, 0);
    for (std::size_t i = 1; i < count; ++i) {
      top = larger(top, cell(x, i));
    }
    const V total = sum_cells<T>(count, [&](std::size_t i) HWY_ATTR {
      const V weight = Functions<T>::exp(cell(x, i) - top);
      put(weight, y, i);
      return weight;
    });
    for (std::size_t i = 0; i < count; ++i) {
      put(cell(y, i) / total, y, i);
    }
  }

  static void softmax_adjoint(std::size_t count, const T* y, const T* dy, T* dx) {
    const V mean = dot(count, y, dy);
    for (std::size_t i = 0; i < count; ++i) {
      put(cell(y, i) * (cell(dy, i) - mean), dx, i);
    }
  }

  static HWY_NOINLINE void raise(V& base, T exponent) {
    base = Functions<T>::exp(splat(exponent) * hn::Log(Tag<T>(), base));
  }

  // Of a base that is not negative. 0 gives 0 whatever the exponent.
  static HWY_INLINE V power(V base, T exponent) {
    if (exponent == 1) {
      return base;
    }
    if (exponent == 2) {
      return base * base;
    }
    if (exponent == T{0.5}) {
      return hn::Sqrt(base);
    }
    V result = splat<T>(1);
    if (exponent != 0) {
      result = base;
      raise(result, exponent);
    }
    return hn::IfThenElse(base > splat<T>(0), result, base);
  }

  // Powers are taken of shares of the largest magnitude, so that none overflows.
  static HWY_INLINE V norm(std::size_t count, T order, bool whole, const T* x) {
    const Tag<T> tag;
    V top = hn::Zero(tag);
    for (std::size_t i = 0; i < count; ++i) {
      top = larger(top, hn::Abs(cell(x, i)));
    }
    if (whole) {
      top = hn::AllFalse(tag, hn::IsNaN(top)) ? hn::MaxOfLanes(tag, top) : hn::SumOfLanes(tag, top);
    }
    if (order == 0) {
      return top;
    }
    const V unit = hn::IfThenElse(top > hn::Zero(tag), top, splat<T>(1));
    const V sum = sum_cells<T>(
        count, [&](std::size_t i) HWY_ATTR { return power(hn::Abs(cell(x, i)) / unit, order); });
    return top * power(whole ? hn::SumOfLanes(tag, sum) : sum, 1 / order);
  }

  static void normalise(std::size_t count, T order, bool whole, const T* x, T* y) {
    const V divisor = larger(splat(least_norm), norm(count, order, whole, x));
    for (std::size_t i = 0; i < count; ++i) {
      put(cell(x, i) / divisor, y, i);
    }
  }

  // The norm's slope is sign(y) |y|^(order - 1). Equal largest magnitudes share theirs.
  static void normalise_adjoint(std::size_t count, T order, const T* x, const T* dy, T* dx) {
    const V length = norm(count, order, false, x);
    const V divisor = larger(splat(least_norm), length);
    const auto is_largest = [&](std::size_t i) HWY_ATTR {
      return hn::IfThenZeroElse(hn::Abs(cell(x, i)) < length, splat<T>(1));
    };
    V along = hn::IfThenZeroElse(length < divisor, dot(count, x, dy) / divisor);
    if (order == 0) {
      along = along / sum_cells<T>(count, is_largest);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const V slope = order == 0 ? is_largest(i) : power(hn::Abs(cell(x, i)) / divisor, order - 1);
      put(hn::NegMulAdd(hn::CopySign(slope, cell(x, i)), along, cell(dy, i)) / divisor, dx, i);
    }
  }

  static HWY_INLINE V standard(const T* kept, const T* x, std::size_t i) {
    return (cell(x, i) - cell(kept, 0)) * cell(kept, 1);
  }

  static HWY_INLINE V weighted(const T* weight, std::size_t i, V value) {
    return weight == nullptr ? value : value * splat(weight[i]);
  }

  static void layer_norm(std::size_t count, T epsilon, const T* weight, const T* bias, const T* x,
                         T* y, T* kept) {
    const V size = splat(static_cast<T>(count));
    const V mean = sum_cells<T>(count, [&](std::size_t i) HWY_ATTR { return cell(x, i); }) / size;
    const V squares = sum_cells<T>(
        count, [&](std::size_t i) HWY_ATTR { return (cell(x, i) - mean) * (cell(x, i) - mean); });
    put(mean, kept, 0);
    put(splat<T>(1) / hn::Sqrt(squares / size + splat(epsilon)), kept, 1);
    for (std::size_t i = 0; i < count; ++i) {
      put(weighted(weight, i, standard(kept, x, i)) + splat<T>(bias == nullptr ? 0 : bias[i]), y,
          i);
    }
  }

  static void layer_norm_adjoint(std::size_t count, const T* weight, const T* kept, const T* x,
                                 const T* dy, T* dx) {
    const V size = splat(static_cast<T>(count));
    const auto inner = [&](std::size_t i) HWY_ATTR { return weighted(weight, i, cell(dy, i)); };
    const auto paired = [&](std::size_t i) HWY_ATTR { return inner(i) * standard(kept, x, i); };
    const V mean = sum_cells<T>(count, inner) / size;
    const V along = sum_cells<T>(count, paired) / size;
    for (std::size_t i = 0; i < count; ++i) {
      put(hn::NegMulAdd(standard(kept, x, i), along, inner(i) - mean) * cell(kept, 1), dx, i);
    }
  }

  static double layer_norm_gradient(std::size_t samples, Cells<T> kept, Cells<T> x, Cells<T> dy) {
    return sum_batch<T>({1, samples}, [&](std::size_t block, std::size_t i) HWY_ATTR {
      return cell(dy.block(block), i) * standard(kept.block(block), x.block(block), i);
    });
  }

  static SampleKernels<T> list() {
    return {softmax,    softmax_adjoint,    normalise,          normalise_adjoint,
            layer_norm, layer_norm_adjoint, layer_norm_gradient};
  }
};

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
