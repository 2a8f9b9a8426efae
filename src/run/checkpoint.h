// Checkpoints: named arrays in a safetensors file. Each holds a model's "parameters", "buffers" and
// "unknowns"; the last also holds the training state, below "state.".
#pragma once

#include "core/archive.h"
#include "run/folder.h"
#include "run/job.h"
#include "train/observer.h"

namespace ansatz::run {

core::Arrays arrays_of(const train::Snapshot& snapshot);

// Throws InputError if the arrays are not of this job's model.
train::Snapshot snapshot_in(core::Arrays& arrays, const Job& job);

void write_checkpoint(const std::filesystem::path& path, core::Arrays arrays);

// Throws InputError.
core::Arrays read_checkpoint(const std::filesystem::path& path);

// Replaces the run's last checkpoint. With `keep_last`, that one becomes the previous.
void write_state(const RunFolder& run, core::Arrays arrays, bool keep_last);

struct SoundCheckpoint {
  core::Arrays arrays;
  core::Text warning;  // empty if it is the one that was asked for
};

// The first that is not damaged of the best, if that is asked for, the last and the previous.
// Throws InputError if all are.
SoundCheckpoint read_sound_checkpoint(const RunFolder& run, bool best = false);

}  // namespace ansatz::run
