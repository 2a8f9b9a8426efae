// What a sitting does differently for equations and for data: the task, and the closing work.
#pragma once

#include "run/recording.h"
#include "run/solution.h"
#include "train/task.h"

namespace ansatz::run {

class Trainee {
 public:
  virtual ~Trainee() = default;
  virtual train::Task& task() = 0;

  // Adds the metrics of the solution, whose point is given too, and predicts its predict split. A
  // training loss that is not finite fails the summary. It may throw problem::Interrupted.
  virtual std::optional<io::Table> assess(const Solution& solution, std::span<const double> point,
                                          train::Observer& observer, Summary& summary) = 0;

  // Of the latest step. Equations have no nodes in it.
  virtual Recording recording() { return {}; }
};

// The job must outlive it. Throws InputError.
std::unique_ptr<Trainee> trainee_of(const Job& job, problem::Compute compute);

}  // namespace ansatz::run
