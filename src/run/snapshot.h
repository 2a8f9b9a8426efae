// A run's own copy of its project, with the data files that it names, so that the run outlives
// edits to them and can be moved on its own.
#pragma once

#include "run/folder.h"
#include "run/job.h"

namespace ansatz::run {

// Throws InputError if it holds anything, and Error if it cannot be made.
void create_empty_folder(const std::filesystem::path& folder);

// Makes the folder. Throws InputError if it is in use, and Error if it cannot be written.
void create_run(const Job& job, const RunFolder& run);

// Throws InputError unless both are jobs of multi-label runs that differ only in their solvers.
void require_same_labels_problem(const Job& first, const Job& other);

}  // namespace ansatz::run
