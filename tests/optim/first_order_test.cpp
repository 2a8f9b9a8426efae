// Each optimiser against its paper's update, written out for one number.
#include "optim/first_order.h"

#include <algorithm>
#include <limits>

#include "core/random.h"
#include "kernels/targets.h"
#include "support/suite.h"

namespace ansatz::optim {
namespace {

// Gives slope(position, value, step) for each entry's gradient.
class Slopes final : public Objective {
 public:
  using Slope = std::function<double(std::size_t, double, int)>;

  explicit Slopes(Slope slope, int threads = 1) : slope_(std::move(slope)), threads_(threads) {}

  double gradient(std::span<const double> point, std::span<double> gradient) override {
    ++step_;
    for (std::size_t i = 0; i < point.size(); ++i) {
      gradient[i] = slope_(i, point[i], step_);
    }
    return 1;
  }

  [[nodiscard]] kernels::Crew crew() const override { return {.threads = threads_}; }

 private:
  Slope slope_;
  int threads_;
  int step_ = 0;
};

// A bowl's slope with noise, and one early spike that AMSGrad must remember.
double noisy_slope(std::size_t position, double value, int step) {
  return 2 * (value - 3) + core::Random(position).normal(step) * (step == 2 ? 50 : 1);
}

std::unique_ptr<Stepper> stepper_for(const core::Value::Object& options, std::size_t size) {
  return core::from_value<Optimizer>(options)->start({size, size});
}

std::vector<double> walk(const core::Value::Object& options, Slopes slopes, std::size_t size,
                         int steps) {
  std::vector<double> point(size);
  const auto stepper = stepper_for(options, size);
  for (int step = 0; step < steps; ++step) {
    stepper->step(slopes, point, 1);
  }
  return point;
}

core::Arrays state_of(Stepper& stepper) {
  core::Arrays arrays;
  stepper.sync(core::Archive(arrays, core::Archive::Direction::save));
  return arrays;
}

std::vector<core::Value::Object> first_order_options() {
  std::vector<core::Value::Object> all{{{"type", "adamw"}, {"amsgrad", true}},
                                       {{"type", "sgd"}, {"nesterov", true}},
                                       {{"type", "rmsprop"}, {"momentum", 0.5}}};
  for (const core::Type& type : OptimizerKind::family()) {
    if (Optimizer(type.name)->stochastic()) {
      all.push_back({{"type", type.name}});
    }
  }
  return all;
}

}  // namespace

class FirstOrderTest : public QObject {
  Q_OBJECT

  // Takes the value, the gradient there and the step's number from 1, and gives the next value.
  using Rule = std::function<double(double, double, int)>;

  // 19 entries fill whole vectors and leave a rest, at every width.
  static void verify_rule(const core::Value::Object& options, const Rule& fresh) {
    for (const std::string& target : kernels::available_targets()) {
      kernels::use_target(target);
      const std::vector<double> point = walk(options, Slopes(noisy_slope), 19, 30);
      for (std::size_t position = 0; position < point.size(); ++position) {
        Rule rule = fresh;  // NOLINT(performance-unnecessary-copy-initialization): it has state
        double value = 0;
        for (int step = 1; step <= 30; ++step) {
          value = rule(value, noisy_slope(position, value, step), step);
        }
        VERIFY_NEAR(point[position], value, 1e-12);
      }
    }
  }

 private slots:
  void cleanup() { kernels::use_target(kernels::available_targets().front()); }

  void adagrad_follows_duchi_hazan_and_singer() {
    verify_rule({{"type", "adagrad"}, {"learning_rate", 0.3}, {"initial_sum", 0.1}},
                [sum = 0.1](double x, double g, int) mutable {
                  sum += g * g;
                  return x - 0.3 * g / (1e-10 + std::sqrt(sum));
                });
  }

  void rmsprop_follows_tieleman_and_hinton() {
    for (const double momentum : {0.0, 0.5}) {
      verify_rule({{"type", "rmsprop"}, {"learning_rate", 0.05}, {"momentum", momentum}},
                  [=, square = 0.0, change = 0.0](double x, double g, int) mutable {
                    square = 0.9 * square + 0.1 * g * g;
                    change = momentum * change - 0.05 * g / (std::sqrt(square) + 1e-8);
                    return x + change;
                  });
    }
  }

  void adadelta_follows_zeiler() {
    verify_rule(
        {{"type", "adadelta"}}, [gradients = 0.0, changes = 0.0](double x, double g, int) mutable {
          gradients = 0.95 * gradients + 0.05 * g * g;
          const double change = -std::sqrt(changes + 1e-6) / std::sqrt(gradients + 1e-6) * g;
          changes = 0.95 * changes + 0.05 * change * change;
          return x + change;
        });
  }

  // Their v ← μv - ε∇f(θ + μv) and θ ← θ + v, where the stepper holds θ + μv.
  void nesterov_follows_sutskever_et_al() {
    verify_rule({{"type", "sgd"}, {"learning_rate", 0.05}, {"nesterov", true}},
                [theta = 0.0, v = 0.0](double, double g, int) mutable {
                  v = 0.9 * v - 0.05 * g;
                  theta += v;
                  return theta + 0.9 * v;
                });
  }

