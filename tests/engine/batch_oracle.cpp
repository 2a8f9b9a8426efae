#include "engine/batch_oracle.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::testing {
namespace {

using Numbers = std::vector<double>;

struct ImageShape {
  int channels;
  int height;
  int width;

  explicit ImageShape(const std::vector<int>& shape)
      : channels(shape[0]), height(shape.size() > 2 ? shape[1] : 1), width(shape.back()) {}
};

// Calls tie(narrow place, wide place, tap) for every tap that lies within the wide image.
template <class Tie>
void each_tie(const ImageShape& narrow, const ImageShape& wide, const model::Window& window,
              const Tie& tie) {
  const auto [rows, columns] = window.size;
  for (int place = 0; place < narrow.height * narrow.width; ++place) {
    for (int tap = 0; tap < rows * columns; ++tap) {
      const int y = place / narrow.width * window.stride[0] - window.padding[0] + tap / columns;
      const int x = place % narrow.width * window.stride[1] - window.padding[1] + tap % columns;
      if (y >= 0 && y < wide.height && x >= 0 && x < wide.width) {
        tie(place, y * wide.width + x, tap);
      }
    }
  }
}

Numbers convolved(const model::Primitive& primitive, const ImageShape& in, const Numbers& x,
                  const Numbers& weight, const Numbers& bias) {
  const ImageShape out(primitive.shape);
  const bool plain = primitive.operation == model::Operation::convolution;
  const int taps = primitive.window.size[0] * primitive.window.size[1];
  Numbers y;
  for (const double start : bias) {
    y.insert(y.end(), out.height * out.width, start);
  }
  each_tie(
      plain ? out : in, plain ? in : out, primitive.window, [&](int narrow, int wide, int tap) {
        for (int o = 0; o < out.channels; ++o) {
          for (int i = 0; i < in.channels; ++i) {
            const int pair = plain ? o * in.channels + i : i * out.channels + o;
            y[o * out.height * out.width + (plain ? narrow : wide)] +=
                weight[pair * taps + tap] * x[i * in.height * in.width + (plain ? wide : narrow)];
          }
        }
      });
  return y;
}

Numbers pooled(const model::Primitive& primitive, const ImageShape& in, const Numbers& x) {
  const ImageShape out(primitive.shape);
  const std::array<int, 2> size = primitive.window.size;
  Numbers y(primitive.width);
  for (int channel = 0; channel < in.channels; ++channel) {
    const double* from = &x[channel * in.height * in.width];
    double* to = &y[channel * out.height * out.width];
    if (primitive.operation == model::Operation::upsample) {
      for (int at = 0; at < out.height * out.width; ++at) {
        to[at] = from[at / out.width / size[0] * in.width + at % out.width / size[1]];
      }
      continue;
    }
    each_tie(out, in, primitive.window, [&](int narrow, int wide, int tap) {
      if (primitive.operation == model::Operation::average_pool) {
        to[narrow] += from[wide] / (size[0] * size[1]);
      } else {
        to[narrow] = tap == 0 ? from[wide] : std::max(to[narrow], from[wide]);
      }
    });
  }
  return y;
}

Numbers transformed(const model::Transform& transform, Numbers x) {
  double norm = 0;
  for (const double value : x) {
    norm = transform.order == 0 ? std::max(norm, std::abs(value))
                                : norm + std::pow(std::abs(value), transform.order);
  }
  norm = transform.order == 0 ? norm : std::pow(norm, 1 / transform.order);
  for (double& value : x) {
    if (transform.kind == model::Transform::Kind::round) {
      value = std::nearbyint(value * transform.precision) / transform.precision;
    } else if (transform.kind == model::Transform::Kind::clamp) {
      value = std::clamp(value, transform.min, transform.max);
    } else {
      value /= std::max(norm, 1e-12);
    }
  }
  return x;
}

std::pair<double, double> mean_and_variance(const Numbers& numbers) {
  const auto count = static_cast<double>(numbers.size());
  const double mean = std::reduce(numbers.begin(), numbers.end()) / count;
  double variance = 0;
  for (const double number : numbers) {
    variance += (number - mean) * (number - mean) / count;
  }
  return {mean, variance};
}

struct BatchOracle {
  const model::Network& network;
  const model::Weights& weights;
  engine::Mode mode;
  std::vector<std::vector<Numbers>> values;  // [primitive][sample]

  [[nodiscard]] Numbers tensor(const model::Primitive& primitive, int index) const {
    if (index < 0) {
      return Numbers(primitive.width);
    }
    const model::Tensor& entry = network.tensors[index];
    const double* first = &(entry.trainable ? weights.parameters : weights.buffers)[entry.offset];
    Numbers numbers(first, first + entry.size());
    for (const model::Transform& transform : primitive.weight_transforms) {
      numbers = transformed(transform, numbers);
    }
    return numbers;
  }

