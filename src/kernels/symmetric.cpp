#include "kernels/symmetric.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/symmetric.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/unroll-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {

struct SweepOperands {
  double* lower;
  double scale;
  const double* left[2];
  const double* right[2];
  const double* factors[2];
  double* sums[2];
};

// The entries of a row from `column` up to the diagonal. One below the diagonal counts twice: in
// its row's sum, and in its column's.
HWY_INLINE void finish_row(const SweepOperands& on, std::size_t row, std::size_t column,
                           std::array<double, 2> along) {
  double* const entries = on.lower + triangle_size(row);
  for (; column <= row; ++column) {
    const double entry = on.scale * entries[column] + on.left[0][row] * on.right[0][column] +
                         on.left[1][row] * on.right[1][column];
    entries[column] = entry;
    ANSATZ_UNROLLED(k, 2) {
      along[k] += entry * on.factors[k][column];
      on.sums[k][column] += column < row ? entry * on.factors[k][row] : along[k];
    }
  }
}

// Several rows at once share the loads and stores of the six vectors.
template <std::size_t rows>
HWY_INLINE void sweep_strip(const SweepOperands& on, std::size_t first) {
  const Tag<double> tag;
  const auto scale = hn::Set(tag, on.scale);
  Vector<double> left[rows][2];
  Vector<double> own[rows][2];
  Vector<double> along[rows][2];
  ANSATZ_UNROLLED(r, rows) {
    ANSATZ_UNROLLED(k, 2) {
      left[r][k] = hn::Set(tag, on.left[k][first + r]);
      own[r][k] = hn::Set(tag, on.factors[k][first + r]);
      along[r][k] = hn::Zero(tag);
    }
  }
  std::size_t column = 0;
  for (; column + lanes<double> <= first; column += lanes<double>) {
    Vector<double> right[2];
    Vector<double> factor[2];
    Vector<double> down[2];
    ANSATZ_UNROLLED(k, 2) {
      right[k] = hn::LoadU(tag, on.right[k] + column);
      factor[k] = hn::LoadU(tag, on.factors[k] + column);
      down[k] = hn::LoadU(tag, on.sums[k] + column);
    }
    ANSATZ_UNROLLED(r, rows) {
      double* const place = on.lower + triangle_size(first + r) + column;
      const auto entry = hn::MulAdd(
          left[r][1], right[1], hn::MulAdd(left[r][0], right[0], scale * hn::LoadU(tag, place)));
      hn::StoreU(entry, tag, place);
      ANSATZ_UNROLLED(k, 2) {
        along[r][k] = hn::MulAdd(entry, factor[k], along[r][k]);
        down[k] = hn::MulAdd(entry, own[r][k], down[k]);
      }
    }
    ANSATZ_UNROLLED(k, 2) {
      hn::StoreU(down[k], tag, on.sums[k] + column);
    }
  }
  ANSATZ_UNROLLED(r, rows) {
    finish_row(on, first + r, column,
               {hn::GetLane(hn::SumOfLanes(tag, along[r][0])),
                hn::GetLane(hn::SumOfLanes(tag, along[r][1]))});
  }
}

void sweep_band(double* lower, const RankTwoUpdate& update,
                const std::array<std::span<const double>, 2>& factors, VectorPair& sums,
                std::size_t first, std::size_t end) {
  constexpr std::size_t strip = many_registers ? 4 : 2;
  const SweepOperands on{lower,
                         update.scale,
                         {update.left[0].data(), update.left[1].data()},
                         {update.right[0].data(), update.right[1].data()},
                         {factors[0].data(), factors[1].data()},
                         {sums[0].data(), sums[1].data()}};
  for (; first + strip <= end; first += strip) {
    sweep_strip<strip>(on, first);
  }
  for (; first < end; ++first) {
    sweep_strip<1>(on, first);
  }
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "kernels/vector.h"

namespace ansatz::kernels {

HWY_EXPORT(sweep_band);

RankTwoUpdate::RankTwoUpdate(std::size_t size)
    : left{std::vector<double>(size), std::vector<double>(size)}, right(left) {}

SymmetricSweep::SymmetricSweep(std::size_t size)
    : bands_(std::clamp<std::size_t>(size / 256 * 2, 1, 32)) {
  for (std::size_t index = 0; index < bands_.size(); ++index) {
    Band& band = bands_[index];
    const double share = static_cast<double>(index + 1) / static_cast<double>(bands_.size());
    band.first = index == 0 ? 0 : bands_[index - 1].end;
    band.end = std::llround(std::sqrt(share) * static_cast<double>(size));
    band.sums.fill(std::vector<double>(band.end));
  }
}

void SymmetricSweep::run(std::span<double> lower, const RankTwoUpdate& update,
                         const std::array<std::span<const double>, 2>& factors,
                         VectorPair& products, int threads) {
  core::parallel_for(bands_.size(), threads, [&](std::size_t index, int) {
    Band& band = bands_[index];
    for (std::vector<double>& sum : band.sums) {
      std::ranges::fill(sum, 0.0);
    }
    HWY_DYNAMIC_DISPATCH(sweep_band)
    (lower.data(), update, factors, band.sums, band.first, band.end);
  });
  for (std::size_t k = 0; k < 2; ++k) {
    products[k].assign(bands_.back().end, 0);
    for (const Band& band : bands_) {
      add_scaled(std::span(products[k]).first(band.end), 1, band.sums[k]);
    }
  }
}

}  // namespace ansatz::kernels
#endif
