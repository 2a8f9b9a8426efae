// What an optimiser may ask of the function that it minimises. Every evaluation may throw to
// abandon a step, so a stepper changes its state only after its last call.
#pragma once

#include <span>

#include "kernels/matrix.h"

namespace ansatz::optim {

class Objective {
 public:
  virtual ~Objective() = default;

  // The loss at `point`, with its gradient. Either may be NaN or infinite.
  virtual double gradient(std::span<const double> point, std::span<double> gradient) = 0;

  // For the optimiser's own dense algebra.
  [[nodiscard]] virtual kernels::Crew crew() const { return {}; }
};

// An objective that is the sum of the squares of residuals.
class LeastSquares : public Objective {
 public:
  // The positions in the point that may move, ascending.
  [[nodiscard]] virtual std::span<const std::size_t> moving() const = 0;

  // Resizes `values` to hold them. The other processes of the crew's team hold the rest.
  virtual void residuals(std::span<const double> point, std::vector<double>& values) = 0;

  // The same, and their derivatives: a row for each residual, a column for each of moving().
  virtual void jacobian(std::span<const double> point, std::vector<double>& values,
                        kernels::Matrix& slopes) = 0;
};

}  // namespace ansatz::optim
