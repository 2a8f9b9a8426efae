// The solvers against the objective as it is written, minimised by another method in float64.
#include <numeric>

#include "io/scratch_folder.h"
#include "kernels/targets.h"
#include "multilabel/data_set.h"
#include "multilabel/sparse_text.h"
#include "multilabel/tagged_rows.h"
#include "multilabel/workers.h"
#include "support/suite.h"

namespace ansatz::multilabel {

using Dense = std::vector<double>;

struct Posed {
  explicit Posed(Problem stated, const std::string& text = testing::tagged_rows(50, 12, 4))
      : problem(std::move(stated)) {
    const Rows raw = parse_rows(text, "");
    encoding = fit_encoding(problem, raw, all_rows(raw));
    encode(problem, encoding, raw, all_rows(raw), rows);
    costs = costs_of(problem.classifier, encoding, "");
  }

  [[nodiscard]] std::vector<Label> train(int threads = 1) const {
    std::vector<Label> all(encoding.labels());
    train_labels(
        Setup(problem, encoding, rows, "", 0), label_range(problem.solver, all.size()), threads,
        [] { return false; },
        [&](std::span<const Label> trained, int /*worker*/) {
          for (const Label& label : trained) {
            all[label.report.label] = label;
          }
        });
    return all;
  }

  [[nodiscard]] Dense dense(const Label& label) const {
    Dense weights(rows.features.columns);
    for (std::size_t k = 0; k < label.features.size(); ++k) {
      weights[label.features[k]] = label.weights[k];
    }
    return weights;
  }

  // The gradient leaves out the L1 penalty.
  double objective(std::uint32_t label, const Dense& weights, Dense& gradient) const {
    const double l1 = problem.classifier.l1();
    const Loss loss = problem.classifier.loss;
    const Matrix& matrix = rows.features;
    double sum = 0;
    gradient.clear();
    for (const double weight : weights) {
      sum += l1 * std::abs(weight) + (1 - l1) * weight * weight / 2;
      gradient.push_back((1 - l1) * weight);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const double sign = std::ranges::binary_search(rows.labels[row], label) ? 1 : -1;
      const double cost = sign > 0 ? costs[label].positive : costs[label].negative;
      double margin = 0;
      for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
        margin += sign * matrix.values[k] * weights[matrix.indices[k]];
      }
      const double v = std::max(1 - margin, 0.0);
      const double huber = v > 1 ? v - 0.5 : v * v / 2;
      sum += cost * (loss == Loss::logistic      ? std::log1p(std::exp(-margin))
                     : loss == Loss::huber_hinge ? huber
                                                 : v * v);
      const double slope = loss == Loss::logistic      ? 1 / (1 + std::exp(margin))
                           : loss == Loss::huber_hinge ? std::min(v, 1.0)
                                                       : 2 * v;
      for (std::size_t k = matrix.starts[row]; k < matrix.starts[row + 1]; ++k) {
        gradient[matrix.indices[k]] -= cost * slope * sign * matrix.values[k];
      }
    }
    return sum;
  }

  [[nodiscard]] double objective(const Label& label) const {
    Dense gradient;
    return objective(label.report.label, dense(label), gradient);
  }

  // By FISTA, with a step from the trace of the largest Hessian.
  [[nodiscard]] double minimum(std::uint32_t label) const {
    const std::vector<float>& values = rows.features.values;
    const double cost = std::max(costs[label].positive, costs[label].negative);
    const double step =
        1 / (1 + 2 * cost * std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    Dense weights(rows.features.columns);
    Dense ahead = weights;
    Dense gradient;
    for (int iteration = 0; iteration < 2500; ++iteration) {
      objective(label, ahead, gradient);
      for (std::size_t k = 0; k < weights.size(); ++k) {
        const double moved = ahead[k] - step * gradient[k];
        const double next =
            std::copysign(std::max(std::abs(moved) - step * problem.classifier.l1(), 0.0), moved);
        ahead[k] = next + iteration / (iteration + 3.0) * (next - weights[k]);
        weights[k] = next;
      }
    }
    return objective(label, weights, gradient);
  }

  Problem problem;
  Encoding encoding;
  Rows rows;
  std::vector<Cost> costs;
};

std::vector<Problem> kinds_of_problem() {
  std::vector<Problem> problems;
  for (const Loss loss : {Loss::squared_hinge, Loss::logistic, Loss::huber_hinge}) {
    for (const Penalty penalty : {Penalty::l2, Penalty::l1, Penalty::elastic_net}) {
      problems.push_back(
          {.classifier = {.loss = loss, .cost = 2, .penalty = penalty, .cull_below = 0}});
    }
    problems.push_back(
        {.bias = false,
         .classifier = {.loss = loss, .weighting = Weighting::propensity, .cull_below = 0}});
    problems.push_back(
        {.normalize_rows = false, .classifier = {.loss = loss, .cost = 4, .cull_below = 0}});
  }
  problems.push_back({.classifier = {.cull_below = 0},
                      .solver = {.method = Method::newton, .start = Start::zero}});
  problems.push_back({.normalize_rows = false,
                      .classifier = {.cost = 4, .cull_below = 0},
                      .solver = {.method = Method::dual}});
  return problems;
}

class SolverTest : public QObject {
  Q_OBJECT

  static void add_problems() {
    QTest::addColumn<int>("kind");
    for (int kind = 0; kind < std::ssize(kinds_of_problem()); ++kind) {
      QTest::addRow("%d", kind) << kind;
    }
  }

 private slots:
  void cleanup() { kernels::use_target(kernels::available_targets().front()); }

  void every_loss_and_penalty_reaches_its_minimum_on_every_target_data() { add_problems(); }

