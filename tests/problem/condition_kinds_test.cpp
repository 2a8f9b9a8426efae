// Conditions that read the opposite side, hold integrals or have a gradient weight.
#include <numeric>

#include "io/scratch_folder.h"
#include "problem/loss.h"
#include "problem/posed.h"
#include "support/suite.h"

namespace ansatz::problem {
namespace {

// With no hidden layer, the point is a weight for each input and then the bias.
struct PosedLoss {
  PosedLoss(const Equations& equations, int layers, int threads = 1,
            const std::filesystem::path& folder = {})
      : system(testing::sound_system(equations, folder)),
        network(*model::lower(
                     model::plain_graph({.layers = layers,
                                         .width = 3,
                                         .outputs = static_cast<int>(equations.fields.size())}),
                     {equations.inputs(), equations.fields})
                     .network),
        loss(system, network, {}, 0, {.threads = threads}) {}

  std::vector<double> means(const std::vector<double>& point) {
    loss.load(point);
    return loss.evaluator().sums(loss.batch()).means();
  }

  System system;
  model::Network network;
  Loss loss;
};

Equations on_rod_domains(const std::string& members, const std::vector<std::string>& conditions) {
  return testing::posed(testing::on_a_rod + members + R"("domains": [
    {"name": "in", "on": "interior", "sampling": {"type": "random", "points": 30}},
    {"name": "left", "on": "boundary", "parts": ["rod.x_min"],
     "sampling": {"type": "random", "points": 10}}])",
                        conditions);
}

// The first condition has a gradient weight, and the last one has the weight 3.
Equations on_square_domains(const std::vector<std::string>& conditions) {
  Equations equations = testing::posed(testing::on_a_square + std::string(R"(
    "unknowns": [{"name": "a", "start": 0.5}, {"name": "b", "start": 2, "min": 0}],
    "domains": [{"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 200}},
                {"name": "edge", "on": "boundary", "sampling": {"type": "random", "points": 300}}])"),
                                       conditions);
  equations.conditions.front().gradient_weight = 0.3;
  equations.conditions.back().weight = 3;
  return equations;
}

const std::vector<std::string> mixed_kinds{
    "in: lap(u) = a*u*v + sin(x*y)", "edge: u*v_x = b*opposite(u_y*v) + x",
    "edge: mean(dn(u)*opposite(v)) = a", "in: integral(u^2) = b", "in: mean(x*v_y) = 1"};

// The central differences of the rows for one position of the point.
std::vector<double> row_differences(Loss& loss, std::vector<double> point, std::size_t position) {
  constexpr double step = 1e-6;
  std::vector<double> above;
  std::vector<double> below;
  point[position] += step;
  loss.residuals(point, above);
  point[position] -= 2 * step;
  loss.residuals(point, below);
  std::ranges::transform(above, below, above.begin(),
                         [](double a, double b) { return (a - b) / (2 * step); });
  return above;
}

}  // namespace

class ConditionKindsTest : public QObject {
  Q_OBJECT
 private slots:
  void a_ramp_is_not_periodic() {
    PosedLoss posed(
        on_rod_domains(R"("time": {}, )", {"left: u = opposite(u)", "left: u_x = opposite(u_x)",
                                           "left: opposite(u) = 1 + t"}),
        0);
    const std::vector<double> means = posed.means({1, 1, 0});
    VERIFY_NEAR(means[0], 1, 1e-14);
    VERIFY_NEAR(means[1], 0, 1e-28);
    VERIFY_NEAR(means[2], 0, 1e-28);
  }

  void a_laplacian_collapses_at_each_site_on_its_own() {
    for (const char* equation :
         {"edge: lap(u) = 2*opposite(lap(u))", "edge: lap(u) = opposite(u_xx - u_yy)"}) {
      PosedLoss alone(on_square_domains({"in: u = 0", equation}), 1);
      // A mixed derivative beside it rules the collapse out.
      PosedLoss beside(on_square_domains({"in: u = 0", equation, "edge: u_xy = 0"}), 1);
      const std::vector<double> point = alone.loss.first_point();
      VERIFY_NEAR(alone.means(point)[1], beside.means(point)[1], 1e-14);
    }
  }

  void an_integral_is_one_exact_row_beside_the_points() {
    PosedLoss posed(on_rod_domains("", {"in: integral(u^2) = 1", "in: u = 3*x"}), 0);
    std::vector<double> rows;
    posed.loss.residuals(std::vector{3.0, 0.0}, rows);
    QCOMPARE(posed.loss.samples().rows(), (data::ByPart<std::size_t>{{21, 6, 3, 0}}));
    QCOMPARE(rows.size(), 22U);
    QCOMPARE(posed.loss.size().rows, 22U);
    VERIFY_NEAR(rows.back(), 2, 1e-13);
    VERIFY_NEAR(posed.loss.evaluator().values(posed.loss.batch().back())[0].at(0), 2, 1e-13);
    // The slopes of the mean of (3x)² are 2 for the weight and 3 for the bias.
    VERIFY_NEAR(posed.loss.evaluator().sensitivities(posed.loss.batch(), posed.loss.moving())[0],
                13, 1e-12);
    QCOMPARE(posed.loss.samples().movable_domains(), std::vector<std::size_t>{0});
  }

