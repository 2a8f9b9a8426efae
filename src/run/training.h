// Training a job into a run folder. The window and the command line both come through here.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>

#include "core/team.h"
#include "multilabel/label.h"
#include "run/folder.h"
#include "run/job.h"
#include "train/control.h"

namespace ansatz::run {

struct TrainOptions {
  // Go on from the folder's last checkpoint. Budgets may differ from the snapshot's; the problem,
  // the model and the rest of the settings may not. Without it, the folder must hold no run.
  bool resume = false;
  int threads = 1;
  // The job's time limit counts from here, so that it can bound a whole process.
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  // Hears of a multi-label run's finished labels, as an observer would: first of the stored ones.
  std::function<void(std::span<const multilabel::LabelReport>)> on_labels;
  double seconds_used = 0;  // of the time limit, by earlier sittings
  // All its processes call train_job(). They see the same files, and only the leader writes.
  core::Team* team = &core::Team::alone();

  // As "4", or "3 × 4" for three processes.
  [[nodiscard]] std::string thread_count() const {
    return (team->together() ? std::to_string(team->size()) + " × " : "") + std::to_string(threads);
  }

  // What is left of a time limit.
  [[nodiscard]] std::optional<double> limit(std::optional<double> seconds) const {
    return seconds ? std::optional(std::max(*seconds - seconds_used, 0.0)) : seconds;
  }
};

// Trains, tests, predicts and writes the folder. It logs to the sinks of spdlog's default logger,
// and to the folder. A NaN gives a `failed` summary; bad input throws InputError, and a folder
// that cannot be written Error.
Summary train_job(const std::shared_ptr<const Job>& job, const RunFolder& run,
                  const TrainOptions& options, train::Observer& observer,
                  const train::Control& control);

// The job of an existing run, from its snapshot. Throws InputError.
std::shared_ptr<const Job> load_job(const RunFolder& run);

// The project or its data are no longer those of the run.
class Changed : public core::InputError {
 public:
  using InputError::InputError;
};

// The job that resumes `run` with the budgets of `project`: what `project` leaves automatic stays
// as the run chose it. Throws Changed if it differs from the snapshot in anything else.
std::shared_ptr<const Job> resumed_job(const RunFolder& run, const project::Project& project,
                                       const std::filesystem::path& folder);

}  // namespace ansatz::run
