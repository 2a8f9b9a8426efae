// The step loop: stages in sequence, with validation, controllers and records between the steps.
#pragma once

#include "train/observer.h"
#include "train/state.h"
#include "train/timer.h"

namespace ansatz::train {

enum class Ending { finished, time_limit, stopped, failed };

struct Outcome {
  Ending ending = Ending::finished;
  core::Text reason;
};

// What the trainer asks of whoever keeps its run.
class Keeper {
 public:
  virtual ~Keeper() = default;
  virtual void log(const core::Text& line) = 0;
  // A good moment to store sync()'s state.
  virtual void checkpoint() = 0;
};

class Trainer final : private Levers {
 public:
  // The settings have no automatic choice left. All arguments must outlive it, and the task must
  // take its interrupts from the timer.
  Trainer(Task& task, const Settings& settings, Timer& timer, Observer& observer, Keeper& keeper);

  // Trains until the stages, the time or the user's patience end. The state is then whole, and its
  // point the last good one. With `one_step` it stops straight after a step.
  Outcome run(bool one_step = false);

  void sync(core::Archive archive);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] bool validates() const;
  [[nodiscard]] Record record_of(const problem::Sums& sums, bool validation) const;
  [[nodiscard]] Snapshot snapshot_of(std::span<const double> point) const;

 private:
  problem::Loss& loss() override;
  std::span<double> point() override { return state_.point; }
  void changed() override;
  void log(const core::Text& line) override { keeper_.log(line); }
  void finish(const core::Text& reason) override;

  [[nodiscard]] const Stage& stage() const { return (*settings_.stages)[state_.stage.index]; }
  [[nodiscard]] bool stage_spent() const;
  [[nodiscard]] double stage_progress() const;
  [[nodiscard]] std::optional<double> fraction() const;
  [[nodiscard]] std::optional<std::int64_t> step_budget(const Stage& of) const;
  [[nodiscard]] bool validation_falls(bool epoch_ended) const;

  void loop(bool one_step);
  void sanity_check();
  void end_stage(const core::Text& reason);
  void step();
  void count_step();
  void attend();
  void fail(bool validation);

  void open_pass();
  void close_pass();
  void show();

  Task& task_;
  const Settings& settings_;
  Timer& timer_;
  Observer& observer_;
  Keeper& keeper_;
  State state_;
  bool has_validation_;
  std::vector<double> before_;

  std::optional<Outcome> outcome_;
  std::optional<Pass> pass_;
  double latest_loss_;
  // In the timer's seconds.
  double counted_ = 0;
  double shown_ = 0;
  double saved_ = 0;
  double save_duration_ = 0;
  double step_duration_ = 0;
  double closing_duration_ = 0;
};

}  // namespace ansatz::train
