#include "train/state.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::train {

void Best::offer(Best candidate) {
  if (candidate.loss < loss) {
    *this = std::move(candidate);
    // A condition with no validation point adds nothing.
    std::ranges::replace_if(
        conditions, [](double mean) { return std::isnan(mean); }, 0.0);
  }
}

void Best::reweigh(std::span<const double> weights) {
  if (point.empty()) {
    return;
  }
  loss = std::inner_product(conditions.begin(), conditions.end(), weights.begin(), 0.0);
}

State::State(const Task& task, const Settings& settings)
    : point(task.first_point()),
      good_point(point),
      controllers_due(settings.controllers->size()),
      unlogged(task.latest()),
      settings_(settings),
      size_(task.size()) {
  for (const Controller& controller : *settings.controllers) {
    controllers.push_back(controller->start());
  }
  enter_stage(0);
}

void State::enter_stage(int index) {
  stage = {.index = index};
  stage.stepper = settings_.stages->at(index).optimizer->start(size_);
}

void State::sync(core::Archive archive, const Task& task) {
  int index = stage.index;
  archive.sync("stage.index", index);
  if (index >= std::ssize(*settings_.stages)) {
    throw core::InputError(core::tr("the checkpoint is in stage %1, but the project has %2")
                               .with(index + 1.0, settings_.stages->size()));
  }
  if (archive.restoring()) {
    enter_stage(index);
  }
  archive.sync("stage.steps", stage.steps);
  archive.sync("stage.epochs", stage.epochs);
  archive.sync("stage.seconds", stage.seconds);
  stage.stepper->sync(archive.section("optimizer"));
  archive.sync("point", point);
  archive.sync("good_point", good_point);
  archive.sync("steps", steps);
  archive.sync("epochs", epochs);
  archive.sync_within("batch", batch, 0, task.batch_count(settings_.stages->at(index)) - 1);
  archive.sync("seconds", seconds);
  archive.sync("validation_due", validation_due);
  archive.sync_within("controllers_due", controllers_due, 0, controllers.size());
  archive.sync("unlogged.squares", unlogged.squares);
  archive.sync("unlogged.counts", unlogged.counts);
  if (!unlogged.tallies.empty()) {
    archive.sync("unlogged.tallies", unlogged.tallies);
  }
  for (std::size_t i = 0; i < controllers.size(); ++i) {
    controllers[i]->sync(archive.section(core::child("controllers", i)));
  }
  archive.sync("best.loss", best.loss);
  archive.sync("best.step", best.step);
  archive.sync_or_empty("best.point", best.point, point.size());
  archive.sync_or_empty("best.conditions", best.conditions, unlogged.squares.size());
}

}  // namespace ansatz::train
