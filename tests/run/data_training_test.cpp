#include <fmt/format.h>

#include <cmath>

#include "io/file.h"
#include "io/json.h"
#include "project/settings.h"
#include "run/data_job.h"
#include "run/evaluation.h"
#include "run/history.h"
#include "run/recording.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

// A table in which price = 1e5 + 2e3 * area + 500 * age, and the kind is "large" above an area
// of 5.
class Houses : public testing::Trial {
 public:
  explicit Houses(int rows = 200) {
    const core::Random random(3);
    std::string text = "area,age,price,kind\n";
    for (int row = 0; row < rows; ++row) {
      const double area = 10 * random.uniform(2 * row);
      const double age = 30 * random.uniform(2 * row + 1);
      text += fmt::format("{},{},{},{}\n", area, age, 1e5 + 2e3 * area + 500 * age,
                          area > 5 ? "large" : "small");
    }
    io::write_file(folder / "houses.csv", text);
  }

  // `hidden` is the JSON of a chain of nodes, without their ids, that ends in the outputs.
  [[nodiscard]] project::Project project(const std::string& target, const std::string& training,
                                         const std::string& hidden = "") const {
    core::Value value =
        io::parse_json(fmt::format(R"({{"format": 1, "training": {}, "problem": {{"type": "table",
          "inputs": ["area", "age"], "targets": ["{}"]}}}})",
                                   training, target),
                       "test");
    value.set("problem.file", (folder / "houses.csv").string());
    if (!hidden.empty()) {
      core::Value::List nodes =
          io::parse_json(R"([{"type": "input"}, )" + hidden + R"(, {"type": "output"}])", "test")
              .as<core::Value::List>();
      core::Value::List edges;
      for (std::size_t index = 0; index < nodes.size(); ++index) {
        nodes[index].set("id", fmt::format("n{}", index));
        edges.emplace_back(core::Value::Object{{"from", fmt::format("n{}", index)},
                                               {"to", fmt::format("n{}", index + 1)}});
      }
      edges.pop_back();
      value.set("model", core::Value::Object{{"nodes", nodes}, {"edges", edges}});
    }
    return project::read_project(value);
  }

  train::Observer nobody;
  train::Control control;
  Watch watch{nobody, control};
};

const std::string linear_head = R"({"type": "dense", "units": 1})";
const std::string noisy_layers = R"({"type": "dense", "units": 8, "l2": 0.01},
  {"type": "batch_norm"}, {"type": "relu"}, {"type": "dropout", "rate": 0.3},
  {"type": "gaussian_noise", "magnitude": 0.1}, {"type": "dense", "units": 2})";

std::string adam_steps(int steps) {
  return fmt::format(R"({{"batch_size": 32, "log_every": 3,
    "stages": [{{"optimizer": {{"type": "adam"}}, "steps": {}}}]}})",
                     steps);
}

std::string data_faults(const project::Project& project) {
  return core::Error(check(project, ".").diagnostics).what();
}

}  // namespace

class DataTrainingTest : public QObject {
  Q_OBJECT
 private slots:
  void a_linear_law_is_found_and_predicted_in_the_users_units() {
    Houses houses(3000);
    const Summary summary = houses.train(houses.project(
        "price",
        R"({"precision": "float64", "stages": [{"optimizer": {"type": "lbfgs"}, "steps": 30}]})",
        linear_head));
    VERIFY_NEAR(testing::value_named(summary.metrics, "test_r2"), 1.0, 1e-12);
    io::write_file(houses.folder / "new.csv", "age,area\n10,2\n");
    std::filesystem::remove_all(houses.run().path / "data");
    const io::Table table = predict(houses.solution(), houses.folder / "new.csv", houses.watch);
    QCOMPARE(table.names, std::vector<std::string>{"price"});
    VERIFY_NEAR(table.columns[0].at(0), 1.09e5, 1e-2);
  }

