// A trained model: evaluated at any points, measured on a split, exported.
#pragma once

#include "exchange/export.h"
#include "io/table.h"
#include "run/folder.h"
#include "run/job.h"
#include "train/control.h"

namespace ansatz::multilabel {
class WeightsFile;
}

namespace ansatz::run {

// A plain value, so any thread may use its own copy.
struct Solution {
  std::shared_ptr<const Job> job;
  train::Snapshot snapshot;
  std::shared_ptr<const multilabel::WeightsFile>
      labels;  // of a multi-label run, which has no snapshot
};

// Whether the run has weights yet.
bool has_solution(const RunFolder& run);

// The weights that the run's `training.result` names. Throws InputError.
Solution load_solution(const RunFolder& run);

// fields[field][point] at coordinates[input][point], inside the shape or not.
std::vector<std::vector<double>> field_values(const Solution& solution,
                                              const std::vector<std::vector<double>>& coordinates,
                                              int threads = 1);

struct Watch {
  train::Observer& observer;
  const train::Control& control;
  int threads = 1;
};

// The metrics of the test or validation split, and the errors against an exact formula or
// reference. Empty if stopped.
core::Named<double> measure(const Solution& solution, data::Part part, const Watch& watch);

// The coordinates and the fields, or on data the targets, for the rows of `input` or else for the
// predict split. Throws InputError if a coordinate's column is missing or the split is empty.
io::Table predict(const Solution& solution, const std::optional<std::filesystem::path>& input,
                  const Watch& watch);

// The same as a file holds it: CSV, or the `top` labels of each row with their scores.
std::string prediction_text(const Solution& solution,
                            const std::optional<std::filesystem::path>& input, const Watch& watch,
                            std::optional<std::size_t> top = {});

exchange::Trained exportable(const Solution& solution);

}  // namespace ansatz::run
