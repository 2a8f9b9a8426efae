// What all kernels on cells share: short names, and sums that keep their digits.
#if defined(ANSATZ_KERNELS_CELL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_INL_H
#undef ANSATZ_KERNELS_CELL_INL_H
#else
#define ANSATZ_KERNELS_CELL_INL_H
#endif

#include <algorithm>

#include "kernels/cells.h"
#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

static_assert(lanes<float> <= max_lanes);

template <class T>
HWY_INLINE Vector<T> cell(const T* cells, std::size_t index) {
  return hn::Load(Tag<T>(), cells + index * lanes<T>);
}

template <class T>
HWY_INLINE void put(Vector<T> value, T* cells, std::size_t index) {
  hn::Store(value, Tag<T>(), cells + index * lanes<T>);
}

template <class T>
HWY_INLINE Vector<T> splat(T value) {
  return hn::Set(Tag<T>(), value);
}

// Max would lose a NaN.
template <class V>
HWY_INLINE V larger(V best, V next) {
  return hn::IfThenElse(hn::Or(next > best, hn::IsNaN(next)), next, best);
}

// The sum of term(index). Short runs are summed apart: they overlap in time, and round less.
template <class T, class Term>
HWY_INLINE Vector<T> sum_cells(std::size_t count, const Term& term) {
  constexpr std::size_t run = 32;
  auto total = hn::Zero(Tag<T>());
  for (std::size_t first = 0; first < count; first += run) {
    auto part = hn::Zero(Tag<T>());
    for (std::size_t index = first; index < std::min(first + run, count); ++index) {
      part += term(index);
    }
    total += part;
  }
  return total;
}

// The sum of term(block, place) over the lanes that hold samples.
template <class T, class Term>
HWY_INLINE double sum_batch(const Extent& extent, const Term& term) {
  const Tag<T> tag;
  auto total = hn::Zero(tag);
  for (std::size_t block = 0; block * lanes<T> < extent.samples; ++block) {
    const auto part =
        sum_cells<T>(extent.places, [&](std::size_t place) HWY_ATTR { return term(block, place); });
    const std::size_t filled = std::min(extent.samples - block * lanes<T>, lanes<T>);
    total += hn::IfThenElseZero(hn::FirstN(tag, filled), part);
  }
  return hn::GetLane(hn::SumOfLanes(tag, total));
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
