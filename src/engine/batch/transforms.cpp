// Runs dropout and the analog transforms, on values and on weights.
#include <cmath>

#include "engine/batch/operations.h"
#include "engine/batch/poisson.h"

namespace ansatz::engine::batch {
namespace {

using TransformKind = model::Transform::Kind;

// Odd, so that a counter takes every value before it repeats.
constexpr std::uint32_t counter_step = 0x9e3779b9;
// Hashes and logarithms take as long as moving this many cells.
constexpr std::size_t transform_cost = 16;

void set_lane(kernels::Dice& dice, std::size_t lane, std::uint64_t bits, std::size_t position) {
  dice.keys[lane] = static_cast<std::uint32_t>(bits >> 32U);
  dice.counters[lane] = static_cast<std::uint32_t>(bits + position * counter_step);
}

// Each sample has a key of its own, and counts its features.
template <class T>
kernels::Dice sample_dice(const State<T>& state, const core::Random& random, const Stretch& part) {
  kernels::Dice dice{.step = counter_step};
  const std::size_t first = part.block * state.lanes;
  for (std::size_t lane = 0; lane < std::min(state.lanes, state.samples - first); ++lane) {
    set_lane(dice, lane, random.bits(state.rows[first + lane]), part.first);
  }
  return dice;
}

// A tensor has one key, and counts its weights from `first`.
kernels::Dice weight_dice(const core::Random& random, std::size_t first, std::size_t lanes) {
  kernels::Dice dice{.step = static_cast<std::uint32_t>(counter_step * lanes)};
  const std::uint64_t bits = random.bits(0);
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    set_lane(dice, lane, bits, first + lane);
  }
  return dice;
}

// Of any kind but a normalisation or Poisson's noise.
template <class T>
void transform_cells(const kernels::ElementKernels<T>& kernel, const model::Transform& transform,
                     std::size_t count, const kernels::Dice& dice, const T* x, T* y) {
  switch (transform.kind) {
    case TransformKind::round:
      return kernel.round(count, transform.precision, x, y);
    case TransformKind::stochastic_round:
      return kernel.stochastic_round(count, dice, transform.precision, x, y);
    case TransformKind::clamp:
      return kernel.clamp(count, transform.min, transform.max, x, y);
    case TransformKind::gaussian_noise:
      return kernel.gaussian_noise(count, dice, transform.magnitude, x, y);
    case TransformKind::laplacian_noise:
      return kernel.laplacian_noise(count, dice, transform.magnitude, x, y);
    default:
      return kernel.uniform_noise(count, dice, transform.magnitude, x, y);
  }
}

double with_shot_noise(double x, double magnitude, const core::Random& random,
                       std::size_t position) {
  const double mean = std::abs(x) / magnitude;
  return std::isfinite(mean) ? std::copysign(poisson_count(mean, random, position) * magnitude, x)
                             : x;
}

template <class T>
void add_shot_noise(const State<T>& state, const Call<T>& call, const core::Random& random,
                    const Stretch& part) {
  const T* x = part.of(call.x);
  T* y = part.of(call.y);
  std::fill_n(y, part.count * state.lanes, T{0});
  const std::size_t first = part.block * state.lanes;
  for (std::size_t lane = 0; lane < std::min(state.lanes, state.samples - first); ++lane) {
    const core::Random of_row = random.fork(state.rows[first + lane]);
    for (std::size_t i = 0; i < part.count; ++i) {
      const std::size_t at = i * state.lanes + lane;
      y[at] = with_shot_noise(x[at], call.primitive.transform.magnitude, of_row, part.first + i);
    }
  }
}

// The adjoint draws the same mask again.
template <class T>
void drop_out(const State<T>& state, const Call<T>& call, kernels::Cells<T> from,
              kernels::Cells<T> to) {
  const core::Random random = state.random.fork(call.index);
  state.each_stretch(call.step.width, 6, [&](const Stretch& part) {
    if (state.mode == Mode::training) {
      state.kernels.element.dropout(part.count, sample_dice(state, random, part),
                                    call.primitive.amount, part.of(from), part.of(to));
    } else {
      std::copy_n(part.of(from), part.count * state.lanes, part.of(to));
    }
  });
}

// In place. The weights are followed by room for the rest of their last cell.
template <class T>
void transform_weights(const State<T>& state, const model::Transform& transform,
                       const core::Random& random, std::size_t size, T* weights) {
  const std::size_t lanes = state.lanes;
  const std::size_t cells = divide_up(size, lanes);
  if (transform.kind == TransformKind::normalise) {
    std::fill(weights + size, weights + cells * lanes, T{0});
    return state.kernels.sample.normalise(cells, transform.order, true, weights, weights);
  }
  const std::size_t share = 4 * stretch_cells * lanes;
  state.spread(divide_up(size, share), cells * transform_cost, [&](std::size_t index, int) {
    const std::size_t first = index * share;
    const std::size_t end = std::min(first + share, size);
    if (transform.kind != TransformKind::poisson_noise) {
      return transform_cells(state.kernels.element, transform, divide_up(end - first, lanes),
                             weight_dice(random, first, lanes), weights + first, weights + first);
    }
    for (std::size_t at = first; at < end; ++at) {
      weights[at] = with_shot_noise(weights[at], transform.magnitude, random, at);
    }
  });
}

}  // namespace

