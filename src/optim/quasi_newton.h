// The loop that quasi-Newton methods share: a direction from an estimate of the inverse Hessian, a
// Wolfe search along it, and an update of the estimate.
#pragma once

#include "optim/line_search.h"
#include "optim/optimizer.h"

namespace ansatz::optim {

// One accepted step, s = length * direction, and the change y of the gradient over it.
struct Secant {
  std::span<const double> s;
  std::span<const double> y;
  std::span<const double> gradient;  // at the step's end
  double curvature = 0;              // y.s, which is positive
  double expected_curvature = 0;     // sᵀH⁻¹s, by the estimate that chose the step
};

class InverseHessian {
 public:
  virtual ~InverseHessian() = default;

  // Whether it has learnt nothing yet, and so is the identity.
  [[nodiscard]] virtual bool blank() const = 0;
  virtual void forget() = 0;
  // direction = -H gradient.
  virtual void descend(std::span<const double> gradient, std::span<double> direction,
                       int threads) = 0;
  virtual void learn(const Secant& secant, int threads) = 0;
  virtual void sync(core::Archive archive) = 0;
};

std::unique_ptr<Stepper> quasi_newton(std::unique_ptr<InverseHessian> estimate, std::size_t size);

}  // namespace ansatz::optim