  void with_nothing_chosen_a_text_target_is_classified_by_name() {
    Houses houses;
    const Summary summary = houses.train(houses.project("kind", "{}"));
    QCOMPARE(summary.status, Status::finished);
    QVERIFY(testing::value_named(summary.metrics, "test_accuracy") >= 0.9);
    io::write_file(houses.folder / "new.csv", "area,age\n1,10\n9,10\n");
    QCOMPARE(io::csv_text(predict(houses.solution(), houses.folder / "new.csv", houses.watch)),
             "kind\nsmall\nlarge\n");
    QCOMPARE(houses.resume(houses.project("kind", "{}")).steps, summary.steps);
  }

  void a_resumed_run_equals_an_unbroken_one_at_other_threads() {
    Houses whole;
    whole.train(whole.project("kind", adam_steps(20), noisy_layers));
    Houses broken;
    broken.stop_at_step = 7;
    broken.train(broken.project("kind", adam_steps(20), noisy_layers), 2);
    broken.stop_at_step.reset();
    broken.resume(broken.project("kind", adam_steps(20), noisy_layers), 2);
    QVERIFY(whole.solution().snapshot.weights.parameters ==
            broken.solution().snapshot.weights.parameters);
    QVERIFY(whole.solution().snapshot.weights.buffers ==
            broken.solution().snapshot.weights.buffers);
    std::array<std::vector<double>, 2> metrics;
    for (const int side : {0, 1}) {
      read_history((side == 0 ? whole : broken).run(), [&](const train::Record& record) {
        metrics[side].push_back(record.metrics.at(0));
      });
    }
    QVERIFY(metrics[0].size() > 6);
    QCOMPARE(metrics[0], metrics[1]);
  }

  void validation_moves_no_weight_or_statistic_and_gives_the_same_twice() {
    Houses with;
    const Summary summary = with.train(with.project("kind", adam_steps(12), noisy_layers));
    Houses without;
    project::Project project = without.project("kind", adam_steps(12), noisy_layers);
    project.training.validation.every = 0;
    without.train(project);
    const model::Weights weights = with.solution().snapshot.weights;
    QVERIFY(weights.parameters == without.solution().snapshot.weights.parameters);
    QVERIFY(weights.buffers == without.solution().snapshot.weights.buffers);
    QVERIFY(std::ranges::count(weights.buffers, 1.0) == 0);
    QCOMPARE(testing::value_named(measure(with.solution(), data::Part::validation, with.watch),
                                  "validation_loss"),
             testing::value_named(summary.metrics, "validation_loss"));
  }

  void the_gradient_with_penalties_is_that_of_the_loss_over_several_pieces() {
    const Houses houses(2000);
    const auto job = prepare(
        houses.project("kind",
                       R"({"precision": "float64", "stages": [{"optimizer": {"type": "lbfgs"}}]})",
                       R"({"type": "dense", "units": 3, "activation": "tanh", "l1": 0.1, "l2": 0.2},
                          {"type": "dense", "units": 2}, {"type": "softmax"})"),
        ".");
    const train::Settings& settings = job->project.training;
    supervised::DataTask task(job->network, targets_of(*job), data_set_of(*job), settings, {}, 1);
    task.deal(settings.stages->front(), 0, 0);
    std::vector<double> point = task.first_point();
    std::vector<double> gradient(point.size());
    std::vector<double> unused(point.size());
    task.objective().gradient(point, gradient);
    QCOMPARE(task.latest().counts[0], 1400.0);
    for (std::size_t index = 0; index < point.size(); ++index) {
      point[index] += 1e-6;
      const double above = task.objective().gradient(point, unused);
      point[index] -= 2e-6;
      VERIFY_NEAR(gradient[index], (above - task.objective().gradient(point, unused)) / 2e-6, 1e-7);
      point[index] += 1e-6;
    }
  }

