#include "train/state.h"

namespace ansatz::train {

void Best::offer(double new_loss, std::int64_t new_step, const std::vector<double>& new_point) {
  if (new_loss < loss) {
    *this = {new_loss, new_step, new_point};
  }
}

State::State(std::vector<double> first_point, std::size_t weight_count, std::size_t conditions,
             const Settings& settings)
    : point(std::move(first_point)),
      good_point(point),
      unlogged(conditions),
      settings_(settings),
      size_{point.size(), weight_count} {
  for (const Controller& controller : *settings.controllers) {
    controllers.push_back(controller->start());
  }
  enter_stage(0);
}

void State::enter_stage(int index) {
  stage = {.index = index};
  stage.stepper = settings_.stages->at(index).optimizer->start(size_);
}

void State::sync(core::Archive archive) {
  int index = stage.index;
  archive.sync("stage.index", index);
  if (index < 0 || index >= std::ssize(*settings_.stages)) {
    throw core::InputError(core::tr("the checkpoint is in stage %1, but the project has %2")
                               .with(index + 1, settings_.stages->size()));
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
  archive.sync("batch", batch);
  archive.sync("seconds", seconds);
  archive.sync("validation_due", validation_due);
  archive.sync("controllers_due", controllers_due);
  archive.sync("unlogged.squares", unlogged.squares);
  archive.sync("unlogged.counts", unlogged.counts);
  for (std::size_t i = 0; i < controllers.size(); ++i) {
    controllers[i]->sync(archive.section(core::child("controllers", i)));
  }
  archive.sync("best.loss", best.loss);
  archive.sync("best.step", best.step);
  archive.sync_resizing("best.point", best.point);
}

}  // namespace ansatz::train
