// The controller of the automatic recipe. It is tuned for optimisers that gain much in one step.
#pragma once

#include "train/controller.h"

namespace ansatz::train {

struct Adapt final : ControllerKind {
  std::int64_t every = 3;
  double focus = 0.35;
  double first_width = 1;
  double first_horizon = 1;
  std::vector<std::string> domains;
  std::int64_t most_residuals = 20'000;
  std::int64_t restarts = 0;
  std::int64_t patience = 20;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

core::Type adapt_type();

}  // namespace ansatz::train
