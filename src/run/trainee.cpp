#include "run/trainee.h"

#include <cmath>

#include "run/assessment.h"
#include "run/data_assessment.h"
#include "run/data_job.h"
#include "run/spread.h"
#include "run/trust.h"
#include "train/equation_task.h"

namespace ansatz::run {
namespace {

constexpr std::array measured_parts{data::Part::train, data::Part::validation, data::Part::test};

class EquationTrainee final : public Trainee {
 public:
  EquationTrainee(const Job& job, problem::Compute compute)
      : loss_(loss_of(job, std::move(compute))), task_(loss_, job.project.training) {}

  train::Task& task() override { return task_; }

  std::optional<io::Table> assess(const Solution& solution, std::span<const double> point,
                                  train::Observer& observer, Summary& summary) override {
    Assessment assessment(solution, loss_, observer);
    for (const data::Part part : measured_parts) {
      const problem::Sums sums = assessment.sums(part);
      assessment.add_losses(part, sums, summary.metrics);
      if (part == data::Part::train && !std::isfinite(sums.loss(loss_.weights()))) {
        summary.status = Status::failed;
        summary.reason = loss_.blame(point, loss_.samples().slices(part));
      }
    }
    judge(loss_, solution.snapshot, summary);
    assessment.add_errors(summary.metrics);
    return summary.rows[data::Part::predict] > 0 ? std::optional(assessment.predict_split())
                                                 : std::nullopt;
  }

 private:
  problem::Loss loss_;
  train::EquationTask task_;
};

class DataTrainee final : public Trainee {
 public:
  DataTrainee(const Job& job, problem::Compute compute)
      : job_(job),
        task_(job.network, targets_of(job), data_set_of(job), job.project.training,
              std::move(compute), static_cast<int>((*job.project.source())->workers)) {}

  train::Task& task() override { return task_; }

  // The training part is the largest, so it comes last, in case time runs out.
  std::optional<io::Table> assess(const Solution& solution, std::span<const double> /*point*/,
                                  train::Observer& observer, Summary& summary) override {
    supervised::Scorer& scorer = task_.scorer();
    const data::DataSet& set = task_.data_set();
    scorer.load(solution.snapshot.weights.parameters, solution.snapshot.weights.buffers);
    train::Observer nobody;
    for (const data::Part part : {data::Part::validation, data::Part::test, data::Part::train}) {
      if (set.parts[part].empty()) {
        continue;
      }
      const bool training = part == data::Part::train;
      const problem::Sums sums = scorer.sums(*set.rows, set.parts[part], {.phase = phase_of(part)},
                                             training ? nobody : observer);
      add_data_metrics(job_, scorer, sums, std::string(data::part_name(part)) + "_",
                       summary.metrics);
      if (training && !std::isfinite(sums.loss(scorer.weights()))) {
        summary.status = Status::failed;
        summary.reason =
            core::tr("the training loss is not a finite number; lower the learning rate");
      }
    }
    const std::vector<std::uint32_t>& chosen = set.parts[data::Part::predict];
    return chosen.empty()
               ? std::nullopt
               : std::optional(predict_samples(job_, scorer, *set.rows, chosen, true, observer));
  }

  Recording recording() override {
    const engine::BatchRunner& runner = task_.scorer().runner();
    return {.loss = task_.latest().loss(task_.weights()),
            .nodes = record_taps(job_.network, job_.network.taps, runner),
            .backward_nodes = record_taps(job_.network, job_.network.backward_taps, runner)};
  }

 private:
  const Job& job_;
  supervised::DataTask task_;
};

}  // namespace

std::unique_ptr<Trainee> trainee_of(const Job& job, problem::Compute compute) {
  if (job.project.source() != nullptr) {
    return std::make_unique<DataTrainee>(job, std::move(compute));
  }
  return std::make_unique<EquationTrainee>(job, std::move(compute));
}

}  // namespace ansatz::run
