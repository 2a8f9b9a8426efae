#include "optim/levenberg_marquardt.h"

#include "optim/objectives.h"
#include "support/suite.h"

namespace ansatz::optim {

class LevenbergMarquardtTest : public QObject {
  Q_OBJECT
 private slots:
  void with_fewer_rows_than_parameters_a_step_is_the_damped_shortest_one() {
    // The trace is 9, so a damping of 1 halves the step.
    LevenbergMarquardt options;
    options.damping = 1;
    testing::Plane plane;
    std::vector<double> point(3);
    VERIFY_NEAR(options.start({3, 3})->step(plane, point, 1).loss, 4.5 * 4.5, 1e-12);
    VERIFY_NEAR(point[0], 0.5, 1e-14);
    VERIFY_NEAR(point[1], 1, 1e-14);
    VERIFY_NEAR(point[2], 1, 1e-14);
  }

  // Rosenbrock's valley is a parabola, so the step with its acceleration follows it exactly.
  void geodesic_acceleration_follows_a_curved_valley() {
    const auto after_one_step = [](int corrections) {
      LevenbergMarquardt options;
      options.damping = 1e-18;
      options.corrections = corrections;
      testing::Rosenbrock objective;
      std::vector<double> point{-1.2, 1};
      return options.start({2, 2})->step(objective, point, 1).loss;
    };
    VERIFY_NEAR(after_one_step(1), 0, 1e-18);
    QVERIFY(after_one_step(0) > 1);
  }
};

ANSATZ_SUITE(LevenbergMarquardtTest)

}  // namespace ansatz::optim

#include "levenberg_marquardt_test.moc"
