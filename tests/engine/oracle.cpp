#include "engine/oracle.h"

#include <cmath>
#include <numbers>

namespace ansatz::testing {
namespace {

using Real = long double;
using std::atan, std::cos, std::erf, std::exp, std::log, std::sin;

Real inverse(Real x) {
  return 1 / x;
}

Real plain(Real x) {
  return x;
}

template <class T>
struct Dual {
  T value;
  T slope;

  Dual(Real constant = 0) : value(constant), slope(0) {}
  Dual(T of, T along) : value(of), slope(along) {}

  friend Dual operator+(const Dual& a, const Dual& b) {
    return {a.value + b.value, a.slope + b.slope};
  }
  friend Dual operator*(const Dual& a, const Dual& b) {
    return {a.value * b.value, a.value * b.slope + a.slope * b.value};
  }
  friend Dual exp(const Dual& x) { return {exp(x.value), exp(x.value) * x.slope}; }
  friend Dual log(const Dual& x) { return {log(x.value), inverse(x.value) * x.slope}; }
  friend Dual sin(const Dual& x) { return {sin(x.value), cos(x.value) * x.slope}; }
  friend Dual cos(const Dual& x) { return {cos(x.value), T(-1) * sin(x.value) * x.slope}; }
  friend Dual inverse(const Dual& x) {
    return {inverse(x.value), T(-1) * inverse(x.value * x.value) * x.slope};
  }
  friend Dual atan(const Dual& x) {
    return {atan(x.value), inverse(T(1) + x.value * x.value) * x.slope};
  }
  friend Dual erf(const Dual& x) {
    const T density = T(2 * std::numbers::inv_sqrtpi_v<Real>) * exp(T(-1) * x.value * x.value);
    return {erf(x.value), density * x.slope};
  }
  friend Real plain(const Dual& x) { return plain(x.value); }
};

template <class T>
T activated(kernels::Activation function, const T& x) {
  const auto sigmoid = [](const T& z) { return inverse(T(1) + exp(T(-1) * z)); };
  switch (function) {
    case kernels::Activation::tanh:
      return T(2) * sigmoid(x + x) + T(-1);
    case kernels::Activation::sin:
      return sin(x);
    case kernels::Activation::sigmoid:
      return sigmoid(x);
    case kernels::Activation::silu:
      return x * sigmoid(x);
    case kernels::Activation::gelu:
      return T(0.5) * x * (T(1) + erf(T(1 / std::numbers::sqrt2_v<Real>) * x));
    case kernels::Activation::softplus:
      return log(T(1) + exp(x));
    case kernels::Activation::leaky_relu:
      return plain(x) > 0 ? x : T(0.01L) * x;
    case kernels::Activation::elu:
      return plain(x) > 0 ? x : exp(x) + T(-1);
    case kernels::Activation::selu:
      return T(1.0507009873554804934L) *
             (plain(x) > 0 ? x : T(1.6732632423543772848L) * (exp(x) + T(-1)));
    case kernels::Activation::exp:
      return exp(x);
    case kernels::Activation::log:
      return log(x);
    case kernels::Activation::reciprocal:
      return inverse(x);
    case kernels::Activation::sqrt:
      return exp(T(0.5) * log(x));
    case kernels::Activation::atan:
      return atan(x);
    case kernels::Activation::relu:
      break;
  }
  return plain(x) > 0 ? x : T(0);
}

template <class T>
std::vector<T> outputs_at(const model::Network& network, const model::Weights& weights,
                          const std::vector<T>& inputs) {
  using model::Operation;
  const auto number = [&](int index, std::size_t position) {
    const model::Tensor& tensor = network.tensors[index];
    return T((tensor.trainable ? weights.parameters : weights.buffers)[tensor.offset + position]);
  };
  std::vector<std::vector<T>> values;
  for (const model::Primitive& step : network.primitives) {
    std::vector<T> x = step.operands.empty() ? inputs : std::vector<T>();
    for (const int operand : step.operands) {
      x.insert(x.end(), values[operand].begin(), values[operand].end());
    }
    std::vector<T> y(step.width);
    for (std::size_t o = 0; o < y.size(); ++o) {
      if (step.operation == Operation::dense) {
        y[o] = step.bias < 0 ? T(0) : number(step.bias, o);
        for (std::size_t i = 0; i < x.size(); ++i) {
          y[o] = y[o] + number(step.weight, o * x.size() + i) * x[i];
        }
        continue;
      }
      y[o] = step.operation == Operation::activation ? activated(step.activation, x[o])
             : step.operation == Operation::add      ? x[o] + x[y.size() + o]
             : step.operation == Operation::multiply ? x[o] * x[y.size() + o]
             : step.operation == Operation::scale    ? T(step.factor[o]) * x[o] + T(step.offset[o])
                                                     : x[step.first + o];
    }
    values.push_back(std::move(y));
  }
  return values.back();
}

// Takes one derivative of `order` by wrapping the inputs in another dual.
template <int Depth, class T>
std::vector<T> derivative(const model::Network& network, const model::Weights& weights,
                          const std::vector<T>& inputs, expr::Order order) {
  if constexpr (Depth > 0) {
    for (std::size_t along = 0; along < inputs.size(); ++along) {
      if (order[along] == 0) {
        continue;
      }
      --order[along];
      std::vector<Dual<T>> duals(inputs.size());
      for (std::size_t input = 0; input < inputs.size(); ++input) {
        duals[input] = {inputs[input], T(input == along ? 1 : 0)};
      }
      std::vector<T> slopes;
      for (const Dual<T>& output : derivative<Depth - 1>(network, weights, duals, order)) {
        slopes.push_back(output.slope);
      }
      return slopes;
    }
  }
  return outputs_at(network, weights, inputs);
}

}  // namespace

std::vector<long double> oracle(const model::Network& network, const model::Weights& weights,
                                const std::vector<double>& point, const expr::Order& order) {
  return derivative<expr::max_order>(network, weights,
                                     std::vector<Real>(point.begin(), point.end()), order);
}

}  // namespace ansatz::testing