  void the_mean_of_a_table_takes_every_row() {
    const testing::ScratchFolder folder;
    (void)folder.file("d.csv", "x,m\n0,1\n0.25,2\n0.5,3\n0.75,4\n1,10\n");
    const std::string table = R"("domains": [{"name": "d", "on": "table", "file": "d.csv"}])";
    PosedLoss posed(testing::posed(testing::on_a_rod + table, {"d: mean(u - m) = 0"}), 0, 1,
                    folder.path());
    VERIFY_NEAR(posed.means({2, 0})[0], 9, 1e-13);
  }

  void blame_gives_an_integrals_value_or_where_it_has_none() {
    PosedLoss posed(on_rod_domains("", {"in: u_x = 0", "in: integral(sqrt(u)) = 7"}), 0);
    posed.loss.load(std::vector{0.0, 4.0});
    Site site = posed.loss.evaluator().worst(posed.loss.batch(), posed.loss.weights());
    QCOMPARE(site.condition, 1U);
    VERIFY_NEAR(site.residual, -5, 1e-13);
    posed.loss.load(std::vector{-1.0, 0.9});
    site = posed.loss.evaluator().worst(posed.loss.batch(), posed.loss.weights());
    QVERIFY(std::isnan(site.residual) && site.coordinates[0] > 0.9);
  }

  void a_gradient_weight_adds_the_squared_slopes() {
    Equations equations = on_rod_domains(R"("time": {"max": 4}, )", {"in: u = x"});
    PosedLoss plain(equations, 0);
    equations.conditions[0].gradient_weight = 0.5;
    PosedLoss enhanced(equations, 0);
    // The residual 2x + 5t has the slopes 1 and 10 over half of each extent.
    VERIFY_NEAR(enhanced.means({3, 5, 0})[0] - plain.means({3, 5, 0})[0], 0.5 * 101, 1e-11);
    QCOMPARE(enhanced.loss.size().rows, 3 * plain.loss.size().rows);
  }

  void the_gradient_and_the_jacobian_match_finite_differences() {
    PosedLoss posed(on_square_domains(mixed_kinds), 1, 2);
    const std::vector<double> point = posed.loss.first_point();
    std::vector<double> gradient(point.size());
    const double loss = posed.loss.gradient(point, gradient);
    std::vector<double> rows;
    kernels::Matrix slopes;
    posed.loss.jacobian(point, rows, slopes);
    VERIFY_NEAR(std::inner_product(rows.begin(), rows.end(), rows.begin(), 0.0), loss,
                1e-12 * loss);
    for (std::size_t position = 0; position < point.size(); ++position) {
      const std::vector<double> expected = row_differences(posed.loss, point, position);
      for (std::size_t row = 0; row < rows.size(); ++row) {
        VERIFY_NEAR(slopes.column(position)[row], expected[row], 1e-7);
      }
      VERIFY_NEAR(gradient[position],
                  2 * std::inner_product(rows.begin(), rows.end(), expected.begin(), 0.0), 1e-6);
    }
  }

  void sensitivities_add_up_to_the_squares_of_the_jacobian() {
    PosedLoss posed(on_square_domains(mixed_kinds), 1);
    posed.loss.set_moving({0, 3, 7, 10, 16});
    std::vector<double> rows;
    kernels::Matrix slopes;
    posed.loss.jacobian(posed.loss.first_point(), rows, slopes);
    double expected = 0;
    for (std::size_t column = 0; column < slopes.columns(); ++column) {
      for (std::size_t row = 0; row < rows.size(); ++row) {
        expected += std::pow(slopes.column(column)[row], 2);
      }
    }
    const std::vector<double> each =
        posed.loss.evaluator().sensitivities(posed.loss.batch(), posed.loss.moving());
    VERIFY_NEAR(std::inner_product(each.begin(), each.end(), posed.loss.weights().begin(), 0.0),
                expected, 1e-12 * expected);
  }

  void a_shuffled_batch_keeps_each_point_with_its_partner() {
    PosedLoss posed(on_square_domains({"in: u = 0", "edge: u = x*opposite(v)"}), 1);
    posed.loss.load(posed.loss.first_point());
    Slice slice = posed.loss.batch().back();
    const std::vector<double> whole = posed.loss.evaluator().values(slice)[0];
    const std::vector<std::uint32_t> order = core::Random(1).permutation(whole.size());
    slice.order = order.data();
    slice.range = {5, 105};
    const std::vector<double> batch = posed.loss.evaluator().values(slice)[0];
    for (std::size_t position = 0; position < batch.size(); ++position) {
      VERIFY_NEAR(batch[position], whole[order[5 + position]], 1e-14);
    }
  }

  void threads_change_no_bit() {
    const auto results_on = [](int threads) {
      PosedLoss posed(on_square_domains(mixed_kinds), 1, threads);
      std::vector<double> gradient = posed.loss.first_point();
      gradient.push_back(posed.loss.gradient(posed.loss.first_point(), gradient));
      std::vector<double> rows;
      kernels::Matrix slopes;
      posed.loss.jacobian(posed.loss.first_point(), rows, slopes);
      std::copy_n(slopes.column(0).begin(), slopes.rows(), std::back_inserter(rows));
      return std::pair(gradient, rows);
    };
    QVERIFY(results_on(1) == results_on(3));
  }
};

ANSATZ_SUITE(ConditionKindsTest)

}  // namespace ansatz::problem

#include "condition_kinds_test.moc"
