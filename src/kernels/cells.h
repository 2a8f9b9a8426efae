// Kernels on a batch, laid out [block][feature][lane]. A block is as many samples as a vector has
// lanes, and a cell is that vector for one feature. Only sums over the batch mix lanes, so a
// sample's result does not depend on its neighbours, nor any result on how the work is cut up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ansatz::kernels {

constexpr std::size_t max_lanes = 16;
constexpr std::size_t max_panel = 4;
// The cells of one task of an elementwise operation. They fit in the first-level cache.
constexpr std::size_t stretch_cells = 128;
// The least scratch that a kernel is given. It fits in the second-level cache.
constexpr std::size_t least_scratch_cells = 4096;

template <class T>
struct Cells {
  T* data = nullptr;
  std::size_t stride = 0;  // numbers from one block to the next

  [[nodiscard]] T* block(std::size_t index) const { return data + index * stride; }
  [[nodiscard]] Cells after(std::size_t numbers) const { return {data + numbers, stride}; }
};

struct Range {
  std::size_t first = 0;
  std::size_t end = 0;
  [[nodiscard]] std::size_t size() const { return end - first; }
};

// Place i of the narrow side is tied to `size` places of the wide side, from i * stride - padding.
struct Axis {
  std::ptrdiff_t wide = 1;
  std::ptrdiff_t narrow = 1;
  std::ptrdiff_t size = 1;
  std::ptrdiff_t stride = 1;
  std::ptrdiff_t padding = 0;
};

// A window's way over an image. The default is a single place, as in a dense layer.
struct Sweep {
  Axis rows;
  Axis columns;
  [[nodiscard]] std::size_t wide() const { return rows.wide * columns.wide; }
  [[nodiscard]] std::size_t narrow() const { return rows.narrow * columns.narrow; }
  [[nodiscard]] std::size_t taps() const { return rows.size * columns.size; }
};

// A linear map with the weights [narrow channel][wide channel][tap]. Dense layers and convolutions
// go from the wide side to the narrow one; their adjoints and transposed convolutions go back.
struct Filter {
  Sweep sweep;
  std::size_t narrow_channels = 0;
  std::size_t wide_channels = 0;
};

// A part of a product's result.
struct Patch {
  Range blocks;
  Range channels;
  Range places;
};

// Parts of these sizes fill the kernels' registers.
constexpr std::size_t patch_channels = 24;
constexpr std::size_t max_patch_places = 32;
constexpr std::size_t gradient_channels = 4;
// A dense gradient is summed over so many samples at a time, and then in double precision.
constexpr std::size_t gradient_samples = 256;
static_assert(max_panel * gradient_samples <= least_scratch_cells);

// One channel of a whole batch. Lanes past the last sample are left out of its sums.
struct Extent {
  std::size_t places = 1;
  std::size_t samples = 0;
};

struct Moments {
  double mean = 0;
  double variance = 0;  // divided by the count
};

// A lane's random numbers are a hash of its key and its counter, which grows by `step` a cell.
struct Dice {
  std::array<std::uint32_t, max_lanes> keys{};
  std::array<std::uint32_t, max_lanes> counters{};
  std::uint32_t step = 1;
};

// A bias may be null. Gradients need zeros in the lanes past the last sample.
template <class T>
struct FilterKernels {
  std::size_t panel = 0;  // how many cells a product works on at once, at most

  void (*product)(const Filter&, bool widening, const Patch&, const T* weight, const T* bias,
                  Cells<T> x, Cells<T> y);

  // Of a filter with one place and one tap, for at most `panel` * lanes wide channels. It adds to
  // `gradient` or overwrites it.
  void (*dense_gradient)(const Filter&, std::size_t blocks, Range narrow_channels,
                         Range wide_channels, Cells<T> narrow, Cells<T> wide, bool adding,
                         double* gradient, T* scratch);

  // Of any filter, with a scratch cell for each weight, where the channels of either side are
  // counted up to a multiple of gradient_channels.
  void (*window_gradient)(const Filter&, std::size_t blocks, Range narrow_channels,
                          Range wide_channels, Cells<T> narrow, Cells<T> wide, bool adding,
                          double* gradient, T* scratch);
};

