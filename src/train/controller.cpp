#include "train/controller.h"

#include <limits>
#include <set>

#include "core/descriptor.h"
#include "train/adapt.h"
#include "train/attention.h"
#include "train/causal.h"
#include "train/resampling.h"
#include "train/weighting.h"

namespace ansatz::train {
namespace {

struct EarlyStopping final : ControllerKind {
  std::int64_t patience = 20;
  double min_improvement = 0;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool needs_validation() const override { return true; }
  [[nodiscard]] bool needs_equations() const override { return false; }
};

class Patience final : public ControllerState {
 public:
  explicit Patience(EarlyStopping options) : options_(std::move(options)) {}

  void after_validation(double loss, Levers& levers) override {
    if (loss < best_ * (1 - options_.min_improvement)) {
      best_ = loss;
      waited_ = 0;
    } else if (++waited_ >= options_.patience) {
      levers.finish(
          core::tr("early stopping: %1 validations in a row brought no improvement").with(waited_));
    }
  }

  void sync(core::Archive archive) override {
    archive.sync("best", best_);
    archive.sync("waited", waited_);
  }

 private:
  EarlyStopping options_;
  double best_ = std::numeric_limits<double>::infinity();
  std::int64_t waited_ = 0;
};

std::unique_ptr<ControllerState> EarlyStopping::start() const {
  return std::make_unique<Patience>(*this);
}

bool draws_points(const Controller& controller) {
  static const std::set<std::string> names{"resample", "refine", "retain", "marching", "adapt"};
  return names.contains(controller.type().name);
}

}  // namespace

const core::Family& ControllerKind::family() {
  static const core::Family all{
      core::Describe<EarlyStopping>()
          .add("patience", &EarlyStopping::patience, core::tr("Patience"),
               core::tr("How many validations in a row may bring no improvement. Raise it if a "
                        "noisy validation loss ends the run too soon; lower it to save time."))
          .at_least(1)
          .add("min_improvement", &EarlyStopping::min_improvement, core::tr("Least improvement"),
               core::tr("The fraction by which the loss must fall below its best to count. Try "
                        "0.01 if tiny gains keep a run going."))
          .limits({.min = 0, .max = 1, .below_max = true})
          .type("early_stopping", core::tr("Early stopping"),
                core::tr("Ends the run when the validation loss no longer falls.")),
      resample_type(),
      refine_type(),
      retain_type(),
      marching_type(),
      ntk_weights_type(),
      gradient_weights_type(),
      attention_type(),
      self_adaptive_type(),
      causal_type(),
      adapt_type(),
  };
  return all;
}

void check_controllers(std::span<const Controller> controllers, bool has_time,
                       core::Diagnostics& diagnostics) {
  const Controller* weigher = nullptr;
  for (std::size_t index = 0; index < controllers.size(); ++index) {
    const Controller& controller = controllers[index];
    const core::Place place{core::child("training.controllers", index)};
    if (controller->needs_time() && !has_time) {
      diagnostics.push_back({place, core::tr("it orders the points by time, but the problem has "
                                             "none; remove it, or give the problem a time span")});
    }
    if (weigher != nullptr && controller->weighs_points()) {
      diagnostics.push_back(
          {place, core::tr("\"%1\" weighs the points already; keep one of the two")
                      .with(weigher->type().label)});
    } else if (weigher != nullptr && draws_points(controller)) {
      diagnostics.push_back(
          {place,
           core::tr("its new points have no weights for an epoch; list it before \"%1\"")
               .with(weigher->type().label),
           core::Severity::warning});
    }
    weigher = controller->weighs_points() ? &controller : weigher;
  }
}

}  // namespace ansatz::train
