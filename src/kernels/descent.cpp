#include "kernels/descent.h"

#include <algorithm>

#include "core/parallel.h"
#include "kernels/prefetch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/descent.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// average ← keep * average + fresh. Where gradients stay zero, as behind a dead ReLU, an average
// would decay into the subnormal numbers and stay there, and each of those costs some processors
// over a hundred cycles. So it becomes 0 well before.
template <class Tag, class Vector>
HWY_INLINE Vector blend(Tag tag, double* average, double keep, Vector fresh) {
  fetch_ahead(average);
  const Vector sum = hn::MulAdd(hn::Set(tag, keep), hn::LoadU(tag, average), fresh);
  const Vector kept = hn::IfThenZeroElse(hn::Abs(sum) < hn::Set(tag, 1e-250), sum);
  hn::StoreU(kept, tag, average);
  return kept;
}

// Each direction() updates the state at position i, and returns the step for a length of -1.
template <class Tag, class Vector>
HWY_INLINE Vector direction(Tag tag, const MomentumUpdate& update, std::size_t i, Vector g) {
  const Vector velocity = blend(tag, update.velocity.data() + i, update.momentum, g);
  return update.nesterov ? hn::MulAdd(hn::Set(tag, update.momentum), velocity, g) : velocity;
}

template <class Tag, class Vector>
HWY_INLINE Vector direction(Tag tag, const AdamUpdate& update, std::size_t i, Vector g) {
  const Vector mean =
      blend(tag, update.mean.data() + i, update.beta1, hn::Set(tag, 1 - update.beta1) * g);
  Vector square =
      blend(tag, update.square.data() + i, update.beta2, hn::Set(tag, 1 - update.beta2) * g * g);
  if (!update.largest.empty()) {
    square = hn::Max(square, hn::LoadU(tag, update.largest.data() + i));
    hn::StoreU(square, tag, update.largest.data() + i);
  }
  return mean / (hn::Sqrt(square * hn::Set(tag, update.unbias)) + hn::Set(tag, update.epsilon));
}

template <class Tag, class Vector>
HWY_INLINE Vector direction(Tag tag, const RootUpdate& update, std::size_t i, Vector g) {
  const Vector square =
      blend(tag, update.square.data() + i, update.keep, hn::Set(tag, update.take) * g * g);
  const Vector step = g / (hn::Sqrt(square) + hn::Set(tag, update.epsilon));
  return update.velocity.empty() ? step
                                 : blend(tag, update.velocity.data() + i, update.momentum, step);
}

template <class Tag, class Vector>
HWY_INLINE Vector direction(Tag tag, const AdadeltaUpdate& update, std::size_t i, Vector g) {
  const Vector take = hn::Set(tag, 1 - update.rho);
  const Vector epsilon = hn::Set(tag, update.epsilon);
  const Vector square = blend(tag, update.square.data() + i, update.rho, take * g * g);
  double* const steps = update.step_square.data() + i;
  const Vector step = g * hn::Sqrt((hn::LoadU(tag, steps) + epsilon) / (square + epsilon));
  blend(tag, steps, update.rho, take * step * step);
  return step;
}

// Works on whole vectors from `i`, and returns where they end. The options are copies, so that no
// store can seem to change them.
template <class Tag, class Update>
HWY_INLINE std::size_t sweep(Tag tag, const Descent descent, const Update update, std::size_t i,
                             std::size_t end) {
  for (; i + hn::Lanes(tag) <= end; i += hn::Lanes(tag)) {
    fetch_ahead(descent.gradient.data() + i);
    fetch_ahead(descent.point.data() + i);
    const auto step = direction(tag, update, i, hn::LoadU(tag, descent.gradient.data() + i));
    auto point = hn::LoadU(tag, descent.point.data() + i);
    if constexpr (std::is_same_v<Update, AdamUpdate>) {
      point = point * hn::Set(tag, update.shrink);
    }
    hn::StoreU(hn::NegMulAdd(hn::Set(tag, descent.length), step, point), tag,
               descent.point.data() + i);
  }
  return i;
}

template <class Update>
HWY_INLINE void sweep_part(const Descent& descent, const Update& update, std::size_t first,
                           std::size_t end) {
  const std::size_t rest = sweep(hn::ScalableTag<double>(), descent, update, first, end);
  sweep(hn::CappedTag<double, 1>(), descent, update, rest, end);
}

void momentum_simd(const Descent& descent, const MomentumUpdate& update, std::size_t first,
                   std::size_t end) {
  sweep_part(descent, update, first, end);
}

void adam_simd(const Descent& descent, const AdamUpdate& update, std::size_t first,
               std::size_t end) {
  sweep_part(descent, update, first, end);
}

void root_simd(const Descent& descent, const RootUpdate& update, std::size_t first,
               std::size_t end) {
  sweep_part(descent, update, first, end);
}

void adadelta_simd(const Descent& descent, const AdadeltaUpdate& update, std::size_t first,
                   std::size_t end) {
  sweep_part(descent, update, first, end);
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ansatz::kernels {
namespace {

HWY_EXPORT(momentum_simd);
HWY_EXPORT(adam_simd);
HWY_EXPORT(root_simd);
HWY_EXPORT(adadelta_simd);

template <class Kernel, class Update>
void descend_in_parts(Kernel kernel, const Descent& descent, const Update& update) {
  // About ten microseconds of work, below which a second thread gains nothing.
  constexpr std::size_t part = 16384;
  const std::size_t size = descent.point.size();
  core::parallel_for((size + part - 1) / part, descent.threads, [&](std::size_t index, int) {
    kernel(descent, update, index * part, std::min(size, (index + 1) * part));
  });
}

}  // namespace

void descend(const Descent& descent, const MomentumUpdate& update) {
  descend_in_parts(HWY_DYNAMIC_DISPATCH(momentum_simd), descent, update);
}

void descend(const Descent& descent, const AdamUpdate& update) {
  descend_in_parts(HWY_DYNAMIC_DISPATCH(adam_simd), descent, update);
}

void descend(const Descent& descent, const RootUpdate& update) {
  descend_in_parts(HWY_DYNAMIC_DISPATCH(root_simd), descent, update);
}

void descend(const Descent& descent, const AdadeltaUpdate& update) {
  descend_in_parts(HWY_DYNAMIC_DISPATCH(adadelta_simd), descent, update);
}

}  // namespace ansatz::kernels
#endif