// On `count` cells in a row. The result may take the place of an operand.
template <class T>
struct ElementKernels {
  // This alone counts numbers.
  void (*convert)(std::size_t count, const double* x, T* y);
  // From `samples` rows of doubles, `stride` apart. Factors and offsets, which may both be null,
  // are applied before rounding. The other lanes get zeros. For at most stretch_cells.
  void (*read)(std::size_t count, std::size_t samples, const double* x, std::size_t stride,
               const double* factor, const double* offset, T* y);
  // Zeroes all but the first lanes.
  void (*keep_lanes)(std::size_t count, std::size_t kept, T* y);

  void (*add)(std::size_t count, const T* a, const T* b, T* y);
  void (*multiply)(std::size_t count, const T* a, const T* b, T* y);
  // With a factor and an offset, which may be null, for each cell.
  void (*scale)(std::size_t count, const double* factor, const double* offset, const T* x, T* y);
  void (*round)(std::size_t count, T precision, const T* x, T* y);
  void (*clamp)(std::size_t count, T min, T max, const T* x, T* y);
  void (*clamp_adjoint)(std::size_t count, T min, T max, const T* x, const T* dy, T* dx);

  // The amount is a rate, a precision or a magnitude.
  using Random = void (*)(std::size_t count, const Dice&, T amount, const T* x, T* y);
  Random dropout;
  Random stochastic_round;
  Random gaussian_noise;
  Random laplacian_noise;
  Random uniform_noise;
};

// On one channel of one block, without padding.
template <class T>
struct PoolKernels {
  void (*max)(const Sweep&, const T* wide, T* narrow);
  void (*max_adjoint)(const Sweep&, const T* x, const T* y, const T* dy, T* dx);
  // Each window's sum times the factor, and the adjoint of that.
  void (*gather)(const Sweep&, T factor, const T* wide, T* narrow);
  void (*spread)(const Sweep&, T factor, const T* narrow, T* wide);
};

// Over one channel of all blocks.
template <class T>
struct ChannelKernels {
  double (*sum)(const Extent&, Cells<T> x);
  Moments (*moments)(const Extent&, Cells<T> x);
  // The sum of dy * (x - mean).
  double (*centred_dot)(const Extent&, T mean, Cells<T> x, Cells<T> dy);
  // y = factor * (x - mean) + offset.
  void (*standardise)(const Extent&, T mean, T factor, T offset, Cells<T> x, Cells<T> y);
  // dx = gain * dy + factor * (x - mean) + offset.
  void (*standardise_adjoint)(const Extent&, T mean, T factor, T offset, T gain, Cells<T> x,
                              Cells<T> dy, Cells<T> dx);
};

// Over the `count` features of one block.
template <class T>
struct SampleKernels {
  void (*softmax)(std::size_t count, const T* x, T* y);
  void (*softmax_adjoint)(std::size_t count, const T* y, const T* dy, T* dx);

  // In the norm of that order, where 0 is the largest magnitude. `whole` takes it over all lanes.
  void (*normalise)(std::size_t count, T order, bool whole, const T* x, T* y);
  void (*normalise_adjoint)(std::size_t count, T order, const T* x, const T* dy, T* dx);

  // `kept` is two cells: the mean and the inverse deviation. The weight and the bias may be null.
  void (*layer_norm)(std::size_t count, T epsilon, const T* weight, const T* bias, const T* x, T* y,
                     T* kept);
  void (*layer_norm_adjoint)(std::size_t count, const T* weight, const T* kept, const T* x,
                             const T* dy, T* dx);
  // The gradient of one feature's weight, over all blocks.
  double (*layer_norm_gradient)(std::size_t samples, Cells<T> kept, Cells<T> x, Cells<T> dy);
};

template <class T>
struct CellKernels {
  std::size_t lanes = 0;
  FilterKernels<T> filter;
  ElementKernels<T> element;
  PoolKernels<T> pool;
  ChannelKernels<T> channel;
  SampleKernels<T> sample;
};

// For the current target. T is float or double.
template <class T>
CellKernels<T> cell_kernels();

}  // namespace ansatz::kernels
