#include "optim/self_scaled.h"

#include "kernels/vector.h"
#include "optim/chain.h"
#include "optim/line_search.h"
#include "support/suite.h"

namespace ansatz::optim {
namespace {

using Numbers = std::vector<double>;

// The update of Urbán, Stefanou and Pons as they write it, on a full matrix.
struct PublishedUpdate {
  std::vector<Numbers> inverse;

  [[nodiscard]] Numbers times(const Numbers& x) const {
    Numbers product(x.size());
    std::ranges::transform(inverse, product.begin(),
                           [&](const Numbers& row) { return kernels::dot(row, x); });
    return product;
  }

  void learn(const Numbers& s, const Numbers& y, double b, bool broyden) {
    const Numbers w = times(y);
    const double c = kernels::dot(y, s);
    const double q = kernels::dot(y, w);
    const double h = q / c;
    const double a = b * h - 1;
    const double r = std::min(1.0, h * (1 - std::sqrt(std::abs(a) / (1 + a))));
    const double theta = broyden ? std::max((r - 1) / a, std::min(1 / r, (1 - b) / b)) : 0;
    const double sigma = 1 + a * theta;
    const double p = std::pow(std::abs(sigma), 1 / (1 - static_cast<double>(s.size())));
    const double k = std::min(1.0, 1 / b);
    const double tau = theta <= 0 ? std::min(k * p, sigma) : k * std::min(p, 1 / theta);
    const double phi = (1 - theta) / sigma;
    const auto v = [&](std::size_t i) { return s[i] / c - w[i] / q; };
    for (std::size_t i = 0; i < s.size(); ++i) {
      for (std::size_t j = 0; j < s.size(); ++j) {
        inverse[i][j] =
            (inverse[i][j] - w[i] * w[j] / q + phi * q * v(i) * v(j)) / tau + s[i] * s[j] / c;
      }
    }
  }
};

Numbers published_steps(Objective& objective, const Numbers& first, bool broyden, int steps) {
  const std::size_t size = first.size();
  Probe here{first, Numbers(size)};
  here.loss = objective.gradient(here.point, here.gradient);
  PublishedUpdate update{std::vector(size, Numbers(size))};
  for (int step = 0; step < steps; ++step) {
    Numbers direction = step == 0 ? here.gradient : update.times(here.gradient);
    std::ranges::transform(direction, direction.begin(), std::negate());
    const double trial = step == 0 ? 1 / std::sqrt(kernels::dot(direction, direction)) : 1;
    Probe next = here;
    const double length = wolfe_search(objective, here, direction, trial, next).value();
    Numbers s = next.point;
    Numbers y = next.gradient;
    kernels::add_scaled(s, -1, here.point);
    kernels::add_scaled(y, -1, here.gradient);
    double b = -length * kernels::dot(s, here.gradient) / kernels::dot(y, s);
    if (step == 0) {
      const double unit = kernels::dot(y, s) / kernels::dot(y, y);
      for (std::size_t i = 0; i < size; ++i) {
        update.inverse[i][i] = unit;
      }
      b /= unit;
    }
    update.learn(s, y, b, broyden);
    here = next;
  }
  return here.point;
}

Numbers stepped(const std::string& type, Objective& objective, Numbers point, int steps) {
  const auto stepper = Optimizer(type)->start({point.size(), point.size()});
  for (int step = 0; step < steps; ++step) {
    stepper->step(objective, point, 1);
  }
  return point;
}

}  // namespace

class SelfScaledTest : public QObject {
  Q_OBJECT
 private slots:
  void steps_follow_the_published_formula() {
    testing::Chain chain(11);
    const Numbers first{-0.5, 0.3, 0.8, -1, 0.1, 1.5, 0.2, 0.4, -0.3, 0.9, 2};
    for (const bool broyden : {false, true}) {
      const Numbers expected = published_steps(chain, first, broyden, 15);
      const Numbers found =
          stepped(broyden ? "self_scaled_broyden" : "self_scaled_bfgs", chain, first, 15);
      for (std::size_t i = 0; i < first.size(); ++i) {
        VERIFY_NEAR(found[i], expected[i], 1e-9);
      }
    }
  }

  void one_parameter_is_enough() {
    testing::Chain chain(1);
    VERIFY_NEAR(stepped("self_scaled_broyden", chain, {-7}, 10)[0], 1, 1e-14);
  }

  void sleeping_entries_stay_until_they_wake() {
    for (const char* type : {"self_scaled_bfgs", "self_scaled_broyden"}) {
      const auto stepper = Optimizer(type)->start({12, 12});
      Numbers point(12, 0.3);
      for (const std::size_t gap : {2, 1}) {
        testing::Chain chain(12, gap);
        stepper->objective_changed();
        for (int step = 0; step < 300; ++step) {
          stepper->step(chain, point, 1);
        }
        for (std::size_t i = 0; i < point.size(); ++i) {
          VERIFY_NEAR(point[i], i % gap == 0 ? 1 : 0.3, i % gap == 0 ? 1e-9 : 0);
        }
      }
    }
  }

  void threads_change_no_bit() {
    testing::Chain chain(600);
    const Numbers alone = stepped("self_scaled_broyden", chain, Numbers(600, 0.3), 8);
    chain.threads = 3;
    QVERIFY(stepped("self_scaled_broyden", chain, Numbers(600, 0.3), 8) == alone);
  }
};

ANSATZ_SUITE(SelfScaledTest)

}  // namespace ansatz::optim

#include "self_scaled_test.moc"
