// The matrix products of a dense layer on a tile.
#include "kernels/tile.h"

#include <algorithm>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/dense.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

// Blocks are as large as the registers allow: 6 x 2 sums and 3 operands of 16, 6 x 4 and 5 of 32.
constexpr std::size_t panel_vectors = many_registers ? 4 : 2;
constexpr std::size_t gradient_rows = many_registers ? 5 : 3;
constexpr std::size_t gradient_columns = 4;

// `Rows` outputs at `Vectors` vectors of columns.
template <class T, std::size_t Rows, std::size_t Vectors>
HWY_INLINE void product_block(const T* HWY_RESTRICT packed, std::size_t inputs, const T* bias,
                              const T* HWY_RESTRICT x, T* HWY_RESTRICT y, std::size_t stride) {
  const Tag<T> tag;
  Vector<T> sums[Rows][Vectors];
  ANSATZ_UNROLLED(r, Rows) {
    const auto start = bias == nullptr ? hn::Zero(tag) : hn::Set(tag, bias[r]);
    ANSATZ_UNROLLED(v, Vectors) {
      sums[r][v] = start;
    }
  }
#pragma GCC unroll 4
  for (const T* const end = packed + inputs * Rows; packed != end; packed += Rows, x += stride) {
    Vector<T> column[Vectors];
    ANSATZ_UNROLLED(v, Vectors) {
      column[v] = hn::Load(tag, x + v * lanes<T>);
    }
    ANSATZ_UNROLLED(r, Rows) {
      const auto weight = hn::Set(tag, packed[r]);
      ANSATZ_UNROLLED(v, Vectors) {
        sums[r][v] = hn::MulAdd(weight, column[v], sums[r][v]);
      }
    }
  }
  ANSATZ_UNROLLED(r, Rows) {
    ANSATZ_UNROLLED(v, Vectors) {
      hn::Store(sums[r][v], tag, y + r * stride + v * lanes<T>);
    }
  }
}

// Blocks of equal height, from row `first` on, for as long as the packing has that height.
template <class T, std::size_t Rows, std::size_t Vectors>
HWY_INLINE void product_blocks(const Layer& layer, const T* packed, const T* bias, const T* x, T* y,
                               std::size_t stride, std::size_t first) {
  for (; first < layer.outputs && block_rows(layer.outputs - first) == Rows; first += Rows) {
    product_block<T, Rows, Vectors>(packed + first * layer.inputs, layer.inputs,
                                    bias == nullptr ? nullptr : bias + first, x, y + first * stride,
                                    stride);
  }
  if constexpr (Rows > 1) {
    if (first < layer.outputs) {
      product_blocks<T, Rows - 1, Vectors>(layer, packed, bias, x, y, stride, first);
    }
  }
}

// A narrow panel of x stays in the first-level cache while all the weights stream past it.
template <class T>
void product(const TileShape& shape, const Layer& layer, const T* packed, const T* bias, const T* x,
             T* y) {
  const std::size_t columns = shape.channels * shape.points;
  constexpr std::size_t panel = panel_vectors * lanes<T>;
  for (std::size_t column = 0; column < columns;) {
    const bool biased = bias != nullptr && column < shape.points;
    if (column + panel <= (biased ? shape.points : columns)) {
      product_blocks<T, max_block_rows, panel_vectors>(layer, packed, biased ? bias : nullptr,
                                                       x + column, y + column, shape.stride, 0);
      column += panel;
    } else {
      product_blocks<T, max_block_rows, 1>(layer, packed, biased ? bias : nullptr, x + column,
                                           y + column, shape.stride, 0);
      column += lanes<T>;
    }
  }
}

#if HWY_TARGET != HWY_SCALAR
// The sum of a vector's 128-bit blocks.
template <class D>
HWY_INLINE auto sum_blocks(D /*tag*/, hn::Vec<D> vector) {
  if constexpr (sizeof(vector) > 16) {
    const hn::Half<D> half;
    return sum_blocks(half, hn::LowerHalf(half, vector) + hn::UpperHalf(half, vector));
  } else {
    return vector;
  }
}

template <class D>
HWY_INLINE hn::Vec<D> sum_interleaved(D tag, hn::Vec<D> a, hn::Vec<D> b) {
  return hn::InterleaveLower(tag, a, b) + hn::InterleaveUpper(tag, a, b);
}
#endif

// target[c] += the sum of the lanes of sums[c]. Four at once take a third of the shuffles.
template <class T, std::size_t Columns>
HWY_INLINE void add_lane_sums(const Vector<T> (&sums)[Columns], T* target) {
  const Tag<T> tag;
#if HWY_TARGET != HWY_SCALAR
  const hn::Full128<T> block;
  if constexpr (Columns == 4 && std::is_same_v<T, float>) {
    const auto all = sum_interleaved(tag, sum_interleaved(tag, sums[0], sums[2]),
                                     sum_interleaved(tag, sums[1], sums[3]));
    hn::StoreU(hn::LoadU(block, target) + sum_blocks(tag, all), block, target);
    return;
  } else if constexpr (Columns == 4) {
    ANSATZ_UNROLLED(pair, 2) {
      const auto both = sum_interleaved(tag, sums[2 * pair], sums[2 * pair + 1]);
      T* place = target + 2 * pair;
      hn::StoreU(hn::LoadU(block, place) + sum_blocks(tag, both), block, place);
    }
    return;
  }
#endif
  ANSATZ_UNROLLED(c, Columns) {
    target[c] += hn::GetLane(hn::SumOfLanes(tag, sums[c]));
  }
}

