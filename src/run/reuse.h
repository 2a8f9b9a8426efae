// What a stored run can give to further work: its settings, its weights, or more training. The
// functions throw InputError if the run cannot be read, and Error if a file cannot be written.
#pragma once

#include "run/folder.h"
#include "run/job.h"

namespace ansatz::run {

// The project that the run was started from, for a project in `folder`. A file that has changed or
// gone since then is copied there from the run, under a name that is free.
project::Project restored_project(const RunFolder& run, const std::filesystem::path& folder);

// `project`, set to start from the run's weights and unknowns. The weights are written to a new
// file in `folder`. An automatic model gives way to the run's network, which they fit.
project::Project started_from(const RunFolder& run, project::Project project,
                              const std::filesystem::path& folder);

// The job that resumes the run with its own settings, for at most `seconds`. A run that was not
// cut short gets another stage like its last.
std::shared_ptr<const Job> continued_job(const RunFolder& run, double seconds);

struct Difference {
  std::string key;
  core::Text label;
  std::vector<std::optional<core::Text>> values;  // by run; none where it has no such setting
};

// The settings in which some of the runs differ, automatic choices included. Files differ by their
// content too.
std::vector<Difference> differences(std::span<const RunFolder> runs);

}  // namespace ansatz::run
