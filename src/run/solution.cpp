#include "run/solution.h"

#include "engine/evaluate.h"
#include "problem/table_file.h"
#include "run/assessment.h"
#include "run/checkpoint.h"
#include "run/data_assessment.h"
#include "run/data_job.h"
#include "run/label_results.h"
#include "run/run_log.h"
#include "run/training.h"

namespace ansatz::run {
namespace {

io::Table predict_on_data(const Solution& solution,
                          const std::optional<std::filesystem::path>& input, const Watch& watch) {
  const Job& job = *solution.job;
  const data::Source& source = *job.project.source();
  supervised::Scorer scorer = scorer_of(solution, watched_compute(job, watch));
  if (input) {
    const auto rows = other_rows(job, {&*input, 1}, data::Targets::ignored);
    return predict_samples(job, scorer, *rows, every_row(*rows),
                           source.as<data::ImageSource>() != nullptr, watch.observer);
  }
  const data::DataSet set = data_set_of(job);
  if (set.parts[data::Part::predict].empty()) {
    throw empty_part(data::Part::predict);
  }
  return predict_samples(job, scorer, *set.rows, set.parts[data::Part::predict], true,
                         watch.observer);
}

}  // namespace

bool has_solution(const RunFolder& run) {
  std::error_code absent;
  return std::filesystem::exists(run.last(), absent) ||
         std::filesystem::exists(run.previous(), absent) ||
         std::filesystem::exists(run.weights(), absent);
}

Solution load_solution(const RunFolder& run) {
  Solution solution{.job = load_job(run)};
  if (solution.job->label_encoding) {
    solution.labels = std::make_shared<const multilabel::WeightsFile>(run.weights());
    return solution;
  }
  const bool best = solution.job->project.training.result == train::Checkpoint::best;
  SoundCheckpoint found = read_sound_checkpoint(run, best);
  if (!found.warning.empty()) {
    log_line(found.warning, true);
  }
  solution.snapshot = snapshot_in(found.arrays, *solution.job);
  return solution;
}

std::vector<std::vector<double>> field_values(const Solution& solution,
                                              const std::vector<std::vector<double>>& coordinates,
                                              int threads) {
  return engine::evaluate(solution.job->network, solution.snapshot.weights,
                          compute_for(*solution.job, threads).precision, coordinates, threads);
}

core::Named<double> measure(const Solution& solution, data::Part part, const Watch& watch) {
  const Job& job = *solution.job;
  if (solution.labels) {
    return evaluate(solution, part, watch).metrics;
  }
  core::Named<double> metrics;
  try {
    if (!job.encoding) {
      problem::Loss loss = loss_of(job, watched_compute(job, watch));
      Assessment assessment(solution, loss, watch.observer);
      assessment.add_losses(part, assessment.sums(part), metrics);
      assessment.add_errors(metrics);
    } else if (const data::DataSet set = data_set_of(job); !set.parts[part].empty()) {
      supervised::Scorer scorer = scorer_of(solution, watched_compute(job, watch));
      add_data_metrics(
          job, scorer,
          scorer.sums(*set.rows, set.parts[part], {.phase = phase_of(part)}, watch.observer),
          std::string(data::part_name(part)) + "_", metrics);
    }
  } catch (const problem::Interrupted&) {
    return {};
  }
  if (metrics.empty()) {
    throw empty_part(part);
  }
  return metrics;
}

io::Table predict(const Solution& solution, const std::optional<std::filesystem::path>& input,
                  const Watch& watch) {
  const Job& job = *solution.job;
  try {
    if (job.encoding) {
      return predict_on_data(solution, input, watch);
    }
    if (input) {
      io::Table table = empty_predictions(job);
      predict_rows(solution, problem::TableFile(*input).read(job.project.equations().inputs()),
                   {.phase = train::Phase::predict}, watch.observer,
                   watched_compute(*solution.job, watch), table);
      return table;
    }
    problem::Loss loss = loss_of(job, watched_compute(*solution.job, watch));
    if (loss.samples().rows()[data::Part::predict] == 0) {
      throw empty_part(data::Part::predict);
    }
    return Assessment(solution, loss, watch.observer).predict_split();
  } catch (const problem::Interrupted&) {
    throw core::Error(core::tr("stopped on request"));
  }
}

std::string prediction_text(const Solution& solution,
                            const std::optional<std::filesystem::path>& input, const Watch& watch,
                            std::optional<std::size_t> top) {
  if (!solution.labels) {
    if (top) {
      throw core::InputError(core::tr("only a multi-label run has top labels"));
    }
    return io::csv_text(predict(solution, input, watch));
  }
  const LabelledRows rows = input ? LabelledRows(std::span(&*input, 1)) : data::Part::predict;
  const Evaluation ranked =
      rank_labels(solution, rows, top.value_or(multilabel::default_top), watch);
  return multilabel::ranking_text(ranked.ranking, 0, ranked.rows);
}

exchange::Trained exportable(const Solution& solution) {
  const project::Project& project = solution.job->project;
  exchange::Trained trained{.title = project.title,
                            .network = solution.job->network,
                            .weights = solution.snapshot.weights,
                            .single = project.training.precision == train::Precision::float32};
  for (std::size_t index = 0; index < project.equations().unknowns.size(); ++index) {
    trained.unknowns.emplace_back(project.equations().unknowns[index].name,
                                  solution.snapshot.unknowns[index]);
  }
  return trained;
}

}  // namespace ansatz::run
