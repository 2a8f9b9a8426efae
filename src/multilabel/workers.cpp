#include "multilabel/workers.h"

#include <atomic>
#include <numeric>

#include "core/parallel.h"
#include "multilabel/group.h"

namespace ansatz::multilabel {

bool for_groups(std::size_t labels, int threads, const std::function<bool()>& interrupt,
                const std::function<void(std::size_t, std::size_t, int)>& task) {
  const std::size_t width = kernels::current_lane_kernels().width;
  std::atomic<bool> whole = true;
  std::exception_ptr failure;
  std::once_flag failed;
  core::parallel_for((labels + width - 1) / width, threads, [&](std::size_t group, int worker) {
    try {
      if (!whole || interrupt()) {
        whole = false;
        return;
      }
      task(group * width, std::min(width, labels - group * width), worker);
    } catch (const Abandoned&) {
      whole = false;
    } catch (const std::exception&) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      whole = false;
    }
  });
  if (failure) {
    std::rethrow_exception(failure);
  }
  return whole;
}

std::vector<std::uint32_t> label_range(const Solver& solver, std::size_t labels) {
  const auto rest = static_cast<std::int64_t>(labels) - solver.first_label;
  if (rest <= 0) {
    throw core::InputError({"problem.solver.first_label"},
                           core::tr("there is no label %1; the labels are 0 to %2")
                               .with(solver.first_label, labels - 1));
  }
  std::vector<std::uint32_t> range(std::min(rest, solver.label_count.value_or(rest)));
  std::iota(range.begin(), range.end(), solver.first_label);
  return range;
}

bool train_labels(const Setup& setup, std::vector<std::uint32_t> labels, int threads,
                  const std::function<bool()>& interrupt,
                  const std::function<void(std::span<const Label>, int)>& finished) {
  std::ranges::stable_sort(labels, std::greater(),
                           [&](std::uint32_t label) { return setup.label_rows[label].size(); });
  std::vector<std::unique_ptr<Group>> groups(threads);
  return for_groups(
      labels.size(), threads, interrupt, [&](std::size_t first, std::size_t count, int worker) {
        if (!groups[worker]) {
          groups[worker] = std::make_unique<Group>(setup, interrupt);
        }
        std::vector<Label> trained = groups[worker]->train(std::span(labels).subspan(first, count));
        for (Label& label : trained) {
          label.report.thread = worker;
        }
        finished(trained, worker);
      });
}

}  // namespace ansatz::multilabel
