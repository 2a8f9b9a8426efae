// Observers watch a run and never change it. Calls come from the training threads, one at a time
// and up to a hundred thousand times a second, so an observer must be quick.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/network.h"

namespace ansatz::train {

enum class Phase { sanity_check, training, validation, test, predict };

// A pass over batches. A validation may begin and end within a training pass, which then goes on.
// In full batch an epoch is one step, so one training pass covers a whole stage and counts epochs.
// Passes other than training come once per data set, that is per domain.
struct Pass {
  Phase phase = Phase::training;
  std::string data_set;   // empty for training, and when there is only one
  std::int64_t done = 0;  // more than 0 after a resume
  std::optional<std::int64_t> total;
  std::int64_t epoch = 0;      // the current one, from 1
  bool counts_labels = false;  // of a multi-label problem, in place of batches
};

// Where the whole run stands.
struct Position {
  std::int64_t step = 0;           // finished
  std::int64_t epoch = 0;          // the current one, from 1
  int stage = 0;                   // from 0
  double seconds = 0;              // of training so far, over all resumes, without pauses
  double loss = 0;                 // of the latest step; NaN before the first
  std::optional<double> fraction;  // of the whole run; unknown if only convergence ends it
};

// A row of the history.
struct Record {
  bool validation = false;
  std::int64_t step = 0;
  std::int64_t epoch = 0;
  int stage = 0;
  double seconds = 0;
  double loss = 0;  // the weighted sum over conditions
  std::vector<double>
      conditions;  // mean squared residuals, unweighted; NaN where there is no point
  std::vector<double> unknowns;
  std::vector<double> metrics;
};

// The names of a record's numbers. On data, the conditions are the targets and any penalty.
struct Legend {
  std::vector<std::string> conditions;
  std::vector<std::string> unknowns;
  std::vector<std::string> metrics;  // "accuracy", "f1", "r2"; with "/TARGET" if there are several
};

struct Snapshot {
  model::Weights weights;
  std::vector<double> unknowns;
};

class Observer {
 public:
  virtual ~Observer() = default;

  // Once before the first step, and after each step.
  virtual void on_position(const Position& /*position*/) {}

  virtual void on_pass_start(const Pass& /*pass*/) {}
  // After each batch, with `done` and `epoch` brought up to date.
  virtual void on_batch(const Pass& /*pass*/) {}
  // Also when the pass is cut short.
  virtual void on_pass_end(const Pass& /*pass*/) {}

  virtual void on_record(const Record& /*record*/) {}

  // At the start, about twenty times a second, and at the end.
  virtual void on_snapshot(const Snapshot& /*snapshot*/) {}
};

}  // namespace ansatz::train
