#include "engine/channels.h"

#include <algorithm>
#include <map>
#include <set>

namespace ansatz::engine {
namespace {

void insert_with_lower(const expr::Order& order, std::set<expr::Order>& orders) {
  if (!orders.insert(order).second) {
    return;
  }
  for (std::size_t input = 0; input < order.size(); ++input) {
    if (order[input] > 0) {
      expr::Order lower = order;
      --lower[input];
      insert_with_lower(lower, orders);
    }
  }
}

// u_xxt as the list x, x, t.
std::vector<std::size_t> directions_of(const expr::Order& order) {
  std::vector<std::size_t> directions;
  for (std::size_t input = 0; input < order.size(); ++input) {
    directions.insert(directions.end(), order[input], input);
  }
  return directions;
}

int channel_of(const Channels& channels, const expr::Order& order) {
  return static_cast<int>(*channels.find(order));
}

// Every way to deal the directions into blocks: each joins a block or opens a new one.
void count_partitions(const Channels& channels, std::span<const std::size_t> directions,
                      const std::vector<expr::Order>& blocks,
                      std::map<std::vector<int>, int>& counts) {
  if (directions.empty()) {
    std::vector<int> factors;
    factors.reserve(blocks.size());
    for (const expr::Order& block : blocks) {
      factors.push_back(channel_of(channels, block));
    }
    std::ranges::sort(factors);
    ++counts[factors];
    return;
  }
  for (std::size_t block = 0; block <= blocks.size(); ++block) {
    std::vector<expr::Order> next = blocks;
    next.resize(std::max(next.size(), block + 1));
    ++next[block][directions.front()];
    count_partitions(channels, directions.subspan(1), next, counts);
  }
}

void add_chain_terms(Channels& channels, int out) {
  std::map<std::vector<int>, int> counts;
  count_partitions(channels, directions_of(channels.orders[out]), {}, counts);
  for (const auto& [factors, count] : counts) {
    if (factors.size() >= 2) {
      kernels::ChainTerm term{out, static_cast<int>(factors.size()), {}, 1.0 * count};
      std::ranges::copy(factors, term.factors.begin());
      channels.chain.push_back(term);
    }
  }
}

// Each direction falls on the left factor or on the right.
void add_product_terms(Channels& channels, int out) {
  const std::vector<std::size_t> directions = directions_of(channels.orders[out]);
  std::map<std::pair<int, int>, int> counts;
  for (unsigned mask = 0; mask < 1U << directions.size(); ++mask) {
    std::array<expr::Order, 2> sides{};
    for (std::size_t k = 0; k < directions.size(); ++k) {
      ++sides[(mask >> k) & 1U][directions[k]];
    }
    ++counts[{channel_of(channels, sides[0]), channel_of(channels, sides[1])}];
  }
  for (const auto& [sides, count] : counts) {
    channels.product.push_back({out, sides.first, sides.second, 1.0 * count});
  }
}

void add_laplacian_terms(Channels& channels) {
  const auto out = static_cast<int>(channels.laplacian_channel());
  channels.highest_order = std::max(channels.highest_order, 2);
  channels.product.push_back({out, out, 0, 1});
  channels.product.push_back({out, 0, out, 1});
  for (std::size_t input = 0; input < channels.laplacian.size(); ++input) {
    if (const double weight = channels.laplacian[input]; weight != 0) {
      const int first = channel_of(channels, along(input));
      channels.chain.push_back({out, 2, {first, first}, weight});
      channels.product.push_back({out, first, first, 2 * weight});
    }
  }
}

}  // namespace

std::optional<std::size_t> Channels::find(const expr::Order& order) const {
  const auto found = std::ranges::find(orders, order);
  return found == orders.end() ? std::nullopt : std::optional<std::size_t>(found - orders.begin());
}

double Channels::input_slope(std::size_t input, std::size_t channel) const {
  if (channel < orders.size()) {
    return orders[channel] == along(input) ? 1 : 0;
  }
  return drift.empty() ? 0 : drift[input];
}

std::optional<kernels::LowChannels> Channels::low() const {
  kernels::LowChannels low;
  for (std::size_t channel = 1; channel < count(); ++channel) {
    const bool first = channel < orders.size() && expr::total_order(orders[channel]) == 1;
    if (first ? low.count == low.first.size() : low.second != 0) {
      return std::nullopt;
    }
    (first ? low.first[low.count++] : low.second) = channel;
  }
  for (const kernels::ChainTerm& term : chain) {
    if (term.factors[0] != term.factors[1]) {
      return std::nullopt;
    }
    low.weights[std::ranges::find(low.first, term.factors[0]) - low.first.begin()] =
        term.coefficient;
  }
  return low;
}

expr::Order along(std::size_t input, int times) {
  expr::Order order{};
  order.at(input) = static_cast<std::uint8_t>(times);
  return order;
}

Channels channels_for(std::span<const expr::Order> wanted, std::vector<double> laplacian,
                      std::vector<double> drift) {
  std::set<expr::Order> orders{expr::Order{}};
  for (const expr::Order& order : wanted) {
    insert_with_lower(order, orders);
  }
  for (std::size_t input = 0; input < laplacian.size(); ++input) {
    if (laplacian[input] != 0) {
      orders.insert(along(input));
    }
  }
  Channels channels{.orders = {orders.begin(), orders.end()},
                    .laplacian = std::move(laplacian),
                    .drift = std::move(drift)};
  for (int out = 0; out < static_cast<int>(orders.size()); ++out) {
    channels.highest_order =
        std::max(channels.highest_order, expr::total_order(channels.orders[out]));
    add_chain_terms(channels, out);
    add_product_terms(channels, out);
  }
  if (!channels.laplacian.empty()) {
    add_laplacian_terms(channels);
  }
  return channels;
}

}  // namespace ansatz::engine
