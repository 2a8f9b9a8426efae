// A growing list of numbers that tells the least and greatest of any stretch in logarithmic time,
// so that drawing a curve costs by the pixel and still hides no spike.
#pragma once

#include <boost/container/deque.hpp>
#include <limits>
#include <vector>

namespace ansatz::gui {

// It grows without moving, where a vector of millions would stall the window at each doubling.
// The blocks of std::deque are so small that freeing them would do the same.
template <class Item>
using Growing = boost::container::deque<
    Item, void, boost::container::deque_options_t<boost::container::block_bytes<1U << 16>>>;
using GrowingNumbers = Growing<double>;

// The range of the finite numbers in a stretch.
struct ValueExtent {
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
  double min_positive = std::numeric_limits<double>::infinity();  // where a log axis must reach
  bool has_gap = false;                                           // a NaN or an infinity

  [[nodiscard]] bool empty() const { return min > max; }
  void add(double value);
  void add(const ValueExtent& other);
};

class Pyramid {
 public:
  void append(double value);
  void truncate(std::size_t size);

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] double operator[](std::size_t index) const { return values_[index]; }

  // Of the values from `first` up to, but without, `last`.
  [[nodiscard]] ValueExtent extent(std::size_t first, std::size_t last) const;

 private:
  static constexpr std::size_t fan = 16;
  static constexpr std::size_t most_levels = 16;

  GrowingNumbers values_;
  // levels_[k][i] covers values [i, i + 1) * fan^(k + 1). Only complete blocks are stored.
  std::vector<Growing<ValueExtent>> levels_;
};

}  // namespace ansatz::gui
