// Dense layers and convolutions on cells. Weights are read where they lie, one number at a time,
// and a window's cells likewise, so nothing is packed or unrolled into a matrix beforehand.
#if defined(ANSATZ_KERNELS_CELL_FILTERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_FILTERS_INL_H
#undef ANSATZ_KERNELS_CELL_FILTERS_INL_H
#else
#define ANSATZ_KERNELS_CELL_FILTERS_INL_H
#endif

#include <span>
#include <type_traits>

#include "kernels/cell-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

// Sums are as many as the registers allow: 6 x 4 of 32, or 6 x 2 of 16.
constexpr std::size_t panel_cells = many_registers ? max_panel : 2;

// One of the three loops of a sum of products. Steps are in numbers.
struct Loop {
  std::ptrdiff_t count = 1;
  std::ptrdiff_t weight_step = 0;
  std::ptrdiff_t x_step = 0;
};

// The terms of one place of the result.
struct Walk {
  std::ptrdiff_t weight = 0;
  std::ptrdiff_t x = 0;
  std::array<Loop, 3> loops;
};

// y[row][column][place] = bias[row] + the sum along the place's walk of weight[row] * x[column].
template <class T>
struct Products {
  std::span<const Walk> walks;
  const T* weight;
  std::size_t weight_row;
  const T* bias;
  Cells<T> x;
  Cells<T> y;
  std::size_t y_row;
};

// Rows past `last` repeat it, which spares a kernel for each height.
template <class T, std::size_t Rows, std::size_t Columns>
HWY_NOINLINE void multiply_block(const Products<T>& job, std::size_t first, std::size_t last) {
  const Tag<T> tag;
  const T* weights[Rows];
  T* results[Rows];
  T starts[Rows];
  ANSATZ_UNROLLED(r, Rows) {
    const std::size_t row = std::min(first + r, last);
    weights[r] = job.weight + row * job.weight_row;
    results[r] = job.y.data + row * job.y_row;
    starts[r] = job.bias == nullptr ? 0 : job.bias[row];
  }
  const Cells<T> x = job.x;
  const std::size_t y_stride = job.y.stride;
  std::size_t place = 0;
  for (const Walk& walk : job.walks) {
    Vector<T> sums[Rows][Columns];
    ANSATZ_UNROLLED(r, Rows) {
      ANSATZ_UNROLLED(c, Columns) {
        sums[r][c] = splat(starts[r]);
      }
    }
    const auto [outer, middle, inner] = walk.loops;
    for (std::ptrdiff_t i = 0; i < outer.count; ++i) {
      for (std::ptrdiff_t j = 0; j < middle.count; ++j) {
        std::ptrdiff_t at = walk.weight + i * outer.weight_step + j * middle.weight_step;
        const T* from = x.data + walk.x + i * outer.x_step + j * middle.x_step;
#pragma GCC unroll 4
        for (std::ptrdiff_t left = inner.count; left > 0; --left) {
          Vector<T> column[Columns];
          ANSATZ_UNROLLED(c, Columns) {
            column[c] = load_once(from + c * x.stride);
          }
          ANSATZ_UNROLLED(r, Rows) {
            const auto weight = splat(weights[r][at]);
            ANSATZ_UNROLLED(c, Columns) {
              sums[r][c] = hn::MulAdd(weight, column[c], sums[r][c]);
            }
          }
          at += inner.weight_step;
          from += inner.x_step;
        }
      }
    }
    ANSATZ_UNROLLED(r, Rows) {
      ANSATZ_UNROLLED(c, Columns) {
        hn::Store(sums[r][c], tag, results[r] + c * y_stride + place);
      }
    }
    place += lanes<T>;
  }
}

// Fewer columns leave registers for more rows.
template <class T, std::size_t Columns = panel_cells>
void multiply_panels(Products<T> job, Range rows, std::size_t columns) {
  for (; columns >= Columns; columns -= Columns) {
    for (std::size_t row = rows.first; row < rows.end;) {
      const std::size_t left = rows.end - row;
      if constexpr (Columns < panel_cells) {
        multiply_block<T, 8, Columns>(job, row, rows.end - 1);
        row += 8;
      } else if (left <= 4 || left == 7 || left == 8) {
        multiply_block<T, 4, Columns>(job, row, rows.end - 1);
        row += 4;
      } else {
        multiply_block<T, 6, Columns>(job, row, rows.end - 1);
        row += 6;
      }
    }
    job.x.data = job.x.block(Columns);
    job.y.data = job.y.block(Columns);
  }
  if constexpr (Columns > 1) {
    multiply_panels<T, Columns / 2>(job, rows, columns);
  }
}

