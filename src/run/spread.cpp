#include "run/spread.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::run {
namespace {

constexpr std::size_t histogram_bins = 40;

Spread spread_of(const model::Network& network, const engine::BatchRunner& runner, int index) {
  const auto forward = static_cast<int>(network.primitives.size());
  const model::Primitive& primitive =
      index < forward ? network.primitives[index] : network.backward[index - forward];
  std::vector<double> values = runner.value(index);
  Spread spread{.shape = primitive.shape.empty() ? std::vector{primitive.width} : primitive.shape};
  spread.shape.insert(spread.shape.begin(), static_cast<int>(values.size() / primitive.width));
  spread.not_finite = std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) {
    return spread;
  }
  const auto count = static_cast<double>(values.size());
  spread.min = std::ranges::min(values);
  spread.max = std::ranges::max(values);
  spread.mean = std::reduce(values.begin(), values.end()) / count;
  spread.histogram.resize(histogram_bins);
  double squares = 0;
  for (const double value : values) {
    squares += (value - spread.mean) * (value - spread.mean);
    // Halved, so that the range of a diverging run does not overflow.
    const double range = spread.max / 2 - spread.min / 2;
    const double share = range > 0 ? (value / 2 - spread.min / 2) / range : 0.5;
    ++spread.histogram[std::min(histogram_bins - 1,
                                static_cast<std::size_t>(share * histogram_bins))];
  }
  spread.deviation = std::sqrt(squares / count);
  return spread;
}

}  // namespace

core::Named<NodeRecording> record_taps(const model::Network& network,
                                       std::span<const model::Tap> taps,
                                       const engine::BatchRunner& runner) {
  core::Named<NodeRecording> nodes;
  for (const model::Tap& tap : taps) {
    NodeRecording& node = nodes.emplace_back(tap.node, NodeRecording()).second;
    for (const int value : tap.inputs) {
      node.inputs.push_back(spread_of(network, runner, value));
    }
    for (const int value : tap.outputs) {
      node.outputs.push_back(spread_of(network, runner, value));
    }
    for (const int value : tap.gradients) {
      node.gradients.push_back(value < 0 ? std::nullopt
                                         : std::optional(spread_of(network, runner, value)));
    }
  }
  return nodes;
}

}  // namespace ansatz::run
