// Controllers act on a run from inside the step loop, and their state is checkpointed with it.
#pragma once

#include <cstdint>
#include <memory>

#include "core/archive.h"
#include "core/variant.h"

namespace ansatz::train {

// What a controller may do to the run.
class Levers {
 public:
  virtual ~Levers() = default;
  // Draws new training points in every generated domain, a share `focus` of them in proportion to
  // the residual.
  virtual void resample(double focus) = 0;
  virtual void finish(const core::Text& reason) = 0;
};

class ControllerState {
 public:
  virtual ~ControllerState() = default;
  // `epochs` counts the finished epochs of the whole run.
  virtual void after_epoch(std::int64_t /*epochs*/, Levers& /*levers*/) {}
  virtual void after_validation(double /*loss*/, Levers& /*levers*/) {}
  virtual void sync(core::Archive /*archive*/) {}
};

struct ControllerKind : core::Options {
  [[nodiscard]] virtual std::unique_ptr<ControllerState> start() const = 0;
  [[nodiscard]] virtual bool needs_validation() const { return false; }
  static const core::Family& family();
};

struct Resample final : ControllerKind {
  std::int64_t every = 1000;
  double focus = 0;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
};

// "early_stopping", "resample".
using Controller = core::Variant<ControllerKind>;

}  // namespace ansatz::train
