// From a project to a job that can be trained, or to the faults that prevent it.
#pragma once

#include <filesystem>
#include <memory>

#include "data/encoding.h"
#include "model/network.h"
#include "multilabel/encoding.h"
#include "problem/system.h"
#include "project/project.h"
#include "train/observer.h"

namespace ansatz::run {

// The most memory that an optimiser, or a batch, may take.
constexpr double most_gigabytes = 8;

// Immutable, and shared between the training thread and whoever draws its results.
struct Job {
  project::Project project;                // with every automatic choice spelled out
  std::filesystem::path folder;            // that its file names are relative to
  problem::System system;                  // of equations
  std::optional<data::Encoding> encoding;  // of data
  model::Network network;
  std::vector<model::NodeSummary> nodes;
  std::optional<multilabel::Encoding>
      label_encoding;      // of a multi-label problem, which has no network
  project::Project draft;  // as it was given
};

train::Legend legend_of(const Job& job);

struct Checked {
  std::shared_ptr<const Job> job;  // null if there are errors
  core::Diagnostics diagnostics;   // with paths and labels
  // Of a problem on data, if its files could be read, whatever the faults of the model.
  std::optional<data::Encoding> encoding;
  std::optional<model::Signature> signature;
  data::ByPart<std::size_t> rows{};
};

// Finds every fault of a draft. It reads tables, so the window calls it on a worker.
Checked check(const project::Project& project, const std::filesystem::path& folder);

// The job, or an InputError with every fault. With the encoding of a run, whose project leaves
// nothing automatic, it reads no sample.
std::shared_ptr<const Job> prepare(const project::Project& project,
                                   const std::filesystem::path& folder,
                                   std::optional<data::Encoding> encoding = {},
                                   std::optional<multilabel::Encoding> label_encoding = {});

// Throws InputError if training a network would not fit this machine. A stored run opens all the
// same, so check() does not ask.
void require_memory(const Job& job);

// Gives the job the network of its model, unless the diagnostics then have an error.
bool lower_model(Job& job, const model::Signature& signature, core::Diagnostics& diagnostics);

// The points that a run would start from, before they are split. Faults elsewhere in the draft do
// not matter. Throws InputError, also for a domain that is not sampled.
geometry::Points sample_domain(const project::Project& project, const std::filesystem::path& folder,
                               const std::string& domain);

}  // namespace ansatz::run
