// Runs batch normalisation channel by channel, and layer normalisation and softmax block by block.
#include <cmath>

#include "engine/batch/operations.h"

namespace ansatz::engine::batch {
namespace {

// A batch normalisation. A channel of the whole batch stays in cache between its passes.
template <class T>
class BatchNorm {
 public:
  BatchNorm(State<T>& state, const Call<T>& call)
      : state_(state),
        call_(call),
        channels_(channel_count(call.primitive)),
        extent_{call.step.width / channels_, state.samples},
        own_moments_(state.mode == Mode::training && call.primitive.momentum != 0),
        shared_(own_moments_ && state.team->together()) {}

  // With a pooling, it gives the value of that in place of its own.
  void forward(const Call<T>* pool = nullptr) const {
    if (shared_) {
      each_channel([&](std::size_t channel, int) { measure(channel); });
      pool_moments();
    }
    each_channel([&](std::size_t channel, int worker) {
      if (own_moments_ && !shared_) {
        measure(channel);
      }
      if (pool != nullptr) {
        return pool_channel(*pool, false, channel, state_.scratch(worker));
      }
      const auto [mean, factor, offset] = line(channel);
      kernel().standardise(extent_, mean, factor, offset, part(call_.x, channel),
                           part(call_.y, channel));
    });
  }

  // With z the standardised operand, dx = weight * inverse * (dy - mean(dy) - z mean(dy z)).
  // Running statistics do not depend on the batch, and leave only the first term.
  void backward(bool to_operand, bool to_parameters, const Call<T>* pool = nullptr) const {
    const GradientTarget weights = state_.gradient_of(to_parameters ? call_.primitive.weight : -1);
    const GradientTarget biases = state_.gradient_of(to_parameters ? call_.primitive.bias : -1);
    const double share =
        own_moments_ ? 1 / static_cast<double>(extent_.places * state_.trained_samples) : 0;
    // The sums of dy and of dy z.
    const auto add_up = [&](std::size_t channel, int worker) {
      if (pool != nullptr) {
        pool_channel(*pool, true, channel, state_.scratch(worker));
      }
      std::array<double, 2> sums{};
      if (own_moments_ || to_parameters) {
        const auto [mean, inverse] = standard(channel);
        const kernels::Cells<T> dy = part(call_.dy, channel);
        sums = {kernel().sum(extent_, dy),
                kernel().centred_dot(extent_, mean, part(call_.x, channel), dy) * inverse};
      }
      biases.give(channel, sums[0]);
      weights.give(channel, sums[1]);
      return sums;
    };
    std::vector<double> team_sums(shared_ ? 2 * channels_ : 0);
    if (shared_) {
      each_channel([&](std::size_t channel, int worker) {
        std::ranges::copy(add_up(channel, worker), &team_sums[2 * channel]);
      });
      state_.team->sum(team_sums);
    }
    each_channel([&](std::size_t channel, int worker) {
      const auto [sum, along] = shared_
                                    ? std::array{team_sums[2 * channel], team_sums[2 * channel + 1]}
                                    : add_up(channel, worker);
      if (to_operand) {
        const auto [mean, inverse] = standard(channel);
        const double gain = weight(channel) * inverse;
        kernel().standardise_adjoint(extent_, mean, -gain * share * along * inverse,
                                     -gain * share * sum, gain, part(call_.x, channel),
                                     part(call_.dy, channel), part(call_.dx, channel));
      }
    });
  }

 private:
  template <class Task>
  void each_channel(const Task& task) const {
    state_.each_channel(channels_, extent_.places, task);
  }

  void measure(std::size_t channel) const {
    state_.moments[call_.step.moments + channel] =
        kernel().moments(extent_, part(call_.x, channel));
  }