  [[nodiscard]] std::vector<Numbers> batch_norm(const model::Primitive& primitive) const {
    std::vector<Numbers> batch = values[primitive.operands[0]];
    const Numbers weight = tensor(primitive, primitive.weight);
    const Numbers bias = tensor(primitive, primitive.bias);
    const int places = primitive.width / primitive.shape[0];
    for (int channel = 0; channel < primitive.shape[0]; ++channel) {
      Numbers all;
      for (const Numbers& x : batch) {
        all.insert(all.end(), x.begin() + channel * places, x.begin() + (channel + 1) * places);
      }
      const auto [mean, variance] = mode == engine::Mode::training && primitive.momentum > 0
                                        ? mean_and_variance(all)
                                        : std::pair(tensor(primitive, primitive.mean)[channel],
                                                    tensor(primitive, primitive.variance)[channel]);
      for (Numbers& x : batch) {
        for (double& value : std::span(x).subspan(channel * places, places)) {
          value = (value - mean) / std::sqrt(variance + primitive.amount) * weight[channel] +
                  bias[channel];
        }
      }
    }
    return batch;
  }

  [[nodiscard]] Numbers sample(const model::Primitive& primitive, std::size_t row,
                               const Numbers& weight, const Numbers& bias) const {
    using enum model::Operation;
    const Numbers& x = values[primitive.operands.front()][row];
    const Numbers& other = values[primitive.operands.back()][row];
    const ImageShape in(network.primitives[primitive.operands[0]].shape);
    const auto each = [&](const std::function<double(int)>& feature) {
      Numbers y(primitive.width);
      for (int i = 0; i < primitive.width; ++i) {
        y[i] = feature(i);
      }
      return y;
    };
    switch (primitive.operation) {
      case dense:
        return each([&](int i) {
          return std::inner_product(x.begin(), x.end(), &weight[i * x.size()], bias[i]);
        });
      case activation:
        return each([&](int i) {
          return primitive.activation == kernels::Activation::relu ? std::max(x[i], 0.0)
                                                                   : std::tanh(x[i]);
        });
      case add:
        return each([&](int i) { return x[i] + other[i]; });
      case multiply:
        return each([&](int i) { return x[i] * other[i]; });
      case concatenate: {
        Numbers y;
        for (const int operand : primitive.operands) {
          y.insert(y.end(), values[operand][row].begin(), values[operand][row].end());
        }
        return y;
      }
      case slice:
        return each([&](int i) { return x[primitive.first + i]; });
      case scale:
        return each([&](int i) { return primitive.factor[i] * x[i] + primitive.offset[i]; });
      case convolution:
      case transposed_convolution:
        return convolved(primitive, in, x, weight, bias);
      case max_pool:
      case average_pool:
      case upsample:
        return pooled(primitive, in, x);
      case layer_norm: {
        const std::pair<double, double> moments = mean_and_variance(x);
        const double deviation = std::sqrt(moments.second + primitive.amount);
        return each(
            [&](int i) { return (x[i] - moments.first) / deviation * weight[i] + bias[i]; });
      }
      case softmax: {
        const Numbers powers = each([&](int i) { return std::exp(x[i]); });
        const double total = std::reduce(powers.begin(), powers.end());
        return each([&](int i) { return powers[i] / total; });
      }
      case transform:
        return transformed(primitive.transform, x);
      default:
        return x;
    }
  }
};

}  // namespace

std::vector<double> batch_oracle(const model::Network& network, const model::Weights& weights,
                                 const std::vector<double>& inputs, engine::Mode mode) {
  BatchOracle oracle{network, weights, mode, {{}}};
  const int width = network.primitives.front().width;
  for (auto first = inputs.begin(); first != inputs.end(); first += width) {
    oracle.values[0].emplace_back(first, first + width);
  }
  for (const model::Primitive& primitive : std::span(network.primitives).subspan(1)) {
    if (primitive.operation == model::Operation::batch_norm) {
      oracle.values.push_back(oracle.batch_norm(primitive));
      continue;
    }
    const Numbers weight = oracle.tensor(primitive, primitive.weight);
    const Numbers bias = oracle.tensor(primitive, primitive.bias);
    std::vector<Numbers> batch(oracle.values[0].size());
    for (std::size_t row = 0; row < batch.size(); ++row) {
      batch[row] = oracle.sample(primitive, row, weight, bias);
    }
    oracle.values.push_back(std::move(batch));
  }
  Numbers outputs;
  for (const Numbers& sample : oracle.values.back()) {
    outputs.insert(outputs.end(), sample.begin(), sample.end());
  }
  return outputs;
}

}  // namespace ansatz::testing