// The taps along one axis that tie a place to places within the other side.
struct Reach {
  std::ptrdiff_t tap;
  std::ptrdiff_t source;
  std::ptrdiff_t count;
  std::ptrdiff_t tap_step;
  std::ptrdiff_t source_step;
};

HWY_INLINE Reach reach(const Axis& axis, bool widening, std::ptrdiff_t place) {
  if (!widening) {
    const std::ptrdiff_t start = place * axis.stride - axis.padding;
    const std::ptrdiff_t tap = std::max<std::ptrdiff_t>(-start, 0);
    return {tap, start + tap, std::min(axis.size, axis.wide - start) - tap, 1, 1};
  }
  const std::ptrdiff_t padded = place + axis.padding;
  const std::ptrdiff_t source = std::min(padded / axis.stride, axis.narrow - 1);
  const std::ptrdiff_t tap = padded - source * axis.stride;
  const std::ptrdiff_t taps = (axis.size - tap + axis.stride - 1) / axis.stride;
  return {tap, source, std::min(taps, source + 1), axis.stride, -1};
}

template <class T>
void filter_product(const Filter& filter, bool widening, const Patch& patch, const T* weight,
                    const T* bias, Cells<T> x, Cells<T> y) {
  constexpr auto size = static_cast<std::ptrdiff_t>(lanes<T>);
  const Sweep& sweep = filter.sweep;
  const std::size_t narrow_step = filter.wide_channels * sweep.taps();
  const std::ptrdiff_t x_width = widening ? sweep.columns.narrow : sweep.columns.wide;
  const std::ptrdiff_t y_width = widening ? sweep.columns.wide : sweep.columns.narrow;
  const Loop channels{
      static_cast<std::ptrdiff_t>(widening ? filter.narrow_channels : filter.wide_channels),
      static_cast<std::ptrdiff_t>(widening ? narrow_step : sweep.taps()),
      static_cast<std::ptrdiff_t>(widening ? sweep.narrow() : sweep.wide()) * size};
  std::array<Walk, max_patch_places> walks;
  for (std::size_t index = 0; index < patch.places.size(); ++index) {
    const auto place = static_cast<std::ptrdiff_t>(patch.places.first + index);
    const Reach down = reach(sweep.rows, widening, place / y_width);
    const Reach across = reach(sweep.columns, widening, place % y_width);
    const Loop rows{down.count, down.tap_step * sweep.columns.size,
                    down.source_step * x_width * size};
    const Loop columns{across.count, across.tap_step, across.source_step * size};
    // The longer loop goes innermost.
    walks[index] = {down.tap * sweep.columns.size + across.tap,
                    (down.source * x_width + across.source) * size,
                    channels.count < across.count ? std::array{channels, rows, columns}
                                                  : std::array{rows, columns, channels}};
  }
  const Products<T> job{.walks = std::span(walks).first(patch.places.size()),
                        .weight = weight,
                        .weight_row = widening ? sweep.taps() : narrow_step,
                        .bias = bias,
                        .x = x.after(patch.blocks.first * x.stride),
                        .y = y.after(patch.blocks.first * y.stride + patch.places.first * lanes<T>),
                        .y_row = (widening ? sweep.wide() : sweep.narrow()) * lanes<T>};
  multiply_panels(job, patch.channels, patch.blocks.size());
}

template <class T>
HWY_INLINE void store_gradient(std::size_t count, const T* sums, bool adding, double* gradient) {
  const Tag<double> tag;
  std::size_t at = 0;
  for (; at + lanes<double> <= count; at += lanes<double>) {
    Vector<double> sum;
    if constexpr (std::is_same_v<T, double>) {
      sum = hn::Load(tag, sums + at);
    } else {
      sum = hn::PromoteTo(tag, hn::Load(hn::Rebind<T, Tag<double>>(), sums + at));
    }
    hn::StoreU(adding ? sum + hn::LoadU(tag, gradient + at) : sum, tag, gradient + at);
  }
  for (; at < count; ++at) {
    gradient[at] = adding ? gradient[at] + sums[at] : sums[at];
  }
}

