// Quasi-Newton methods with a dense inverse Hessian that each step scales as well as updates
// (Urbán, Stefanou and Pons, 2025).
#pragma once

#include "optim/optimizer.h"

namespace ansatz::optim {

struct SelfScaled final : OptimizerKind {
  bool broyden = false;  // set by the type; false is BFGS

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] bool stochastic() const override { return false; }
  [[nodiscard]] double state_size(const Size& size) const override;
};

core::Type self_scaled_bfgs_type();
core::Type self_scaled_broyden_type();

}  // namespace ansatz::optim
