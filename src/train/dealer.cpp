#include "train/dealer.h"

namespace ansatz::train {
namespace {

std::vector<std::size_t> sizes_of(const std::vector<problem::Slice>& slices) {
  std::vector<std::size_t> sizes;
  sizes.reserve(slices.size());
  for (const problem::Slice& slice : slices) {
    sizes.push_back(slice.range.size());
  }
  return sizes;
}

}  // namespace

Dealer::Dealer(problem::Loss& loss, const Settings& settings)
    : loss_(loss),
      settings_(settings),
      whole_(loss.samples().slices(data::Part::train)),
      batches_(sizes_of(whole_), settings.batch_size),
      orders_(whole_.size()) {}

void Dealer::take_points() {
  whole_ = loss_.samples().slices(data::Part::train);
  batches_ = data::Batches(sizes_of(whole_), settings_.batch_size);
  shuffled_epoch_ = -1;
}

std::size_t Dealer::batch_count(const Stage& stage) const {
  return stage.optimizer->stochastic() ? batches_.count() : 1;
}

void Dealer::deal(const Stage& stage, std::int64_t epoch, std::size_t batch) {
  std::vector<problem::Slice>& slices = loss_.batch();
  slices = whole_;
  if (batch_count(stage) == 1) {
    return;
  }
  for (std::size_t set = 0; set < slices.size(); ++set) {
    if (settings_.shuffle && epoch != shuffled_epoch_) {
      const problem::Domain& domain = loss_.system().equations.domains[slices[set].domain];
      orders_[set] = problem::domain_random(settings_.seed, domain)
                         .fork("shuffle")
                         .fork(epoch)
                         .permutation(whole_[set].range.size());
    }
    slices[set].range = batches_.range(batch, set);
    slices[set].order = settings_.shuffle ? orders_[set].data() : nullptr;
  }
  shuffled_epoch_ = epoch;
}

}  // namespace ansatz::train
