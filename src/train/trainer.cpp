#include "train/trainer.h"

#include <algorithm>
#include <cmath>

namespace ansatz::train {
namespace {

constexpr double snapshot_interval = 0.05;  // seconds
constexpr double checkpoint_interval = 30;
// At most one part in this many of the time goes into checkpoints.
constexpr double checkpoint_thrift = 50;
constexpr std::int64_t default_log_steps = 50;
constexpr std::int64_t default_validation_steps = 100;

core::Text out_of_time() {
  return core::tr("the time limit is reached");
}

}  // namespace

Trainer::Trainer(Task& task, const Settings& settings, Timer& timer, Observer& observer,
                 Keeper& keeper)
    : task_(task),
      settings_(settings),
      timer_(timer),
      observer_(observer),
      keeper_(keeper),
      state_(task, settings),
      has_validation_(task.rows()[data::Part::validation] > 0),
      latest_loss_(std::nan("")) {}

void Trainer::sync(core::Archive archive) {
  task_.sync(archive);
  state_.sync(archive, task_);
}

Outcome Trainer::run(bool one_step) {
  outcome_.reset();
  counted_ = timer_.elapsed();
  keeper_.checkpoint();
  saved_ = timer_.elapsed();
  save_duration_ = saved_ - counted_;
  shown_ = -HUGE_VAL;
  show();
  try {
    loop(one_step);
  } catch (const problem::Interrupted&) {
    outcome_ = timer_.stopped() ? Outcome{Ending::stopped, core::tr("stopped on request")}
                                : Outcome{Ending::time_limit, out_of_time()};
  }
  close_pass();
  observer_.on_snapshot(snapshot_of(state_.point));
  return *outcome_;
}

void Trainer::loop(bool one_step) {
  const std::int64_t first_steps = state_.steps;
  if (state_.steps == 0 && validates() && settings_.validation.sanity_check) {
    sanity_check();
  }
  while (!outcome_) {
    attend();
    timer_.wait_while_paused();
    if (outcome_) {
      return;
    }
    if (stage_spent()) {
      end_stage(core::tr("its budget is used"));
    } else if (timer_.stopped() ||
               timer_.left() < step_duration_ + closing_duration_ + save_duration_) {
      throw problem::Interrupted();
    } else {
      step();
    }
    if (one_step && state_.steps > first_steps) {
      outcome_ = {Ending::stopped, core::tr("stopped after one step")};
    }
    if (const double now = timer_.elapsed();
        now - saved_ > std::max(checkpoint_interval, checkpoint_thrift * save_duration_)) {
      keeper_.checkpoint();
      saved_ = timer_.elapsed();
      save_duration_ = saved_ - now;
    }
  }
}

void Trainer::sanity_check() {
  const problem::Sums sums = task_.validate(
      state_.point, {.phase = Phase::sanity_check, .epoch = state_.epochs + 1}, observer_);
  if (!std::isfinite(sums.loss(task_.weights()))) {
    fail(true);
  }
}

bool Trainer::stage_spent() const {
  const StageState& used = state_.stage;
  return (stage().steps && used.steps >= *stage().steps) ||
         (stage().epochs && used.epochs >= *stage().epochs) ||
         (stage().seconds && used.seconds >= *stage().seconds);
}

// The last stage stays current, so that a run resumed with a larger budget goes on in it.
void Trainer::end_stage(const core::Text& reason) {
  close_pass();
  const core::Text line =
      core::tr("stage %1 (%2) ended after %3 steps: %4")
          .with(state_.stage.index + 1, stage().optimizer.type().label, state_.stage.steps, reason);
  if (state_.stage.index + 1 == std::ssize(*settings_.stages)) {
    outcome_ = {Ending::finished, line};
    return;
  }
  keeper_.log(line);
  if (state_.batch > 0) {
    state_.batch = 0;
    ++state_.epochs;
  }
  state_.enter_stage(state_.stage.index + 1);
  step_duration_ = 0;
}

void Trainer::step() {
  const double begun = timer_.elapsed();
  open_pass();
  task_.deal(stage(), state_.epochs, state_.batch);
  const double rate =
      stage().schedule ? (*stage().schedule)->factor(state_.stage.steps, stage_progress()) : 1;
  before_ = state_.point;
  const optim::StepResult result =
      state_.stage.stepper->step(task_.objective(), state_.point, rate);
  if (!result.finite) {
    fail(false);
    return;
  }
  if (!result.ended.empty()) {
    end_stage(result.ended);
    return;
  }
  task_.settle(state_.point);
  std::swap(state_.good_point, before_);
  latest_loss_ = result.loss;
  step_duration_ = timer_.elapsed() - begun;
  if (state_.stage.steps == 0 || closing_duration_ == 0) {
    // A forward pass over all points costs at most half of an epoch's steps.
    const double epoch = step_duration_ * static_cast<double>(task_.batch_count(stage()));
    closing_duration_ = std::min(0.5 * epoch / settings_.split.train, 0.1 * timer_.left());
  }
  count_step();
}

void Trainer::count_step() {
  const double now = timer_.elapsed();
  state_.seconds += now - counted_;
  state_.stage.seconds += now - counted_;
  counted_ = now;
  ++state_.steps;
  ++state_.stage.steps;
  ++pass_->done;
  const std::size_t batches = task_.batch_count(stage());
  const bool epoch_ended = ++state_.batch == batches;
  if (epoch_ended) {
    state_.batch = 0;
    ++state_.epochs;
    ++state_.stage.epochs;
    state_.controllers_due = state_.controllers.size();
  }
  state_.validation_due = validation_falls(epoch_ended);

  state_.unlogged.add(task_.latest());
  if (state_.steps % settings_.log_every.value_or(batches == 1 ? 1 : default_log_steps) == 0) {
    observer_.on_record(record_of(state_.unlogged, false));
    state_.unlogged.clear();
  }
  show();
  pass_->epoch = state_.epochs + (epoch_ended ? 0 : 1);
  observer_.on_batch(*pass_);
  if (epoch_ended && batches > 1) {
    close_pass();
  }
}

bool Trainer::validates() const {
  return has_validation_ && settings_.validation.every != 0;
}

bool Trainer::validation_falls(bool epoch_ended) const {
  const Validation& validation = settings_.validation;
  if (!validates()) {
    return false;
  }
  if (validation.unit == Unit::steps) {
    return state_.steps % validation.every.value_or(default_validation_steps) == 0;
  }
  const std::int64_t automatic = task_.batch_count(stage()) == 1 ? default_validation_steps : 1;
  return epoch_ended && state_.epochs % validation.every.value_or(automatic) == 0;
}

void Trainer::attend() {
  if (state_.validation_due) {
    const Pass pass{.phase = Phase::validation, .epoch = record_of(state_.unlogged, true).epoch};
    const Record record = record_of(task_.validate(state_.point, pass, observer_), true);
    observer_.on_record(record);
    state_.best.offer({record.loss, state_.steps, state_.point, record.conditions});
    for (const auto& controller : state_.controllers) {
      controller->after_validation(record.loss, *this);
    }
    state_.validation_due = false;
  }
  for (; state_.controllers_due > 0; --state_.controllers_due) {
    ControllerState& due = *state_.controllers[state_.controllers.size() - state_.controllers_due];
    if (state_.steps == 0) {
      due.before_first_step(*this);
    } else {
      due.after_epoch(state_.epochs, *this);
    }
  }
}

void Trainer::fail(bool validation) {
  const core::Text blame = task_.blame(state_.point, validation);
  state_.point = state_.good_point;
  outcome_ = {
      Ending::failed,
      state_.steps == 0
          ? core::tr("%1, before the first step; check the problem and the model there").with(blame)
          : core::tr("%1, after step %2; the last good weights are kept. Lower the "
                     "learning rate, or check the problem there")
                .with(blame, state_.steps)};
}

problem::Loss& Trainer::loss() {
  return *task_.equations(state_.point);
}

void Trainer::changed() {
  task_.take_points();
  state_.best.reweigh(task_.weights());
  state_.stage.stepper->objective_changed();
}

void Trainer::finish(const core::Text& reason) {
  outcome_ = {Ending::finished, reason};
}

std::optional<std::int64_t> Trainer::step_budget(const Stage& of) const {
  if (!of.epochs) {
    return of.steps;
  }
  constexpr double most = 0x1p62;
  const double steps = static_cast<double>(*of.epochs) * static_cast<double>(task_.batch_count(of));
  const auto by_epochs = static_cast<std::int64_t>(std::min(most, steps));
  return std::min(by_epochs, of.steps.value_or(by_epochs));
}

// Against its own budgets, or against the time limit if it has none.
double Trainer::stage_progress() const {
  const StageState& used = state_.stage;
  const std::optional<std::int64_t> steps = step_budget(stage());
  const double seconds =
      stage().seconds.value_or(steps ? HUGE_VAL : used.seconds + std::max(0.0, timer_.left()));
  const double by_steps = !steps ? 0
                                 : static_cast<double>(used.steps) /
                                       static_cast<double>(std::max<std::int64_t>(1, *steps));
  return std::min(1.0, std::max(by_steps, seconds > 0 ? used.seconds / seconds : 0));
}

std::optional<double> Trainer::fraction() const {
  double all_steps = 0;
  double done_steps = 0;
  bool counted = true;
  bool bounded = true;
  for (int index = 0; index < std::ssize(*settings_.stages); ++index) {
    const Stage& each = (*settings_.stages)[index];
    const std::optional<std::int64_t> budget = step_budget(each);
    const auto steps = static_cast<double>(budget.value_or(0));
    counted = counted && budget;
    bounded = bounded && (budget || each.seconds);
    all_steps += steps;
    done_steps += index < state_.stage.index    ? steps
                  : index == state_.stage.index ? steps * stage_progress()
                                                : 0;
  }
  std::optional<double> by_budgets;
  if (counted && all_steps > 0) {
    by_budgets = done_steps / all_steps;
  } else if (bounded) {
    by_budgets =
        (state_.stage.index + stage_progress()) / static_cast<double>(settings_.stages->size());
  }
  if (!settings_.seconds) {
    return by_budgets;
  }
  const double all_seconds = state_.seconds + std::max(timer_.left(), 1e-9);
  return std::max(by_budgets.value_or(0), state_.seconds / all_seconds);
}

Record Trainer::record_of(const problem::Sums& sums, bool validation) const {
  return {.validation = validation,
          .step = state_.steps,
          .epoch = state_.epochs + (state_.batch > 0 ? 1 : 0),
          .stage = state_.stage.index,
          .seconds = state_.seconds,
          .loss = sums.loss(task_.weights()),
          .conditions = sums.means(),
          .unknowns = task_.unknowns(state_.point),
          .metrics = task_.metrics(sums)};
}

Snapshot Trainer::snapshot_of(std::span<const double> point) const {
  return {task_.network_weights(point), task_.unknowns(point)};
}

void Trainer::open_pass() {
  if (pass_) {
    return;
  }
  const auto batches = static_cast<std::int64_t>(task_.batch_count(stage()));
  pass_ = {.done = batches == 1 ? state_.stage.steps : static_cast<std::int64_t>(state_.batch),
           .total = batches == 1 ? step_budget(stage()) : batches,
           .epoch = state_.epochs + 1};
  observer_.on_pass_start(*pass_);
}

void Trainer::close_pass() {
  if (pass_) {
    observer_.on_pass_end(*pass_);
    pass_.reset();
  }
}

void Trainer::show() {
  observer_.on_position({.step = state_.steps,
                         .epoch = state_.epochs + 1,
                         .stage = state_.stage.index,
                         .seconds = state_.seconds,
                         .loss = latest_loss_,
                         .fraction = fraction()});
  if (counted_ - shown_ >= snapshot_interval) {
    shown_ = counted_;
    observer_.on_snapshot(snapshot_of(state_.point));
  }
}

}  // namespace ansatz::train
