// Optimisers that take one gradient a step, and treat each of its entries alone.
#pragma once

#include "optim/clipping.h"

namespace ansatz::optim {

struct Adam final : FirstOrder {
  double learning_rate = 1e-3;
  double beta1 = 0.9;
  double beta2 = 0.999;
  double epsilon = 1e-8;
  bool amsgrad = false;
  double weight_decay = 0;  // AdamW alone has the key

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override {
    return (amsgrad ? 4.0 : 3.0) * size.all;
  }
};

struct Sgd final : FirstOrder {
  double learning_rate = 1e-3;
  double momentum = 0.9;
  bool nesterov = false;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override { return 2.0 * size.all; }
};

struct Adagrad final : FirstOrder {
  double learning_rate = 1e-2;
  double initial_sum = 0;
  double epsilon = 1e-10;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override { return 2.0 * size.all; }
};

struct Rmsprop final : FirstOrder {
  double learning_rate = 1e-3;
  double rho = 0.9;
  double momentum = 0;
  double epsilon = 1e-8;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override {
    return (momentum > 0 ? 3.0 : 2.0) * size.all;
  }
};

struct Adadelta final : FirstOrder {
  double learning_rate = 1;
  double rho = 0.95;
  double epsilon = 1e-6;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override { return 3.0 * size.all; }
};

core::Type adam_type();
core::Type adamw_type();
core::Type sgd_type();
core::Type adagrad_type();
core::Type rmsprop_type();
core::Type adadelta_type();

}  // namespace ansatz::optim
