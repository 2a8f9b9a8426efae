// Following a run that another process trains. The trainer keeps its history flushed, and its
// position and weights in a file of their own, which it removes at the end.
#pragma once

#include "run/training.h"

namespace ansatz::run {

// Whether a process is training it now.
bool is_live(const RunFolder& run);

// The trainer's side. It spends at most a hundredth of the time.
class LiveWriter {
 public:
  explicit LiveWriter(RunFolder run) : run_(std::move(run)) {}
  LiveWriter(const LiveWriter&) = delete;
  LiveWriter& operator=(const LiveWriter&) = delete;
  ~LiveWriter();

  [[nodiscard]] bool due() const { return Clock::now() >= next_; }
  void write(const train::Position& position, const train::Snapshot& snapshot);

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds interval{500};

  RunFolder run_;
  Clock::time_point next_ = Clock::now() + interval;
};

using LabelListener = std::function<void(std::span<const multilabel::LabelReport>)>;

// Passes on what the run's trainer writes, until that ends or `control` is stopped. The records
// start at byte `history_bytes` of the history.
void follow_run(const RunFolder& run, const Job& job, std::uintmax_t history_bytes,
                train::Observer& observer, const LabelListener& on_labels,
                const train::Control& control);

}  // namespace ansatz::run
