#include "engine/evaluate.h"

#include <algorithm>

#include "core/parallel.h"

namespace ansatz::engine {

std::vector<std::vector<double>> evaluate(const model::Network& network,
                                          const model::Weights& weights, Precision precision,
                                          const std::vector<std::vector<double>>& inputs,
                                          int threads) {
  std::vector<Derivative> values(network.signature.outputs.size());
  for (std::size_t field = 0; field < values.size(); ++field) {
    values[field].field = field;
  }
  return evaluate(network, weights, precision, inputs, values, threads);
}

std::vector<std::vector<double>> evaluate(const model::Network& network,
                                          const model::Weights& weights, Precision precision,
                                          const std::vector<std::vector<double>>& inputs,
                                          std::span<const Derivative> wanted, int threads) {
  std::vector<expr::Order> orders(wanted.size());
  std::ranges::transform(wanted, orders.begin(), &Derivative::order);
  const Plan plan = make_plan(network, channels_for(orders));
  const auto executor = cpu_executor(network, precision);
  executor->load(weights.parameters, weights.buffers);
  std::vector<std::unique_ptr<Tile>> tiles(threads);
  std::ranges::generate(tiles, [&] { return executor->make_tile(plan); });

  const std::size_t points = inputs.front().size();
  const std::size_t capacity = executor->tile_capacity(plan);
  std::vector outputs(wanted.size(), std::vector<double>(points));
  core::parallel_for((points + capacity - 1) / capacity, threads, [&](std::size_t run, int worker) {
    Tile& tile = *tiles[worker];
    const std::size_t first = run * capacity;
    const std::size_t count = std::min(capacity, points - first);
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      std::copy_n(&inputs[input][first], count, tile.input(input));
    }
    tile.forward(count);
    for (std::size_t row = 0; row < outputs.size(); ++row) {
      const std::size_t channel = plan.channels.find(wanted[row].order).value();
      std::copy_n(tile.output(wanted[row].field, channel), count, &outputs[row][first]);
    }
  });
  return outputs;
}

}  // namespace ansatz::engine
