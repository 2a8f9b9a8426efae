#include "run/label_job.h"

#include <cmath>

#include "multilabel/workers.h"

namespace ansatz::run {
namespace {

multilabel::DataSet load_labelled_rows(const Job& job) {
  const train::Settings& training = job.project.training;
  return multilabel::load(*job.project.labels(), job.folder, training.split, training.seed);
}

void warn_of_unused(const project::Project& project, core::Diagnostics& diagnostics) {
  const train::Settings& training = project.training;
  for (const auto& [path, given] :
       {std::pair{"model", project.model.has_value()},
        std::pair{"training.stages", training.stages.has_value()},
        std::pair{"training.controllers", training.controllers.has_value()},
        std::pair{"training.precision", training.precision.has_value()},
        std::pair{"training.batch_size", training.batch_size.has_value()}}) {
    if (given) {
      diagnostics.push_back(
          {{path},
           core::tr("it is for networks, and a multi-label problem does not use it"),
           core::Severity::warning});
    }
  }
}

}  // namespace

void compile_labels(Job& job, Checked& checked) {
  const multilabel::Problem& problem = *job.project.labels();
  multilabel::check_problem(problem, checked.diagnostics);
  if (core::has_errors(checked.diagnostics) || job.label_encoding) {
    return;
  }
  warn_of_unused(job.project, checked.diagnostics);
  multilabel::DataSet set = load_labelled_rows(job);
  checked.rows = data::sizes_of(set.parts);
  const multilabel::Encoding& encoding = job.label_encoding.emplace(std::move(set.encoding));
  multilabel::label_range(problem.solver, encoding.labels());
  multilabel::costs_of(problem.classifier, encoding, job.folder);
  if (problem.solver.start == multilabel::Start::model) {
    multilabel::check_start_model(problem, encoding, job.folder);
  }
  if (const double gigabytes = multilabel::workspace_bytes(encoding) / 1e9;
      gigabytes > most_gigabytes) {
    throw core::InputError(
        {"problem.hash_features"},
        core::tr("each thread may need %1 GB, and the limit is %2 GB; hash the features into fewer")
            .with(std::ceil(gigabytes), most_gigabytes));
  }
}

multilabel::DataSet label_set_of(const Job& job) {
  multilabel::DataSet set = load_labelled_rows(job);
  if (set.encoding != *job.label_encoding) {
    throw core::InputError(
        core::tr("the samples have changed since the run began; start a new run"));
  }
  return set;
}

}  // namespace ansatz::run
