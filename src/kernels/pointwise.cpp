// The operations that treat each feature by itself: the chain rule, products, sums, scaling.
#include "kernels/tile.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/pointwise.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/activations-inl.h"
#include "kernels/tanh-inl.h"
#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

// The channels, or the kept derivatives, of one group of one feature.
template <class T, std::size_t N>
struct Rows {
  T* first;
  std::size_t step;
  using Value = Group<std::remove_const_t<T>, N>;

  HWY_INLINE Value operator[](std::size_t row) const { return Value::load(first + row * step); }
  HWY_INLINE void set(std::size_t row, const Value& value) const {
    value.store(first + row * step);
  }
  HWY_INLINE void add_product(std::size_t row, const Value& a, const Value& b) const {
    set(row, (*this)[row].add_product(a, b));
  }
};

template <class T, std::size_t N>
HWY_INLINE void chain_group(std::size_t channels, std::span<const ChainTerm> terms,
                            Rows<const T, N> z, Rows<const T, N> f, Rows<T, N> y) {
  const Group<T, N> slope = f[0];
  for (std::size_t channel = 1; channel < channels; ++channel) {
    y.set(channel, slope * z[channel]);
  }
  for (const ChainTerm& term : terms) {
    Group<T, N> product =
        Group<T, N>::all(term.coefficient) * z[term.factors[0]] * z[term.factors[1]];
    for (int k = 2; k < term.count; ++k) {
      product = product * z[term.factors[k]];
    }
    y.add_product(term.out, product, f[term.count - 1]);
  }
}

template <class T, std::size_t N>
void chain(const TileShape& shape, std::size_t features, std::span<const ChainTerm> terms,
           const T* z, const T* table, T* y) {
  const auto [points, channels, stride, order] = shape;
  for (std::size_t feature = 0; channels > 1 && feature < features; ++feature) {
    for (std::size_t point = 0; point < points; point += Group<T, N>::size) {
      const std::size_t at = feature * stride + point;
      const T* kept = table + feature * kept_derivatives(order) * points + point;
      chain_group<T, N>(channels, terms, {z + at, points}, {kept, points}, {y + at, points});
    }
  }
}

// A term's adjoint goes to z[0] through the next derivative of f, and to each factor through the
// product of the others.
template <class T, std::size_t N>
HWY_INLINE void term_adjoint(const ChainTerm& term, Rows<const T, N> z, Rows<const T, N> f,
                             Rows<const T, N> dy, Rows<T, N> dz) {
  const Group<T, N> adjoint = Group<T, N>::all(term.coefficient) * dy[term.out];
  if (term.count == 2) {
    const Group<T, N> with_first = adjoint * z[term.factors[0]];
    dz.add_product(0, with_first * z[term.factors[1]], f[2]);
    dz.add_product(term.factors[1], with_first, f[1]);
    dz.add_product(term.factors[0], adjoint * z[term.factors[1]], f[1]);
    return;
  }
  for (int skipped = 0; skipped < term.count; ++skipped) {
    Group<T, N> others = adjoint;
    for (int k = 0; k < term.count; ++k) {
      if (k != skipped) {
        others = others * z[term.factors[k]];
      }
    }
    dz.add_product(term.factors[skipped], others, f[term.count - 1]);
    if (skipped == 0) {
      dz.add_product(0, others * z[term.factors[0]], f[term.count]);
    }
  }
}

template <class T, std::size_t N>
HWY_INLINE void chain_adjoint_group(std::size_t channels, std::span<const ChainTerm> terms,
                                    Rows<const T, N> z, Rows<const T, N> f, Rows<const T, N> dy,
                                    Rows<T, N> dz) {
  const Group<T, N> slope = f[0];
  if (channels == 1) {
    dz.set(0, slope * dy[0]);
    return;
  }
  Group<T, N> sum = Group<T, N>::all(0);
  for (std::size_t channel = 1; channel < channels; ++channel) {
    const Group<T, N> adjoint = dy[channel];
    sum.add_product(adjoint, z[channel]);
    dz.set(channel, slope * adjoint);
  }
  dz.set(0, (slope * dy[0]).add_product(sum, f[1]));
  for (const ChainTerm& term : terms) {
    term_adjoint<T, N>(term, z, f, dy, dz);
  }
}

