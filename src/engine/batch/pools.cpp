// Runs pooling and upsampling, channel by channel.
#include "engine/batch/operations.h"

namespace ansatz::engine::batch {
namespace {

template <class T>
void pool(const State<T>& state, const Call<T>& call, bool adjoint) {
  const model::Operation operation = call.primitive.operation;
  const kernels::Filter filter = state.filter(call.primitive);
  const kernels::Sweep& sweep = filter.sweep;
  const kernels::PoolKernels<T>& kernel = state.kernels.pool;
  const bool widening = widens(call.primitive);
  const T factor = widening ? 1 : 1 / static_cast<T>(sweep.taps());
  state.each_channel(filter.wide_channels, sweep.wide(), [&](std::size_t channel, int) {
    const std::size_t in = channel * (widening ? sweep.narrow() : sweep.wide()) * state.lanes;
    const std::size_t out = channel * (widening ? sweep.wide() : sweep.narrow()) * state.lanes;
    for (std::size_t block = 0; block < state.blocks; ++block) {
      const T* x = call.x.block(block) + in;
      T* y = call.y.block(block) + out;
      const T* from = adjoint ? call.dy.block(block) + out : x;
      T* to = adjoint ? call.dx.block(block) + in : y;
      if (operation != model::Operation::max_pool) {
        (widening == adjoint ? kernel.gather : kernel.spread)(sweep, factor, from, to);
      } else if (adjoint) {
        kernel.max_adjoint(sweep, x, y, from, to);
      } else {
        kernel.max(sweep, from, to);
      }
    }
  });
}

}  // namespace

template <class T>
void Pools<T>::forward(const State<T>& state, const Call<T>& call) {
  pool(state, call, false);
}

template <class T>
void Pools<T>::adjoint(const State<T>& state, const Call<T>& call) {
  pool(state, call, true);
}

template struct Pools<float>;
template struct Pools<double>;

}  // namespace ansatz::engine::batch
