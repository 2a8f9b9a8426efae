#include "problem/capacity.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ansatz::problem {
namespace {

using model::Operation;

bool is_trained_layer(const model::Network& network, const model::Primitive& primitive) {
  return primitive.operation == Operation::dense && network.tensors[primitive.weight].trainable;
}

// Whether every layer has weights of its own, drawn at random. Otherwise all units stay awake.
bool can_sleep(const model::Network& network) {
  std::set<int> used;
  return std::ranges::all_of(network.primitives, [&](const model::Primitive& layer) {
    return !is_trained_layer(network, layer) ||
           (!network.tensors[layer.weight].start && used.insert(layer.weight).second);
  });
}

// By primitive, how many of its first features are awake.
std::vector<std::size_t> awake_widths(const model::Network& network, double share) {
  const std::vector<model::Primitive>& primitives = network.primitives;
  std::vector<int> readers(primitives.size());
  std::vector<int> dense_readers(primitives.size());
  for (const model::Primitive& primitive : primitives) {
    for (const int operand : primitive.operands) {
      ++readers[operand];
      dense_readers[operand] += is_trained_layer(network, primitive) ? 1 : 0;
    }
  }
  const bool sleeps = can_sleep(network);
  std::vector<std::size_t> widths;
  for (const model::Primitive& primitive : primitives) {
    const std::size_t index = widths.size();
    widths.push_back(primitive.width);
    if (!sleeps || primitive.operation != Operation::activation) {
      continue;
    }
    const int layer = primitive.operands.front();
    if (readers[index] > 0 && readers[index] == dense_readers[index] && readers[layer] == 1 &&
        is_trained_layer(network, primitives[layer])) {
      widths[index] = widths[layer] = std::max(1L, std::lround(share * primitive.width));
    }
  }
  return widths;
}

}  // namespace

std::vector<std::size_t> awake_parameters(const model::Network& network, double share) {
  const std::vector<std::size_t> widths = awake_widths(network, share);
  std::vector<std::size_t> positions;
  for (std::size_t index = 0; index < widths.size(); ++index) {
    const model::Primitive& layer = network.primitives[index];
    if (!is_trained_layer(network, layer)) {
      continue;
    }
    const model::Tensor& weight = network.tensors[layer.weight];
    for (std::size_t unit = 0; unit < widths[index]; ++unit) {
      for (std::size_t input = 0; input < widths[layer.operands.front()]; ++input) {
        positions.push_back(weight.offset + unit * weight.shape[1] + input);
      }
      if (layer.bias >= 0) {
        positions.push_back(network.tensors[layer.bias].offset + unit);
      }
    }
  }
  std::ranges::sort(positions);
  // Layers may share their weights.
  positions.erase(std::ranges::unique(positions).begin(), positions.end());
  return positions;
}

void put_to_sleep(const model::Network& network, double share, std::span<double> parameters) {
  const std::vector<std::size_t> widths = awake_widths(network, share);
  for (const model::Primitive& layer : network.primitives) {
    if (!is_trained_layer(network, layer)) {
      continue;
    }
    const model::Tensor& weight = network.tensors[layer.weight];
    const std::size_t inputs = weight.shape[1];
    const std::size_t awake = widths[layer.operands.front()];
    const double factor = std::sqrt(static_cast<double>(inputs) / static_cast<double>(awake));
    for (std::size_t entry = 0; entry < weight.size(); ++entry) {
      parameters[weight.offset + entry] *= entry % inputs < awake ? factor : 0;
    }
  }
}

std::vector<double> redrawn_parameters(const model::Network& network, double frequency,
                                       const core::Random& random) {
  std::vector<double> parameters = model::initial_weights(network, random).parameters;
  std::vector<bool> trained;  // by primitive: whether any parameter leads to it
  std::set<int> scaled;
  for (const model::Primitive& primitive : network.primitives) {
    const bool after =
        std::ranges::any_of(primitive.operands, [&](int each) { return trained[each]; });
    const bool layer = is_trained_layer(network, primitive);
    trained.push_back(after || layer);
    if (layer && !after && !network.tensors[primitive.weight].start &&
        scaled.insert(primitive.weight).second) {
      const model::Tensor& weight = network.tensors[primitive.weight];
      for (double& entry : std::span(parameters).subspan(weight.offset, weight.size())) {
        entry *= frequency;
      }
    }
  }
  return parameters;
}

}  // namespace ansatz::problem