// A dot product along the batch would be a few cells long, and mostly sum lanes. So the wide side
// is turned to [sample][channel], and the narrow side takes the part of the weights in a product.
template <class T>
void dense_gradient(const Filter& filter, std::size_t blocks, Range narrow_channels,
                    Range wide_channels, Cells<T> narrow, Cells<T> wide, bool adding,
                    double* gradient, T* scratch) {
  constexpr std::size_t size = lanes<T>;
  constexpr std::size_t panel = panel_cells * size;
  const std::size_t width = wide_channels.size();
  const std::size_t columns = (width + size - 1) / size;
  constexpr std::size_t height = 6;
  HWY_ALIGN T sums[height * panel];
  for (std::size_t first = 0; first < blocks; first += gradient_samples / size) {
    const std::size_t count = std::min(gradient_samples / size, blocks - first);
    for (std::size_t block = 0; block < count; ++block) {
      const T* from = wide.block(first + block) + wide_channels.first * size;
      T* to = scratch + block * size * panel;
      ANSATZ_UNROLLED(lane, size) {
        put(hn::Zero(Tag<T>()), to + lane * panel, columns - 1);
      }
      std::size_t channel = 0;
      for (; channel + size <= width; channel += size) {
        turn(from + channel * size, size, to + channel, panel);
      }
      for (; channel < width; ++channel) {
        ANSATZ_UNROLLED(lane, size) {
          to[lane * panel + channel] = from[channel * size + lane];
        }
      }
    }
    const Loop over_blocks{static_cast<std::ptrdiff_t>(count),
                           static_cast<std::ptrdiff_t>(narrow.stride), size * panel};
    const Walk walk{.loops = {Loop{}, over_blocks, Loop{size, 1, panel}}};
    for (std::size_t row = narrow_channels.first; row < narrow_channels.end; row += height) {
      const std::size_t rows = std::min(height, narrow_channels.end - row);
      double* target = gradient + row * filter.wide_channels + wide_channels.first;
      // The gradient's memory arrives while the sums are formed.
      for (std::size_t r = 0; r < rows; ++r) {
        for (std::size_t at = 0; at <= width; at += tile_alignment / sizeof(double)) {
          __builtin_prefetch(target + r * filter.wide_channels + at, 1);
        }
      }
      const Products<T> job{.walks = {&walk, 1},
                            .weight = narrow.block(first) + row * size,
                            .weight_row = size,
                            .bias = nullptr,
                            .x = {scratch, size},
                            .y = {sums, size},
                            .y_row = panel};
      multiply_panels(job, {0, rows}, columns);
      for (std::size_t r = 0; r < rows; ++r) {
        store_gradient(width, sums + r * panel, adding || first > 0,
                       target + r * filter.wide_channels);
      }
    }
  }
}

// The narrow places from `first` to `end` at which a tap lies within the wide side.
HWY_INLINE std::array<std::ptrdiff_t, 2> covered(const Axis& axis, std::ptrdiff_t tap,
                                                 std::ptrdiff_t first, std::ptrdiff_t end) {
  end = std::min(end, axis.narrow);
  while (first < end && first * axis.stride + tap < axis.padding) {
    ++first;
  }
  while (first < end && (end - 1) * axis.stride + tap - axis.padding >= axis.wide) {
    --end;
  }
  return {first, end};
}

// A rectangle of narrow places, in a few channels of either side.
template <class T>
struct Strip {
  std::array<const T*, gradient_channels> narrow;
  std::array<const T*, gradient_channels> wide;
  std::ptrdiff_t top;
  std::ptrdiff_t bottom;
  std::ptrdiff_t left;
  std::ptrdiff_t right;
};

// Adds to totals[tap][narrow channel][wide channel], for `Columns` wide channels from `column`.
template <class T, std::size_t Columns>
HWY_NOINLINE void correlate(const Sweep& sweep, const Strip<T>& strip, std::size_t column,
                            T* totals) {
  constexpr std::size_t rows = gradient_channels;
  const auto [down, across] = sweep;
  for (std::ptrdiff_t i = 0; i < down.size; ++i) {
    const auto [top, bottom] = covered(down, i, strip.top, strip.bottom);
    for (std::ptrdiff_t j = 0; j < across.size; ++j, totals += rows * rows * lanes<T>) {
      const auto [left, right] = covered(across, j, strip.left, strip.right);
      Vector<T> sums[rows][Columns];
      ANSATZ_UNROLLED(r, rows) {
        ANSATZ_UNROLLED(c, Columns) {
          sums[r][c] = hn::Zero(Tag<T>());
        }
      }
      for (std::ptrdiff_t y = top; y < bottom; ++y) {
        const std::ptrdiff_t source = (y * down.stride + i - down.padding) * across.wide +
                                      left * across.stride + j - across.padding;
        std::size_t from = source * lanes<T>;
        const std::size_t end = (y * across.narrow + right) * lanes<T>;
        for (std::size_t at = (y * across.narrow + left) * lanes<T>; at < end; at += lanes<T>) {
          Vector<T> wide[Columns];
          ANSATZ_UNROLLED(c, Columns) {
            wide[c] = load_once(strip.wide[column + c] + from);
          }
          ANSATZ_UNROLLED(r, rows) {
            const auto narrow = load_once(strip.narrow[r] + at);
            ANSATZ_UNROLLED(c, Columns) {
              sums[r][c] = hn::MulAdd(narrow, wide[c], sums[r][c]);
            }
          }
          from += across.stride * lanes<T>;
        }
      }
      ANSATZ_UNROLLED(r, rows) {
        ANSATZ_UNROLLED(c, Columns) {
          const std::size_t index = r * rows + column + c;
          put(cell(totals, index) + sums[r][c], totals, index);
        }
      }
    }
  }
}

