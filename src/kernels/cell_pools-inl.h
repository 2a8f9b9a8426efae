// Pooling and upsampling on cells.
#if defined(ANSATZ_KERNELS_CELL_POOLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_CELL_POOLS_INL_H
#undef ANSATZ_KERNELS_CELL_POOLS_INL_H
#else
#define ANSATZ_KERNELS_CELL_POOLS_INL_H
#endif

#include "kernels/cell-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

template <class T>
struct Pools {
  using V = Vector<T>;

  // Calls visit(narrow place, the wide place of its window's corner).
  template <class Visit>
  static HWY_INLINE void each_window(const Sweep& sweep, const Visit& visit) {
    const auto [down, across] = sweep;
    for (std::ptrdiff_t y = 0; y < down.narrow; ++y) {
      for (std::ptrdiff_t x = 0; x < across.narrow; ++x) {
        visit(y * across.narrow + x, y * down.stride * across.wide + x * across.stride);
      }
    }
  }

  // Calls visit(wide place). The usual window of 2 x 2 is too short for loops.
  template <class Visit>
  static HWY_INLINE void each_tap(const Sweep& sweep, std::size_t corner, const Visit& visit) {
    const std::size_t width = sweep.columns.wide;
    if (sweep.rows.size == 2 && sweep.columns.size == 2) {
      ANSATZ_UNROLLED(tap, 4) {
        visit(corner + tap / 2 * width + tap % 2);
      }
      return;
    }
    for (std::ptrdiff_t i = 0; i < sweep.rows.size; ++i) {
      for (std::ptrdiff_t j = 0; j < sweep.columns.size; ++j) {
        visit(corner + i * width + j);
      }
    }
  }

  // Unless each wide place is in exactly one window, clears the places for sums and says so.
  static bool start_sums(const Sweep& sweep, T* wide) {
    bool tiled = true;
    for (const Axis& axis : {sweep.rows, sweep.columns}) {
      tiled = tiled && axis.size == axis.stride && axis.narrow * axis.size == axis.wide;
    }
    if (!tiled) {
      std::fill_n(wide, sweep.wide() * lanes<T>, T{0});
    }
    return !tiled;
  }

  // A copy of the sweep cannot be changed by a store, so it stays in registers.
  static void max(const Sweep& given, const T* wide, T* narrow) {
    const Sweep sweep = given;
    each_window(sweep, [&](std::size_t place, std::size_t corner) HWY_ATTR {
      V best = cell(wide, corner);
      each_tap(sweep, corner,
               [&](std::size_t at) HWY_ATTR { best = larger(best, cell(wide, at)); });
      put(best, narrow, place);
    });
  }

  static void max_adjoint(const Sweep& given, const T* x, const T* y, const T* dy, T* dx) {
    const Sweep sweep = given;
    const bool summing = start_sums(sweep, dx);
    each_window(sweep, [&](std::size_t place, std::size_t corner) HWY_ATTR {
      const V best = streamed(y, place);
      V unclaimed = streamed(dy, place);
      each_tap(sweep, corner, [&](std::size_t at) HWY_ATTR {
        const auto wins = hn::Or(cell(x, at) == best, hn::IsNaN(cell(x, at)));
        const V share = hn::IfThenElseZero(wins, unclaimed);
        unclaimed = hn::IfThenZeroElse(wins, unclaimed);
        fetch_ahead(dx + at * lanes<T>);
        put(summing ? cell(dx, at) + share : share, dx, at);
      });
    });
  }

  static void gather(const Sweep& given, T factor, const T* wide, T* narrow) {
    const Sweep sweep = given;
    each_window(sweep, [&](std::size_t place, std::size_t corner) HWY_ATTR {
      V sum = hn::Zero(Tag<T>());
      for (std::ptrdiff_t i = 0; i < sweep.rows.size; ++i) {
        const T* row = wide + (corner + i * sweep.columns.wide) * lanes<T>;
        sum +=
            sum_cells<T>(sweep.columns.size, [&](std::size_t j) HWY_ATTR { return cell(row, j); });
      }
      put(sum * splat(factor), narrow, place);
    });
  }

  static void spread(const Sweep& given, T factor, const T* narrow, T* wide) {
    const Sweep sweep = given;
    const bool summing = start_sums(sweep, wide);
    each_window(sweep, [&](std::size_t place, std::size_t corner) HWY_ATTR {
      const V share = cell(narrow, place) * splat(factor);
      each_tap(sweep, corner, [&](std::size_t at) HWY_ATTR {
        put(summing ? cell(wide, at) + share : share, wide, at);
      });
    });
  }

  static PoolKernels<T> list() { return {max, max_adjoint, gather, spread}; }
};

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