// Rows x Columns dot products along the tile, each kept as a vector until the end.
template <class T, std::size_t N, std::size_t Rows, std::size_t Columns>
HWY_INLINE void gradient_block(const TileShape& shape, const T* HWY_RESTRICT dy,
                               const T* HWY_RESTRICT x, T* weight, std::size_t inputs) {
  const Tag<T> tag;
  const std::size_t stride = shape.stride;
  Vector<T> sums[Rows][Columns];
  ANSATZ_UNROLLED(r, Rows) {
    ANSATZ_UNROLLED(c, Columns) {
      sums[r][c] = hn::Zero(tag);
    }
  }
  const T* const end = x + shape.channels * shape.points;
  for (; x < end; x += Group<T, N>::size, dy += Group<T, N>::size) {
    ANSATZ_UNROLLED(v, N) {
      Vector<T> adjoint[Rows];
      ANSATZ_UNROLLED(r, Rows) {
        adjoint[r] = load_once(dy + r * stride + v * lanes<T>);
      }
      ANSATZ_UNROLLED(c, Columns) {
        const auto input = load_once(x + c * stride + v * lanes<T>);
        ANSATZ_UNROLLED(r, Rows) {
          sums[r][c] = hn::MulAdd(adjoint[r], input, sums[r][c]);
        }
      }
    }
  }
  ANSATZ_UNROLLED(r, Rows) {
    add_lane_sums<T, Columns>(sums[r], weight + r * inputs);
  }
}

template <class T, std::size_t N, std::size_t Rows, std::size_t Columns>
HWY_INLINE void gradient_blocks(const TileShape& shape, const Layer& layer, const T* dy, const T* x,
                                T* weight, std::size_t row, std::size_t column) {
  for (; row + Rows <= layer.outputs; row += Rows) {
    gradient_block<T, N, Rows, Columns>(shape, dy + row * shape.stride, x + column * shape.stride,
                                        weight + row * layer.inputs + column, layer.inputs);
  }
  if constexpr (Rows > 1) {
    gradient_blocks<T, N, Rows - 1, Columns>(shape, layer, dy, x, weight, row, column);
  }
}

// Four rows of x stay in the first-level cache while dy streams past them.
template <class T, std::size_t N, std::size_t Columns>
HWY_NOINLINE void gradient_panels(const TileShape& shape, const Layer& layer, const T* dy,
                                  const T* x, T* weight, std::size_t column) {
  for (; column + Columns <= layer.inputs; column += Columns) {
    gradient_blocks<T, N, gradient_rows, Columns>(shape, layer, dy, x, weight, 0, column);
  }
  if constexpr (Columns > 1) {
    gradient_panels<T, N, Columns / 2>(shape, layer, dy, x, weight, column);
  }
}

template <class T, std::size_t N>
void gradient(const TileShape& shape, const Layer& layer, const T* dy, const T* x, T* weight,
              T* bias) {
  gradient_panels<T, N, gradient_columns>(shape, layer, dy, x, weight, 0);
  const Tag<T> tag;
  for (std::size_t row = 0; bias != nullptr && row < layer.outputs; ++row) {
    auto sum = hn::Zero(tag);
    for (std::size_t point = 0; point < shape.points; point += lanes<T>) {
      sum += hn::Load(tag, dy + row * shape.stride + point);
    }
    bias[row] += hn::GetLane(hn::SumOfLanes(tag, sum));
  }
}

template <class T, std::size_t N>
void jacobian(const TileShape& shape, const Layer& layer, const T* dy, const T* x, T* weight,
              T* bias, std::size_t row_stride) {
  const std::size_t columns = shape.channels * shape.points;
  for (std::size_t o = 0; o < layer.outputs; ++o, dy += shape.stride) {
    for (std::size_t i = 0; i < layer.inputs; ++i, weight += row_stride) {
      const T* input = x + i * shape.stride;
      for (std::size_t point = 0; point < shape.points; point += Group<T, N>::size) {
        auto sum = Group<T, N>::load(dy + point) * Group<T, N>::load(input + point);
        for (std::size_t at = point + shape.points; at < columns; at += shape.points) {
          sum.add_product(Group<T, N>::load(dy + at), Group<T, N>::load(input + at));
        }
        sum.store(weight + point);
      }
    }
    if (bias != nullptr) {
      std::copy_n(dy, shape.points, bias + o * row_stride);
    }
  }
}

template <class T>
DenseKernels<T> dense_list() {
  return {lanes<T>, product<T>, by_groups<T, gradient<T, group_vectors>, gradient<T, 1>>,
          by_groups<T, jacobian<T, group_vectors>, jacobian<T, 1>>};
}

void list_dense(DenseKernels<float>* single, DenseKernels<double>* twice) {
  *single = dense_list<float>();
  *twice = dense_list<double>();
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <tuple>

namespace ansatz::kernels {

HWY_EXPORT(list_dense);

template <class T>
DenseKernels<T> dense_kernels() {
  std::tuple<DenseKernels<float>, DenseKernels<double>> both;
  HWY_DYNAMIC_DISPATCH(list_dense)(&std::get<0>(both), &std::get<1>(both));
  return std::get<DenseKernels<T>>(both);
}

template DenseKernels<float> dense_kernels();
template DenseKernels<double> dense_kernels();

}  // namespace ansatz::kernels
#endif
