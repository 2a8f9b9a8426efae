#include "model/network.h"

#include <functional>
#include <numbers>
#include <numeric>

namespace ansatz::model {
namespace {

double initial_value(const Tensor& tensor, std::size_t position, const core::Random& random) {
  if (tensor.start) {
    return (*tensor.start)[position];
  }
  switch (tensor.fill) {
    case Fill::normal:
      return tensor.deviation * random.normal(position);
    case Fill::uniform:
      return tensor.deviation * std::numbers::sqrt3 * (2 * random.uniform(position) - 1);
    case Fill::constant:
      return tensor.deviation;
    case Fill::frequencies:
      return tensor.deviation * random.normal(position % (tensor.size() / 2));
    case Fill::phases:
      return position < tensor.size() / 2 ? 0 : std::numbers::pi / 2;
    case Fill::zeros:
      break;
  }
  return 0;
}

}  // namespace

std::size_t Tensor::size() const {
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
}

Weights initial_weights(const Network& network, const core::Random& random) {
  Weights weights{std::vector<double>(network.parameter_count),
                  std::vector<double>(network.buffer_count)};
  for (const Tensor& tensor : network.tensors) {
    const core::Random stream = random.fork(tensor.name);
    std::vector<double>& values = tensor.trainable ? weights.parameters : weights.buffers;
    const std::size_t size = tensor.size();
    for (std::size_t position = 0; position < size; ++position) {
      values[tensor.offset + position] = initial_value(tensor, position, stream);
    }
  }
  return weights;
}

}  // namespace ansatz::model