template <class T>
void Transforms<T>::forward(const State<T>& state, const Call<T>& call) {
  if (call.primitive.operation == model::Operation::dropout) {
    return drop_out(state, call, call.x, call.y);
  }
  const model::Transform& transform = call.primitive.transform;
  const std::size_t width = call.step.width;
  if (transform.kind == TransformKind::normalise) {
    return state.each_block(width, [&](std::size_t block) {
      state.kernels.sample.normalise(width, transform.order, false, call.x.block(block),
                                     call.y.block(block));
    });
  }
  const core::Random random = state.random.fork(call.index);
  state.each_stretch(width, transform_cost, [&](const Stretch& part) {
    if (transform.kind == TransformKind::poisson_noise) {
      add_shot_noise(state, call, random, part);
    } else {
      transform_cells(state.kernels.element, transform, part.count,
                      sample_dice(state, random, part), part.of(call.x), part.of(call.y));
    }
  });
}

// The adjoint of a noise is its operand under another name, and never comes here.
template <class T>
void Transforms<T>::adjoint(const State<T>& state, const Call<T>& call) {
  if (call.primitive.operation == model::Operation::dropout) {
    return drop_out(state, call, call.dy, call.dx);
  }
  const model::Transform& transform = call.primitive.transform;
  const std::size_t width = call.step.width;
  if (transform.kind == TransformKind::normalise) {
    return state.each_block(width, [&](std::size_t block) {
      state.kernels.sample.normalise_adjoint(width, transform.order, call.x.block(block),
                                             call.dy.block(block), call.dx.block(block));
    });
  }
  state.each_stretch(width, 3, [&](const Stretch& part) {
    if (transform.kind == TransformKind::clamp) {
      state.kernels.element.clamp_adjoint(part.count, transform.min, transform.max, part.of(call.x),
                                          part.of(call.dy), part.of(call.dx));
    } else {
      std::fill_n(part.of(call.dx), part.count * state.lanes, T{0});
    }
  });
}

template <class T>
void Transforms<T>::copy_weights(const State<T>& state, const Call<T>& call) {
  const core::Random random = state.random.fork(call.index).fork("weights");
  std::uint64_t round = 0;
  for (const auto& [tensor, start] : {std::pair{call.primitive.weight, call.step.weight},
                                      std::pair{call.primitive.bias, call.step.bias}}) {
    if (tensor < 0) {
      continue;
    }
    const std::size_t size = state.network.tensors[tensor].size();
    T* copy = state.weights() + start;
    std::copy_n(state.tensor(tensor), size, copy);
    for (const model::Transform& transform : call.primitive.weight_transforms) {
      transform_weights(state, transform, random.fork(round++), size, copy);
    }
  }
}

template struct Transforms<float>;
template struct Transforms<double>;

}  // namespace ansatz::engine::batch
