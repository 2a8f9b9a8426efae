#include "problem/loss.h"

#include "io/scratch_folder.h"
#include "problem/posed.h"
#include "problem/refinement.h"
#include "problem/unknowns.h"
#include "support/suite.h"

namespace ansatz::problem {
namespace {

struct Rig {
  Rig(const Equations& equations, const model::Graph& graph, int threads = 1,
      const std::filesystem::path& folder = {})
      : system(testing::sound_system(equations, folder)),
        network(*model::lower(graph, {equations.inputs(), equations.fields}).network),
        loss(system, network, {}, 0, {.threads = threads}) {}

  std::vector<std::vector<double>> residuals(const std::vector<double>& point) {
    loss.load(point);
    return loss.evaluator().values(loss.batch().front());
  }

  std::vector<double> coordinates(data::Part part) {
    return loss.samples().slices(part).front().sample->set.points.coordinates[0];
  }

  void resample(double focus) {
    const std::size_t count = loss.samples().training(0).size();
    loss.samples().renew({{{0, focused_points(loss, 0, count, focus, 1)}}});
  }

  System system;
  model::Network network;
  Loss loss;
};

model::Graph small_network(int outputs) {
  return model::plain_graph({.layers = 2, .width = 4, .outputs = outputs});
}

// The weights and the bias of one linear layer are the whole point.
model::Graph linear_network() {
  return model::plain_graph({.layers = 0});
}

Equations coupled(const std::vector<std::string>& conditions) {
  return testing::posed(testing::on_a_square + std::string(R"(
    "time": {"min": 0, "max": 2},
    "unknowns": [{"name": "a", "start": 0.5}, {"name": "b", "start": 2, "min": 0},
                 {"name": "c", "start": 4, "min": 1, "max": 5}],
    "domains": [{"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 600}},
                {"name": "edge", "on": "boundary", "sampling": {"type": "random", "points": 50}},
                {"name": "pin", "on": "points", "points": [[0, 0, 0]]}])"),
                        conditions);
}

const std::vector<std::string> all_kinds{"in: u_t + a*u*v_x = b*lap(u) + sin(x*t)",
                                         "in: v_tt = c*v_xy + u_xxx", "edge: dn(u) = a*nx*v",
                                         "pin: v = c"};

}  // namespace

class LossTest : public QObject {
  Q_OBJECT
 private slots:
  void the_gradient_matches_finite_differences() {
    Equations equations = coupled(all_kinds);
    equations.conditions[2].weight = 3;
    Rig rig(equations, small_network(2));
    std::vector<double> point = rig.loss.first_point();
    std::vector<double> gradient(point.size());
    std::vector<double> unused(point.size());
    rig.loss.gradient(point, gradient);
    for (std::size_t i = 0; i < point.size(); ++i) {
      constexpr double step = 1e-6;
      point[i] += step;
      const double above = rig.loss.gradient(point, unused);
      point[i] -= 2 * step;
      const double below = rig.loss.gradient(point, unused);
      point[i] += step;
      VERIFY_NEAR(gradient[i], (above - below) / (2 * step), 1e-6 * (1 + std::abs(gradient[i])));
    }
  }

  void threads_change_no_bit() {
    const auto gradient_on = [](int threads) {
      Rig rig(coupled(all_kinds), small_network(2), threads);
      std::vector<double> gradient = rig.loss.first_point();
      gradient.push_back(rig.loss.gradient(rig.loss.first_point(), gradient));
      return gradient;
    };
    QVERIFY(gradient_on(1) == gradient_on(3));
  }

  void a_collapsed_laplacian_changes_no_residual_data() {
    QTest::addColumn<QString>("equation");
    QTest::addColumn<bool>("collapses");
    QTest::newRow("plain") << "u_t = b*lap(u) + lap(v)" << true;
    QTest::newRow("wave") << "u_tt = 4*lap(u)" << true;
    QTest::newRow("nonlinear") << "u_t = (1 + v^2)*sin(lap(u))" << true;
    QTest::newRow("divergence form") << "d((1 + x)*u_x, x) + d((1 + x)*u_y, y) = 1" << true;
    QTest::newRow("drift") << "u_t + u*u_x = 0.01*u_xx" << true;
    QTest::newRow("two drifts") << "v*(u_t + 2*u_y - u_xx) = v_x" << true;
    QTest::newRow("one drifts") << "u_t = u_xx + v_xx" << false;
    QTest::newRow("drift read apart") << "u_t - u_xx = u_t^2" << false;
    QTest::newRow("drift of another") << "u_t - u_xx = v_t" << false;
    QTest::newRow("varying") << "u_xx + x*u_yy = 0" << false;
    QTest::newRow("two kinds") << "lap(u) = v_xx - v_yy" << false;
    QTest::newRow("product") << "u_xx*u_yy = 1" << false;
  }

  void a_collapsed_laplacian_changes_no_residual() {
    QFETCH(QString, equation);
    QFETCH(bool, collapses);
    const std::string condition = "in: " + equation.toStdString();
    Rig alone(coupled({condition}), small_network(2));
    // A mixed derivative beside it rules the collapse out.
    Rig beside(coupled({condition, "in: u_xy = 0"}), small_network(2));
    QCOMPARE(!alone.loss.evaluator().residuals(0).channels.laplacian.empty(), collapses);
    const std::vector<double> actual = alone.residuals(alone.loss.first_point())[0];
    const std::vector<double> expected = beside.residuals(alone.loss.first_point())[0];
    for (std::size_t i = 0; i < expected.size(); ++i) {
      VERIFY_NEAR(actual[i], expected[i], 1e-13);
    }
  }

