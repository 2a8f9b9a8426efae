// A sweep on disk: its plan, its own copies of the data, and a run folder for each member.
#pragma once

#include "run/sweep_plan.h"
#include "run/training.h"

namespace ansatz::run {

struct SweepFolder {
  std::filesystem::path path;

  [[nodiscard]] std::filesystem::path plan() const { return path / "sweep.json"; }
  [[nodiscard]] std::filesystem::path table() const { return path / "sweep.csv"; }
  [[nodiscard]] RunFolder member(std::size_t index) const;
};

// NAME.runs/sweep-001 and so on, oldest first, and the next free one.
std::vector<SweepFolder> list_sweeps(const std::filesystem::path& project_file);
SweepFolder next_sweep(const std::filesystem::path& project_file);

// The plan's file names are relative to `folder`. Throws InputError if the sweep's folder is in
// use, and Error if it cannot be written.
void create_sweep(const SweepFolder& sweep, const SweepPlan& plan,
                  const std::filesystem::path& folder);
// Throws InputError.
SweepPlan read_sweep_plan(const SweepFolder& sweep);

// train_job(), with whatever the caller adds to watch it.
using MemberTrainer = std::function<Summary(const std::shared_ptr<const Job>& job,
                                            const RunFolder& run, const TrainOptions& options)>;

// Trains the members that have not ended, each on from its checkpoint, and keeps the table up to
// date. A member that cannot be trained gets a failed summary. Throws Error if the folder cannot be
// written. The processes of a team take members in turn, and each trains its own alone.
void run_sweep(const SweepFolder& sweep, int threads, const train::Control& control,
               const MemberTrainer& train, core::Team& team = core::Team::alone());

}  // namespace ansatz::run