  // From the moments of each process's share to those of the whole batch.
  void pool_moments() const {
    const std::span moments(&state_.moments[call_.step.moments], channels_);
    const double own = static_cast<double>(state_.samples) / state_.trained_samples;
    std::vector<double> means(channels_);
    std::vector<double> variances(channels_);
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      means[channel] = own * moments[channel].mean;
    }
    state_.team->sum(means);
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      const double shift = moments[channel].mean - means[channel];
      variances[channel] = own * (moments[channel].variance + shift * shift);
    }
    state_.team->sum(variances);
    for (std::size_t channel = 0; channel < channels_; ++channel) {
      moments[channel] = {means[channel], variances[channel]};
    }
  }

  [[nodiscard]] const kernels::ChannelKernels<T>& kernel() const { return state_.kernels.channel; }

  [[nodiscard]] kernels::Cells<T> part(kernels::Cells<T> cells, std::size_t channel) const {
    return cells.after(channel * extent_.places * state_.lanes);
  }

  [[nodiscard]] double weight(std::size_t channel) const {
    return call_.weight == nullptr ? 1 : call_.weight[channel];
  }

  // The mean, and the inverse of the deviation.
  [[nodiscard]] std::pair<double, double> standard(std::size_t channel) const {
    const kernels::Moments moments =
        own_moments_ ? state_.moments[call_.step.moments + channel]
                     : kernels::Moments{state_.tensor(call_.primitive.mean)[channel],
                                        state_.tensor(call_.primitive.variance)[channel]};
    return {moments.mean, 1 / std::sqrt(moments.variance + call_.primitive.amount)};
  }

  // The value is factor * (x - mean) + offset.
  [[nodiscard]] std::array<double, 3> line(std::size_t channel) const {
    const auto [mean, inverse] = standard(channel);
    return {mean, weight(channel) * inverse, call_.bias == nullptr ? 0.0 : call_.bias[channel]};
  }

  // Standardises, activates and pools a few rows at a time, which never leave the cache. The
  // adjoint does so again, and leaves the gradient by the normalisation's value in its dy.
  void pool_channel(const Call<T>& pool, bool adjoint, std::size_t channel, T* scratch) const {
    const kernels::Sweep sweep = state_.filter(pool.primitive).sweep;
    const kernels::Activation function =
        state_.layout.steps[pool.primitive.operands[0]].primitive->activation;
    const auto [mean, factor, offset] = line(channel);
    const std::size_t lanes = state_.lanes;
    const std::ptrdiff_t row = sweep.rows.size * sweep.columns.wide;
    const std::ptrdiff_t height = std::max<std::ptrdiff_t>(stretch_cells / row, 1);
    T* slopes = scratch + height * row * lanes;
    for (std::size_t block = 0; block < state_.blocks; ++block) {
      for (std::ptrdiff_t top = 0; top < sweep.rows.narrow; top += height) {
        kernels::Sweep band = sweep;
        band.rows.narrow = std::min(height, sweep.rows.narrow - top);
        band.rows.wide = band.rows.narrow * band.rows.size;
        const std::size_t wide = (channel * sweep.wide() + top * row) * lanes;
        const std::size_t narrow = (channel * sweep.narrow() + top * sweep.columns.narrow) * lanes;
        const std::size_t numbers = band.wide() * lanes;
        kernel().standardise({band.wide(), 1}, mean, factor, offset, {call_.x.block(block) + wide},
                             {scratch});
        state_.pointwise.activate({.points = numbers, .stride = numbers}, 1, function, scratch,
                                  scratch, slopes);
        T* y = pool.y.block(block) + narrow;
        if (adjoint) {
          T* dy = call_.dy.block(block) + wide;
          state_.kernels.pool.max_adjoint(band, scratch, y, pool.dy.block(block) + narrow, dy);
          state_.kernels.element.multiply(band.wide(), dy, slopes, dy);
        } else {
          state_.kernels.pool.max(band, scratch, y);
        }
      }
    }
  }

  State<T>& state_;
  const Call<T>& call_;
  std::size_t channels_;
  kernels::Extent extent_;
  bool own_moments_;
  bool shared_;  // they are of a batch that a team shares
};

// The statistics of a layer normalisation follow its value.
template <class T>
kernels::Cells<T> kept_cells(const State<T>& state, const Call<T>& call) {
  return call.y.after(call.step.width * state.lanes);
}

}  // namespace

