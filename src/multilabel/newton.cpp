// Newton's method with a line search. Under L2 its direction comes from conjugate gradients, and
// under L1 from coordinate descent on the same quadratic model (Yuan, Ho and Lin, 2012).
#include <cmath>

#include "multilabel/group.h"

namespace ansatz::multilabel {
namespace {

constexpr int most_inner_iterations = 100;
constexpr int most_halvings = 30;
// The direction is good enough when an inner iteration gains less than this share of their mean.
constexpr double inner_stall = 0.1;
// The preconditioner is the identity with this share of the Hessian's diagonal (Hsia and others).
constexpr float diagonal_share = 0.01F;
// A direction foresees only part of what is left, since rows cross the margin and the inner
// iterations end early.
constexpr double foreseen_share = 0.1;

constexpr PerLane ones = in_all_lanes(1);

class NewtonSolver {
 public:
  explicit NewtonSolver(Group& group)
      : group_(group),
        kernels_(group.kernels),
        matrix_(group.setup.matrix.view()),
        size_(group.columns) {}

  void run() {
    const Solver& solver = group_.setup.problem.solver;
    for (LaneSet busy = group_.open;;) {
      for_lanes(busy, [&](std::size_t lane) {
        const double loss = group_.losses[lane];
        const double norm = group_.gradient_norms[lane];
        // The penalty's curvature alone bounds what is left.
        if (norm * norm <= 2 * group_.l2 * solver.tolerance * loss) {
          group_.open &= ~lane_bit(lane);
        }
        if (!std::isfinite(loss + norm) || group_.reports[lane].iterations() >= solver.iterations) {
          busy &= ~lane_bit(lane);
        }
      });
      busy &= group_.open;
      if (busy == 0) {
        return;
      }
      direction_ = group_.by_column(group_.spare_columns[0]);
      diagonal_ = group_.by_column(group_.spare_columns[1]);
      kernels_.add_rows(matrix_, group_.curvatures.data(), true, diagonal_);
      group_.l1 > 0 ? descend_coordinates(busy) : conjugate_gradients(busy);
      busy = step(busy);
      group_.differentiate();
    }
  }

 private:
  void conjugate_gradients(LaneSet lanes) {
    float* const residual = group_.by_column(group_.spare_columns[2]);
    float* const search = group_.by_column(group_.spare_columns[3]);
    float* const scratch = group_.by_column(group_.spare_columns[4]);
    kernels_.combine(in_all_lanes(-1), group_.gradient.data(), {}, residual, size_, residual);
    PerLane previous{};
    PerLane gained{};
    for (int iteration = 1; lanes != 0 && iteration <= most_inner_iterations; ++iteration) {
      group_.poll();
      kernels_.divide(residual, 1, diagonal_share, diagonal_, size_, scratch);
      const PerLane current = kernels_.dots(residual, scratch, size_);
      PerLane kept{};
      for_lanes(lanes, [&](std::size_t lane) {
        kept[lane] = iteration > 1 ? current[lane] / previous[lane] : 0;
      });
      previous = current;
      kernels_.combine(ones, scratch, kept, search, size_, search);
      std::copy_n(search, size_ * kernels_.width, scratch);
      kernels_.add_curved(matrix_, group_.curvatures.data(), lanes, search, scratch);
      const PerLane curvature = kernels_.dots(search, scratch, size_);
      PerLane length{};
      PerLane back{};
      for_lanes(lanes, [&](std::size_t lane) {
        length[lane] = curvature[lane] > 0 ? current[lane] / curvature[lane] : 0;
        back[lane] = -length[lane];
        if (stalls(length[lane] * current[lane], gained[lane], iteration)) {
          lanes &= ~lane_bit(lane);
        }
      });
      kernels_.combine(ones, direction_, length, search, size_, direction_);
      kernels_.combine(ones, residual, back, scratch, size_, residual);
    }
  }

  void descend_coordinates(LaneSet lanes) {
    const Setup& setup = group_.setup;
    const kernels::CoordinateState state{group_.weights.data(),
                                         group_.gradient.data(),
                                         diagonal_,
                                         group_.curvatures.data(),
                                         static_cast<float>(group_.l1),
                                         static_cast<float>(group_.l2),
                                         direction_,
                                         group_.by_row(group_.spare_rows)};
    PerLane gained{};
    for (int iteration = 1; lanes != 0 && iteration <= most_inner_iterations; ++iteration) {
      group_.poll();
      const PerLane gain = kernels_.coordinate_sweep(
          setup.columns.view(), setup.orders[(iteration + steps_) % setup.orders.size()], lanes,
          state);
      for_lanes(lanes, [&](std::size_t lane) {
        if (stalls(gain[lane], gained[lane], iteration)) {
          lanes &= ~lane_bit(lane);
        }
      });
    }
  }

  static bool stalls(double gain, double& gained, int iteration) {
    gained += gain;
    return !(iteration * gain > inner_stall * gained);
  }

  // Halves each lane's step until its loss falls enough. Returns the lanes that moved.
  LaneSet step(LaneSet lanes) {
    float* const weights = group_.weights.data();
    float* const scores = group_.scores.data();
    float* const change = group_.by_row(group_.spare_rows);
    kernels_.scores(matrix_, direction_, change);
    const PerLane ww = kernels_.dots(weights, weights, size_);
    const PerLane wd = kernels_.dots(weights, direction_, size_);
    const PerLane dd = kernels_.dots(direction_, direction_, size_);
    const PerLane slope = kernels_.dots(group_.gradient.data(), direction_, size_);
    const PerLane l1_here = group_.penalties({}, {}, direction_);
    const PerLane l1_there = group_.penalties({}, ones, direction_);
    PerLane foreseen{};
    PerLane length{};
    for_lanes(lanes, [&](std::size_t lane) {
      foreseen[lane] = l1_here[lane] - l1_there[lane] - slope[lane];
      length[lane] = 1;
      ++group_.reports[lane].steps;
      if (foreseen[lane] / 2 <=
          foreseen_share * group_.setup.problem.solver.tolerance * group_.losses[lane]) {
        group_.open &= ~lane_bit(lane);
      }
    });
    LaneSet searching = lanes;
    for (int halving = 0; searching != 0 && halving < most_halvings; ++halving) {
      PerLane squares{};
      for_lanes(searching, [&](std::size_t lane) {
        squares[lane] = ww[lane] + length[lane] * (2 * wd[lane] + length[lane] * dd[lane]);
      });
      const PerLane penalty = group_.penalties(squares, length, direction_);
      const PerLane loss = kernels_.losses(group_.labels, scores, length, change, nullptr, nullptr);
      for_lanes(searching, [&](std::size_t lane) {
        if (loss[lane] + penalty[lane] <=
            group_.losses[lane] - 0.01 * length[lane] * foreseen[lane]) {
          searching &= ~lane_bit(lane);
        } else {
          length[lane] /= 2;
        }
      });
    }
    for_lanes(searching, [&](std::size_t lane) { length[lane] = 0; });
    kernels_.combine(ones, weights, length, direction_, size_, weights);
    kernels_.combine(ones, scores, length, change, group_.rows, scores);
    ++steps_;
    return lanes & ~searching;
  }

  Group& group_;
  const kernels::LaneKernels& kernels_;
  kernels::SparseView matrix_;
  std::size_t size_;
  float* direction_ = nullptr;
  float* diagonal_ = nullptr;
  std::size_t steps_ = 0;
};

}  // namespace

void solve_newton(Group& group) {
  NewtonSolver(group).run();
}

}  // namespace ansatz::multilabel