  void ten_rows_in_batches_of_four_are_three_updates_and_each_row_counts_once() {
    Houses houses(10);
    const Summary summary =
        houses.train(houses.project("price", R"({"batch_size": 4, "log_every": 3,
      "precision": "float64", "split": {"train": 1, "test": 0, "validation": 0},
      "stages": [{"optimizer": {"type": "sgd", "learning_rate": 1e-300}, "epochs": 1}]})",
                                    linear_head));
    QCOMPARE(summary.steps, 3);
    VERIFY_NEAR(houses.records.at(0).loss, testing::value_named(summary.metrics, "train_loss"),
                1e-12);
  }

  void an_evaluation_counts_every_sample_and_ranks_the_worst() {
    Houses houses;
    houses.train(houses.project("kind", adam_steps(5), noisy_layers));
    const std::array files{houses.folder / "houses.csv"};
    const Evaluation evaluation = evaluate(houses.solution(), files, houses.watch);
    const auto& confusion = evaluation.targets.at(0).confusion;
    QCOMPARE(confusion[0][0] + confusion[0][1] + confusion[1][0] + confusion[1][1], 200U);
    QCOMPARE(testing::value_named(evaluation.metrics, "test_accuracy"),
             static_cast<double>(confusion[0][0] + confusion[1][1]) / 200);
    QCOMPARE(evaluation.worst.size(), most_misses);
    QVERIFY(std::ranges::is_sorted(evaluation.worst, std::greater(), &Miss::loss));
    const Miss& worst = evaluation.worst.front();
    QCOMPARE(worst.actual.at(0), worst.inputs.at(0) > 5 ? "large" : "small");
    VERIFY_CONTAINS(worst.place.str(), "line");
  }

  void single_steps_make_the_same_run_and_record_each_node() {
    Houses whole;
    whole.train(whole.project("kind", adam_steps(2), noisy_layers));
    const Houses stepped;
    const project::Project project = stepped.project("kind", adam_steps(2), noisy_layers);
    step_job(prepare(project, "."), stepped.run(), false, 1);
    const Recording recording =
        step_job(resumed_job(stepped.run(), project, "."), stepped.run(), true, 1);
    QCOMPARE(recording.step, 2);
    QVERIFY(whole.solution().snapshot.weights.parameters ==
            stepped.solution().snapshot.weights.parameters);
    const NodeRecording& relu =
        std::ranges::find(recording.nodes, "n3", &std::pair<std::string, NodeRecording>::first)
            ->second;
    QCOMPARE(relu.outputs.at(0).shape, (std::vector{32, 8}));
    VERIFY_NEAR(relu.inputs.at(0).mean, 0.0, 0.01);
    QCOMPARE(relu.outputs[0].min, 0.0);
    QCOMPARE(relu.outputs[0].max, relu.inputs[0].max);
    QVERIFY(relu.gradients.at(0).value().deviation > 0);
    QVERIFY_THROWS_EXCEPTION(core::InputError,
                             step_job(load_job(stepped.run()), stepped.run(), true, 1));
  }

  void methods_that_do_not_suit_are_refused_with_the_reason() {
    const Houses houses;
    const std::string lbfgs = R"({"stages": [{"optimizer": {"type": "lbfgs"}}]})";
    VERIFY_CONTAINS(data_faults(houses.project("kind", lbfgs, noisy_layers)), "true gradient");
    VERIFY_CONTAINS(
        data_faults(houses.project("price", lbfgs, R"({"type": "dropout"}, )" + linear_head)),
        "dropout");
    VERIFY_CONTAINS(
        data_faults(houses.project("price", R"({"controllers": [{"type": "resample"}]})")),
        "of equations");
    project::Project project = houses.project("price", "{}");
    project::apply_setting(project, R"(problem.loss={"type": "hinge"})");
    VERIFY_CONTAINS(data_faults(project), "needs classes");
  }

  void a_diverging_run_fails_and_keeps_finite_weights() {
    Houses houses;
    const Summary summary = houses.train(houses.project(
        "price",
        R"({"stages": [{"optimizer": {"type": "sgd", "learning_rate": 1e6}, "steps": 99}]})",
        linear_head));
    QCOMPARE(summary.status, Status::failed);
    VERIFY_CONTAINS(summary.reason.str(), "not a finite number");
    QVERIFY(std::isfinite(houses.solution().snapshot.weights.parameters.at(0)));
  }
};

ANSATZ_SUITE(DataTrainingTest)

}  // namespace ansatz::run

#include "data_training_test.moc"
