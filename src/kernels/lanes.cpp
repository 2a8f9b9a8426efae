#include "kernels/lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/lanes.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, so that they are read again for each instruction set.
#include <hwy/contrib/math/math-inl.h>

#include "kernels/lane_sweeps-inl.h"
#include "kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE::labels {

void scores_of(const SparseView& matrix, const float* weights, float* scores) {
  for (std::size_t index = 0; index < matrix.rows; ++index) {
    put(dot({matrix, index}, weights, {matrix, std::min(index + 1, matrix.rows - 1)}), scores,
        index);
  }
}

void add_rows(const SparseView& matrix, const float* factors, bool squared, float* sums) {
  for (std::size_t index = 0; index < matrix.rows; ++index) {
    const Vector factor = at(factors, index);
    if (nonzero(factor) == 0) {
      continue;
    }
    const Row row(matrix, index);
    if (!squared) {
      add_row(row, factor, sums);
      continue;
    }
    for (std::size_t k = 0; k < row.size; ++k) {
      const std::uint32_t column = row.indices[k];
      put(hn::MulAdd(all(row.values[k] * row.values[k]), factor, at(sums, column)), sums, column);
    }
  }
}

void add_curved(const SparseView& matrix, const float* curvatures, LaneSet lanes,
                const float* direction, float* sums) {
  const auto next_from = [&](std::size_t index) HWY_ATTR {
    while (index < matrix.rows && (nonzero(at(curvatures, index)) & lanes) == 0) {
      ++index;
    }
    return index;
  };
  for (std::size_t index = next_from(0); index < matrix.rows;) {
    const std::size_t next = next_from(index + 1);
    const Row row(matrix, index);
    const Vector score = dot(row, direction, {matrix, std::min(next, matrix.rows - 1)});
    add_row(row, at(curvatures, index) * score, sums);
    index = next;
  }
}

PerLane dots(const float* a, const float* b, std::size_t size) {
  Sum sum;
  for (std::size_t index = 0; index < size; ++index) {
    sum.add(index, at(a, index) * at(b, index));
  }
  return sum.total();
}

// A factor of 0 takes nothing, not even a NaN.
void combine(const PerLane& p, const float* a, const PerLane& q, const float* b, std::size_t size,
             float* out) {
  const Vector first = vector_of(p);
  const Vector second = vector_of(q);
  for (std::size_t index = 0; index < size; ++index) {
    put(hn::IfThenZeroElse(first == all(0), first * at(a, index)) +
            hn::IfThenZeroElse(second == all(0), second * at(b, index)),
        out, index);
  }
}

void divide(const float* a, float offset, float factor, const float* b, std::size_t size,
            float* out) {
  for (std::size_t index = 0; index < size; ++index) {
    put(at(a, index) / hn::MulAdd(all(factor), at(b, index), all(offset)), out, index);
  }
}

PerLane magnitudes(const float* weights, const PerLane& step, const float* direction,
                   std::size_t size) {
  const Vector length = vector_of(step);
  Sum sum;
  for (std::size_t index = 0; index < size; ++index) {
    sum.add(index, hn::Abs(hn::MulAdd(length, at(direction, index), at(weights, index))));
  }
  return sum.total();
}

PerLane subgradients(const float* weights, const float* gradient, float l1, std::size_t size) {
  Sum sum;
  for (std::size_t index = 0; index < size; ++index) {
    const Vector weight = at(weights, index);
    const Vector slope = at(gradient, index);
    const Vector shortest = hn::IfThenElse(weight == all(0), shrunk(slope, all(l1)),
                                           slope + hn::CopySignToAbs(all(l1), weight));
    sum.add(index, shortest * shortest);
  }
  return sum.total();
}

void cull(const float* weights, const PerLane& thresholds, std::size_t size, float* out) {
  const Vector threshold = vector_of(thresholds);
  for (std::size_t index = 0; index < size; ++index) {
    const Vector weight = at(weights, index);
    put(hn::IfThenZeroElse(hn::Abs(weight) <= threshold, weight), out, index);
  }
}

struct Curve {
  Vector value;
  Vector descent;  // minus the derivative by the margin
  Vector curvature;
};

HWY_INLINE Curve curve_at(MarginLoss loss, Vector margin) {
  const Vector one = all(1);
  if (loss == MarginLoss::logistic) {
    // Further out, the tail is below float32's resolution, and its powers would be subnormal.
    const Vector tail = hn::Exp(tag, hn::Neg(hn::Min(hn::Abs(margin), all(30))));
    const Vector large = one / (one + tail);
    return {hn::Log1p(tag, tail) + hn::Max(hn::Neg(margin), all(0)),
            hn::IfThenElse(margin > all(0), tail * large, large), tail * large * large};
  }
  const Mask clear = margin >= one;
  const Vector shortfall = hn::IfThenZeroElse(clear, one - margin);
  if (loss == MarginLoss::squared_hinge) {
    return {shortfall * shortfall, shortfall + shortfall, hn::IfThenZeroElse(clear, all(2))};
  }
  const Vector descent = hn::Min(shortfall, one);
  return {descent * (shortfall - all(0.5) * descent), descent,
          hn::IfThenZeroElse(clear, one / hn::Max(shortfall, one))};
}

PerLane losses(const LaneLabels& labels, const float* scores, const PerLane& step,
               const float* change, float* slopes, float* curvatures) {
  const Vector length = vector_of(step);
  const Vector cost_if = vector_of(labels.positive_cost);
  const Vector cost_else = vector_of(labels.negative_cost);
  Sum sum;
  for (std::size_t index = 0; index < labels.positives.size(); ++index) {
    const Mask positive = mask_of(labels.positives[index]);
    const Vector sign = hn::IfThenElse(positive, all(1), all(-1));
    const Vector cost = hn::IfThenElse(positive, cost_if, cost_else);
    const Vector score = hn::MulAdd(length, at(change, index), at(scores, index));
    const Curve curve = curve_at(labels.loss, sign * score);
    sum.add(index, cost * curve.value);
    if (slopes != nullptr) {
      put(hn::Neg(sign * cost * curve.descent), slopes, index);
      put(cost * curve.curvature, curvatures, index);
    }
  }
  return sum.total();
}

}  // namespace ansatz::kernels::HWY_NAMESPACE::labels

namespace ansatz::kernels::HWY_NAMESPACE {

const LaneKernels& lane_kernels() {
  using namespace labels;
  static constexpr LaneKernels table{width,   scores_of,  add_rows,        add_curved,   dots,
                                     combine, divide,     magnitudes,      subgradients, cull,
                                     losses,  dual_sweep, coordinate_sweep};
  return table;
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ansatz::kernels {

HWY_EXPORT(lane_kernels);

const LaneKernels& current_lane_kernels() {
  return HWY_DYNAMIC_DISPATCH(lane_kernels)();
}

}  // namespace ansatz::kernels
#endif
