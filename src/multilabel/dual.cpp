// Dual coordinate descent (Hsieh and others, 2008). Sweeps go on until their own estimate of the
// duality gap is small. One exact pass then confirms it, which bounds the distance to the minimum.
#include <cmath>

#include "multilabel/group.h"

namespace ansatz::multilabel {
namespace {

// When the method is automatic, Newton's takes over after this many.
constexpr std::uint32_t patient_sweeps = 400;

// Of a row's curvature without it, the part that the bias adds at once.
constexpr double bias_curvature = 0.07;
// The part of its lag that the bias makes up in a sweep.
constexpr double bias_catch_up = 0.4;
// A row sleeps if it is beyond the margin by this many times the typical violation.
constexpr double sleeping_distance = 2;
// A sweep's estimate is from before its steps, so the gap is by then lower by about this factor.
constexpr double estimate_lag = 1.5;

class DualSolver {
 public:
  explicit DualSolver(Group& group)
      : group_(group),
        setup_(group.setup),
        awake_(group.rows, group.open),
        state_{.weights = group.weights.data(),
               .multipliers = group.by_row(group.spare_rows),
               .awake = awake_.data(),
               .squared_norms = setup_.squared_norms.data(),
               .slack = in_all_lanes(HUGE_VAL)} {
    const Solver& solver = setup_.problem.solver;
    most_sweeps_ = solver.method == Method::dual
                       ? solver.iterations
                       : std::min<std::int64_t>(solver.iterations, patient_sweeps);
    if (setup_.problem.bias) {
      state_.bias = state_.weights + (group.columns - 1) * group.kernels.width;
      // Most rows are negative, and their margin is at -1.
      std::fill_n(state_.bias, group.kernels.width, -1);
      const double curvature = setup_.mean_squared_norm + 0.5 / setup_.problem.classifier.cost;
      state_.bias_share = std::min(bias_curvature * curvature, 1.0);
      state_.bias_pull = bias_catch_up / group.rows;
    }
  }

  void run() {
    double wanted = estimate_lag * setup_.problem.solver.tolerance;
    for (LaneSet busy = group_.open; busy != 0; wanted /= 2) {
      std::size_t turn = 0;
      for (LaneSet sweeping = busy; sweeping != 0; ++turn) {
        sweeping = sweep(sweeping, turn + round_, wanted);
      }
      busy = confirm(busy);
      ++round_;
    }
  }

 private:
  // Returns the lanes that need another.
  LaneSet sweep(LaneSet lanes, std::size_t turn, double wanted) {
    group_.poll();
    const kernels::DualProgress progress =
        group_.kernels.dual_sweep(setup_.matrix.view(), group_.labels,
                                  setup_.orders[turn % setup_.orders.size()], lanes, state_);
    const PerLane squares = group_.kernels.dots(state_.weights, state_.weights, group_.columns);
    for_lanes(lanes, [&](std::size_t lane) {
      const double bias = state_.bias != nullptr ? state_.bias[lane] : 0;
      const double due = state_.bias_due[lane];
      lower_bounds_[lane] = progress.value[lane] - (squares[lane] - bias * bias + due * due) / 2;
      const double gap = std::max(progress.gap[lane], 0.0);
      state_.slack[lane] =
          sleeping_distance *
          std::sqrt(gap / (group_.labels.negative_cost[lane] * (progress.moved[lane] + 1)));
      const bool unsettled = gap + (bias - due) * (bias - due) / 2 > wanted * lower_bounds_[lane];
      if (++group_.reports[lane].sweeps >= most_sweeps_ || !unsettled) {
        lanes &= ~lane_bit(lane);
      }
    });
    return lanes;
  }

  // Returns the lanes that go on, with their rows inside the margin awake again.
  LaneSet confirm(LaneSet lanes) {
    group_.score();
    group_.differentiate();
    for_lanes(lanes, [&](std::size_t lane) {
      const double loss = group_.losses[lane];
      if (loss - lower_bounds_[lane] <= setup_.problem.solver.tolerance * loss) {
        group_.open &= ~lane_bit(lane);
      } else if (std::isfinite(loss) && group_.reports[lane].sweeps < most_sweeps_) {
        wake(lane);
        return;
      }
      lanes &= ~lane_bit(lane);
    });
    return lanes;
  }

  void wake(std::size_t lane) {
    for (std::size_t row = 0; row < group_.rows; ++row) {
      awake_[row] |= group_.slopes[row * group_.kernels.width + lane] != 0 ? lane_bit(lane) : 0;
    }
  }

  Group& group_;
  const Setup& setup_;
  std::vector<LaneSet> awake_;
  kernels::DualState state_;
  PerLane lower_bounds_{};  // the dual objective
  std::int64_t most_sweeps_ = 0;
  std::size_t round_ = 0;
};

}  // namespace

void solve_dual(Group& group) {
  DualSolver(group).run();
}

}  // namespace ansatz::multilabel
