// Groups of labels, spread over threads and processes.
#pragma once

#include <functional>

#include "core/team.h"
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

// The same for a team, whose leader gives the labels. They are dealt out in rounds, after each of
// which the leader has `received` those that the others have finished.
bool train_labels(core::Team& team, const Setup& setup, std::vector<std::uint32_t> labels,
                  int threads, const std::function<bool()>& interrupt,
                  const std::function<void(std::span<const Label> trained, int worker)>& finished,
                  const std::function<void(std::span<const Label> trained)>& received);

}  // namespace ansatz::multilabel
