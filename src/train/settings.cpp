#include "train/settings.h"

#include "core/descriptor.h"

namespace ansatz::train {

std::vector<core::Choice> choices_of(Precision /*tag*/) {
  return {{"float32", core::tr("float32")}, {"float64", core::tr("float64")}};
}

std::vector<core::Choice> choices_of(Unit /*tag*/) {
  return {{"steps", core::tr("Steps")}, {"epochs", core::tr("Epochs")}};
}

std::vector<core::Choice> choices_of(Checkpoint /*tag*/) {
  return {{"last", core::tr("Last")}, {"best", core::tr("Best")}};
}

const core::Properties& Stage::properties() {
  static const core::Properties all =
      core::Describe<Stage>()
          .add("optimizer", &Stage::optimizer, core::tr("Optimiser"),
               core::tr("The method that moves the weights."))
          .required()
          .add("schedule", &Stage::schedule, core::tr("Schedule"),
               core::tr("How the learning rate changes during the stage."))
          .unset(core::tr("none"))
          .add("epochs", &Stage::epochs, core::tr("Epochs"),
               core::tr("The stage ends after this many passes over the training points."))
          .at_least(0)
          .unset(core::tr("no limit"))
          .add("steps", &Stage::steps, core::tr("Steps"),
               core::tr("The stage ends after this many updates. In full batch a step is an "
                        "epoch."))
          .at_least(0)
          .unset(core::tr("no limit"))
          .add("seconds", &Stage::seconds, core::tr("Seconds"),
               core::tr("The stage ends after this long. The result then depends on the machine's "
                        "speed."))
          .positive()
          .unset(core::tr("no limit"))
          .record();
  return all;
}

const core::Properties& Validation::properties() {
  static const core::Properties all =
      core::Describe<Validation>()
          .add("every", &Validation::every, core::tr("Every"),
               core::tr("The interval between validations; 0 turns them off. Automatic is every "
                        "100 in full batch or in steps, and otherwise every epoch."))
          .at_least(0)
          .unset(core::tr("automatic"))
          .add("unit", &Validation::unit, core::tr("Unit"),
               core::tr("What the interval counts. With steps, validation may fall in mid-epoch."))
          .add("sanity_check", &Validation::sanity_check, core::tr("Sanity check"),
               core::tr("Tries two validation batches before the first step, so that a fault "
                        "shows at once."))
          .record();
  return all;
}

const core::Properties& BarOptions::properties() {
  static const core::Properties all =
      core::Describe<BarOptions>()
          .add("refresh_rate", &BarOptions::refresh_rate, core::tr("Refresh rate"),
               core::tr("The batches between two updates of a bar; 0 turns the bars off."))
          .at_least(0)
          .add("keep_epochs", &BarOptions::keep_epochs, core::tr("Keep finished bars"),
               core::tr("Leaves each finished epoch's bar in view."))
          .record();
  return all;
}

const core::Properties& Settings::properties() {
  static const core::Properties all =
      core::Describe<Settings>()
          .add("precision", &Settings::precision, core::tr("Precision"),
               core::tr("float32 steps are twice as fast; float64 is needed for errors below "
                        "about 1e-3."))
          .unset(core::tr("automatic"))
          .add("split", &Settings::split, core::tr("Split"),
               core::tr("How the samples, or each domain's points, are shared out. Listed points "
                        "always train."))
          .add("batch_size", &Settings::batch_size, core::tr("Batch size"),
               core::tr("The points of one step, over all domains; each gives its share. "
                        "Optimisers that search along a line take all points. Without one, "
                        "automatic stages on data choose it."))
          .at_least(1)
          .unset(core::tr("full batch"))
          .add("shuffle", &Settings::shuffle, core::tr("Shuffle"),
               core::tr("Deals the points into batches in a new order every epoch."))
          .add("stages", &Settings::stages, core::tr("Stages"),
               core::tr("Run in order. Each ends with the first of its budgets to run out."))
          .unset(core::tr("automatic"))
          .add("controllers", &Settings::controllers, core::tr("Controllers"),
               core::tr("Rules that act during training, such as early stopping. With stages of "
                        "your own, only those listed here run."))
          .unset(core::tr("automatic"))
          .add("validation", &Settings::validation, core::tr("Validation"),
               core::tr("When the loss is measured on the validation points."))
          .add("log_every", &Settings::log_every, core::tr("Logging interval"),
               core::tr("The steps between two rows of the history. Automatic is 50, and every "
                        "epoch in full batch."))
          .at_least(1)
          .unset(core::tr("automatic"))
          .add("seconds", &Settings::seconds, core::tr("Time limit"),
               core::tr("The seconds after which the run ends, saved and tested. Automatic stages "
                        "plan for it, or for 60 seconds if there is none."))
          .limits({.min = 0, .max = 1e9, .above_min = true})
          .unset(core::tr("automatic"))
          .add("seed", &Settings::seed, core::tr("Seed"),
               core::tr("Decides the first weights, the points, the splits and the shuffling."))
          .at_least(0)
          .add("result", &Settings::result, core::tr("Result"),
               core::tr("Which checkpoint is tested, used and exported: the last, or the one with "
                        "the lowest validation loss. Automatic is the best for automatic stages on "
                        "data, and "
                        "otherwise the last."))
          .unset(core::tr("automatic"))
          .add("bars", &Settings::bars, core::tr("Progress bars"),
               core::tr("How the bars behave, in the window and on a terminal."))
          .record();
  return all;
}

void check_settings(const Settings& settings, core::Diagnostics& diagnostics) {
  data::check_split(settings.split, "training.split", diagnostics);
  if (settings.stages && settings.stages->empty()) {
    diagnostics.push_back({{"training.stages"},
                           core::tr("there is no stage; add one, or leave the stages automatic")});
  }
  for (std::size_t i = 0; settings.stages && i < settings.stages->size(); ++i) {
    const Stage& stage = (*settings.stages)[i];
    const std::string path = core::child("training.stages", i);
    if (stage.schedule && !stage.optimizer->stochastic()) {
      diagnostics.push_back({{core::child(path, "schedule")},
                             core::tr("%1 finds its own step lengths, so the schedule is not used")
                                 .with(stage.optimizer.type().label),
                             core::Severity::warning});
    }
    const bool last = i + 1 == settings.stages->size();
    if (!stage.epochs && !stage.steps && !stage.seconds && stage.optimizer->stochastic() &&
        !(last && settings.seconds)) {
      diagnostics.push_back(
          {{path},
           core::tr("it has no budget, so it never ends; give it epochs, steps or seconds"),
           core::Severity::warning});
    }
  }
  const bool validates = settings.split.validation > 0 && settings.validation.every != 0;
  for (std::size_t i = 0; settings.controllers && i < settings.controllers->size(); ++i) {
    if (!validates && (*settings.controllers)[i]->needs_validation()) {
      diagnostics.push_back({{core::child("training.controllers", i)},
                             core::tr("it needs validation; give validation a share and an "
                                      "interval above 0")});
    }
  }
}

}  // namespace ansatz::train