  void an_initial_velocity_is_not_a_flux() {
    Rig rig(testing::posed(testing::on_a_rod + std::string(R"("time": {}, "domains": [
      {"name": "start", "on": "interior", "at": {"t": 0}, "sampling": {"type": "grid", "points": 3}}
      ])"),
                           {"start: u_t = 1"}),
            linear_network());
    QCOMPARE(rig.residuals({0, 3, 0})[0], (std::vector{2.0, 2.0}));
  }

  void targets_pair_with_their_own_rows() {
    const testing::ScratchFolder folder;
    (void)folder.file("d.csv", "x,m\n0.25,1\n0.5,2\n0.75,3\n");
    const std::string table = R"("domains": [{"name": "d", "on": "table", "file": "d.csv"}])";
    Rig rig(testing::posed(testing::on_a_rod + table, {"d: u = m"}), linear_network(), 1,
            folder.path());
    std::vector<double> gradient(2);
    QCOMPARE(rig.loss.gradient(std::vector{4.0, 0.0}, gradient), 0.0);
  }

  void listed_points_and_the_ends_of_a_rod_always_train() {
    Rig rig(testing::posed(testing::on_a_rod + std::string(R"("domains": [
      {"name": "ends", "on": "boundary", "sampling": {"type": "random", "points": 100}},
      {"name": "list", "on": "points", "points": [[0.1], [0.2], [0.3], [0.4], [0.5]]}])"),
                           {"ends: u = 0", "list: u = 1"}),
            linear_network());
    QCOMPARE(rig.loss.samples().rows(), (data::ByPart<std::size_t>{{7, 0, 0, 0}}));
  }

  void the_jacobian_matches_finite_differences_and_the_rows_add_up_to_the_loss() {
    Equations equations = coupled(all_kinds);
    equations.conditions[1].weight = 0;
    equations.conditions[2].weight = 3;
    Rig rig(equations, small_network(2), 2);
    std::vector<double> point = rig.loss.first_point();
    rig.loss.set_moving({0, 5, 17, 30, point.size() - 4, point.size() - 2, point.size() - 1});
    std::vector<double> values;
    kernels::Matrix slopes;
    rig.loss.jacobian(point, values, slopes);
    std::vector<double> gradient(point.size());
    const double loss = rig.loss.gradient(point, gradient);
    VERIFY_NEAR(std::inner_product(values.begin(), values.end(), values.begin(), 0.0), loss,
                1e-12 * loss);
    QCOMPARE(gradient[1], 0.0);
    QCOMPARE(slopes.columns(), 7U);
    for (std::size_t column = 0; column < slopes.columns(); ++column) {
      std::array<std::vector<double>, 2> sides;
      for (const int side : {0, 1}) {
        std::vector<double> moved = point;
        moved[rig.loss.moving()[column]] += side == 0 ? -1e-6 : 1e-6;
        rig.loss.residuals(moved, sides.at(side));
      }
      for (std::size_t row = 0; row < values.size(); ++row) {
        VERIFY_NEAR(slopes.column(column)[row], (sides[1][row] - sides[0][row]) / 2e-6, 1e-7);
      }
    }
  }

  void resampling_is_new_repeatable_and_spares_held_out_points() {
    const auto history = [] {
      Rig rig(coupled(all_kinds), small_network(2));
      std::vector<std::vector<double>> sets;
      for (int round = 0; round < 3; ++round) {
        sets.push_back(rig.coordinates(data::Part::train));
        sets.push_back(rig.coordinates(data::Part::test));
        rig.resample(0);
      }
      return sets;
    };
    const std::vector<std::vector<double>> sets = history();
    QVERIFY(sets[0] != sets[2] && sets[2] != sets[4]);
    QCOMPARE(sets[2].size(), sets[0].size());
    QVERIFY(sets[1] == sets[5]);
    QVERIFY(sets == history());
  }

  void focused_points_follow_the_residual() {
    Rig rig(testing::posed(testing::on_a_rod + std::string(R"("domains": [
      {"name": "in", "on": "interior", "sampling": {"type": "random", "points": 3000}}])"),
                           {"in: u = 0"}),
            linear_network());
    rig.loss.load(std::vector{1.0, 0.0});
    rig.resample(1);
    // The density 2x has the mean 2/3.
    const std::vector<double> x = rig.coordinates(data::Part::train);
    VERIFY_NEAR(std::reduce(x.begin(), x.end()) / static_cast<double>(x.size()), 2.0 / 3, 0.025);
  }

  void unknowns_begin_at_their_start_and_keep_their_bounds() {
    const std::vector<Unknown> unknowns{
        {"a", 4, 1, 5}, {"b", 0.1, 0, {}}, {"c", -2, {}, 3}, {"d", 7e9, {}, {}}};
    for (const Unknown& unknown : unknowns) {
      VERIFY_NEAR(image_of(unknown, 0).value, unknown.start, 1e-14);
      for (const double free : {-800.0, -3.0, 3.0, 40.0}) {
        const double value = image_of(unknown, free).value;
        QVERIFY(value >= unknown.min.value_or(value) && value <= unknown.max.value_or(value));
      }
    }
    QVERIFY(image_of({"on a bound", 0, 0, 1}, 0).slope > 0);
  }
};

ANSATZ_SUITE(LossTest)

}  // namespace ansatz::problem

#include "loss_test.moc"
