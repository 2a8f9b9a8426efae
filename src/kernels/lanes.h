// Kernels for linear classifiers in which every SIMD lane holds a label of its own, so that one
// pass over a sparse matrix serves them all. Values are laid out [entry][lane]: a feature's weights
// or a row's scores are one aligned vector, and nothing is gathered. No lane affects another.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace ansatz::kernels {

constexpr std::size_t most_label_lanes = 16;
constexpr std::size_t lane_alignment = 64;

using PerLane = std::array<double, most_label_lanes>;
using LaneSet = std::uint16_t;  // a bit for each lane

// Compressed rows.
struct SparseView {
  std::size_t rows = 0;
  const std::size_t* starts = nullptr;
  const std::uint32_t* indices = nullptr;
  const float* values = nullptr;
};

// Of the margin m, with v = max(0, 1 - m): v²; log(1 + exp(-m)); v²/2 up to 1, and then v - 1/2.
enum class MarginLoss { squared_hinge, logistic, huber_hinge };

struct LaneLabels {
  MarginLoss loss = MarginLoss::squared_hinge;
  std::span<const LaneSet> positives;  // by row
  PerLane positive_cost{};
  PerLane negative_cost{};
};

// Coordinate ascent on the dual of a hinge loss with the penalty |w|²/2, one multiplier a row.
//
// A bias, which is then the last value of every row, couples all rows and doubles the sweeps. So
// each step moves it only by `bias_share` of its due, and it trails `bias_due` by `bias_pull` a
// row.
struct DualState {
  float* weights = nullptr;
  float* multipliers = nullptr;
  LaneSet* awake = nullptr;              // by row: the lanes that visit it
  const float* squared_norms = nullptr;  // by row, without the bias
  float* bias = nullptr;                 // its entry of the weights, or null
  PerLane bias_due{};
  float bias_share = 1;
  float bias_pull = 0;
  PerLane slack{};  // a row that is this far beyond the margin falls asleep
};

struct DualProgress {
  PerLane gap{};    // the rows' shares of the duality gap, each as it was when visited
  PerLane value{};  // the rows' terms of the dual objective
  PerLane moved{};  // how many multipliers changed
};

// Coordinate descent on g·d + d·(XᵀCX + l2)d/2 + l1 |weights + d|₁. Weights that are 0, and whose
// gradient would leave them so, are passed over.
struct CoordinateState {
  const float* weights = nullptr;
  const float* gradient = nullptr;
  const float* diagonal = nullptr;  // of XᵀCX
  const float* curvatures = nullptr;
  float l1 = 0;
  float l2 = 0;
  float* direction = nullptr;
  float* curved = nullptr;  // CXd
};

struct LaneKernels {
  std::size_t width;  // the lanes of a vector

  // scores = X weights.
  void (*scores)(const SparseView& matrix, const float* weights, float* scores);
  // sums += Xᵀ factors, or the same with the squares of X's values. Rows of zeros cost nothing.
  void (*add_rows)(const SparseView& matrix, const float* factors, bool squared, float* sums);
  // sums += Xᵀ diag(curvatures) X direction, in at least the given lanes.
  void (*add_curved)(const SparseView& matrix, const float* curvatures, LaneSet lanes,
                     const float* direction, float* sums);

  PerLane (*dots)(const float* a, const float* b, std::size_t size);
  // out = p a + q b. It may be one of them.
  void (*combine)(const PerLane& p, const float* a, const PerLane& q, const float* b,
                  std::size_t size, float* out);
  // out = a / (offset + factor b).
  void (*divide)(const float* a, float offset, float factor, const float* b, std::size_t size,
                 float* out);
  // |weights + step direction|₁.
  PerLane (*magnitudes)(const float* weights, const PerLane& step, const float* direction,
                        std::size_t size);
  // The squared length of the shortest subgradient, when l1 |weights|₁ joins a smooth function.
  PerLane (*subgradients)(const float* weights, const float* gradient, float l1, std::size_t size);
  // out = weights, but 0 where their magnitude is not above the threshold.
  void (*cull)(const float* weights, const PerLane& thresholds, std::size_t size, float* out);

  // The weighted sum of the rows' losses at scores + step change and, unless they are null, each
  // loss's derivatives by its score. Where Huber's hinge is straight, its curvature is that of the
  // parabola which touches it from above.
  PerLane (*losses)(const LaneLabels& labels, const float* scores, const PerLane& step,
                    const float* change, float* slopes, float* curvatures);

  DualProgress (*dual_sweep)(const SparseView& matrix, const LaneLabels& labels,
                             std::span<const std::uint32_t> order, LaneSet lanes, DualState& state);
  // `columns` is Xᵀ. Returns about twice the decrease.
  PerLane (*coordinate_sweep)(const SparseView& columns, std::span<const std::uint32_t> order,
                              LaneSet lanes, const CoordinateState& state);
};

const LaneKernels& current_lane_kernels();

}  // namespace ansatz::kernels
