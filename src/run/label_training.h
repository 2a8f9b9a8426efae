// Training a multi-label job into a run folder, and joining runs of several ranges of labels.
#pragma once

#include "run/solution.h"
#include "run/training.h"

namespace ansatz::run {

// train_job() for such a job.
Summary train_label_job(const Job& job, const RunFolder& run, const TrainOptions& options,
                        train::Observer& observer, const train::Control& control);

// Makes `run`, with the labels of all parts, and tests it. If labels are still missing it has
// `stopped`, and can be resumed. Throws InputError unless the parts differ only in their solvers.
Summary merge_runs(std::span<const RunFolder> parts, const RunFolder& run, const Watch& watch);

}  // namespace ansatz::run
