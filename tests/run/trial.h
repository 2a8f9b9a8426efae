// Small runs in a scratch folder, with all that their observer was told.
#pragma once

#include <functional>

#include "io/scratch_folder.h"
#include "run/solution.h"
#include "run/training.h"

namespace ansatz::testing {

// `training` is the JSON of that key. The network is tiny.
project::Project project_of(const problem::Equations& problem, const std::string& training);

// u'' = -k sin(x) on [0, 1], with k = 1 to be found: every kind of state takes part.
problem::Equations small_inverse_problem();

class Trial : public train::Observer {
 public:
  run::Summary train(const project::Project& project, int threads = 1);
  run::Summary resume(const project::Project& project, int threads = 1);

  [[nodiscard]] run::RunFolder run() const { return {folder / "run"}; }
  [[nodiscard]] run::Solution solution() const { return run::load_solution(run()); }

  void on_position(const train::Position& position) override;
  void on_pass_start(const train::Pass& pass) override;
  void on_record(const train::Record& record) override { records.push_back(record); }

  ScratchFolder folder;
  std::optional<std::int64_t> stop_at_step;
  std::vector<train::Pass> passes;
  std::vector<train::Record> records;

 private:
  run::Summary sit(const std::shared_ptr<const run::Job>& job, const run::TrainOptions& options);

  std::optional<train::Control> control_;
};

// NaN if there is none.
double value_named(const core::Named<double>& values, std::string_view name);

}  // namespace ansatz::testing