  // The paper leaves out Adam's correction of the bias, so it is put into the paper's step size.
  void amsgrad_follows_reddi_kale_and_kumar() {
    for (const bool amsgrad : {false, true}) {
      verify_rule({{"type", "adamw"},
                   {"learning_rate", 0.1},
                   {"beta2", 0.9},
                   {"epsilon", 1e-30},
                   {"amsgrad", amsgrad}},
                  [=, m = 0.0, v = 0.0, largest = 0.0](double x, double g, int t) mutable {
                    m = 0.9 * m + 0.1 * g;
                    v = 0.9 * v + 0.1 * g * g;
                    largest = amsgrad ? std::max(largest, v) : v;
                    const double alpha = 0.1 / std::sqrt(1 - std::pow(0.9, t));
                    return x - 0.1 * 0.01 * x - alpha * m / std::sqrt(largest);
                  });
    }
  }

  void clipping_bounds_the_norm_and_then_each_entry() {
    const auto step = [](double scale, const core::Value& norm, const core::Value& value) {
      return walk(
          {{"type", "sgd"}, {"learning_rate", 1}, {"clip_norm", norm}, {"clip_value", value}},
          Slopes([=](std::size_t i, double, int) { return scale * (i == 0 ? -3 : 4); }), 2, 1);
    };
    QCOMPARE(step(1, {}, {}), (std::vector{3.0, -4.0}));
    QCOMPARE(step(1, 6, 5), (std::vector{3.0, -4.0}));
    QCOMPARE(step(1, 2.5, {}), (std::vector{1.5, -2.0}));
    QCOMPARE(step(1, {}, 3.5), (std::vector{3.0, -3.5}));
    QCOMPARE(step(1, 2.5, 1.75), (std::vector{1.5, -1.75}));
    VERIFY_NEAR(step(1e300, 2.5, {})[1], -2, 1e-15);
  }

  void every_first_order_optimiser_clips() {
    const auto cut = [](std::size_t position, double value, int step) {
      return std::clamp(noisy_slope(position, value, step), -5.0, 5.0);
    };
    for (core::Value::Object options : first_order_options()) {
      const std::vector<double> expected = walk(options, Slopes(cut), 3, 5);
      options.emplace_back("clip_value", 5);
      QCOMPARE(walk(options, Slopes(noisy_slope), 3, 5), expected);
    }
  }

  void a_restored_stepper_goes_on_alike_on_any_threads() {
    constexpr std::size_t size = 40001;
    const auto slope = [](std::size_t position, double value, int step) {
      return value + static_cast<double>((position + step) % 7) - 3;
    };
    for (const core::Value::Object& options : first_order_options()) {
      std::vector<double> point(size);
      Slopes slopes(slope, 3);
      auto stepper = stepper_for(options, size);
      for (int step = 0; step < 3; ++step) {
        stepper->step(slopes, point, 1);
        core::Arrays arrays = state_of(*stepper);
        stepper = stepper_for(options, size);
        stepper->sync(core::Archive(arrays, core::Archive::Direction::restore));
      }
      QVERIFY(point == walk(options, Slopes(slope), size, 3));
    }
  }

  void no_state_becomes_subnormal_while_gradients_stay_zero() {
    for (const core::Value::Object& options :
         {core::Value::Object{{"type", "adam"}, {"beta1", 0.6}, {"beta2", 0.6}},
          core::Value::Object{{"type", "sgd"}, {"momentum", 0.6}},
          core::Value::Object{{"type", "rmsprop"}, {"rho", 0.6}, {"momentum", 0.6}},
          core::Value::Object{{"type", "adadelta"}, {"rho", 0.6}}}) {
      std::vector<double> point(9);
      Slopes slopes([](std::size_t, double, int step) { return step == 1 ? 1.0 : 0.0; });
      const auto stepper = stepper_for(options, point.size());
      for (int step = 0; step < 2000; ++step) {
        stepper->step(slopes, point, 1);
      }
      for (const auto& [name, values] : state_of(*stepper)) {
        QVERIFY2(name == "steps" || values == std::vector<double>(9), name.c_str());
      }
    }
  }

  void one_bad_entry_anywhere_leaves_the_point_alone() {
    for (const std::string& target : kernels::available_targets()) {
      kernels::use_target(target);
      for (const double bad : {std::nan(""), -std::numeric_limits<double>::infinity()}) {
        for (std::size_t place = 0; place < 19; ++place) {
          const Slopes slopes([=](std::size_t i, double, int) { return i == place ? bad : -1.0; });
          QCOMPARE(walk({{"type", "adam"}, {"clip_value", 1}}, slopes, 19, 1),
                   std::vector<double>(19));
        }
      }
    }
  }
};

ANSATZ_SUITE(FirstOrderTest)

}  // namespace ansatz::optim

#include "first_order_test.moc"
