#include "multilabel/workers.h"

#include <atomic>
#include <numeric>
#include <utility>

#include "core/parallel.h"
#include "multilabel/group.h"
#include "multilabel/weights_file.h"

namespace ansatz::multilabel {
namespace {

// Short rounds leave processes waiting for each other, and a crash loses the last. So they start at
// a few groups for each thread, and double until they take about this long.
constexpr std::size_t first_round_groups = 4;
constexpr double round_seconds = 10;

void sort_by_frequency(const Setup& setup, std::vector<std::uint32_t>& labels) {
  std::ranges::stable_sort(labels, std::greater(),
                           [&](std::uint32_t label) { return setup.label_rows[label].size(); });
}

// Every second turn runs backward, since the labels grow cheaper.
std::vector<std::uint32_t> own_labels(const core::Team& team,
                                      std::span<const std::uint32_t> round) {
  const std::size_t width = kernels::current_lane_kernels().width;
  const std::size_t size = team.size();
  std::vector<std::uint32_t> own;
  for (std::size_t position = 0; position < round.size(); ++position) {
    const std::size_t place = position / width % (2 * size);
    if (std::cmp_equal(std::min(place, 2 * size - 1 - place), team.rank())) {
      own.push_back(round[position]);
    }
  }
  return own;
}

}  // namespace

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
  sort_by_frequency(setup, labels);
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

bool train_labels(core::Team& team, const Setup& setup, std::vector<std::uint32_t> labels,
                  int threads, const std::function<bool()>& interrupt,
                  const std::function<void(std::span<const Label>, int)>& finished,
                  const std::function<void(std::span<const Label>)>& received) {
  if (!team.together()) {
    return train_labels(setup, std::move(labels), threads, interrupt, finished);
  }
  std::array counts{static_cast<double>(labels.size()), static_cast<double>(threads)};
  team.sum(counts);
  std::vector<double> all(labels.begin(), labels.end());
  all.resize(static_cast<std::size_t>(counts[0]));
  team.sum(all);
  labels.assign(all.begin(), all.end());
  sort_by_frequency(setup, labels);
  std::size_t length = static_cast<std::size_t>(counts[1]) * first_round_groups *
                       kernels::current_lane_kernels().width;
  for (std::size_t first = 0; first < labels.size();) {
    const double begun = team.seconds();
    const auto round = std::span(labels).subspan(first, std::min(length, labels.size() - first));
    std::mutex mutex;
    std::string records;
    const bool whole = train_labels(setup, own_labels(team, round), threads, interrupt,
                                    [&](std::span<const Label> trained, int worker) {
                                      finished(trained, worker);
                                      const std::lock_guard lock(mutex);
                                      records += team.leads() ? "" : records_of(trained);
                                    });
    for (const std::string& theirs : team.gather(records)) {
      received(labels_in(theirs));
    }
    double interrupted = whole ? 0 : 1;
    team.sum({&interrupted, 1});
    if (interrupted > 0) {
      return false;
    }
    first += length;
    length *= team.seconds() - begun < round_seconds / 2 ? 2 : 1;
  }
  return true;
}

}  // namespace ansatz::multilabel
