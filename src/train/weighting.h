// Controllers that set the conditions' weights. Each multiplies the weights that the problem
// states.
#pragma once

#include "train/controller.h"

namespace ansatz::train {

struct NtkWeights final : ControllerKind {
  std::int64_t every = 100;
  std::optional<double> point_limit;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool weighs_points() const override { return point_limit.has_value(); }
};

core::Type ntk_weights_type();
core::Type gradient_weights_type();

// The stated weights, each divided by its condition's sensitivity at the loaded point, so that the
// units of an equation do not matter. A condition that has none keeps its present weight.
std::vector<double> balanced_weights(problem::Loss& loss, bool emphasised = false);

}  // namespace ansatz::train
