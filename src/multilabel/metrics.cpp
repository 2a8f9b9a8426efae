#include "multilabel/metrics.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace ansatz::multilabel {
namespace {

// Sums over rows, of the gains at the first ranks.
struct Gains {
  double precision = 0;
  double recall = 0;
  double ndcg = 0;

  void add(std::span<const double> by_rank, std::size_t depth, std::size_t true_labels) {
    const auto discount = [](std::size_t rank) { return 1 / std::log2(rank + 2.0); };
    double ideal = 0;
    for (std::size_t rank = 0; rank < std::min(depth, true_labels); ++rank) {
      ideal += discount(rank);
    }
    for (std::size_t rank = 0; rank < std::min(depth, by_rank.size()); ++rank) {
      precision += by_rank[rank] / depth;
      recall += by_rank[rank] / true_labels;
      ndcg += by_rank[rank] * discount(rank) / ideal;
    }
  }
};

double percent(double part, double whole) {
  return whole > 0 ? 100 * part / whole : 0;
}

// In the order of metric_names.
std::array<double, metric_names.size()> metrics_at(
    std::size_t depth, const Lists& ranking, const Lists& truth, std::size_t first,
    std::size_t count, const std::function<double(std::uint32_t)>& worth) {
  Gains plain;
  Gains scored;
  Gains best;
  double labelled = 0;
  std::vector<bool> present(truth.columns);
  std::vector<bool> found(truth.columns);
  for (std::size_t row = first; row < first + count; ++row) {
    const std::span<const std::uint32_t> labels = truth[row];
    if (labels.empty()) {
      continue;
    }
    ++labelled;
    std::vector<double> hits(std::min(depth, ranking[row].size()));
    std::vector<double> worths(hits.size());
    for (std::size_t rank = 0; rank < hits.size(); ++rank) {
      if (const std::uint32_t label = ranking[row][rank];
          std::ranges::binary_search(labels, label)) {
        hits[rank] = 1;
        worths[rank] = worth(label);
        found[label] = true;
      }
    }
    plain.add(hits, depth, labels.size());
    scored.add(worths, depth, labels.size());
    worths.clear();
    for (const std::uint32_t label : labels) {
      present[label] = true;
      worths.push_back(worth(label));
    }
    std::ranges::sort(worths, std::greater());
    best.add(worths, depth, labels.size());
  }
  return {percent(plain.precision, count),
          percent(plain.recall, labelled),
          percent(plain.ndcg, labelled),
          percent(scored.precision, best.precision),
          percent(scored.recall, best.recall),
          percent(scored.ndcg, best.ndcg),
          percent(std::count(found.begin(), found.end(), true),
                  std::count(present.begin(), present.end(), true))};
}

}  // namespace

core::Named<double> ranking_metrics(const Lists& ranking, const Lists& truth, std::size_t first,
                                    std::size_t count,
                                    const std::function<double(std::uint32_t)>& worth) {
  core::Named<double> metrics(metric_names.size() * metric_depths.size());
  for (std::size_t column = 0; column < metric_depths.size(); ++column) {
    const std::size_t depth = metric_depths[column];
    const auto values = metrics_at(depth, ranking, truth, first, count, worth);
    for (std::size_t row = 0; row < values.size(); ++row) {
      metrics[row * metric_depths.size() + column] = {
          std::string(metric_names[row]) + "@" + std::to_string(depth), values[row]};
    }
  }
  return metrics;
}

}  // namespace ansatz::multilabel
