#include "run/evaluation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "run/assessment.h"
#include "run/data_assessment.h"
#include "run/data_job.h"
#include "run/label_results.h"
#include "supervised/losses.h"

namespace ansatz::run {
namespace {

// Collects an Evaluation, one sample after another.
class Examiner {
 public:
  Examiner(const Job& job, const std::vector<supervised::Target>& targets, std::size_t rows)
      : targets_(targets), evaluation_{.rows = rows} {
    for (const data::Variable& target : job.encoding->targets) {
      const std::size_t classes = target.classes.size();
      evaluation_.targets.push_back(
          {target.name, target.classes, std::vector(classes, std::vector<std::size_t>(classes))});
    }
  }

  void count(std::span<const double> outputs, std::span<const double> values) {
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const supervised::Target& target = targets_[index];
      TargetEvaluation& own = evaluation_.targets[index];
      if (target.classes > 0) {
        const auto actual = static_cast<std::size_t>(values[target.first_value]);
        ++own.confusion[actual][supervised::predicted_class(target, outputs)];
        continue;
      }
      const std::size_t all = evaluation_.rows * target.width;
      const std::size_t kept = std::min(all, most_pairs);
      for (std::size_t next = own.actual.size() * all / kept; next / target.width == seen_;
           next = own.actual.size() * all / kept) {
        own.actual.push_back(values[target.first_value + next % target.width]);
        own.predicted.push_back(outputs[target.first_output + next % target.width]);
      }
    }
    ++seen_;
  }

  // Its place among the worst, with the loss and the words filled in; null if it has none.
  Miss* rank(double loss, std::span<const double> outputs, std::span<const double> values) {
    std::vector<Miss>& worst = evaluation_.worst;
    const auto below = [&](const Miss& other) {
      return !std::isnan(other.loss) && !(loss <= other.loss);
    };
    if (worst.size() == most_misses) {
      if (!below(worst.back())) {
        return nullptr;
      }
      worst.pop_back();
    }
    Miss& miss = *worst.insert(std::ranges::find_if(worst, below), {.loss = loss});
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const supervised::Target& target = targets_[index];
      const double actual = values[target.first_value];
      if (const auto& classes = evaluation_.targets[index].classes; !classes.empty()) {
        miss.actual.push_back(classes[static_cast<std::size_t>(actual)]);
        miss.predicted.push_back(classes[supervised::predicted_class(target, outputs)]);
      } else {
        const bool single = target.width == 1;
        miss.actual.push_back(single ? fmt::format("{:.6g}", actual) : "");
        miss.predicted.push_back(single ? fmt::format("{:.6g}", outputs[target.first_output]) : "");
      }
    }
    return &miss;
  }

  Evaluation finish() { return std::move(evaluation_); }

 private:
  const std::vector<supervised::Target>& targets_;
  Evaluation evaluation_;
  std::size_t seen_ = 0;
};

Evaluation examine(const Solution& solution, const data::Rows& rows,
                   std::span<const std::uint32_t> chosen, const std::string& prefix,
                   train::Phase phase, const Watch& watch) {
  const Job& job = *solution.job;
  supervised::Scorer scorer = scorer_of(solution, watched_compute(job, watch));
  problem::Sums sums = scorer.blank_sums();
  Examiner examiner(job, scorer.targets(), chosen.size());
  const std::size_t input_width = job.encoding->input_width();
  const std::size_t target_width = job.encoding->target_width();
  const auto visit = [&](const data::Batch& batch) {
    scorer.score(batch, 0, sums);
    for (std::size_t sample = 0; sample < batch.rows.size(); ++sample) {
      const auto values = std::span(batch.targets).subspan(sample * target_width, target_width);
      examiner.count(scorer.outputs(sample), values);
      if (Miss* miss =
              examiner.rank(scorer.sample_losses()[sample], scorer.outputs(sample), values)) {
        const auto inputs = std::span(batch.inputs).subspan(sample * input_width, input_width);
        miss->inputs.assign(inputs.begin(), inputs.end());
        miss->place = rows.place(batch.rows[sample]);
      }
    }
  };
  try {
    scorer.sweep(rows, chosen, data::Targets::needed, {.phase = phase}, watch.observer, visit);
  } catch (const problem::Interrupted&) {
    throw core::Error(core::tr("stopped on request"));
  }
  Evaluation evaluation = examiner.finish();
  add_data_metrics(job, scorer, sums, prefix, evaluation.metrics);
  return evaluation;
}

void require_data(const Job& job) {
  if (job.project.source() == nullptr) {
    throw core::InputError(
        core::tr("only a run on data is evaluated on samples; for equations, "
                 "name the file as the problem's reference"));
  }
}

}  // namespace

Evaluation evaluate(const Solution& solution, data::Part part, const Watch& watch) {
  if (solution.labels) {
    return rank_labels(solution, part, evaluated_top, watch);
  }
  require_data(*solution.job);
  const data::DataSet set = data_set_of(*solution.job);
  if (set.parts[part].empty()) {
    throw empty_part(part);
  }
  return examine(solution, *set.rows, set.parts[part], std::string(data::part_name(part)) + "_",
                 phase_of(part), watch);
}

Evaluation evaluate(const Solution& solution, std::span<const std::filesystem::path> paths,
                    const Watch& watch) {
  const Job& job = *solution.job;
  if (solution.labels) {
    Evaluation evaluation = rank_labels(solution, paths, evaluated_top, watch);
    if (evaluation.metrics.empty()) {
      throw core::InputError({.label = core::Text::plain(paths.back().string())},
                             core::tr("no row has a label, so there is nothing to compare with"));
    }
    return evaluation;
  }
  require_data(job);
  const auto rows = other_rows(job, paths, data::Targets::needed);
  if (rows->size() == 0) {
    throw core::InputError({.label = core::Text::plain(paths.front().string())},
                           core::tr("it has no samples"));
  }
  return examine(solution, *rows, every_row(*rows), "test_", train::Phase::test, watch);
}

}  // namespace ansatz::run
