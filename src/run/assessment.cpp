#include "run/assessment.h"

#include <algorithm>
#include <cmath>

#include "run/errors.h"
#include "train/passes.h"

namespace ansatz::run {

problem::Compute compute_for(const Job& job, int threads, std::function<bool()> interrupt,
                             core::Team& team) {
  const bool single = job.project.training.precision == train::Precision::float32;
  return {single ? engine::Precision::float32 : engine::Precision::float64, threads,
          std::move(interrupt), &team};
}

problem::Compute watched_compute(const Job& job, const Watch& watch) {
  return compute_for(job, watch.threads, [&watch] { return watch.control.stopped(); });
}

core::InputError empty_part(data::Part part) {
  return {{core::child("training.split", data::part_name(part))},
          part == data::Part::predict
              ? core::tr("the run has no points in this share; give a file of points instead")
              : core::tr("the run has no points in this share")};
}

train::Phase phase_of(data::Part part) {
  return part == data::Part::validation ? train::Phase::validation : train::Phase::test;
}

problem::Loss loss_of(const Job& job, problem::Compute compute) {
  const train::Settings& training = job.project.training;
  return {job.system, job.network, training.split, training.seed, std::move(compute)};
}

Assessment::Assessment(const Solution& solution, problem::Loss& loss, train::Observer& observer)
    : solution_(solution), loss_(loss), observer_(observer) {
  const train::Snapshot& snapshot = solution.snapshot;
  loss.evaluator().load(snapshot.weights.parameters, snapshot.weights.buffers, snapshot.unknowns);
}

problem::Sums Assessment::sums(data::Part part) {
  const std::vector<problem::Slice> slices = loss_.samples().slices(part);
  if (part == data::Part::train) {
    return loss_.evaluator().sums(slices);
  }
  return train::evaluate(loss_, slices, {.phase = phase_of(part)},
                         solution_.job->project.training.batch_size, observer_);
}

void Assessment::add_losses(data::Part part, const problem::Sums& sums,
                            core::Named<double>& metrics) const {
  if (std::ranges::max(sums.counts) == 0) {
    return;
  }
  const std::string name = std::string(data::part_name(part)) + "_loss";
  // Not with a controller's weights, so that runs can be compared, and tested again.
  metrics.emplace_back(name, sums.loss(loss_.given_weights()));
  const std::vector<double> means = sums.means();
  for (std::size_t index = 0; index < means.size(); ++index) {
    if (sums.counts[index] > 0) {
      metrics.emplace_back(name + "/" + loss_.system().equations.conditions[index].name,
                           means[index]);
    }
  }
}

void Assessment::add_errors(core::Named<double>& metrics) const {
  const auto report = [&](const std::string& suffix, const Misfit& misfit) {
    if (const std::optional<double> relative = misfit.relative_l2()) {
      metrics.emplace_back("relative_l2_error" + suffix, *relative);
    }
    metrics.emplace_back("max_error" + suffix, misfit.largest);
  };
  const Errors errors = errors_of(solution_, loss_.evaluator().compute());
  if (!errors.fields.empty()) {
    report("", errors.all);
  }
  for (const auto& [name, misfit] : errors.fields) {
    if (loss_.system().exact.size() > 1) {
      report("/" + name, misfit);
    }
  }
}

io::Table Assessment::predict_split() const {
  io::Table table = empty_predictions(*solution_.job);
  const std::vector<problem::Slice> slices = loss_.samples().slices(data::Part::predict);
  for (const problem::Slice& slice : slices) {
    const std::string& name = loss_.system().equations.domains[slice.domain].name;
    predict_rows(solution_, slice.sample->set.points.coordinates,
                 {.phase = train::Phase::predict, .data_set = slices.size() > 1 ? name : ""},
                 observer_, loss_.evaluator().compute(), table);
  }
  return table;
}

void predict_rows(const Solution& solution, const std::vector<std::vector<double>>& coordinates,
                  const train::Pass& pass, train::Observer& observer,
                  const problem::Compute& compute, io::Table& table) {
  train::pass_over(pass, coordinates.front().size(), {}, observer, [&](data::Range range) {
    if (compute.interrupt && compute.interrupt()) {
      throw problem::Interrupted();
    }
    std::vector<std::vector<double>> batch;
    batch.reserve(coordinates.size());
    for (const std::vector<double>& input : coordinates) {
      batch.emplace_back(input.data() + range.begin, input.data() + range.end);
    }
    std::ranges::move(field_values(solution, batch, compute.threads), std::back_inserter(batch));
    for (std::size_t column = 0; column < batch.size(); ++column) {
      std::ranges::copy(batch[column], std::back_inserter(table.columns[column]));
    }
  });
}

io::Table empty_predictions(const Job& job) {
  io::Table table{.names = job.project.equations().inputs()};
  std::ranges::copy(job.project.equations().fields, std::back_inserter(table.names));
  table.columns.resize(table.names.size());
  return table;
}

}  // namespace ansatz::run
