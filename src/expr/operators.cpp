#include "expr/operators.h"

#include <algorithm>
#include <cmath>

namespace ansatz::expr {
namespace {

template <class Function, Broadcast broadcast>
void apply_to_points(const double* a, const double* b, double* out, std::size_t count) {
  const double first = *a;
  const double second = *b;
#pragma omp simd
  for (std::size_t i = 0; i < count; ++i) {
    out[i] = Function()(broadcast == Broadcast::first ? first : a[i],
                        broadcast == Broadcast::second ? second : b[i]);
  }
}

template <class Function>
Loop binary_loop(Broadcast broadcast, Function /*function*/) {
  if (broadcast == Broadcast::none) {
    return apply_to_points<Function, Broadcast::none>;
  }
  return broadcast == Broadcast::first ? apply_to_points<Function, Broadcast::first>
                                       : apply_to_points<Function, Broadcast::second>;
}

template <class Function>
Loop unary_loop(Function /*function*/) {
  return [](const double* a, const double* /*b*/, double* out, std::size_t count) {
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
      out[i] = Function()(a[i]);
    }
  };
}

void fill_points(const double* a, const double* /*b*/, double* out, std::size_t count) {
  std::fill_n(out, count, *a);
}

// Passes 0 and NaN through.
double sign_of(double a) {
  const double positive_or_same = a > 0 ? 1 : a;
  return a < 0 ? -1 : positive_or_same;
}

// A comparison with NaN is NaN.
double truth(bool holds, double a, double b) {
  return std::isunordered(a, b) ? a + b : static_cast<double>(holds);
}

}  // namespace

Loop loop_of(Operator op, Broadcast broadcast) {
  switch (op) {
    case Operator::constant:
    case Operator::variable:
      return broadcast == Broadcast::first ? fill_points : unary_loop([](double a) { return a; });
    case Operator::add:
      return binary_loop(broadcast, [](double a, double b) { return a + b; });
    case Operator::subtract:
      return binary_loop(broadcast, [](double a, double b) { return a - b; });
    case Operator::multiply:
      return binary_loop(broadcast, [](double a, double b) { return a * b; });
    case Operator::divide:
      return binary_loop(broadcast, [](double a, double b) { return a / b; });
    // The standard library's pow, fmin and fmax can swallow a NaN, and so hide a diverged run.
    case Operator::power:
      return binary_loop(broadcast, [](double a, double b) {
        return std::isunordered(a, b) ? a + b : std::pow(a, b);
      });
    case Operator::min:
      return binary_loop(broadcast,
                         [](double a, double b) { return a < b || std::isnan(a) ? a : b; });
    case Operator::max:
      return binary_loop(broadcast,
                         [](double a, double b) { return a > b || std::isnan(a) ? a : b; });
    case Operator::less:
      return binary_loop(broadcast, [](double a, double b) { return truth(a < b, a, b); });
    case Operator::less_equal:
      return binary_loop(broadcast, [](double a, double b) { return truth(a <= b, a, b); });
    case Operator::gate:
      return binary_loop(broadcast, [](double a, double b) { return a == 0 ? 0 : a * b; });
    case Operator::atan2:
      return binary_loop(broadcast, [](double a, double b) { return std::atan2(a, b); });
    case Operator::negate:
      return unary_loop([](double a) { return -a; });
    case Operator::sin:
      return unary_loop([](double a) { return std::sin(a); });
    case Operator::cos:
      return unary_loop([](double a) { return std::cos(a); });
    case Operator::tan:
      return unary_loop([](double a) { return std::tan(a); });
    case Operator::asin:
      return unary_loop([](double a) { return std::asin(a); });
    case Operator::acos:
      return unary_loop([](double a) { return std::acos(a); });
    case Operator::atan:
      return unary_loop([](double a) { return std::atan(a); });
    case Operator::sinh:
      return unary_loop([](double a) { return std::sinh(a); });
    case Operator::cosh:
      return unary_loop([](double a) { return std::cosh(a); });
    case Operator::tanh:
      return unary_loop([](double a) { return std::tanh(a); });
    case Operator::sech:
      return unary_loop([](double a) { return 1 / std::cosh(a); });
    case Operator::asinh:
      return unary_loop([](double a) { return std::asinh(a); });
    case Operator::acosh:
      return unary_loop([](double a) { return std::acosh(a); });
    case Operator::atanh:
      return unary_loop([](double a) { return std::atanh(a); });
    case Operator::exp:
      return unary_loop([](double a) { return std::exp(a); });
    case Operator::log:
      return unary_loop([](double a) { return std::log(a); });
    case Operator::log10:
      return unary_loop([](double a) { return std::log10(a); });
    case Operator::sqrt:
      return unary_loop([](double a) { return std::sqrt(a); });
    case Operator::abs:
      return unary_loop([](double a) { return std::abs(a); });
    case Operator::sign:
      return unary_loop([](double a) { return sign_of(a); });
    case Operator::step:
      return unary_loop([](double a) { return (sign_of(a) + 1) / 2; });
    case Operator::erf:
      return unary_loop([](double a) { return std::erf(a); });
  }
  return nullptr;
}

}  // namespace ansatz::expr
