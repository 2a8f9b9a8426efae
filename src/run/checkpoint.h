// Checkpoints: named arrays in a safetensors file. Each holds a model's "parameters", "buffers" and
// "unknowns"; the last also holds the training state, below "state.".
#pragma once

#include "core/archive.h"
#include "run/job.h"
#include "train/observer.h"

namespace ansatz::run {

core::Arrays arrays_of(const train::Snapshot& snapshot);

// Throws InputError if the arrays are not of this job's model.
train::Snapshot snapshot_in(core::Arrays& arrays, const Job& job);

void write_checkpoint(const std::filesystem::path& path, core::Arrays arrays);

// Throws InputError.
core::Arrays read_checkpoint(const std::filesystem::path& path);

}  // namespace ansatz::run
