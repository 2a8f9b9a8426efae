// Limited-memory BFGS with a strong Wolfe search.
#pragma once

#include "optim/optimizer.h"

namespace ansatz::optim {

struct Lbfgs final : OptimizerKind {
  std::int64_t history = 100;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] bool stochastic() const override { return false; }
  [[nodiscard]] double state_size(const Size& size) const override {
    return (2.0 * history + 6) * size.all;
  }
};

core::Type lbfgs_type();

}  // namespace ansatz::optim
