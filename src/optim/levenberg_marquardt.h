// Gauss-Newton steps with Levenberg's damping and geodesic acceleration.
#pragma once

#include "optim/optimizer.h"

namespace ansatz::optim {

struct LevenbergMarquardt final : OptimizerKind {
  double damping = 1e-3;
  std::int64_t corrections = 4;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] bool stochastic() const override { return false; }
  [[nodiscard]] double state_size(const Size& size) const override;
};

core::Type levenberg_marquardt_type();

}  // namespace ansatz::optim