// Adds one block's share to the totals of a few channels of either side. A strip stays in the
// first-level cache while every tap passes over it.
template <class T>
void correlate_block(const Sweep& sweep, Range narrow_channels, Range wide_channels,
                     const T* narrow, const T* wide, T* totals) {
  constexpr std::ptrdiff_t strip_places = 32;
  const std::ptrdiff_t width = std::min(sweep.columns.narrow, strip_places);
  const std::ptrdiff_t height = strip_places / width;
  Strip<T> strip{};
  for (std::size_t k = 0; k < gradient_channels; ++k) {
    const std::size_t row = std::min(narrow_channels.first + k, narrow_channels.end - 1);
    const std::size_t column = std::min(wide_channels.first + k, wide_channels.end - 1);
    strip.narrow[k] = narrow + row * sweep.narrow() * lanes<T>;
    strip.wide[k] = wide + column * sweep.wide() * lanes<T>;
  }
  const std::size_t columns = std::min(wide_channels.size(), gradient_channels);
  for (strip.top = 0; strip.top < sweep.rows.narrow; strip.top = strip.bottom) {
    strip.bottom = strip.top + height;
    for (strip.left = 0; strip.left < sweep.columns.narrow; strip.left = strip.right) {
      strip.right = strip.left + width;
      if (columns == 1) {
        correlate<T, 1>(sweep, strip, 0, totals);
        continue;
      }
      for (std::size_t column = 0; column < columns; column += panel_cells) {
        correlate<T, panel_cells>(sweep, strip, column, totals);
      }
    }
  }
}

// Dot products along places and blocks, whose lanes are summed once at the end. A block stays in
// the second-level cache while all squares of channels pass over it.
template <class T>
void window_gradient(const Filter& filter, std::size_t blocks, Range narrow_channels,
                     Range wide_channels, Cells<T> narrow, Cells<T> wide, bool adding,
                     double* gradient, T* scratch) {
  constexpr std::size_t side = gradient_channels;
  const Sweep& sweep = filter.sweep;
  const std::size_t square = sweep.taps() * side * side * lanes<T>;
  const std::size_t across = (wide_channels.size() + side - 1) / side;
  const std::size_t squares = (narrow_channels.size() + side - 1) / side * across;
  std::fill_n(scratch, squares * square, T{0});
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t index = 0; index < squares; ++index) {
      correlate_block(sweep, {narrow_channels.first + index / across * side, narrow_channels.end},
                      {wide_channels.first + index % across * side, wide_channels.end},
                      narrow.block(block), wide.block(block), scratch + index * square);
    }
  }
  for (std::size_t r = 0; r < narrow_channels.size(); ++r) {
    for (std::size_t c = 0; c < wide_channels.size(); ++c) {
      const std::size_t pair =
          (narrow_channels.first + r) * filter.wide_channels + wide_channels.first + c;
      double* target = gradient + pair * sweep.taps();
      const T* totals = scratch + (r / side * across + c / side) * square;
      for (std::size_t tap = 0; tap < sweep.taps(); ++tap) {
        const auto total = cell(totals, (tap * side + r % side) * side + c % side);
        target[tap] = (adding ? target[tap] : 0) + hn::GetLane(hn::SumOfLanes(Tag<T>(), total));
      }
    }
  }
}

template <class T>
FilterKernels<T> filter_list() {
  return {panel_cells, filter_product<T>, dense_gradient<T>, window_gradient<T>};
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
