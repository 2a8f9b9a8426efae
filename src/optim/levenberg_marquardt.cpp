#include "optim/levenberg_marquardt.h"

#include <algorithm>
#include <cmath>

#include "core/descriptor.h"
#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

using Vector = std::vector<double>;

// Damping is relative to the trace of JᵀJ, so the objective's scale does not matter. Below the
// least it is lost in rounding; above the most a step is.
constexpr double least_damping = 1e-20;
constexpr double most_damping = 1e12;

double sum_of_squares(const Vector& values, const kernels::Crew& crew) {
  double sum = kernels::dot(values, values);
  crew.sum({&sum, 1});
  return sum;
}

// The steps s that minimise |r + Js|² + shift |s|², solved among the columns or the rows of J,
// whichever are fewer.
class DampedSystem {
 public:
  kernels::Matrix jacobian;

  // False if the Jacobian is not finite.
  bool form(const kernels::Crew& crew) {
    crew_ = crew;
    using Of = kernels::GramSolver::Of;
    gradient_.clear();
    solver_.form(jacobian, by_rows() ? Of::rows : Of::columns, crew_);
    trace_ = solver_.trace();
    return std::isfinite(trace_);
  }

  [[nodiscard]] bool flat() const { return trace_ == 0; }

  bool damp(double damping) {
    shift_ = damping * trace_;
    return solver_.factor(shift_, crew_);
  }

  // `values` are the residuals at the end of `step`. Replaces it by the solution for the linear
  // model that passes through them. From the Gauss-Newton step v that
  // is v + a/2, where a is the geodesic acceleration (Transtrum and Sethna) with the second
  // derivative taken over the whole step; each further call gains another order.
  void improve(const Vector& values, Vector& step) {
    if (by_rows()) {
      work_.resize(values.size());
      kernels::multiply(jacobian, step, work_, crew_);
      kernels::add_scaled(work_, -1, values);
      solver_.solve(work_);
      kernels::multiply_transposed(jacobian, work_, step, crew_);
    } else {
      work_.resize(step.size());
      kernels::multiply_transposed(jacobian, values, work_, crew_);
      kernels::add_scaled(work_, shift_, step);
      solver_.solve(work_);
      kernels::add_scaled(step, -1, work_);
    }
  }

  // The Gauss-Newton step from the residuals that the Jacobian was taken at. Returns by how much
  // the linear model says it lowers the loss.
  double first_step(const Vector& values, Vector& step) {
    step.assign(jacobian.columns(), 0);
    if (gradient_.empty()) {
      gradient_.resize(step.size());
      kernels::multiply_transposed(jacobian, values, gradient_, crew_);
    }
    if (by_rows()) {
      work_ = values;
      solver_.solve(work_);
      Vector back(step.size());
      kernels::multiply_transposed(jacobian, work_, back, crew_);
      kernels::add_scaled(step, -1, back);
    } else {
      kernels::add_scaled(step, -1, gradient_);
      solver_.solve(step);
    }
    return shift_ * kernels::dot(step, step) - kernels::dot(step, gradient_);
  }

 private:
  [[nodiscard]] bool by_rows() const {
    return !crew_.team->together() && jacobian.rows() < jacobian.columns();
  }

  kernels::Crew crew_;
  kernels::GramSolver solver_;
  double trace_ = 0;
  double shift_ = 0;
  Vector gradient_;  // Jᵀr, once it is asked for
  Vector work_;
};

class MarquardtStepper final : public Stepper {
 public:
  explicit MarquardtStepper(const LevenbergMarquardt& options)
      : corrections_(options.corrections), damping_(options.damping) {}

