#include "core/random.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace ansatz::core {
namespace {

constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;

// The output function of SplitMix64.
std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

}  // namespace

Random::Random(std::uint64_t seed) : key_(mix(seed + golden_step)) {}

Random Random::fork(std::uint64_t tag) const {
  return Random(key_ ^ mix(~tag));
}

Random Random::fork(std::string_view tag) const {
  Random stream = fork(tag.size());
  for (const unsigned char letter : tag) {
    stream = stream.fork(letter);
  }
  return stream;
}

std::uint64_t Random::bits(std::uint64_t position) const {
  return mix(key_ + (position + 1) * golden_step);
}

double Random::uniform(std::uint64_t position) const {
  return static_cast<double>(bits(position) >> 11) * 0x1p-53;
}

double Random::normal(std::uint64_t position) const {
  const double radius = std::sqrt(-2 * std::log1p(-uniform(2 * position)));
  return radius * std::cos(2 * std::numbers::pi * uniform(2 * position + 1));
}

std::vector<std::uint32_t> Random::permutation(std::size_t count) const {
  std::vector<std::uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t left = count; left > 1; --left) {
    std::swap(order[left - 1], order[bits(left) % left]);
  }
  return order;
}

}  // namespace ansatz::core
