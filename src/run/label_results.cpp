#include "run/label_results.h"

#include "io/array_file.h"
#include "multilabel/costs.h"
#include "multilabel/metrics.h"
#include "multilabel/rows_file.h"
#include "run/assessment.h"
#include "run/label_job.h"

namespace ansatz::run {
namespace {

multilabel::Rows encoded_rows(const Job& job, data::Part part) {
  const multilabel::DataSet set = label_set_of(job);
  if (set.parts[part].empty()) {
    throw empty_part(part);
  }
  multilabel::Rows rows;
  multilabel::encode(*job.project.labels(), set.encoding, set.file_of(part), set.parts[part], rows);
  return rows;
}

multilabel::Rows encoded_rows(const Job& job, std::span<const std::filesystem::path> files) {
  if (files.size() > 2) {
    throw core::InputError(
        core::tr("give one file of rows, or dense features and then their labels"));
  }
  const auto read = files.size() == 2 ? multilabel::read_rows(files[1], files[0])
                                      : multilabel::read_rows(files[0]);
  const multilabel::Problem& problem = *job.project.labels();
  const multilabel::Encoding& encoding = *job.label_encoding;
  const core::Place place{.label = core::Text::plain(files[0].string())};
  if (read->size() == 0) {
    throw core::InputError(place, core::tr("it has no rows"));
  }
  if (io::is_array_file(files[0]) && !problem.hash_features &&
      read->features.columns != encoding.features) {
    throw core::InputError(place,
                           core::tr("it has %1 columns, but the training rows have %2 features")
                               .with(read->features.columns, encoding.features));
  }
  multilabel::Rows rows;
  multilabel::encode(problem, encoding, *read, multilabel::all_rows(*read), rows);
  return rows;
}

}  // namespace

Evaluation rank_labels(const Solution& solution, const LabelledRows& rows, std::size_t top,
                       const Watch& watch) {
  const Job& job = *solution.job;
  multilabel::Rows encoded =
      std::visit([&](const auto& chosen) { return encoded_rows(job, chosen); }, rows);
  const data::Part part = rows.index() == 0 ? std::get<data::Part>(rows) : data::Part::test;
  train::Pass pass{.phase = part == data::Part::predict ? train::Phase::predict : phase_of(part),
                   .total = std::ssize(solution.labels->reports())};
  std::mutex mutex;
  multilabel::Ranker ranker(encoded.features, top, watch.threads);
  watch.observer.on_pass_start(pass);
  const bool whole = ranker.add_model(
      *solution.labels, [&] { return watch.control.stopped(); },
      [&](std::size_t labels) {
        const std::lock_guard lock(mutex);
        pass.done += labels;
        watch.observer.on_batch(pass);
      });
  watch.observer.on_pass_end(pass);
  if (!whole) {
    throw core::Error(core::tr("stopped on request"));
  }
  Evaluation evaluation{
      .rows = encoded.size(), .ranking = ranker.ranking(), .truth = std::move(encoded.labels)};
  if (!evaluation.truth.indices.empty()) {
    evaluation.metrics =
        label_metrics(job, part, evaluation.ranking, evaluation.truth, 0, evaluation.rows);
  }
  return evaluation;
}

core::Named<double> label_metrics(const Job& job, data::Part part,
                                  const multilabel::Ranking& ranking,
                                  const multilabel::Lists& truth, std::size_t first,
                                  std::size_t count) {
  core::Named<double> metrics =
      multilabel::ranking_metrics(ranking, truth, first, count, [&](std::uint32_t label) {
        return multilabel::inverse_propensity(job.project.labels()->classifier, *job.label_encoding,
                                              label);
      });
  for (auto& [name, value] : metrics) {
    name.insert(0, part == data::Part::test ? "" : std::string(data::part_name(part)) + "_");
  }
  return metrics;
}

}  // namespace ansatz::run
