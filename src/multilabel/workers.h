// Groups of labels, spread over threads.
#pragma once

#include <functional>

#include "multilabel/setup.h"

namespace ansatz::multilabel {

// Calls task(first, count, worker) for consecutive groups of `labels` positions, each as wide as
// the kernels. It is false if `interrupt`, which any thread may ask, left some undone. The first
// exception ends the work, and is thrown on.
bool for_groups(std::size_t labels, int threads, const std::function<bool()>& interrupt,
                const std::function<void(std::size_t first, std::size_t count, int worker)>& task);

// The problem's range of labels. Throws InputError if it begins past the last.
std::vector<std::uint32_t> label_range(const Solver& solver, std::size_t labels);

// Trains the most frequent labels first, so that a group's labels need similar work, and a run that
// is cut short has those which matter most. `finished` is called on the worker's thread.
bool train_labels(const Setup& setup, std::vector<std::uint32_t> labels, int threads,
                  const std::function<bool()>& interrupt,
                  const std::function<void(std::span<const Label> trained, int worker)>& finished);

}  // namespace ansatz::multilabel
