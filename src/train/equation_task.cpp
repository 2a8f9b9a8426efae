#include "train/equation_task.h"

#include "train/passes.h"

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

EquationTask::EquationTask(problem::Loss& loss, const Settings& settings)
    : loss_(loss),
      settings_(settings),
      validation_(loss.samples().slices(data::Part::validation)),
      whole_(loss.samples().slices(data::Part::train)),
      batches_(sizes_of(whole_), settings.batch_size),
      orders_(whole_.size()) {}

void EquationTask::take_points() {
  whole_ = loss_.samples().slices(data::Part::train);
  batches_ = data::Batches(sizes_of(whole_), settings_.batch_size);
  shuffled_epoch_ = -1;
}

std::size_t EquationTask::batch_count(const Stage& stage) const {
  return stage.optimizer->stochastic() ? batches_.count() : 1;
}

void EquationTask::deal(const Stage& stage, std::int64_t epoch, std::size_t batch) {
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

problem::Sums EquationTask::validate(std::span<const double> point, const Pass& pass,
                                     Observer& observer) {
  loss_.load(point);
  return evaluate(loss_, validation_, pass, settings_.batch_size, observer);
}

core::Text EquationTask::blame(std::span<const double> point, bool validation) {
  return loss_.blame(point, validation ? validation_ : loss_.batch());
}

problem::Loss* EquationTask::equations(std::span<const double> point) {
  loss_.load(point);
  return &loss_;
}

void EquationTask::sync(core::Archive archive) {
  loss_.sync(archive);
  take_points();
}

}  // namespace ansatz::train
