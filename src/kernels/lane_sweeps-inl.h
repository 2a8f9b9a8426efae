// The two coordinate methods of lanes.h, once for each instruction set.
#if defined(ANSATZ_KERNELS_LANE_SWEEPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_LANE_SWEEPS_INL_H
#undef ANSATZ_KERNELS_LANE_SWEEPS_INL_H
#else
#define ANSATZ_KERNELS_LANE_SWEEPS_INL_H
#endif

#include <limits>

#include "kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE::labels {

// With v = 1 - margin, a row's loss is the maximum of a v - a²/(2 give) over a in [0, cap]. For the
// cost C, the squared hinge has give = 2C and no cap, and Huber's has give = cap = C.
DualProgress dual_sweep(const SparseView& matrix, const LaneLabels& labels,
                        std::span<const std::uint32_t> order, LaneSet lanes, DualState& state) {
  const bool huber = labels.loss == MarginLoss::huber_hinge;
  const Vector give_if = vector_of(labels.positive_cost) * all(huber ? 1 : 2);
  const Vector give_else = vector_of(labels.negative_cost) * all(huber ? 1 : 2);
  const Vector no_cap = all(huber ? 0 : std::numeric_limits<float>::max());
  const Vector asleep_below = hn::Neg(vector_of(state.slack));
  const Vector pull = hn::IfThenElseZero(mask_of(lanes), all(state.bias_pull));
  const std::size_t biased = state.bias != nullptr ? 1 : 0;
  const Vector share = all(biased * state.bias_share);
  Vector bias = biased ? at(state.bias, 0) : all(0);
  Vector due = vector_of(state.bias_due);
  Sum gap;
  Sum value;
  Sum moved;
  std::size_t next = 0;
  for (std::size_t position = 0; position < order.size(); ++position) {
    bias = hn::MulAdd(pull, due - bias, bias);
    const std::uint32_t index = order[position];
    const LaneSet awake = state.awake[index] & lanes;
    if (awake == 0) {
      continue;
    }
    for (next = position + 1; next < order.size() && (state.awake[order[next]] & lanes) == 0;) {
      ++next;
    }
    const std::uint32_t coming = order[next < order.size() ? next : position];
    __builtin_prefetch(state.multipliers + coming * width);
    Row row(matrix, index);
    row.size -= biased;
    const Mask visiting = mask_of(awake);
    const Mask positive = mask_of(labels.positives[index]);
    const Vector sign = hn::IfThenElse(positive, all(1), all(-1));
    const Vector give = hn::IfThenElse(positive, give_if, give_else);
    const Vector cap = hn::Max(give, no_cap);
    const Vector stiffness = all(1) / give;
    const Vector stride = all(1) / (all(state.squared_norms[index]) + share + stiffness);
    const Vector old = at(state.multipliers, index);
    const Vector shortfall = all(1) - sign * (dot(row, state.weights, {matrix, coming}) + bias);
    const Vector fresh = hn::IfThenElse(
        visiting, hn::Clamp(old + (shortfall - stiffness * old) * stride, all(0), cap), old);
    const Vector step = (fresh - old) * sign;
    if (nonzero(step) != 0) {
      add_row(row, step, state.weights);
      put(fresh, state.multipliers, index);
      bias = hn::MulAdd(share, step, bias);
      due = hn::MulAdd(all(biased), step, due);
      moved.add(position, hn::IfThenZeroElse(step == all(0), all(1)));
    }
    const Vector best = hn::Clamp(shortfall * give, all(0), cap);
    const Vector half = stiffness * all(0.5);
    gap.add(position,
            hn::IfThenElseZero(visiting, (best - old) * (shortfall - half * (best + old))));
    value.add(position, fresh - half * fresh * fresh);
    state.awake[index] &= ~(awake & lanes_of(hn::And(fresh == all(0), shortfall < asleep_below)));
  }
  if (biased) {
    put(bias, state.bias, 0);
    state.bias_due = numbers_of(due);
  }
  return {gap.total(), value.total(), moved.total()};
}

PerLane coordinate_sweep(const SparseView& columns, std::span<const std::uint32_t> order,
                         LaneSet lanes, const CoordinateState& state) {
  const Vector l1 = all(state.l1);
  const Vector l2 = all(state.l2);
  const float* const curvatures = state.curvatures;
  float* const curved = state.curved;
  Sum decrease;
  for (std::size_t position = 0; position < order.size(); ++position) {
    const std::uint32_t index = order[position];
    const Vector weight = at(state.weights, index);
    const Vector gradient = at(state.gradient, index);
    const LaneSet movable = lanes & (nonzero(weight) | lanes_of(hn::Abs(gradient) > l1));
    if (movable == 0) {
      continue;
    }
    const Row column(columns, index);
    const Vector old = at(state.direction, index);
    const Vector slope = gradient + l2 * old + dot(column, curved, column);
    const Vector curvature = at(state.diagonal, index) + l2 + all(1e-12F);
    const Vector target = shrunk(weight + old - slope / curvature, l1 / curvature);
    const Vector fresh = hn::IfThenElse(mask_of(movable), target - weight, old);
    const Vector step = fresh - old;
    if (nonzero(step) == 0) {
      continue;
    }
    put(fresh, state.direction, index);
    decrease.add(position, curvature * step * step);
    for (std::size_t k = 0; k < column.size; ++k) {
      const std::uint32_t row = column.indices[k];
      put(hn::MulAdd(all(column.values[k]) * step, at(curvatures, row), at(curved, row)), curved,
          row);
    }
  }
  return decrease.total();
}

}  // namespace ansatz::kernels::HWY_NAMESPACE::labels
HWY_AFTER_NAMESPACE();

#endif
