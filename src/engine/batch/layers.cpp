// Cuts the products of dense layers and convolutions into tasks.
#include "engine/batch/operations.h"

namespace ansatz::engine::batch {
namespace {

// `total` things in parts of `size`.
struct Cut {
  std::size_t total;
  std::size_t size;

  [[nodiscard]] std::size_t count() const { return divide_up(total, size); }
  [[nodiscard]] kernels::Range part(std::size_t index) const {
    return {index * size, std::min((index + 1) * size, total)};
  }
};

// Two multiplications take about as long as moving a cell does.
std::size_t filter_work(const kernels::Filter& filter, std::size_t blocks) {
  return blocks * filter.narrow_channels * filter.wide_channels * filter.sweep.narrow() *
         filter.sweep.taps() / 2;
}

template <class T>
void run_product(const State<T>& state, const Call<T>& call, bool widening, const T* bias,
                 kernels::Cells<T> x, kernels::Cells<T> y) {
  const kernels::Filter filter = state.filter(call.primitive);
  const Cut blocks{state.blocks, state.kernels.filter.panel};
  const Cut places{widening ? filter.sweep.wide() : filter.sweep.narrow(),
                   kernels::max_patch_places};
  // An image gives tasks enough, and its channels share the walks of their windows.
  const Cut channels{widening ? filter.wide_channels : filter.narrow_channels,
                     kernels::patch_channels * (places.total > 1 ? 4 : 1)};
  const std::size_t inner = places.count() * channels.count();
  state.spread(
      blocks.count() * inner, filter_work(filter, state.blocks), [&](std::size_t index, int) {
        const kernels::Patch patch{.blocks = blocks.part(index / inner),
                                   .channels = channels.part(index % channels.count()),
                                   .places = places.part(index % inner / channels.count())};
        state.kernels.filter.product(filter, widening, patch, call.weight, bias, x, y);
      });
}

template <class T>
void weight_gradient(const State<T>& state, const kernels::Filter& filter, kernels::Cells<T> narrow,
                     kernels::Cells<T> wide, GradientTarget target) {
  state.clear_padding(narrow, filter.narrow_channels * filter.sweep.narrow());
  state.clear_padding(wide, filter.wide_channels * filter.sweep.wide());
  const kernels::Sweep& sweep = filter.sweep;
  const bool dense = sweep.wide() * sweep.narrow() * sweep.taps() == 1 && sweep.rows.padding == 0 &&
                     sweep.columns.padding == 0;
  Cut rows{filter.narrow_channels, kernels::gradient_channels};
  Cut columns{filter.wide_channels, kernels::gradient_channels};
  if (dense) {
    // Each task turns its columns anew, so the rows are cut only to feed the threads.
    columns.size = state.kernels.filter.panel * state.lanes;
    const std::size_t parts = divide_up(state.threads, columns.count());
    rows.size = divide_up(rows.total, parts * kernels::patch_channels) * kernels::patch_channels;
  } else {
    // Larger parts read the batch less often, as long as they leave a task for each thread.
    for (Cut* cut : {&rows, &columns, &rows, &columns}) {
      const std::size_t tasks = rows.count() * columns.count();
      if (cut->count() > 1 && tasks >= 2 * static_cast<std::size_t>(state.threads) &&
          2 * rows.size * columns.size * sweep.taps() <= kernels::least_scratch_cells) {
        cut->size *= 2;
      }
    }
  }
  const auto kernel =
      dense ? state.kernels.filter.dense_gradient : state.kernels.filter.window_gradient;
  state.spread(rows.count() * columns.count(), filter_work(filter, state.blocks),
               [&](std::size_t index, int worker) {
                 kernel(filter, state.blocks, rows.part(index / columns.count()),
                        columns.part(index % columns.count()), narrow, wide, target.adding,
                        target.data, state.scratch(worker));
               });
}

}  // namespace

template <class T>
void Layers<T>::forward(const State<T>& state, const Call<T>& call) {
  run_product(state, call, widens(call.primitive), call.bias, call.x, call.y);
}

template <class T>
void Layers<T>::adjoint(const State<T>& state, const Call<T>& call) {
  run_product<T>(state, call, !widens(call.primitive), nullptr, call.dy, call.dx);
}

template <class T>
void Layers<T>::gradient(State<T>& state, const Call<T>& call) {
  const kernels::Filter filter = state.filter(call.primitive);
  const bool widening = widens(call.primitive);
  if (const GradientTarget bias = state.gradient_of(call.primitive.bias); bias.data != nullptr) {
    const std::size_t places = widening ? filter.sweep.wide() : filter.sweep.narrow();
    state.each_channel(call.step.width / places, places, [&](std::size_t channel, int) {
      bias.give(channel, state.kernels.channel.sum({places, state.samples},
                                                   call.dy.after(channel * places * state.lanes)));
    });
  }
  if (const GradientTarget weight = state.gradient_of(call.primitive.weight);
      weight.data != nullptr) {
    weight_gradient(state, filter, widening ? call.x : call.dy, widening ? call.dy : call.x,
                    weight);
  }
}

template struct Layers<float>;
template struct Layers<double>;

}  // namespace ansatz::engine::batch
