#include "data/batches.h"

#include <algorithm>
#include <numeric>

namespace ansatz::data {

Batches::Batches(std::vector<std::size_t> set_sizes, std::optional<std::size_t> batch_size)
    : set_sizes_(std::move(set_sizes)),
      total_(std::accumulate(set_sizes_.begin(), set_sizes_.end(), std::size_t{0})),
      size_(std::max<std::size_t>(1, std::min(total_, batch_size.value_or(total_)))) {}

std::size_t Batches::rows_before(std::size_t batch) const {
  return std::min(total_, batch * size_);
}

Range Batches::range(std::size_t batch, std::size_t set) const {
  const std::size_t rows = set_sizes_[set];
  const std::size_t last = count() - 1;
  if (rows * size_ < total_ && rows <= size_) {
    return {0, rows};
  }
  // Rounding down leaves at least one row for the last batch, however small that batch is.
  const auto boundary = [&](std::size_t index) {
    return index > last ? rows : rows * rows_before(index) / total_;
  };
  return {boundary(batch), boundary(batch + 1)};
}

double Batches::share(std::size_t batch) const {
  return static_cast<double>(rows_before(batch + 1) - rows_before(batch)) /
         static_cast<double>(total_);
}

}  // namespace ansatz::data
