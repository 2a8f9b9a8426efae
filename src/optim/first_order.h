// Optimisers that take one gradient a step: Adam, AdamW, and SGD with momentum.
#pragma once

#include "optim/optimizer.h"

namespace ansatz::optim {

struct Adam final : OptimizerKind {
  double learning_rate = 1e-3;
  double beta1 = 0.9;
  double beta2 = 0.999;
  double epsilon = 1e-8;
  double weight_decay = 0;  // AdamW alone has the key

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] bool stochastic() const override { return true; }
  [[nodiscard]] double state_size(const Size& size) const override { return 3.0 * size.all; }
};

struct Sgd final : OptimizerKind {
  double learning_rate = 1e-3;
  double momentum = 0.9;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] bool stochastic() const override { return true; }
  [[nodiscard]] double state_size(const Size& size) const override { return 2.0 * size.all; }
};

core::Type adam_type();
core::Type adamw_type();
core::Type sgd_type();

}  // namespace ansatz::optim
