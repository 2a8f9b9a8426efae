// How an epoch over several sets of rows is cut into batches.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace ansatz::data {

// Positions in a set's order for the epoch.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;
  [[nodiscard]] std::size_t size() const { return end - begin; }
};

// Each batch takes the same fraction of every set, so every row is used once an epoch, and the last
// batch may be smaller. A set too small to have a row in every batch is in every batch whole, if it
// is no larger than a batch: otherwise most steps would ignore its condition.
class Batches {
 public:
  // `batch_size` counts the rows of all sets together; none means one batch.
  Batches(std::vector<std::size_t> set_sizes, std::optional<std::size_t> batch_size);

  [[nodiscard]] std::size_t count() const { return (total_ + size_ - 1) / size_; }
  [[nodiscard]] Range range(std::size_t batch, std::size_t set) const;

  // The batch's part of the epoch, and so its weight in the epoch's loss.
  [[nodiscard]] double share(std::size_t batch) const;

 private:
  [[nodiscard]] std::size_t rows_before(std::size_t batch) const;

  std::vector<std::size_t> set_sizes_;
  std::size_t total_;
  std::size_t size_;
};

}  // namespace ansatz::data
