#include "optim/soap.h"

#include "core/descriptor.h"
#include "optim/chain.h"
#include "support/suite.h"

namespace ansatz::optim {
namespace {

// For a 2 x 2 matrix W: the sum of stiffness * (U W V - target)², where U and V are rotations.
class TurnedBowl final : public Objective {
 public:
  TurnedBowl(double left_angle, double right_angle) : left_(left_angle), right_(right_angle) {}

  // U W V, or Uᵀ W Vᵀ for a sign of -1.
  [[nodiscard]] std::vector<double> turned(std::span<const double> matrix, double sign = 1) const {
    std::vector<double> result(matrix.begin(), matrix.end());
    const auto turn = [&](std::size_t i, std::size_t j, double angle) {
      const double first = std::cos(angle) * result[i] - std::sin(angle) * result[j];
      result[j] = std::sin(angle) * result[i] + std::cos(angle) * result[j];
      result[i] = first;
    };
    turn(0, 2, sign * left_);
    turn(1, 3, sign * left_);
    turn(0, 1, sign * right_);
    turn(2, 3, sign * right_);
    return result;
  }

  double gradient(std::span<const double> point, std::span<double> gradient) override {
    std::vector<double> slopes = turned(point);
    double loss = 0;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      loss += stiffness[i] * std::pow(slopes[i] - target[i], 2);
      slopes[i] = 2 * stiffness[i] * (slopes[i] - target[i]);
    }
    std::ranges::copy(turned(slopes, -1), gradient.begin());
    return loss;
  }

  std::array<double, 4> stiffness{1, 1, 1, 1};
  std::array<double, 4> target{3, 0, 0, 1};

 private:
  double left_;
  double right_;
};

std::vector<double> trained(const core::Value::Object& options, Objective& objective,
                            const Size& size, int steps, double first = 0) {
  const auto stepper = core::from_value<Optimizer>(options)->start(size);
  std::vector<double> point(size.all, first);
  for (int step = 0; step < steps; ++step) {
    stepper->step(objective, point, 1 - static_cast<double>(step) / steps);
  }
  return point;
}

const Size one_matrix{4, 4, 0, {{0, 2, 2}}};
const Size two_layers{45, 44, 0, {{0, 5, 4}, {20, 5, 1}, {25, 3, 5}, {40, 1, 4}}};

}  // namespace

class SoapTest : public QObject {
  Q_OBJECT
 private slots:
  // The gradient is diagonal in its own singular vectors, and Adam's first step is its sign.
  void the_first_step_is_the_polar_factor_of_the_gradient() {
    TurnedBowl bowl(0.4, 1.1);
    const auto found =
        bowl.turned(trained({{"type", "soap"}, {"learning_rate", 0.1}}, bowl, one_matrix, 1));
    for (std::size_t i = 0; i < 4; ++i) {
      VERIFY_NEAR(found[i], i % 3 == 0 ? 0.1 : 0, 1e-7);
    }
  }

  // Unlike Adam's, its path does not depend on the axes of a layer's inputs and outputs.
  void rotating_the_problem_rotates_the_path() {
    const auto path_end = [](double left, double right) {
      TurnedBowl bowl(left, right);
      bowl.stiffness = {1, 20, 3, 0.5};
      bowl.target = {3, -1, 2, 1};
      return bowl.turned(
          trained({{"type", "soap"}, {"learning_rate", 0.1}, {"epsilon", 1e-3}, {"every", 3}}, bowl,
                  one_matrix, 30));
    };
    const auto plain = path_end(0, 0);
    const auto turned = path_end(0.4, 1.1);
    for (std::size_t i = 0; i < 4; ++i) {
      VERIFY_NEAR(turned[i], plain[i], 1e-8);
    }
  }

  void with_nothing_to_rotate_it_is_adam() {
    testing::Chain chain(45);
    const auto expected =
        trained({{"type", "adam"}, {"learning_rate", 3e-3}, {"beta1", 0.95}, {"beta2", 0.99}},
                chain, two_layers, 25);
    for (const auto& found :
         {trained({{"type", "soap"}}, chain, {45, 44}, 25),
          trained({{"type", "soap"}, {"largest_side", 2}}, chain, two_layers, 25)}) {
      for (std::size_t i = 0; i < expected.size(); ++i) {
        VERIFY_NEAR(found[i], expected[i], 1e-13);
      }
    }
  }

  void it_finds_the_minimum_and_leaves_sleeping_entries_alone_whatever_the_threads() {
    testing::Chain chain(45, 2);
    const core::Value::Object options{{"type", "soap"}, {"learning_rate", 0.03}};
    const auto found = trained(options, chain, two_layers, 1000, 0.5);
    for (std::size_t i = 0; i < found.size(); ++i) {
      VERIFY_NEAR(found[i], i % 2 == 0 ? 1 : 0.5, i % 2 == 0 ? 1e-3 : 0);
    }
    const auto alone = trained(options, chain, two_layers, 25, 0.5);
    chain.threads = 3;
    QVERIFY(trained(options, chain, two_layers, 25, 0.5) == alone);
  }
};

ANSATZ_SUITE(SoapTest)

}  // namespace ansatz::optim

#include "soap_test.moc"
