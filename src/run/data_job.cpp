#include "run/data_job.h"

#include <algorithm>
#include <cmath>

#include "run/assessment.h"
#include "run/data_recipe.h"

namespace ansatz::run {
namespace {

data::DataSet load_samples(const Job& job) {
  const train::Settings& training = job.project.training;
  return data::load(*job.project.source(), job.folder, training.split, training.seed);
}

void check_methods(const Job& job, core::Diagnostics& diagnostics) {
  const train::Settings& training = job.project.training;
  const bool drops = std::ranges::count(job.network.primitives, model::Operation::dropout,
                                        &model::Primitive::operation) > 0;
  for (std::size_t index = 0; index < training.stages->size(); ++index) {
    const optim::Optimizer& optimizer = (*training.stages)[index].optimizer;
    const core::Text fault =
        optimizer.type().name == "levenberg_marquardt"
            ? core::tr("%1 needs the residuals of equations; on data, choose L-BFGS or Adam")
        : optimizer->stochastic() ? core::Text()
        : !job.network.true_gradient
            ? core::tr(
                  "%1 searches along the true gradient, which noise, rounding, a gradient "
                  "rule or a backward graph hides; choose Adam or SGD")
        : drops ? core::tr(
                      "%1 needs the same loss at every evaluation, which dropout prevents; "
                      "choose Adam or SGD, or remove the dropout")
                : core::Text();
    if (!fault.empty()) {
      diagnostics.push_back({{core::child("training.stages", index) + ".optimizer"},
                             fault.with(optimizer.type().label)});
    }
  }
  for (std::size_t index = 0; index < training.controllers->size(); ++index) {
    if ((*training.controllers)[index]->needs_equations()) {
      diagnostics.push_back({{core::child("training.controllers", index)},
                             core::tr("it acts on the points and conditions of equations; remove "
                                      "it from a problem on data")});
    }
  }
}

void check_batches(const Job& job, std::size_t rows, core::Diagnostics& diagnostics) {
  const train::Settings& training = job.project.training;
  const bool whole = std::ranges::any_of(
      *training.stages, [](const train::Stage& stage) { return !stage.optimizer->stochastic(); });
  const std::size_t batch =
      whole ? rows : std::min<std::size_t>(rows, training.batch_size.value_or(rows));
  const std::size_t at_once = supervised::samples_at_once(job.network);
  const bool coupled = supervised::couples_samples(job.network);
  const double gigabytes = engine::batch_bytes(job.network, compute_for(job, 1).precision,
                                               coupled ? std::max(batch, at_once) : at_once) /
                           1e9;
  if (gigabytes > most_gigabytes) {
    diagnostics.push_back({{coupled && batch > at_once ? "training.batch_size" : "model"},
                           core::tr("a batch needs %1 GB, and the limit is %2 GB; choose smaller "
                                    "batches, smaller images or a smaller network")
                               .with(std::ceil(gigabytes), most_gigabytes)});
  }
  if (coupled && batch == 1) {
    diagnostics.push_back({{"training.batch_size"},
                           core::tr("batch normalisation needs two or more samples in a batch")});
  }
}

}  // namespace

void compile_data(Job& job, Checked& checked) {
  core::Diagnostics& diagnostics = checked.diagnostics;
  const auto at_samples = [](const core::Diagnostic& diagnostic) {
    return core::is_within(diagnostic.place.path, "problem") ||
           core::is_within(diagnostic.place.path, "training.split");
  };
  if (std::ranges::any_of(diagnostics, at_samples)) {
    return;
  }
  if (!job.encoding) {
    data::DataSet set = load_samples(job);
    std::ranges::move(set.warnings, std::back_inserter(diagnostics));
    job.encoding = std::move(set.encoding);
    checked.rows = data::sizes_of(set.parts);
  }
  const std::size_t rows = checked.rows[data::Part::train];
  data::SourceKind& source = **job.project.source();
  supervised::check_losses(source, *job.encoding, diagnostics);
  checked.encoding = job.encoding;
  checked.signature = supervised::signature_of(source, *job.encoding);
  checked.signature->folder = job.folder;
  if (!job.project.model) {
    job.project.model = automatic_data_model(source, *job.encoding, *checked.signature, rows);
  }
  if (!lower_model(job, *checked.signature, diagnostics)) {
    return;
  }
  supervised::check_outputs(targets_of(job), diagnostics);
  choose_data_training(job, checked.rows);
  check_methods(job, diagnostics);
  check_batches(job, rows, diagnostics);
}

std::vector<supervised::Target> targets_of(const Job& job) {
  return supervised::targets_of(**job.project.source(), *job.encoding, job.network);
}

data::DataSet data_set_of(const Job& job) {
  data::DataSet set = load_samples(job);
  if (set.encoding != *job.encoding) {
    throw core::InputError(
        core::tr("the samples have changed since the run began; start a new run"));
  }
  return set;
}

}  // namespace ansatz::run
