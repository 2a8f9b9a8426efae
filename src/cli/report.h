// What the commands print for a person to read, in columns that a script can split too.
#pragma once

#include "run/folder.h"
#include "run/formula_check.h"
#include "run/job.h"
#include "run/sweep_results.h"

namespace ansatz::cli {

// The nodes, domains, stages and controllers, with what the recipe chose.
std::string job_report(const run::Job& job);

std::string formula_report(const std::vector<run::ConditionCheck>& checks);

// A name and a number that round-trips on each line.
std::string numbers_report(const core::Named<double>& numbers);

// A row for each member, and with several seeds the mean and deviation for each choice of settings.
std::string sweep_report(const run::SweepFolder& sweep, const run::SweepResults& results);
std::string summary_report(const run::RunFolder& folder, const run::Summary& summary);

}  // namespace ansatz::cli