template <class T>
void Norms<T>::forward(State<T>& state, const Call<T>& call) {
  if (call.primitive.operation == model::Operation::batch_norm) {
    return BatchNorm(state, call).forward();
  }
  const std::size_t width = call.step.width;
  state.each_block(width, [&](std::size_t block) {
    if (call.primitive.operation == model::Operation::softmax) {
      state.kernels.sample.softmax(width, call.x.block(block), call.y.block(block));
    } else {
      state.kernels.sample.layer_norm(width, call.primitive.amount, call.weight, call.bias,
                                      call.x.block(block), call.y.block(block),
                                      kept_cells(state, call).block(block));
    }
  });
}

template <class T>
void Norms<T>::adjoint(State<T>& state, const Call<T>& call, bool with_parameters) {
  if (call.primitive.operation == model::Operation::batch_norm) {
    return BatchNorm(state, call).backward(true, with_parameters);
  }
  const std::size_t width = call.step.width;
  state.each_block(width, [&](std::size_t block) {
    if (call.primitive.operation == model::Operation::softmax) {
      state.kernels.sample.softmax_adjoint(width, call.y.block(block), call.dy.block(block),
                                           call.dx.block(block));
    } else {
      state.kernels.sample.layer_norm_adjoint(
          width, call.weight, kept_cells(state, call).block(block), call.x.block(block),
          call.dy.block(block), call.dx.block(block));
    }
  });
}

template <class T>
void Norms<T>::gradient(State<T>& state, const Call<T>& call) {
  if (call.primitive.operation == model::Operation::batch_norm) {
    return BatchNorm(state, call).backward(false, true);
  }
  const GradientTarget weights = state.gradient_of(call.primitive.weight);
  const GradientTarget biases = state.gradient_of(call.primitive.bias);
  state.each_channel(call.step.width, 1, [&](std::size_t feature, int) {
    const kernels::Cells<T> x = call.x.after(feature * state.lanes);
    const kernels::Cells<T> dy = call.dy.after(feature * state.lanes);
    biases.give(feature, state.kernels.channel.sum({1, state.samples}, dy));
    weights.give(feature, state.kernels.sample.layer_norm_gradient(state.samples,
                                                                   kept_cells(state, call), x, dy));
  });
}

template <class T>
void Norms<T>::pooled(State<T>& state, const Call<T>& norm, const Call<T>& pool) {
  BatchNorm(state, norm).forward(&pool);
}

template <class T>
void Norms<T>::pooled_adjoint(State<T>& state, Call<T> norm, const Call<T>& pool,
                              bool with_parameters) {
  norm.dy = norm.dx;
  BatchNorm(state, norm).backward(true, with_parameters, &pool);
}

template <class T>
void Norms<T>::update_statistics(const State<T>& state, std::span<double> buffers) {
  const model::Network& network = state.network;
  for (std::size_t index = 0; index < network.primitives.size(); ++index) {
    const model::Primitive& primitive = network.primitives[index];
    if (primitive.operation != model::Operation::batch_norm || primitive.momentum == 0 ||
        state.trained_samples == 0) {
      continue;
    }
    const std::size_t channels = channel_count(primitive);
    const std::size_t places = primitive.width / channels;
    const auto count = static_cast<double>(state.trained_samples * places);
    double* means = buffers.data() + network.tensors[primitive.mean].offset;
    double* variances = buffers.data() + network.tensors[primitive.variance].offset;
    for (std::size_t channel = 0; channel < channels; ++channel) {
      const auto [mean, variance] = state.moments[state.layout.steps[index].moments + channel];
      means[channel] += primitive.momentum * (mean - means[channel]);
      // A single number says nothing about the variance.
      if (count > 1) {
        const double unbiased = variance * count / (count - 1);
        variances[channel] += primitive.momentum * (unbiased - variances[channel]);
      }
    }
  }
}

template struct Norms<float>;
template struct Norms<double>;

}  // namespace ansatz::engine::batch
