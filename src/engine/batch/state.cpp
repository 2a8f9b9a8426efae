#include "engine/batch/state.h"

#include <new>
#include "platform/process.h"

namespace ansatz::engine::batch {
namespace {

template <class T>
Memory<T> allocate(std::size_t count) {
  // Products walk many rows at once, which takes more small pages than the processor remembers.
  constexpr std::size_t huge_page = std::size_t{1} << 21;
  const std::size_t wanted = std::max<std::size_t>(count, 1) * sizeof(T);
  const std::size_t alignment = wanted < huge_page / 2 ? kernels::tile_alignment : huge_page;
  const std::size_t bytes = divide_up(wanted, alignment) * alignment;
  Memory<T> memory(static_cast<T*>(std::aligned_alloc(alignment, bytes)));
  if (!memory) {
    throw std::bad_alloc();
  }
  if (alignment == huge_page) {
    platform::prefer_huge_pages(memory.get(), bytes);
  }
  return memory;
}

}  // namespace

std::size_t scratch_cells(const Layout& layout) {
  constexpr std::size_t tap_cells = kernels::gradient_channels * kernels::gradient_channels;
  return std::max(kernels::least_scratch_cells, layout.most_taps * tap_cells);
}

template <class T>
State<T>::State(const model::Network& of, int thread_count)
    : network(of),
      layout(lay_out(of)),
      threads(std::clamp(thread_count, 1, core::max_threads)),
      moments(layout.moments),
      scratch_size_(scratch_cells(layout) * lanes),
      weights_(allocate<T>(layout.weights)),
      scratch_(allocate<T>(scratch_size_ * threads)),
      written_(of.tensors.size()) {
  std::fill_n(weights_.get(), layout.weights, T{0});
}

template <class T>
void State<T>::start_batch(Mode next_mode, const Chance& chance) {
  const std::size_t needed = divide_up(chance.rows.size(), lanes);
  if (needed > capacity_) {
    // The old memory goes first, to keep the peak low.
    values_.reset();
    capacity_ = 0;
    samples = 0;
    blocks = 0;
    values_ = allocate<T>(layout.cells * needed * lanes);
    capacity_ = needed;
  }
  rows.assign(chance.rows.begin(), chance.rows.end());
  samples = rows.size();
  blocks = needed;
  mode = next_mode;
  random = chance.random;
  if (mode == Mode::training) {
    trained_samples = team->together() ? team_samples : samples;
  }
}

template <class T>
kernels::Cells<T> State<T>::cells(int value) const {
  const Step& step = layout.steps[value];
  const Step& home = layout.steps[step.home];
  return {values_.get() + (home.offset * capacity_ + step.first) * lanes, home.stride * lanes};
}

template <class T>
Call<T> State<T>::call(int index, int position) const {
  const Step& step = layout.steps[index];
  return {.index = index,
          .step = step,
          .primitive = *step.primitive,
          .weight = step.weight < 0 ? nullptr : weights() + step.weight,
          .bias = step.bias < 0 ? nullptr : weights() + step.bias,
          .x = cells(step.primitive->operands.at(position)),
          .y = cells(index)};
}

template <class T>
kernels::Filter State<T>::filter(const model::Primitive& primitive) const {
  return filter_of(primitive, *layout.steps[primitive.operands[0]].primitive);
}

template <class T>
const T* State<T>::tensor(int index) const {
  return weights() + tensor_start(network, index);
}

template <class T>
void State<T>::clear_padding(kernels::Cells<T> cells, std::size_t width) const {
  const std::size_t filled = samples % lanes;
  if (filled != 0) {
    kernels.element.keep_lanes(width, filled, cells.block(blocks - 1));
  }
}

template <class T>
void State<T>::start_gradient(std::span<double> gradient) {
  gradient_ = gradient;
  std::fill(written_.begin(), written_.end(), false);
}

template <class T>
GradientTarget State<T>::gradient_of(int tensor) {
  if (tensor < 0 || !network.tensors[tensor].trainable) {
    return {};
  }
  const GradientTarget target{gradient_.data() + network.tensors[tensor].offset, written_[tensor]};
  written_[tensor] = true;
  return target;
}

template <class T>
void State<T>::finish_gradient() {
  for (std::size_t index = 0; index < written_.size(); ++index) {
    const model::Tensor& entry = network.tensors[index];
    if (entry.trainable && !written_[index]) {
      std::fill_n(gradient_.data() + entry.offset, entry.size(), 0.0);
    }
  }
}

template class State<float>;
template class State<double>;

}  // namespace ansatz::engine::batch
