// One step of a problem on data, with what passed through each node.
#pragma once

#include "run/folder.h"
#include "run/job.h"

namespace ansatz::run {

struct Spread {
  std::vector<int> shape;  // the batch comes first
  // Of the finite values.
  double min = 0;
  double max = 0;
  double mean = 0;
  double deviation = 0;
  std::size_t not_finite = 0;
  std::vector<std::size_t> histogram;  // even bins from min to max
};

struct NodeRecording {
  std::vector<Spread> inputs;
  std::vector<Spread> outputs;
  std::vector<std::optional<Spread>> gradients;  // of the loss by each output, if it gets one
};

struct Recording {
  std::int64_t step = 0;
  double loss = 0;
  core::Named<NodeRecording> nodes;           // by id
  core::Named<NodeRecording> backward_nodes;  // of a drawn backward graph
};

// Trains one batch into the folder, as a new run or on from its checkpoint, and leaves the run
// `stopped`. Throws as train_job() does, and InputError if the run has no step left.
Recording step_job(const std::shared_ptr<const Job>& job, const RunFolder& run, bool resume,
                   int threads);

}  // namespace ansatz::run
