// The derivatives that travel through the network beside each value (Taylor mode), and the rules
// by which activations and products combine them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "expr/pool.h"
#include "kernels/tile.h"

namespace ansatz::engine {

struct Channels {
  // By channel. The first is the value, and every derivative comes with all the lower ones.
  std::vector<expr::Order> orders;
  // If not empty, one more channel carries the sum over inputs i of laplacian[i] d²/dx_i², which
  // is cheaper than carrying each second derivative.
  std::vector<double> laplacian;
  // If not empty, that channel also has the sum of drift[i] d/dx_i, as in u_t - k u_xx.
  std::vector<double> drift;
  int highest_order = 0;
  std::vector<kernels::ChainTerm> chain;
  std::vector<kernels::ProductTerm> product;

  [[nodiscard]] std::size_t count() const { return orders.size() + (laplacian.empty() ? 0 : 1); }
  [[nodiscard]] std::optional<std::size_t> find(const expr::Order& order) const;
  // The value of a channel of an input itself.
  [[nodiscard]] double input_slope(std::size_t input, std::size_t channel) const;
  // Set if they are of that common kind.
  [[nodiscard]] std::optional<kernels::LowChannels> low() const;
  [[nodiscard]] std::size_t laplacian_channel() const { return orders.size(); }
};

Channels channels_for(std::span<const expr::Order> wanted, std::vector<double> laplacian = {},
                      std::vector<double> drift = {});

// The first derivative along one input, or the second and so on.
expr::Order along(std::size_t input, int times = 1);

}  // namespace ansatz::engine
