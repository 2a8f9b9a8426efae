// Accuracy, F1, R² and the errors in the user's units, from tallies that add up over batches.
#pragma once

#include <span>

#include "supervised/targets.h"

namespace ansatz::supervised {

std::size_t tally_count(std::span<const Target> targets);

// Adds one sample, given as whole rows.
void tally(std::span<const Target> targets, std::span<const double> outputs,
           std::span<const double> values, std::span<double> tallies);

// `live` are "accuracy" and "f1" for classes, and "r2" for numbers; `all` adds "mae" and "rmse".
enum class Metrics { live, all };

// With "/TARGET" after each name if there are several targets. NaN where there is no sample.
core::Named<double> metrics_of(std::span<const Target> targets, std::span<const double> tallies,
                               Metrics which);

}  // namespace ansatz::supervised
