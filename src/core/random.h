// Counter-based random numbers: each is a pure function of a key and a position, so there is no
// generator state to share between threads or to store in a checkpoint.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ansatz::core {

class Random {
 public:
  explicit Random(std::uint64_t seed);

  // An independent stream for one purpose, round or item.
  [[nodiscard]] Random fork(std::uint64_t tag) const;
  [[nodiscard]] Random fork(std::string_view tag) const;

  [[nodiscard]] std::uint64_t bits(std::uint64_t position) const;
  // In [0, 1).
  [[nodiscard]] double uniform(std::uint64_t position) const;
  // Mean 0, variance 1.
  [[nodiscard]] double normal(std::uint64_t position) const;
  // 0 to count - 1 in a random order.
  [[nodiscard]] std::vector<std::uint32_t> permutation(std::size_t count) const;

 private:
  std::uint64_t key_;
};

}  // namespace ansatz::core
