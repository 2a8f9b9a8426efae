#include "train/passes.h"

namespace ansatz::train {
namespace {

// With no batch size, the rows between two updates of the bar.
constexpr std::int64_t default_pass_batch = 4096;
constexpr std::size_t sanity_batches = 2;

}  // namespace

void pass_over(Pass pass, std::size_t rows, std::optional<std::int64_t> batch_size,
               Observer& observer, const std::function<void(data::Range)>& visit) {
  const std::size_t size = batch_size.value_or(default_pass_batch);
  if (pass.phase == Phase::sanity_check) {
    rows = std::min(rows, sanity_batches * size);
  }
  pass.total = (rows + size - 1) / size;
  observer.on_pass_start(pass);
  try {
    for (std::size_t first = 0; first < rows; first += size) {
      visit({first, std::min(rows, first + size)});
      ++pass.done;
      observer.on_batch(pass);
    }
  } catch (...) {
    observer.on_pass_end(pass);
    throw;
  }
  observer.on_pass_end(pass);
}

problem::Sums evaluate(problem::Loss& loss, std::span<const problem::Slice> slices, Pass pass,
                       std::optional<std::int64_t> batch_size, Observer& observer) {
  problem::Sums sums(loss.weights().size());
  for (problem::Slice slice : slices) {
    if (slices.size() > 1) {
      pass.data_set = loss.system().equations.domains[slice.domain].name;
    }
    pass_over(pass, slice.range.size(), batch_size, observer, [&](data::Range range) {
      slice.range = range;
      sums.add(loss.evaluator().sums({&slice, 1}));
    });
  }
  return sums;
}

}  // namespace ansatz::train