  void every_loss_and_penalty_reaches_its_minimum_on_every_target() {
    QFETCH(int, kind);
    Posed posed(kinds_of_problem()[kind]);
    for (const std::uint32_t index : {0, 3}) {
      const double minimum = posed.minimum(index);
      for (const std::string& target : kernels::available_targets()) {
        kernels::use_target(target);
        for (const double tolerance : {1e-3, 1e-5}) {
          posed.problem.solver.tolerance = tolerance;
          const Label label = posed.train()[index];
          QCOMPARE(label.report.outcome, Outcome::converged);
          VERIFY_NEAR(posed.objective(label), minimum, tolerance * minimum);
          VERIFY_NEAR(label.report.loss_after, posed.objective(label), 1e-5 * minimum);
        }
      }
    }
  }

  void a_label_does_not_depend_on_threads_or_companions_data() { add_problems(); }

  void a_label_does_not_depend_on_threads_or_companions() {
    QFETCH(int, kind);
    Posed posed(kinds_of_problem()[kind], testing::tagged_rows(700, 300, 50));
    const std::vector<Label> all = posed.train(1);
    posed.problem.solver.first_label = 13;
    posed.problem.solver.label_count = 35;
    const std::vector<Label> some = posed.train(3);
    for (std::size_t label = 13; label < 48; ++label) {
      QVERIFY(some[label].weights == all[label].weights &&
              some[label].features == all[label].features);
      QCOMPARE(some[label].report.iterations(), all[label].report.iterations());
    }
  }

  void reports_give_the_loss_and_gradient_at_zero_and_at_the_end() {
    for (const Method method : {Method::dual, Method::newton}) {
      for (const Loss loss : {Loss::squared_hinge, Loss::huber_hinge}) {
        const Posed posed(
            {.classifier = {.loss = loss, .weighting = Weighting::propensity, .cull_below = 0},
             .solver = {.method = method, .start = Start::zero}});
        const Label label = posed.train()[1];
        Dense gradient;
        const auto length = [&] {
          return std::sqrt(
              std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0));
        };
        VERIFY_NEAR(label.report.loss_before, posed.objective(1, posed.dense({}), gradient), 1e-4);
        VERIFY_NEAR(label.report.gradient_before, length(), 1e-4);
        posed.objective(1, posed.dense(label), gradient);
        VERIFY_NEAR(label.report.gradient_after, length(), 1e-4);
        QCOMPARE(label.report.positives, posed.encoding.label_rows[1]);
      }
    }
  }

  // It is w = (1, -2), which puts every row on or past its margin.
  void the_mean_separating_start_scores_the_means_1_and_minus_2() {
    const Posed posed({.bias = false, .solver = {.start = Start::mean_separating}},
                      "0 0:1\n1:1\n1:1\n");
    VERIFY_NEAR(posed.train()[0].report.loss_before, 2.5, 1e-6);
  }

  void an_earlier_model_starts_where_it_ended() {
    const testing::ScratchFolder folder;
    Posed posed({.classifier = {.cull_below = 0}});
    const std::vector<Label> first = posed.train();
    WeightsWriter::create(folder / "model", shape_of(posed.problem, posed.encoding));
    WeightsWriter(folder / "model", 16).append(std::span(first).first(3));
    posed.problem.solver = {.start = Start::model, .start_model = folder / "model"};
    const std::vector<Label> second = posed.train();
    QCOMPARE(second[2].report.loss_before, first[2].report.loss_after);
    QCOMPARE(second[3].report.loss_before, 50);
    posed.problem.bias = false;
    VERIFY_CONTAINS(
        testing::error_of([&] { check_start_model(posed.problem, posed.encoding, ""); }),
        "it has 13 weights for each label, but these rows need 12");
  }

  // With n rows and nothing but the bias, b²/2 + n (1 + b)² is least at b = -2n / (2n + 1).
  void a_label_without_rows_and_rows_without_features_are_trained() {
    const Posed posed({.solver = {.tolerance = 1e-6}}, "4 1 2\n0\n0\n0\n0\n");
    const std::vector<Label> labels = posed.train();
    VERIFY_NEAR(posed.dense(labels[0]).back(), 8.0 / 9, 1e-3);
    VERIFY_NEAR(posed.dense(labels[1]).back(), -8.0 / 9, 1e-3);
  }

  void culling_drops_small_weights_up_to_a_threshold_or_a_loss() {
    Posed posed({.classifier = {.cull_below = 0}}, testing::tagged_rows(400, 300, 5));
    const Label whole = posed.train()[2];
    posed.problem.classifier.cull_below = 0.1;
    Dense expected = posed.dense(whole);
    std::replace_if(
        expected.begin(), expected.end() - 1, [](double weight) { return std::abs(weight) <= 0.1; },
        0);
    QCOMPARE(posed.dense(posed.train()[2]), expected);
    posed.problem.classifier.cull_loss = 0.05;
    const double rise = posed.objective(posed.train()[2]) / posed.objective(whole) - 1;
    QVERIFY2(rise > 0.04 && rise <= 0.05, qPrintable(QString::number(rise)));
  }

  void slow_and_overflowing_labels_end_with_their_outcome() {
    const Label slow = Posed({.solver = {.tolerance = 1e-6, .iterations = 1}}).train()[0];
    QCOMPARE(slow.report.outcome, Outcome::unconverged);
    QVERIFY(slow.report.iterations() == 1 && !slow.weights.empty());
    const Label lost = Posed({.normalize_rows = false}, "0 0:1e30\n1 0:1e30 1:1e30\n").train()[0];
    QVERIFY(lost.report.outcome == Outcome::failed && lost.weights.empty());
  }
};

ANSATZ_SUITE(SolverTest)

}  // namespace ansatz::multilabel

#include "solver_test.moc"
