#include "run/trial.h"

#include <cmath>

#include "problem/posed.h"
#include "project/settings.h"

namespace ansatz::testing {

project::Project project_of(const problem::Equations& problem, const std::string& training) {
  project::Project project{.problem = problem};
  project.model = model::plain_graph(
      {.layers = 1, .width = 6, .outputs = static_cast<int>(problem.fields.size())});
  project::apply_setting(project, "training=" + training);
  return project;
}

problem::Equations small_inverse_problem() {
  return posed(on_a_rod + std::string(R"json(
    "unknowns": [{"name": "k", "start": 3, "min": 0}], "exact": {"u": "sin(x)"},
    "domains": [{"name": "in", "on": "interior", "sampling": {"type": "random", "points": 400}},
                {"name": "data", "on": "interior", "sampling": {"type": "sobol", "points": 20}},
                {"name": "left", "on": "points", "points": [[0]]}])json"),
               {"in: u_xx = -k*sin(x)", "data: u = sin(x)", "left: u = 0"});
}

run::Summary Trial::train(const project::Project& project, int threads) {
  return sit(run::prepare(project, folder.path()), {.threads = threads});
}

run::Summary Trial::resume(const project::Project& project, int threads) {
  return sit(run::resumed_job(run(), project, folder.path()), {.resume = true, .threads = threads});
}

run::Summary Trial::sit(const std::shared_ptr<const run::Job>& job,
                        const run::TrainOptions& options) {
  passes.clear();
  records.clear();
  control_.emplace();
  return run::train_job(job, run(), options, *this, *control_);
}

void Trial::on_position(const train::Position& position) {
  if (position.step == stop_at_step) {
    stop_at_step.reset();
    control_->stop();
  }
}

void Trial::on_pass_start(const train::Pass& pass) {
  passes.push_back(pass);
}

double value_named(const core::Named<double>& values, std::string_view name) {
  for (const auto& [key, value] : values) {
    if (key == name) {
      return value;
    }
  }
  return std::nan("");
}

}  // namespace ansatz::testing
