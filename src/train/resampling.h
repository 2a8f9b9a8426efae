// Controllers that move the training points. Held-out points always stay.
#pragma once

#include "train/controller.h"

namespace ansatz::train {

struct Resample final : ControllerKind {
  std::int64_t every = 1000;
  double focus = 0;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

core::Type resample_type();
core::Type refine_type();
core::Type retain_type();
core::Type marching_type();

}  // namespace ansatz::train
