// Passes over held-out points. They only read the model.
#pragma once

#include "problem/loss.h"
#include "train/observer.h"
#include "train/settings.h"

namespace ansatz::train {

// Calls `visit` for batches of a data set of `rows` rows, and shows the pass to the observer.
void pass_over(Pass pass, std::size_t rows, std::optional<std::int64_t> batch_size,
               Observer& observer, const std::function<void(data::Range)>& visit);

// The squared residuals of the network that the loss has loaded, with a pass for each domain. A
// sanity check takes two batches of each.
problem::Sums evaluate(problem::Loss& loss, std::span<const problem::Slice> slices, Pass pass,
                       std::optional<std::int64_t> batch_size, Observer& observer);

}  // namespace ansatz::train
