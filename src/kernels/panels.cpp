#include "kernels/panels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/panels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

constexpr std::size_t panel_lanes = lanes<double>;
constexpr std::size_t block_panels = 3;

// All rows advance together, so that their reads from memory overlap.
void pack_panel(const double* from, std::size_t rows, std::size_t row_step, std::size_t column_step,
                std::size_t depth, double* panel) {
  const Tag<double> tag;
  const bool whole = rows == panel_lanes;
  for (std::size_t k = 0; k < depth; ++k, from += column_step, panel += panel_lanes) {
    if (whole && row_step == 1) {
      hn::Store(hn::LoadU(tag, from), tag, panel);
      continue;
    }
    ANSATZ_UNROLLED(row, panel_lanes) {
      if (k % 8 == 0) {
        hwy::Prefetch(from + (row + panel_lanes) * row_step);
      }
      panel[row] = row < rows ? from[row * row_step] : 0;
    }
  }
}

void multiply_panels(const double* left, const double* right, std::size_t rows, std::size_t depth,
                     double factor, double* target, std::size_t stride) {
  const Tag<double> tag;
  const std::size_t panel = depth * panel_lanes;
  for (std::size_t row = 0; row < rows; row += block_panels * panel_lanes) {
    Vector<double> sums[panel_lanes][block_panels];
    ANSATZ_UNROLLED(c, panel_lanes) {
      ANSATZ_UNROLLED(v, block_panels) {
        sums[c][v] = hn::Zero(tag);
        hwy::Prefetch(target + c * stride + row + v * panel_lanes);
      }
    }
#pragma GCC unroll 4
    for (std::size_t at = 0; at < panel; at += panel_lanes) {
      Vector<double> column[block_panels];
      ANSATZ_UNROLLED(v, block_panels) {
        column[v] = load_once(left + v * panel + at);
        if constexpr (many_registers) {
          hwy::Prefetch(left + v * panel + at + 8 * panel_lanes);
        }
      }
      // The next call's panel follows this one, and lies in the last cache.
      if constexpr (many_registers) {
        __builtin_prefetch(right + panel + at, 0, 2);
      }
      ANSATZ_UNROLLED(c, panel_lanes) {
        const auto entry = hn::Set(tag, right[at + c]);
        ANSATZ_UNROLLED(v, block_panels) {
          sums[c][v] = hn::MulAdd(entry, column[v], sums[c][v]);
        }
      }
    }
    const auto scale = hn::Set(tag, factor);
    ANSATZ_UNROLLED(c, panel_lanes) {
      ANSATZ_UNROLLED(v, block_panels) {
        double* place = target + c * stride + row + v * panel_lanes;
        hn::Store(hn::MulAdd(scale, sums[c][v], hn::Load(tag, place)), tag, place);
      }
    }
    left += block_panels * panel;
  }
}

void divide_by_triangle(const double* triangle, std::size_t width, double* block,
                        std::size_t stride) {
  constexpr std::size_t vectors = panel_padding / panel_lanes;
  const Tag<double> tag;
  for (std::size_t column = 0; column < width; ++column) {
    Vector<double> rest[vectors];
    ANSATZ_UNROLLED(v, vectors) {
      rest[v] = hn::Load(tag, block + column * stride + v * panel_lanes);
    }
    for (std::size_t k = 0; k < column; ++k) {
      const auto entry = hn::Set(tag, triangle[k * stride + column]);
      ANSATZ_UNROLLED(v, vectors) {
        rest[v] =
            hn::NegMulAdd(entry, hn::Load(tag, block + k * stride + v * panel_lanes), rest[v]);
      }
    }
    const auto inverse = hn::Set(tag, 1 / triangle[column * stride + column]);
    ANSATZ_UNROLLED(v, vectors) {
      hn::Store(rest[v] * inverse, tag, block + column * stride + v * panel_lanes);
    }
  }
}

void list_panels(PanelKernels* kernels) {
  *kernels = {panel_lanes, pack_panel, multiply_panels, divide_by_triangle};
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ansatz::kernels {

HWY_EXPORT(list_panels);

PanelKernels panel_kernels() {
  PanelKernels kernels;
  HWY_DYNAMIC_DISPATCH(list_panels)(&kernels);
  return kernels;
}

}  // namespace ansatz::kernels
#endif
