// The state of a run's progress bars, as plain values that the terminal and the window both draw.
// Watching a run costs a few assignments; progress_text.h makes words of the values on demand.
#pragma once

#include <deque>
#include <functional>

#include "train/observer.h"
#include "train/settings.h"

namespace ansatz::train {

struct Metric {
  std::string name;
  double value = 0;
  enum class Kind { loss, unknown, score };
  Kind kind = Kind::loss;
};

struct Bar {
  // A training bar is `waiting` while a validation interrupts its pass.
  enum class State { running, waiting, finished };

  Pass pass;  // as of the latest refresh
  // Set, from 0, if the pass counts the epochs of a stage that others came before.
  std::optional<int> later_stage;
  State state = State::running;
  double elapsed = 0;               // seconds, without pauses and earlier resumes
  std::optional<double> rate;       // batches a second; unknown before the first
  std::optional<double> remaining;  // seconds
  std::vector<Metric> metrics;      // training bars only: loss, val_loss, metrics, unknowns

  // From 0 to 1; unknown if the total is.
  [[nodiscard]] std::optional<double> fraction() const;
};

struct RunBar {
  Position position;
  std::optional<double> remaining;  // seconds
};

struct ProgressState {
  std::optional<RunBar> run;  // none if nothing is being trained
  // The training bar comes first. A finished bar stays until another takes its place, so that the
  // rows do not jump; a terminal may leave out finished sanity checks and validations.
  std::vector<Bar> bars;
};

// Not thread-safe: a front end that asks from another thread locks around every call.
class Progress final : public Observer {
 public:
  // Seconds since any fixed moment.
  using Clock = std::function<double()>;
  static double steady_seconds();

  // How many kept bars wait for take_kept() before the oldest are dropped.
  static constexpr std::size_t max_kept = 1000;

  explicit Progress(BarOptions options, Legend legend = {}, Clock clock = steady_seconds);

  void on_position(const Position& position) override;
  void on_pass_start(const Pass& pass) override;
  void on_batch(const Pass& pass) override;
  void on_pass_end(const Pass& pass) override;
  void on_record(const Record& record) override;
  void on_snapshot(const Snapshot& snapshot) override;

  // The bars' clock stands still during a pause.
  void set_paused(bool paused);

  // The work is over: the last training bar is kept, and the passing ones go.
  void finish();

  // False for a refresh rate of 0, when the state is always empty and nothing is kept.
  [[nodiscard]] bool enabled() const { return options_.refresh_rate > 0; }

  // Grows whenever a bar changes in more than its elapsed time.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] ProgressState state() const;

  // The bars that have left state() since the last call and are to stay on show above it, oldest
  // first: tests, predictions, a validation run alone, and the last epoch or, with `keep_epochs`,
  // every epoch.
  std::vector<Bar> take_kept();

 private:
  struct Readings {
    std::optional<double> loss;
    std::optional<double> validation_loss;
    std::vector<double> unknowns;
    std::vector<double> metrics;  // of the latest validation, or of training if there was none
  };

  struct Tracked {
    Pass pass;
    std::optional<int> later_stage;
    std::int64_t first_done = 0;
    double started = 0;
    double refreshed = 0;
    bool finished = false;
  };

  [[nodiscard]] double now() const;
  [[nodiscard]] Bar bar_of(const Tracked& tracked) const;
  [[nodiscard]] std::vector<Metric> metrics() const;
  [[nodiscard]] std::optional<double> run_remaining() const;
  Tracked* open_bar(const Pass& pass);
  void refresh(Tracked& tracked, const Pass& pass);
  void keep(const Tracked& tracked);
  void retire_training();

  BarOptions options_;
  Legend legend_;
  Clock clock_;
  std::optional<double> paused_at_;
  double paused_seconds_ = 0;

  std::optional<Position> position_;
  Position anchor_;  // where the present stage was first seen
  Readings latest_;
  Readings shown_;
  std::optional<Tracked> training_;
  std::vector<Tracked> evaluations_;
  std::deque<Bar> kept_;
  std::uint64_t revision_ = 0;
};

}  // namespace ansatz::train
