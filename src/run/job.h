// From a project to a job that can be trained, or to the faults that prevent it.
#pragma once

#include <filesystem>
#include <memory>

#include "model/network.h"
#include "problem/system.h"
#include "project/project.h"

namespace ansatz::run {

// Immutable, and shared between the training thread and whoever draws its results.
struct Job {
  project::Project project;      // with every automatic choice spelled out
  std::filesystem::path folder;  // that its file names are relative to
  problem::System system;
  model::Network network;
  std::vector<model::NodeSummary> nodes;
};

struct Checked {
  std::shared_ptr<const Job> job;  // null if there are errors
  core::Diagnostics diagnostics;   // with paths and labels
};

// Finds every fault of a draft. It reads tables, so the window calls it on a worker.
Checked check(const project::Project& project, const std::filesystem::path& folder);

// The job, or an InputError with every fault.
std::shared_ptr<const Job> prepare(const project::Project& project,
                                   const std::filesystem::path& folder);

// The points that a run would start from, before they are split. Faults elsewhere in the draft do
// not matter. Throws InputError, also for a domain that is not sampled.
geometry::Points sample_domain(const project::Project& project, const std::filesystem::path& folder,
                               const std::string& domain);

}  // namespace ansatz::run
