#include "train/controller.h"

#include <limits>

#include "core/descriptor.h"

namespace ansatz::train {
namespace {

struct EarlyStopping final : ControllerKind {
  std::int64_t patience = 20;
  double min_improvement = 0;
  [[nodiscard]] std::unique_ptr<ControllerState> start() const override;
  [[nodiscard]] bool needs_validation() const override { return true; }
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

class Resampler final : public ControllerState {
 public:
  explicit Resampler(Resample options) : options_(std::move(options)) {}

  void after_epoch(std::int64_t epochs, Levers& levers) override {
    if (epochs % options_.every == 0) {
      levers.resample(options_.focus);
    }
  }

 private:
  Resample options_;
};

}  // namespace

std::unique_ptr<ControllerState> Resample::start() const {
  return std::make_unique<Resampler>(*this);
}

const core::Family& ControllerKind::family() {
  static const core::Family all{
      core::Describe<EarlyStopping>()
          .add("patience", &EarlyStopping::patience, core::tr("Patience"),
               core::tr("How many validations in a row may bring no improvement."))
          .at_least(1)
          .add("min_improvement", &EarlyStopping::min_improvement, core::tr("Least improvement"),
               core::tr("The fraction by which the loss must fall below its best to count."))
          .limits({.min = 0, .max = 1, .below_max = true})
          .type("early_stopping", core::tr("Early stopping"),
                core::tr("Ends the run when the validation loss no longer falls.")),
      core::Describe<Resample>()
          .add("every", &Resample::every, core::tr("Every"),
               core::tr("The epochs between two draws."))
          .at_least(1)
          .add("focus", &Resample::focus, core::tr("Focus"),
               core::tr("The share of the new points that is drawn in proportion to the residual. "
                        "Raise it for shocks and thin layers; 0 draws as the sampler does."))
          .range(0, 1)
          .type("resample", core::tr("Resampling"),
                core::tr("Draws new training points, so that the network cannot fit between "
                         "them. Held-out points stay.")),
  };
  return all;
}

}  // namespace ansatz::train