template <class T, std::size_t N>
void chain_adjoint(const TileShape& shape, std::size_t features, std::span<const ChainTerm> terms,
                   const T* z, const T* table, const T* dy, T* dz) {
  const auto [points, channels, stride, order] = shape;
  for (std::size_t feature = 0; feature < features; ++feature) {
    for (std::size_t point = 0; point < points; point += Group<T, N>::size) {
      const std::size_t at = feature * stride + point;
      const T* kept = table + feature * kept_derivatives(order) * points + point;
      chain_adjoint_group<T, N>(channels, terms, {z + at, points}, {kept, points},
                                {dy + at, points}, {dz + at, points});
    }
  }
}

template <class T, std::size_t N>
void multiply(const TileShape& shape, std::size_t features, std::span<const ProductTerm> terms,
              const T* a, const T* b, T* y) {
  for (std::size_t feature = 0; feature < features; ++feature) {
    std::fill_n(y + feature * shape.stride, shape.channels * shape.points, T{0});
    for (std::size_t point = 0; point < shape.points; point += Group<T, N>::size) {
      const std::size_t at = feature * shape.stride + point;
      const Rows<const T, N> left{a + at, shape.points};
      const Rows<const T, N> right{b + at, shape.points};
      const Rows<T, N> out{y + at, shape.points};
      for (const ProductTerm& term : terms) {
        out.add_product(term.out, Group<T, N>::all(term.coefficient) * left[term.left],
                        right[term.right]);
      }
    }
  }
}

template <class T>
void add(const TileShape& shape, std::size_t features, const T* a, const T* b, T* y) {
  const Tag<T> tag;
  for (std::size_t feature = 0; feature < features; ++feature) {
    const std::size_t end = feature * shape.stride + shape.channels * shape.points;
    for (std::size_t at = feature * shape.stride; at < end; at += lanes<T>) {
      hn::Store(hn::Load(tag, a + at) + hn::Load(tag, b + at), tag, y + at);
    }
  }
}

template <class T, std::size_t N>
void scale(const TileShape& shape, std::size_t features, const double* factor, const double* offset,
           const T* x, T* y) {
  const std::size_t columns = shape.channels * shape.points;
  for (std::size_t feature = 0; feature < features; ++feature) {
    for (std::size_t column = 0; column < columns; column += Group<T, N>::size) {
      const std::size_t at = feature * shape.stride + column;
      const bool shifted = offset != nullptr && column < shape.points;
      Group<T, N>::all(shifted ? offset[feature] : 0)
          .add_product(Group<T, N>::all(factor[feature]), Group<T, N>::load(x + at))
          .store(y + at);
    }
  }
}

template <class T>
PointwiseKernels<T> pointwise_list() {
  return {activate<T>,
          by_groups<T, chain<T, group_vectors>, chain<T, 1>>,
          by_groups<T, chain_adjoint<T, group_vectors>, chain_adjoint<T, 1>>,
          low_tanh<T>,
          low_tanh_adjoint<T>,
          by_groups<T, multiply<T, group_vectors>, multiply<T, 1>>,
          add<T>,
          by_groups<T, scale<T, group_vectors>, scale<T, 1>>};
}

void list_pointwise(PointwiseKernels<float>* single, PointwiseKernels<double>* twice) {
  *single = pointwise_list<float>();
  *twice = pointwise_list<double>();
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <tuple>

namespace ansatz::kernels {

HWY_EXPORT(list_pointwise);

template <class T>
PointwiseKernels<T> pointwise_kernels() {
  std::tuple<PointwiseKernels<float>, PointwiseKernels<double>> both;
  HWY_DYNAMIC_DISPATCH(list_pointwise)(&std::get<0>(both), &std::get<1>(both));
  return std::get<PointwiseKernels<T>>(both);
}

template PointwiseKernels<float> pointwise_kernels();
template PointwiseKernels<double> pointwise_kernels();

}  // namespace ansatz::kernels
#endif