  StepResult step(Objective& any, std::span<double> point, double /*rate*/) override {
    auto& objective = dynamic_cast<LeastSquares&>(any);
    objective.jacobian(point, values_, system_.jacobian);
    const double loss = sum_of_squares(values_, objective.crew());
    if (!std::isfinite(loss) || !system_.form(objective.crew())) {
      return {.loss = loss, .finite = false};
    }
    if (loss == 0 || system_.flat()) {
      return {.loss = loss, .ended = core::tr("the gradient is zero")};
    }
    // After the objective has changed, a loss that leaps up needs short steps again.
    const double leap = std::max(1.0, loss / last_loss_);
    double growth = 3;
    for (double damping = std::max(damping_, std::min(leap * damping_, 1e-3));
         damping < most_damping; damping *= growth, growth *= 1.5) {
      if (!system_.damp(damping)) {
        continue;
      }
      const double promised = system_.first_step(values_, step_);
      const double reached = follow_curve(objective, point);
      if (reached < loss) {
        const double gain = (loss - reached) / promised;
        const double change = gain > 0.6 ? 1.0 / 3 : gain > 0.25 ? 1 : 2;
        damping_ = std::max(least_damping, damping * change);
        last_loss_ = reached;
        std::ranges::copy(best_point_, point.begin());
        return {.loss = reached};
      }
    }
    objective.residuals(point, values_);
    return {.loss = loss, .ended = core::tr("no step lowers the loss at this precision")};
  }

  void sync(core::Archive archive) override {
    archive.sync("damping", damping_);
    archive.sync("last_loss", last_loss_);
  }

 private:
  // Corrects the step for as long as that pays. Returns the lowest loss, which is at best_point_,
  // where the objective was evaluated last.
  double follow_curve(LeastSquares& objective, std::span<const double> from) {
    const std::span moving = objective.moving();
    double lowest = HUGE_VAL;
    for (std::int64_t round = 0;; ++round) {
      trial_point_.assign(from.begin(), from.end());
      for (std::size_t column = 0; column < moving.size(); ++column) {
        trial_point_[moving[column]] += step_[column];
      }
      objective.residuals(trial_point_, trial_values_);
      const double loss = sum_of_squares(trial_values_, objective.crew());
      if (!(loss < lowest)) {
        if (round > 0) {
          objective.residuals(best_point_, trial_values_);
        }
        return lowest;
      }
      std::swap(best_point_, trial_point_);
      if (round == corrections_ || loss > 0.95 * lowest) {
        return loss;
      }
      lowest = loss;
      system_.improve(trial_values_, step_);
    }
  }

  std::int64_t corrections_;
  double damping_;
  double last_loss_ = HUGE_VAL;
  DampedSystem system_;
  Vector values_;
  Vector step_;
  Vector trial_point_;
  Vector trial_values_;
  Vector best_point_;
};

}  // namespace

std::unique_ptr<Stepper> LevenbergMarquardt::start(const Size& /*size*/) const {
  return std::make_unique<MarquardtStepper>(*this);
}

// The Jacobian, its Gram matrix and that one's factor.
double LevenbergMarquardt::state_size(const Size& size) const {
  const double smaller = std::min(size.all, size.rows);
  return static_cast<double>(size.all) * size.rows + 2 * smaller * smaller;
}

core::Type levenberg_marquardt_type() {
  return core::Describe<LevenbergMarquardt>()
      .add("damping", &LevenbergMarquardt::damping, core::tr("First damping"),
           core::tr("What the first step adds to the diagonal of JᵀJ, as a share of its trace. It "
                    "falls while steps succeed; near 0 they are Gauss-Newton steps. Lower it after "
                    "a stage that came close to the solution."))
      .range(least_damping, 1e6)
      .add("corrections", &LevenbergMarquardt::corrections, core::tr("Corrections"),
           core::tr("How often a step may be bent to follow the loss's valley. The first is "
                    "geodesic acceleration. Each costs far less than a step. Raise it if the loss "
                    "creeps; 0 gives the plain method."))
      .range(0, 100)
      .type("levenberg_marquardt", core::tr("Levenberg-Marquardt"),
            core::tr("Damped Gauss-Newton steps on all points at once. The most accurate for up to "
                     "a few thousand parameters. Use it in float64."));
}

}  // namespace ansatz::optim
