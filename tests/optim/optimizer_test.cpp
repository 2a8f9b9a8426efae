#include "optim/optimizer.h"

#include "core/descriptor.h"
#include "core/random.h"
#include "optim/line_search.h"
#include "optim/objectives.h"
#include "optim/schedule.h"
#include "support/suite.h"

namespace ansatz::optim {
namespace {

using testing::Rosenbrock;

// The sum of (w - 3)².
class Bowl final : public Objective {
 public:
  double gradient(std::span<const double> point, std::span<double> gradient) override {
    double loss = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
      gradient[i] = 2 * (point[i] - 3);
      loss += (point[i] - 3) * (point[i] - 3);
    }
    return loss;
  }
};

std::vector<double> after_steps(const core::Value::Object& options, std::vector<double> point,
                                int steps) {
  Bowl bowl;
  const auto stepper = core::from_value<Optimizer>(options)->start({point.size(), 1});
  for (int step = 0; step < steps; ++step) {
    stepper->step(bowl, point, 1);
  }
  return point;
}

}  // namespace

class OptimizerTest : public QObject {
  Q_OBJECT
 private slots:
  void sgd_follows_the_heavy_ball() {
    // Gradients -6 and -4.8; velocities -6 and -7.8.
    const auto point =
        after_steps({{"type", "sgd"}, {"learning_rate", 0.1}, {"momentum", 0.5}}, {0}, 2);
    VERIFY_NEAR(point[0], 1.38, 1e-14);
  }

  void adam_follows_kingma_and_ba() {
    const double first = 0.1 * 6 / (6 + 1e-8);
    const double gradient = 2 * (first - 3);
    const double mean = (0.9 * 0.1 * -6 + 0.1 * gradient) / (1 - 0.9 * 0.9);
    const double square = (0.999 * 0.001 * 36 + 0.001 * gradient * gradient) / (1 - 0.999 * 0.999);
    VERIFY_NEAR(after_steps({{"type", "adam"}, {"learning_rate", 0.1}}, {0}, 2)[0],
                first - 0.1 * mean / (std::sqrt(square) + 1e-8), 1e-12);
  }

  void adamw_decays_weights_but_not_unknowns() {
    const auto point =
        after_steps({{"type", "adamw"}, {"learning_rate", 0.1}, {"weight_decay", 0.5}}, {3, 3}, 1);
    VERIFY_NEAR(point[0], 3 * (1 - 0.1 * 0.5), 1e-14);
    QCOMPARE(point[1], 3.0);
  }

  void second_order_methods_solve_rosenbrock_at_any_scale_and_say_why_they_end_data() {
    QTest::addColumn<QString>("name");
    for (const core::Type& type : OptimizerKind::family()) {
      if (!Optimizer(type.name)->stochastic()) {
        QTest::newRow(type.name.c_str()) << QString::fromStdString(type.name);
      }
    }
  }

  void second_order_methods_solve_rosenbrock_at_any_scale_and_say_why_they_end() {
    QFETCH(QString, name);
    for (const double scale : {1.0, 1e-10, 1e10}) {
      Rosenbrock objective(scale);
      const auto stepper = Optimizer(name.toStdString())->start({2, 2});
      std::vector<double> point{-1.2, 1};
      StepResult result;
      for (int step = 0; step < 200 && result.ended.empty(); ++step) {
        result = stepper->step(objective, point, 1);
      }
      QVERIFY(!result.ended.empty());
      VERIFY_NEAR(point[0], 1, 1e-10);
      VERIFY_NEAR(point[1], 1, 1e-10);
    }
  }

  void the_search_meets_the_strong_wolfe_conditions() {
    const core::Random random(5);
    Rosenbrock objective;
    for (std::uint64_t trial = 0; trial < 100; ++trial) {
      Probe start{{random.normal(3 * trial), random.normal(3 * trial + 1)}, {0, 0}};
      start.loss = objective.gradient(start.point, start.gradient);
      const std::vector<double> down{-start.gradient[0], -start.gradient[1]};
      const auto slope = [&](const Probe& at) {
        return at.gradient[0] * down[0] + at.gradient[1] * down[1];
      };
      Probe end = start;
      const double first = std::pow(10, -8 * random.uniform(3 * trial + 2));
      const std::optional<double> length = wolfe_search(objective, start, down, first, end);
      QVERIFY(length);
      QVERIFY(end.loss <= start.loss + 1e-4 * *length * slope(start));
      QVERIFY(std::abs(slope(end)) <= 0.9 * std::abs(slope(start)));
    }
  }

  void a_nan_leaves_the_point_alone() {
    Rosenbrock objective(std::nan(""));
    for (const core::Type& type : OptimizerKind::family()) {
      std::vector<double> point{-1.2, 1};
      QVERIFY(!Optimizer(type.name)->start({2, 2})->step(objective, point, 1).finite);
      QCOMPARE(point, (std::vector<double>{-1.2, 1}));
    }
  }

  void schedules_follow_their_formulas() {
    const auto factor = [](const core::Value::Object& options, std::int64_t step, double progress) {
      return core::from_value<Schedule>(options)->factor(step, progress);
    };
    VERIFY_NEAR(factor({{"type", "cosine"}, {"final_factor", 0.2}}, 50, 0.5), 0.6, 1e-15);
    VERIFY_NEAR(factor({{"type", "exponential"}, {"final_factor", 0.01}}, 50, 0.5), 0.1, 1e-15);
    VERIFY_NEAR(factor({{"type", "step"}, {"every", 10}, {"factor", 0.5}}, 25, 0), 0.25, 1e-15);
    QVERIFY(factor({{"type", "constant"}, {"warmup_steps", 10}}, 0, 0) <= 0.1);
    QCOMPARE(factor({{"type", "constant"}, {"warmup_steps", 10}}, 10, 0), 1.0);
  }
};

ANSATZ_SUITE(OptimizerTest)

}  // namespace ansatz::optim

#include "optimizer_test.moc"
