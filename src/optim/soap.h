// SOAP (Vyas et al., 2024): Adam in the eigenbasis of Shampoo's preconditioner, for each weight
// matrix on its own.
#pragma once

#include "optim/clipping.h"

namespace ansatz::optim {

struct Soap final : FirstOrder {
  double learning_rate = 3e-3;
  double beta1 = 0.95;
  double beta2 = 0.99;
  double epsilon = 1e-8;
  std::int64_t every = 10;
  std::int64_t largest_side = 1024;

  [[nodiscard]] std::unique_ptr<Stepper> start(const Size& size) const override;
  [[nodiscard]] double state_size(const Size& size) const override;
};

core::Type soap_type();

}  // namespace ansatz::optim
