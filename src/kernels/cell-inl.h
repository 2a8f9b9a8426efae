// What all kernels on cells share: short names, and sums that keep their digits.
#if defined(ANSATZ_KERNELS_CELL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_INL_H
#undef ANSATZ_KERNELS_CELL_INL_H
#else
#define ANSATZ_KERNELS_CELL_INL_H
#endif

#include <algorithm>

#include "kernels/cells.h"
#include "kernels/prefetch.h"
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

// A cell of a long row that is read in order, from beyond the cache.
template <class T>
HWY_INLINE Vector<T> streamed(const T* cells, std::size_t index) {
  fetch_ahead(cells + index * lanes<T>);
  return cell(cells, index);
}

// Transposes a square of as many cells as they have lanes. Steps are in numbers.
template <class T>
HWY_NOINLINE void turn(const T* from, std::size_t from_step, T* to, std::size_t to_step) {
  constexpr std::size_t size = lanes<T>;
  Vector<T> rows[size];
  ANSATZ_UNROLLED(row, size) {
    rows[row] = cell(from + row * from_step, 0);
  }
#if HWY_TARGET != HWY_SCALAR
  // Each round rotates the bits of a number's position by one.
  constexpr std::size_t rounds = hwy::CeilLog2(size);
  ANSATZ_UNROLLED(round, rounds) {
    Vector<T> next[size];
    ANSATZ_UNROLLED(pair, size / 2) {
      next[pair] = hn::ConcatEven(Tag<T>(), rows[2 * pair + 1], rows[2 * pair]);
      next[size / 2 + pair] = hn::ConcatOdd(Tag<T>(), rows[2 * pair + 1], rows[2 * pair]);
    }
    ANSATZ_UNROLLED(row, size) {
      rows[row] = next[row];
    }
  }
#endif
  ANSATZ_UNROLLED(row, size) {
    put(rows[row], to + row * to_step, 0);
  }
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
