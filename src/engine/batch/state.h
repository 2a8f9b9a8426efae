// What the operations of a batch work on: its values, the weights, and the threads.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "core/parallel.h"
#include "engine/batch.h"
#include "engine/batch/layout.h"
#include "kernels/tile.h"

namespace ansatz::engine::batch {

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};

// Aligned, and not initialised: pages that a pass never touches cost nothing.
template <class T>
using Memory = std::unique_ptr<T, FreeMemory>;

using kernels::stretch_cells;

// A worker's scratch, in cells.
std::size_t scratch_cells(const Layout& layout);

// A forward primitive and its cells; for an adjoint of it, also the gradients by them.
template <class T>
struct Call {
  int index;
  const Step& step;
  const model::Primitive& primitive;
  const T* weight;  // null if there is none
  const T* bias;
  kernels::Cells<T> x;  // the operand, or that by which the adjoint is taken
  kernels::Cells<T> y;
  kernels::Cells<T> dy;
  kernels::Cells<T> dx;
};

// Some features of one block.
struct Stretch {
  std::size_t block;
  std::size_t first;
  std::size_t count;
  std::size_t lanes;
  int worker;

  template <class T>
  [[nodiscard]] T* of(kernels::Cells<T> cells) const {
    return cells.block(block) + first * lanes;
  }
};

// Where a tensor's gradient goes. The first to write overwrites, which saves clearing it.
struct GradientTarget {
  double* data = nullptr;  // null if it is not trained
  bool adding = false;

  void give(std::size_t index, double value) const {
    if (data != nullptr) {
      data[index] = adding ? data[index] + value : value;
    }
  }
};

template <class T>
class State {
 public:
  State(const model::Network& of, int thread_count);

  const model::Network& network;
  const Layout layout;
  const kernels::CellKernels<T> kernels = kernels::cell_kernels<T>();
  const kernels::PointwiseKernels<T> pointwise = kernels::pointwise_kernels<T>();
  const std::size_t lanes = kernels.lanes;
  const int threads;

  core::Team* team = &core::Team::alone();
  std::size_t team_samples = 0;

  // Of the latest batch.
  std::size_t samples = 0;
  std::size_t blocks = 0;
  Mode mode = Mode::evaluation;
  core::Random random{0};
  std::vector<std::uint32_t> rows;

  // Of the latest batch in training.
  std::vector<kernels::Moments> moments;
  std::size_t trained_samples = 0;  // of the whole team

  void start_batch(Mode next_mode, const Chance& chance);

  [[nodiscard]] kernels::Cells<T> cells(int value) const;
  [[nodiscard]] Call<T> call(int index, int position = 0) const;
  [[nodiscard]] kernels::Filter filter(const model::Primitive& primitive) const;
  [[nodiscard]] T* weights() const { return weights_.get(); }
  [[nodiscard]] const T* tensor(int index) const;
  [[nodiscard]] T* scratch(int worker) const { return scratch_.get() + worker * scratch_size_; }

  // Zeroes the lanes past the last sample.
  void clear_padding(kernels::Cells<T> cells, std::size_t width) const;

  void start_gradient(std::span<double> gradient);
  GradientTarget gradient_of(int tensor);
  // Zeroes what no step wrote.
  void finish_gradient();

  // Calls task(index, worker). `work` is about the cells that all of them read or write together.
  template <class Task>
  void spread(std::size_t count, std::size_t work, const Task& task) const {
    // Less is done sooner than threads meet.
    constexpr std::size_t worth_sharing = 8192;
    // A reference fits inside a std::function, so nothing is allocated.
    core::parallel_for(count, work < worth_sharing ? 1 : threads, std::cref(task));
  }

  // Calls task(stretch) on parts of all blocks. `cost` is the work for each cell.
  template <class Task>
  void each_stretch(std::size_t width, std::size_t cost, const Task& task) const {
    // Threads take several stretches at once, to meet less often.
    constexpr std::size_t share = 8 * stretch_cells;
    const std::size_t shares = divide_up(width, share);
    spread(blocks * shares, blocks * width * cost, [&](std::size_t index, int worker) {
      const std::size_t start = index % shares * share;
      const std::size_t end = std::min(start + share, width);
      for (std::size_t first = start; first < end; first += stretch_cells) {
        task(Stretch{index / shares, first, std::min(stretch_cells, end - first), lanes, worker});
      }
    });
  }

  // Calls task(channel, worker), where a channel has `places` cells in each block.
  template <class Task>
  void each_channel(std::size_t channels, std::size_t places, const Task& task) const {
    const std::size_t share = divide_up(8 * stretch_cells, blocks * places);
    spread(divide_up(channels, share), 4 * channels * places * blocks,
           [&](std::size_t index, int worker) {
             const std::size_t end = std::min((index + 1) * share, channels);
             for (std::size_t channel = index * share; channel < end; ++channel) {
               task(channel, worker);
             }
           });
  }

  // Calls task(block), which works on `width` cells.
  template <class Task>
  void each_block(std::size_t width, const Task& task) const {
    spread(blocks, 8 * blocks * width, [&](std::size_t block, int) { task(block); });
  }

 private:
  std::size_t capacity_ = 0;  // in blocks
  std::size_t scratch_size_;
  Memory<T> values_;
  Memory<T> weights_;
  Memory<T> scratch_;
  std::span<double> gradient_;
  std::vector<bool> written_;  // by tensor
};

extern template class State<float>;
extern template class State<double>;

}  // namespace ansatz::engine::batch
