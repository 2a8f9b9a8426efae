// What is said of a model that was trained on data: its metrics and its predictions. The scorer has
// its weights loaded, and every function may throw problem::Interrupted.
#pragma once

#include "run/solution.h"
#include "supervised/scorer.h"

namespace ansatz::run {

// With the solution's weights loaded. The solution must outlive it.
supervised::Scorer scorer_of(const Solution& solution, problem::Compute compute);

// Sets "PREFIXloss", "PREFIXaccuracy" and so on, but none that is undefined.
void add_data_metrics(const Job& job, const supervised::Scorer& scorer, const problem::Sums& sums,
                      const std::string& prefix, core::Named<double>& metrics);

// 0, 1, ... for all of them.
// The samples of other files, in the job's encoding. What was skipped or filled goes to the log.
std::shared_ptr<const data::Rows> other_rows(const Job& job,
                                             std::span<const std::filesystem::path> paths,
                                             data::Targets targets);

std::vector<std::uint32_t> every_row(const data::Rows& rows);

// A column for each target, or for each of its numbers. With `placed`, a first one names the rows.
io::Table predict_samples(const Job& job, supervised::Scorer& scorer, const data::Rows& rows,
                          std::span<const std::uint32_t> chosen, bool placed,
                          train::Observer& observer);

}  // namespace ansatz::run
