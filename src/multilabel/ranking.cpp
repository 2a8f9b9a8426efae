#include "multilabel/ranking.h"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "multilabel/workers.h"

namespace ansatz::multilabel {
namespace {

constexpr std::uint32_t no_label = UINT32_MAX;

}  // namespace

Ranker::Ranker(const Matrix& rows, std::size_t top, int threads)
    : rows_(rows), top_(top), workers_(threads) {}

void Ranker::add(std::span<const Label> labels, int worker) {
  const kernels::LaneKernels& kernels = kernels::current_lane_kernels();
  Worker& own = workers_[worker];
  own.best.resize(rows_.rows() * top_, {-HUGE_VALF, no_label});
  own.scores.resize(rows_.rows() * kernels.width);
  own.weights.assign(rows_.columns * kernels.width, 0);
  std::vector<std::uint32_t> lane_labels;
  for (const Label& label : labels) {
    if (label.report.outcome != Outcome::failed) {
      for (std::size_t k = 0; k < label.features.size(); ++k) {
        own.weights[label.features[k] * kernels.width + lane_labels.size()] = label.weights[k];
      }
      lane_labels.push_back(label.report.label);
    }
  }
  kernels.scores(rows_.view(), own.weights.data(), own.scores.data());
  for (std::size_t row = 0; row < rows_.rows(); ++row) {
    const std::span<Scored> best = std::span(own.best).subspan(row * top_, top_);
    for (std::size_t lane = 0; lane < lane_labels.size(); ++lane) {
      const Scored scored{own.scores[row * kernels.width + lane], lane_labels[lane]};
      if (scored < best.back()) {
        const auto place = std::upper_bound(best.begin(), best.end(), scored);
        std::shift_right(place, best.end(), 1);
        *place = scored;
      }
    }
  }
}

bool Ranker::add_model(const WeightsFile& model, const std::function<bool()>& interrupt,
                       const std::function<void(std::size_t)>& done) {
  return for_groups(model.reports().size(), static_cast<int>(workers_.size()), interrupt,
                    [&](std::size_t first, std::size_t count, int worker) {
                      std::vector<Label> labels(count);
                      for (std::size_t index = 0; index < count; ++index) {
                        labels[index] = model.read(first + index);
                      }
                      add(labels, worker);
                      done(count);
                    });
}

void Ranker::gather(core::Team& team) {
  if (!team.together() || rows_.rows() == 0) {
    return;
  }
  const Ranking own = ranking();
  std::vector<Scored> best(rows_.rows() * top_, {-HUGE_VALF, no_label});
  for (std::size_t row = 0; row < rows_.rows(); ++row) {
    for (std::size_t k = own.starts[row]; k < own.starts[row + 1]; ++k) {
      best[row * top_ + k - own.starts[row]] = {own.values[k], own.indices[k]};
    }
  }
  const std::string bytes(reinterpret_cast<const char*>(best.data()), best.size() * sizeof(Scored));
  for (const std::string& theirs : team.gather(bytes)) {
    std::memcpy(best.data(), theirs.data(), theirs.size());
    workers_.push_back({.best = best});
  }
}

Ranking Ranker::ranking() const {
  Ranking ranking;
  std::vector<Scored> candidates;
  for (std::size_t row = 0; row < rows_.rows(); ++row) {
    candidates.clear();
    for (const Worker& worker : workers_) {
      if (!worker.best.empty()) {
        std::copy_n(&worker.best[row * top_], top_, std::back_inserter(candidates));
      }
    }
    std::sort(candidates.begin(), candidates.end());
    for (std::size_t k = 0;
         k < std::min(top_, candidates.size()) && candidates[k].label != no_label; ++k) {
      ranking.add(candidates[k].label, candidates[k].score);
    }
    ranking.end_row();
  }
  return ranking;
}

std::string ranking_text(const Ranking& ranking, std::size_t first, std::size_t count) {
  std::string text;
  for (std::size_t row = first; row < first + count; ++row) {
    for (std::size_t k = ranking.starts[row]; k < ranking.starts[row + 1]; ++k) {
      fmt::format_to(std::back_inserter(text), "{}{}:{}", k == ranking.starts[row] ? "" : " ",
                     ranking.indices[k], ranking.values[k]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace ansatz::multilabel
