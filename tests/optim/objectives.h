// Small objectives whose minima are known.
#pragma once

#include <cmath>
#include <numeric>

#include "kernels/vector.h"
#include "optim/objective.h"

namespace ansatz::testing {

// Given by jacobian() alone.
class SumOfSquares : public optim::LeastSquares {
 public:
  explicit SumOfSquares(std::size_t size) : moving_(size) {
    std::iota(moving_.begin(), moving_.end(), 0);
  }

  [[nodiscard]] std::span<const std::size_t> moving() const override { return moving_; }

  void residuals(std::span<const double> point, std::vector<double>& values) override {
    jacobian(point, values, slopes_);
  }

  double gradient(std::span<const double> point, std::span<double> gradient) override {
    std::vector<double> values;
    jacobian(point, values, slopes_);
    for (std::size_t column = 0; column < gradient.size(); ++column) {
      gradient[column] = 2 * kernels::dot(slopes_.column(column), values);
    }
    return kernels::dot(values, values);
  }

 private:
  std::vector<std::size_t> moving_;
  kernels::Matrix slopes_;
};

// scale * (100 (y - x²)² + (1 - x)²), whose minimum is at (1, 1).
class Rosenbrock final : public SumOfSquares {
 public:
  explicit Rosenbrock(double scale = 1) : SumOfSquares(2), root_(std::sqrt(scale)) {}

  void jacobian(std::span<const double> point, std::vector<double>& values,
                kernels::Matrix& slopes) override {
    values = {root_ * 10 * (point[1] - point[0] * point[0]), root_ * (1 - point[0])};
    slopes.resize(2, 2);
    std::ranges::copy(std::array{root_ * -20 * point[0], -root_}, slopes.column(0).begin());
    std::ranges::copy(std::array{root_ * 10, 0.0}, slopes.column(1).begin());
  }

 private:
  double root_;
};

// (x + 2y + 2z - 9)². The solution nearest the origin is (1, 2, 2).
class Plane final : public SumOfSquares {
 public:
  Plane() : SumOfSquares(3) {}

  void jacobian(std::span<const double> point, std::vector<double>& values,
                kernels::Matrix& slopes) override {
    values = {point[0] + 2 * point[1] + 2 * point[2] - 9};
    slopes.resize(1, 3);
    for (std::size_t column = 0; column < 3; ++column) {
      slopes.column(column)[0] = column == 0 ? 1 : 2;
    }
  }
};

}  // namespace ansatz::testing
