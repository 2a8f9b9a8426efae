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
               core::tr("The method that moves the weights. Use Adam on data. For equations follow "
                        "it with Levenberg-Marquardt, or with self-scaled Broyden or SOAP if the "
                        "network is too large for that."))
          .required()
          .add("schedule", &Stage::schedule, core::tr("Schedule"),
               core::tr("How the learning rate changes during the stage. Choose cosine if the loss "
                        "levels off but stays noisy. Second-order optimisers use none."))
          .unset(core::tr("none"))
          .add("epochs", &Stage::epochs, core::tr("Epochs"),
               core::tr("The stage ends after this many passes over the training points. Raise it "
                        "if the validation loss is still falling at the end."))
          .at_least(0)
          .unset(core::tr("no limit"))
          .add("steps", &Stage::steps, core::tr("Steps"),
               core::tr("The stage ends after this many updates. In full batch a step is an epoch. "
                        "Use it in place of epochs to keep the count of updates when the batch "
                        "size changes."))
          .at_least(0)
          .unset(core::tr("no limit"))
          .add("seconds", &Stage::seconds, core::tr("Seconds"),
               core::tr("The stage ends after this long. The result then depends on the machine's "
                        "speed. Use it to compare optimisers in equal time; use steps for a run "
                        "that repeats exactly."))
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
                        "100 in full batch or in steps, and otherwise every epoch. Raise it if "
                        "validating slows the run down."))
          .at_least(0)
          .unset(core::tr("automatic"))
          .add("unit", &Validation::unit, core::tr("Unit"),
               core::tr("What the interval counts. With steps, validation may fall in mid-epoch. "
                        "Choose steps if epochs are so long that you want news sooner."))
          .add("sanity_check", &Validation::sanity_check, core::tr("Sanity check"),
               core::tr("Tries two validation batches before the first step, so that a fault shows "
                        "at once. Turn it off only if the start takes too long."))
          .record();
  return all;
}

const core::Properties& BarOptions::properties() {
  static const core::Properties all =
      core::Describe<BarOptions>()
          .add("refresh_rate", &BarOptions::refresh_rate, core::tr("Refresh rate"),
               core::tr("The batches between two updates of a bar; 0 turns the bars off. Raise it "
                        "if the bars change too fast to read."))
          .at_least(0)
          .add("keep_epochs", &BarOptions::keep_epochs, core::tr("Keep finished bars"),
               core::tr("Leaves each finished epoch's bar in view. Turn it on to compare the "
                        "epochs' losses and times."))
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
                        "always train. Give training more when data are scarce."))
          .add("batch_size", &Settings::batch_size, core::tr("Batch size"),
               core::tr(
                   "The points of one step, over all domains; second-order optimisers take all. "
                   "Lower it for cheaper steps; raise it if the loss is noisy. Automatic stages "
                   "choose it on data; for equations they are most accurate without it."))
          .at_least(1)
          .unset(core::tr("full batch"))
          .add("shuffle", &Settings::shuffle, core::tr("Shuffle"),
               core::tr("Deals the points into batches in a new order every epoch. Turn it off "
                        "only to get the same batches each time, as when you look for a fault."))
          .add("stages", &Settings::stages, core::tr("Stages"),
               core::tr("Run in order. Each ends with the first of its budgets to run out. Write "
                        "your own to choose the optimiser or its learning rate; the automatic "
                        "controllers then no longer run."))
          .unset(core::tr("automatic"))
          .add("controllers", &Settings::controllers, core::tr("Controllers"),
               core::tr("Rules that act during training, such as early stopping. With stages of "
                        "your own, only those listed here run. Add resampling if equations overfit "
                        "their points, or NTK weights if one condition is ignored."))
          .unset(core::tr("automatic"))
          .add("validation", &Settings::validation, core::tr("Validation"),
               core::tr("When the loss is measured on the validation points. Validate more often "
                        "to catch the best weights, and less often to save time."))
          .add("log_every", &Settings::log_every, core::tr("Logging interval"),
               core::tr("The steps between two rows of the history. Automatic is 50, and every "
                        "epoch in full batch. Lower it to see more detail in the curves; raise it "
                        "to keep a long run's history small."))
          .at_least(1)
          .unset(core::tr("automatic"))
          .add("seconds", &Settings::seconds, core::tr("Time limit"),
               core::tr("The seconds after which the run ends, saved and tested. Automatic stages "
                        "plan for it, or for 60 seconds if there is none. Raise it if the loss is "
                        "still falling at the end."))
          .limits({.min = 0, .max = 1e9, .above_min = true})
          .unset(core::tr("automatic"))
          .add("seed", &Settings::seed, core::tr("Seed"),
               core::tr(
                   "Decides the first weights, the points, the splits and the shuffling. Change it "
                   "to see how much of a result is chance; keep it to compare settings."))
          .at_least(0)
          .add("result", &Settings::result, core::tr("Result"),
               core::tr(
                   "Which checkpoint is tested, used and exported: the last, or the one with the "
                   "lowest validation loss. Choose the best if the model overfits. Automatic is "
                   "the best for automatic stages on data, and otherwise the last."))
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
