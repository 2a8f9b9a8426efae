#include "optim/quasi_newton.h"

#include <algorithm>
#include <cmath>

#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

class QuasiNewtonStepper final : public Stepper {
 public:
  QuasiNewtonStepper(std::unique_ptr<InverseHessian> estimate, std::size_t size)
      : estimate_(std::move(estimate)),
        here_{std::vector<double>(size), std::vector<double>(size)},
        next_(here_),
        direction_(size),
        change_(size) {}

  StepResult step(Objective& objective, std::span<double> point, double /*rate*/) override {
    std::ranges::copy(point, here_.point.begin());
    if (!evaluated_) {
      here_.loss = objective.gradient(point, here_.gradient);
      if (!std::isfinite(here_.loss) || !kernels::all_finite(here_.gradient)) {
        return {.loss = here_.loss, .finite = false};
      }
      evaluated_ = true;
    }
    const double steepness = std::sqrt(kernels::dot(here_.gradient, here_.gradient));
    if (steepness == 0) {
      return ended(objective, core::tr("the gradient is zero"));
    }
    const int threads = objective.crew().threads;
    std::optional<double> length;
    if (!estimate_->blank()) {
      estimate_->descend(here_.gradient, direction_, threads);
      length = wolfe_search(objective, here_, direction_, 1, next_);
    }
    if (!length) {
      std::ranges::transform(here_.gradient, direction_.begin(), std::negate());
      length = wolfe_search(objective, here_, direction_, 1 / steepness, next_);
      if (!length) {
        return ended(objective, core::tr("no step lowers the loss at this precision"));
      }
      estimate_->forget();
    }
    accept(*length, threads);
    std::ranges::copy(here_.point, point.begin());
    return {.loss = here_.loss};
  }

  void objective_changed() override { evaluated_ = false; }

  // The value and gradient are not stored: evaluating them again gives the same bits.
  void sync(core::Archive archive) override { estimate_->sync(archive); }

 private:
  StepResult ended(Objective& objective, const core::Text& reason) {
    return {.loss = objective.gradient(here_.point, here_.gradient), .ended = reason};
  }

  void accept(double length, int threads) {
    for (std::size_t i = 0; i < change_.size(); ++i) {
      direction_[i] = next_.point[i] - here_.point[i];
      change_[i] = next_.gradient[i] - here_.gradient[i];
    }
    const double curvature = kernels::dot(direction_, change_);
    if (curvature > 0 && std::isnormal(curvature)) {
      const double expected = -length * kernels::dot(direction_, here_.gradient);
      estimate_->learn({direction_, change_, next_.gradient, curvature, expected}, threads);
    }
    std::swap(here_, next_);
  }

  std::unique_ptr<InverseHessian> estimate_;
  Probe here_;
  Probe next_;
  bool evaluated_ = false;
  std::vector<double> direction_;
  std::vector<double> change_;
};

}  // namespace

std::unique_ptr<Stepper> quasi_newton(std::unique_ptr<InverseHessian> estimate, std::size_t size) {
  return std::make_unique<QuasiNewtonStepper>(std::move(estimate), size);
}

}  // namespace ansatz::optim
