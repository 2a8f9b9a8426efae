// What the kernels of lanes.h share, once for each instruction set.
#if defined(ANSATZ_KERNELS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_LANES_INL_H
#undef ANSATZ_KERNELS_LANES_INL_H
#else
#define ANSATZ_KERNELS_LANES_INL_H
#endif

#include <hwy/highway.h>

#include "kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE::labels {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, most_label_lanes>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr std::size_t width = hn::MaxLanes(tag);

HWY_INLINE Vector all(float value) {
  return hn::Set(tag, value);
}

HWY_INLINE Vector at(const float* values, std::size_t entry) {
  return hn::Load(tag, values + entry * width);
}

HWY_INLINE void put(Vector vector, float* values, std::size_t entry) {
  hn::Store(vector, tag, values + entry * width);
}

HWY_INLINE Vector vector_of(const PerLane& numbers) {
  HWY_ALIGN float values[width];
  for (std::size_t lane = 0; lane < width; ++lane) {
    values[lane] = static_cast<float>(numbers[lane]);
  }
  return at(values, 0);
}

HWY_INLINE PerLane numbers_of(Vector vector) {
  HWY_ALIGN float values[width];
  put(vector, values, 0);
  PerLane numbers{};
  for (std::size_t lane = 0; lane < width; ++lane) {
    numbers[lane] = values[lane];
  }
  return numbers;
}

HWY_INLINE Mask mask_of(LaneSet lanes) {
  const std::uint64_t bits = lanes;
  return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

HWY_INLINE LaneSet lanes_of(Mask mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<LaneSet>(bits);
}

HWY_INLINE LaneSet nonzero(Vector vector) {
  return lanes_of(hn::Not(vector == all(0)));
}

// Adds in float32 within runs of positions, and in float64 across them. The runs are fixed, so that
// positions which are skipped for the sake of other lanes change no bit.
class Sum {
 public:
  HWY_INLINE void add(std::size_t position, Vector term) {
    constexpr std::size_t run_length = 256;
    if (position / run_length != run_) {
      total_ = total();
      partial_ = all(0);
      run_ = position / run_length;
    }
    partial_ += term;
  }

  [[nodiscard]] HWY_INLINE PerLane total() const {
    PerLane sums = numbers_of(partial_);
    for (std::size_t lane = 0; lane < width; ++lane) {
      sums[lane] += total_[lane];
    }
    return sums;
  }

  Sum() : partial_(all(0)) {}

 private:
  Vector partial_;
  PerLane total_{};
  std::size_t run_ = 0;
};

// Vector stores may alias anything, so a row's pointers are copied to where they cannot.
struct Row {
  Row(const SparseView& matrix, std::size_t row)
      : indices(matrix.indices + matrix.starts[row]),
        values(matrix.values + matrix.starts[row]),
        size(matrix.starts[row + 1] - matrix.starts[row]) {}

  const std::uint32_t* indices;
  const float* values;
  std::size_t size;
};

// Four sums hide the latency of the additions. Meanwhile the row to come is fetched.
HWY_INLINE Vector dot(const Row row, const float* weights, const Row next) {
  Vector sums[4] = {all(0), all(0), all(0), all(0)};
  const auto add = [&](std::size_t k, Vector& sum) HWY_ATTR {
    sum = hn::MulAdd(all(row.values[k]), at(weights, row.indices[k]), sum);
  };
  std::size_t k = 0;
  for (; k + 8 <= row.size; k += 8) {
    __builtin_prefetch(next.indices + k);
    __builtin_prefetch(next.values + k);
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < 8; ++offset) {
      add(k + offset, sums[offset % 4]);
    }
  }
  for (; k < row.size; ++k) {
    add(k, sums[0]);
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

HWY_INLINE void add_row(const Row row, Vector factor, float* sums) {
#pragma GCC unroll 4
  for (std::size_t k = 0; k < row.size; ++k) {
    const std::uint32_t index = row.indices[k];
    put(hn::MulAdd(all(row.values[k]), factor, at(sums, index)), sums, index);
  }
}

// Moves each value towards 0 by `amount`, but not past it.
HWY_INLINE Vector shrunk(Vector value, Vector amount) {
  return hn::CopySignToAbs(hn::Max(hn::Abs(value) - amount, all(0)), value);
}

}  // namespace ansatz::kernels::HWY_NAMESPACE::labels
HWY_AFTER_NAMESPACE();

#endif
