// Controllers act on a run from inside the step loop, and their state is checkpointed with it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/archive.h"
#include "core/diagnostic.h"
#include "core/variant.h"

namespace ansatz::problem {
class Loss;
}

namespace ansatz::train {

// What a controller may do to the run.
class Levers {
 public:
  virtual ~Levers() = default;
  // With the current point loaded. Only for a controller that needs_equations().
  virtual problem::Loss& loss() = 0;
  virtual std::span<double> point() = 0;
  // To be called after any change to the loss's points or weights, or to the point.
  virtual void changed() = 0;
  virtual void log(const core::Text& line) = 0;
  virtual void finish(const core::Text& reason) = 0;
};

// An evaluation of the loss may be interrupted, and the call is then repeated when the run resumes.
// So a call changes nothing before its last evaluation.
class ControllerState {
 public:
  virtual ~ControllerState() = default;
  virtual void before_first_step(Levers& /*levers*/) {}
  // `epochs` counts the finished epochs of the whole run.
  virtual void after_epoch(std::int64_t /*epochs*/, Levers& /*levers*/) {}
  virtual void after_validation(double /*loss*/, Levers& /*levers*/) {}
  virtual void sync(core::Archive /*archive*/) {}
};

struct ControllerKind : core::Options {
  [[nodiscard]] virtual std::unique_ptr<ControllerState> start() const = 0;
  [[nodiscard]] virtual bool needs_validation() const { return false; }
  [[nodiscard]] virtual bool needs_equations() const { return true; }
  [[nodiscard]] virtual bool needs_time() const { return false; }
  // Whether it sets problem::Sample::emphasis.
  [[nodiscard]] virtual bool weighs_points() const { return false; }
  static const core::Family& family();
};

using Controller = core::Variant<ControllerKind>;

// Reports, below "training.controllers", those that do not suit the problem or each other.
void check_controllers(std::span<const Controller> controllers, bool has_time,
                       core::Diagnostics& diagnostics);

}  // namespace ansatz::train
