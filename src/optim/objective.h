// What an optimiser may ask of the function that it minimises.
#pragma once

#include <span>

namespace ansatz::optim {

class Objective {
 public:
  virtual ~Objective() = default;

  // The loss at `point`, with its gradient. Either may be NaN or infinite. It may throw to abandon
  // a step, so a stepper changes its state only after its last call.
  virtual double gradient(std::span<const double> point, std::span<double> gradient) = 0;
};

}  // namespace ansatz::optim
