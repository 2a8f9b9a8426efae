#include "run/data_assessment.h"

#include <spdlog/spdlog.h>

#include <cmath>
#include <numeric>

#include "run/data_job.h"
#include "supervised/losses.h"
#include "supervised/metrics.h"

namespace ansatz::run {

supervised::Scorer scorer_of(const Solution& solution, problem::Compute compute) {
  const Job& job = *solution.job;
  supervised::Scorer scorer(job.network, targets_of(job), *job.encoding, std::move(compute),
                            job.project.training.seed);
  scorer.load(solution.snapshot.weights.parameters, solution.snapshot.weights.buffers);
  return scorer;
}

void add_data_metrics(const Job& job, const supervised::Scorer& scorer, const problem::Sums& sums,
                      const std::string& prefix, core::Named<double>& metrics) {
  metrics.emplace_back(prefix + "loss", sums.loss(scorer.weights()));
  const std::vector<std::string> terms = legend_of(job).conditions;
  const std::vector<double> means = sums.means();
  for (std::size_t term = 0; terms.size() > 1 && term < terms.size(); ++term) {
    metrics.emplace_back(prefix + "loss/" + terms[term], means[term]);
  }
  for (const auto& [name, value] :
       supervised::metrics_of(scorer.targets(), sums.tallies, supervised::Metrics::all)) {
    if (!std::isnan(value)) {
      metrics.emplace_back(prefix + name, value);
    }
  }
}

std::shared_ptr<const data::Rows> other_rows(const Job& job,
                                             std::span<const std::filesystem::path> paths,
                                             data::Targets targets) {
  auto rows = data::load_like(*job.project.source(), *job.encoding, paths, targets);
  for (const core::Diagnostic& warning : rows->warnings()) {
    spdlog::warn("{}", warning.text().str());
  }
  return rows;
}

std::vector<std::uint32_t> every_row(const data::Rows& rows) {
  std::vector<std::uint32_t> all(rows.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

io::Table predict_samples(const Job& job, supervised::Scorer& scorer, const data::Rows& rows,
                          std::span<const std::uint32_t> chosen, bool placed,
                          train::Observer& observer) {
  io::Table table;
  if (placed) {
    table = {.names = {"sample"}, .columns = {{}}, .classes = {{}}};
    for (const std::uint32_t row : chosen) {
      table.columns[0].push_back(static_cast<double>(table.classes[0].size()));
      table.classes[0].push_back(rows.place(row).str());
    }
  }
  const std::size_t first_column = table.names.size();
  for (const data::Variable& target : job.encoding->targets) {
    const std::size_t count = target.classes.empty() ? target.size() : 1;
    for (std::size_t index = 1; index <= count; ++index) {
      table.names.push_back(count == 1 ? target.name : target.name + "_" + std::to_string(index));
      table.classes.push_back(target.classes);
    }
  }
  table.columns.resize(table.names.size());
  const auto append = [&](std::span<const double> outputs) {
    for (const supervised::Target& target : scorer.targets()) {
      std::vector<double>* const columns = &table.columns[first_column + target.first_value];
      if (target.classes > 0) {
        columns->push_back(static_cast<double>(supervised::predicted_class(target, outputs)));
      }
      for (std::size_t index = 0; target.classes == 0 && index < target.width; ++index) {
        columns[index].push_back(outputs[target.first_output + index]);
      }
    }
  };
  scorer.sweep(rows, chosen, data::Targets::ignored, {.phase = train::Phase::predict}, observer,
               [&](const data::Batch& batch) {
                 for (std::size_t sample = 0; sample < batch.rows.size(); ++sample) {
                   append(scorer.outputs(sample));
                 }
               });
  return table;
}

}  // namespace ansatz::run
