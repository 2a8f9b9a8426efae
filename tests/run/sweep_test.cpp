#include <set>

#include "io/json.h"
#include "project/settings.h"
#include "run/solution.h"
#include "run/sweep_results.h"
#include "run/sweep_values.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

// k is fitted to the constant `goal`, read through a table.
project::Project swept_project(const testing::ScratchFolder& folder) {
  std::ignore = folder.file("probe.csv", "t,one\n0,1\n");
  return testing::project_of(
      project::read_project(io::parse_json(R"({"format": 1, "problem": {"type": "equations",
        "time": {"min": 0, "max": 1}, "fields": ["u"], "constants": {"goal": 2},
        "unknowns": [{"name": "k", "start": 0}],
        "domains": [{"name": "probe", "on": "table", "file": "probe.csv"}],
        "conditions": [{"name": "fit", "domain": "probe", "equation": "k = goal*one"},
                       {"name": "rest", "domain": "probe", "equation": "u = 0"}]}})",
                                           "test"))
          .equations(),
      R"({"stages": [{"optimizer": {"type": "adam", "learning_rate": 0.1}, "steps": 400}]})");
}

std::string listed_values(std::string_view text, bool whole = false) {
  return project::setting_text(read_sweep_values(text, whole).listed);
}

// Stops the sweep in a member, at a step.
class SweepDriver final : public train::Observer {
 public:
  void drive(const SweepFolder& sweep) {
    run_sweep(sweep, 1, control_, [this](const auto& job, const auto& run, const auto& options) {
      ++trained;
      return train_job(job, run, options, *this, control_);
    });
  }

  void on_position(const train::Position& position) override {
    if (trained == stop_in && position.step == 150) {
      control_.stop();
    }
  }

  int trained = 0;
  int stop_in = 0;

 private:
  train::Control control_;
};

}  // namespace

class SweepTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  SweepPlan plan(const SweepRequest& request) {
    return plan_sweep(*prepare(swept_project(folder_), folder_.path()), request);
  }

 private slots:
  void values_are_read_as_people_type_them() {
    for (const char* text : {"8,16,32", " 8, 16 ,32, ", "8 16\t 32", "8;16;32", "8..32:3:log"}) {
      QCOMPARE(listed_values(text), "[8, 16, 32]");
    }
    for (const char* text :
         {"0.1,0.2,0.3", "0,1; 0,2; 0,3", "0,1 0,2 0,3", "0,1, 0,2, 0,3", ".1 .. .3 : 3"}) {
      QCOMPARE(listed_values(text), "[0.1, 0.2, 0.3]");
    }
    QCOMPARE(listed_values("1..3", true), "[1, 2, 3]");
    QCOMPARE(listed_values("tanh, max(1, 2), ../a.csv"),
             R"json(["tanh", "max(1, 2)", "../a.csv"])json");
    VERIFY_CONTAINS(testing::error_of([] { listed_values("0,1,0,2"); }), "decimal commas");
    VERIFY_CONTAINS(testing::error_of([] { listed_values("0..1:log"); }), "above 0");
    VERIFY_CONTAINS(testing::error_of([] { listed_values("0..1:many"); }), "is no range");
  }

  void a_grid_has_every_combination_with_every_seed() {
    const SweepPlan grid = plan({{{"width", "3, 5"}, {"goal", "1..3:3"}}, 0, 2});
    QCOMPARE(grid.members.size(), 12U);
    const project::Project last = grid.project_of(grid.members.back());
    QCOMPARE(last.training.seed, 1);
    QCOMPARE(last.equations().constants[0].second.text, "3");
    // One input, five hidden units and a head.
    QCOMPARE(prepare(last, folder_.path())->network.parameter_count, 2 * 5 + 6U);
  }

  void random_draws_spread_over_their_range_and_repeat() {
    const SweepRequest request{{{"training.stages.0.optimizer.learning_rate", "1e-4..1:log"},
                                {"problem.conditions.fit.weight", "1, 2"}},
                               400};
    const SweepPlan drawn = plan(request);
    const auto low = std::ranges::count_if(
        drawn.members, [](const Member& member) { return member.values[0].as<double>() < 1e-2; });
    VERIFY_NEAR(static_cast<double>(low), 200, 30);
    QVERIFY(plan(request).members[7].values == drawn.members[7].values);
  }

  void a_faulty_request_names_its_key() {
    const auto fault = [&](const std::string& key, const std::string& values) {
      return testing::error_of([&] { plan({{{key, values}}}); });
    };
    VERIFY_CONTAINS(fault("gaol", "1, 2"),
                    "gaol: there is no such setting or constant; the nearest is goal");
    VERIFY_CONTAINS(fault("problem.conditions.fat.weight", "1"), "its entries are fit, rest");
    VERIFY_CONTAINS(fault("training.precision", "float32, half"), "half");
    VERIFY_CONTAINS(fault("width", ""), "give it values");
    VERIFY_CONTAINS(testing::error_of([&] {
                      plan({{{"goal", "1..2:5000"}}, 0, 3});
                    }),
                    "15000 runs, and the limit is 10000");
  }

  void a_failed_member_does_not_stop_the_rest() {
    const SweepFolder sweep{folder_ / "failing"};
    create_sweep(sweep, plan({{{"goal", "1, 1/0, 1e200, 3"}}}), folder_.path());
    SweepDriver().drive(sweep);
    const SweepResults results = read_sweep_results(sweep);
    VERIFY_CONTAINS(results.summaries[1]->reason.str(), "goal");
    QCOMPARE(results.summaries[1]->status, Status::failed);
    QCOMPARE(results.summaries[2]->status, Status::failed);
    VERIFY_NEAR(*results.figure(3, "unknown/k"), 3, 1e-6);
    const Scatter scatter = results.scatter(std::array<std::size_t, 4>{0, 1, 2, 3}, "unknown/k");
    QCOMPARE(scatter.count, 2U);
    VERIFY_NEAR(scatter.mean, 2, 1e-6);
    VERIFY_NEAR(scatter.deviation, std::sqrt(2.0), 1e-6);
    VERIFY_CONTAINS(io::read_file(sweep.table()), "\n002,1/0,0,failed,,");
  }

  void a_stopped_sweep_resumes_to_the_same_weights_without_its_project() {
    const SweepFolder whole{folder_ / "whole"};
    const SweepFolder broken{folder_ / "broken"};
    for (const SweepFolder& sweep : {whole, broken}) {
      create_sweep(sweep, plan({.seeds = 3}), folder_.path());
    }
    std::filesystem::remove(folder_ / "probe.csv");
    SweepDriver().drive(whole);
    SweepDriver first;
    first.stop_in = 2;
    first.drive(broken);
    QCOMPARE(read_summary(broken.member(1)).status, Status::stopped);
    QVERIFY(!exists(broken.member(2).path));

    SweepDriver second;
    second.drive(broken);
    QCOMPARE(second.trained, 2);
    std::set<std::vector<double>> distinct;
    for (std::size_t member = 0; member < 3; ++member) {
      const auto weights = load_solution(broken.member(member)).snapshot.weights.parameters;
      QCOMPARE(weights, load_solution(whole.member(member)).snapshot.weights.parameters);
      distinct.insert(weights);
    }
    QCOMPARE(distinct.size(), 3U);
  }
};

ANSATZ_SUITE(SweepTest)

}  // namespace ansatz::run

#include "sweep_test.moc"
