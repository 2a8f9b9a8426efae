// Carries what a run reports from the training thread to the window. Bars and weights replace
// their predecessors, and records queue. The lock is held to assign or swap, never to draw, so the
// trainer does not wait for the window.
#pragma once

#include <mutex>

#include "multilabel/label.h"
#include "run/solution.h"
#include "train/progress.h"

namespace ansatz::gui {

class Mailbox final : public train::Observer {
 public:
  // Over two seconds of the fastest run with every step logged, and hours of a usual one.
  static constexpr std::size_t max_records = 1U << 18U;

  struct Delivery {
    std::vector<train::Record> records;
    std::shared_ptr<const run::Solution> solution;  // null if there is no newer one
    train::ProgressState progress;
    std::vector<train::Bar> kept;
    std::vector<multilabel::LabelReport> labels;
  };

  Mailbox(std::shared_ptr<const run::Job> job, const train::BarOptions& bars);

  void on_position(const train::Position& position) override;
  void on_pass_start(const train::Pass& pass) override;
  void on_batch(const train::Pass& pass) override;
  void on_pass_end(const train::Pass& pass) override;
  void on_record(const train::Record& record) override;
  void on_snapshot(const train::Snapshot& snapshot) override;

  void on_labels(std::span<const multilabel::LabelReport> reports);

  // As in train::Progress.
  void set_paused(bool paused);
  void finish();

  // All that has arrived since the last call.
  Delivery take();

  [[nodiscard]] train::Position position() const;

  // Whether a record has found the queue full. The run's history file has it all the same.
  [[nodiscard]] bool overflowed() const;

 private:
  std::shared_ptr<const run::Job> job_;
  mutable std::mutex mutex_;
  train::Progress progress_;
  train::Position position_;
  std::vector<train::Record> records_;
  std::vector<multilabel::LabelReport> labels_;
  std::shared_ptr<const run::Solution> solution_;
  bool overflowed_ = false;
};

}  // namespace ansatz::gui
