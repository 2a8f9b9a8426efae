// How the learning rate changes during a stage.
#pragma once

#include <cstdint>

#include "core/variant.h"

namespace ansatz::optim {

struct ScheduleKind : core::Options {
  std::int64_t warmup_steps = 0;

  // The factor on the learning rate after `step` steps, when `progress` (0 to 1) of the stage's
  // budget is used.
  [[nodiscard]] double factor(std::int64_t step, double progress) const;

  static const core::Family& family();

 private:
  [[nodiscard]] virtual double decay(std::int64_t step, double progress) const = 0;
};

// "constant", "cosine", "exponential", "step".
using Schedule = core::Variant<ScheduleKind>;

}  // namespace ansatz::optim
