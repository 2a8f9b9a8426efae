// A job's loss, with the levers of a run but no trainer, for calling controllers by hand.
#pragma once

#include "io/json.h"
#include "problem/posed.h"
#include "run/assessment.h"
#include "run/trial.h"

namespace ansatz::testing {

// A rod through time, with its interior "in", its start, and one measurement at the end.
inline problem::Equations rod_in_time(const std::vector<std::string>& conditions,
                                      int points = 200) {
  return posed(on_a_rod + std::string(R"json("time": {"min": 0, "max": 1},
    "unknowns": [{"name": "k", "start": 2}], "domains": [
      {"name": "in", "on": "interior", "sampling": {"type": "random", "points": )json") +
                   std::to_string(points) + R"json(}},
      {"name": "start", "on": "interior", "at": {"t": 0},
       "sampling": {"type": "random", "points": 10}},
      {"name": "probe", "on": "points", "points": [[0.5, 1]]}])json",
               conditions);
}

// All weights are zero at first, so u = 0 and a residual is known by heart.
class Rig final : public train::Levers {
 public:
  explicit Rig(const problem::Equations& problem)
      : job_(run::prepare(
            project_of(problem, R"({"stages": [{"optimizer": {"type": "adam"}, "steps": 1}]})"),
            ".")),
        loss_(run::loss_of(*job_, run::compute_for(*job_, 1))),
        point_(loss_.size().all) {}

  // Starts the controller that this JSON describes.
  std::unique_ptr<train::ControllerState> start(const std::string& json) {
    auto state = core::from_value<train::Controller>(io::parse_json(json, "test"))->start();
    state->before_first_step(*this);
    return state;
  }

  problem::Loss& loss() override {
    loss_.load(point_);
    return loss_;
  }
  std::span<double> point() override { return point_; }
  void changed() override { ++changes; }
  void log(const core::Text& /*line*/) override {}
  void finish(const core::Text& /*reason*/) override {}

  problem::Sample& sample(std::size_t domain = 0) { return loss_.samples().training(domain); }
  // Of the first domain's training points.
  std::vector<double> coordinates(std::size_t input) {
    return sample().set.points.coordinates[input];
  }

  int changes = 0;

 private:
  std::shared_ptr<const run::Job> job_;
  problem::Loss loss_;
  std::vector<double> point_;
};

}  // namespace ansatz::testing
