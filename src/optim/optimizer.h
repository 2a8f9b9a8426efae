// An optimiser is immutable options; its Stepper holds the state of one stage.
#pragma once

#include <memory>
#include <span>

#include "core/archive.h"
#include "core/variant.h"
#include "optim/objective.h"

namespace ansatz::optim {

// The point holds the network's weights, then the problem's unknowns, which never decay.
struct Size {
  std::size_t all = 0;
  std::size_t weights = 0;
  std::size_t rows = 0;  // the residuals of all training points
  // Where the weights form matrices, row by row. A bias is a matrix of one column.
  struct Block {
    std::size_t offset = 0;
    std::size_t rows = 0;
    std::size_t columns = 0;
  };
  std::vector<Block> blocks;
};

struct StepResult {
  // The objective's latest value: where a first-order step began, or where a line search ended.
  double loss = 0;
  // False if the loss or gradient was not finite where the step began. The point has not moved.
  bool finite = true;
  // Why no further step can help; empty while one can.
  core::Text ended;
};

class Stepper {
 public:
  virtual ~Stepper() = default;

  // Moves `point`. `rate` is the schedule's factor on the learning rate.
  virtual StepResult step(Objective& objective, std::span<double> point, double rate) = 0;

  // The objective is now another function (other points or weights): cached values are stale.
  virtual void objective_changed() {}

  virtual void sync(core::Archive archive) = 0;
};

struct OptimizerKind : core::Options {
  [[nodiscard]] virtual std::unique_ptr<Stepper> start(const Size& size) const = 0;

  // False for those that find their own step lengths: they take all points at once, and no
  // schedule.
  [[nodiscard]] virtual bool stochastic() const = 0;

  // How many numbers its state holds.
  [[nodiscard]] virtual double state_size(const Size& size) const = 0;

  static const core::Family& family();
};

using Optimizer = core::Variant<OptimizerKind>;

}  // namespace ansatz::optim
