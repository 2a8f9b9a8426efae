#include "gui/plots/pyramid.h"

#include <algorithm>
#include <cmath>

namespace ansatz::gui {
namespace {

template <class Item>
ValueExtent extent_of_tail(const Growing<Item>& items, std::size_t count) {
  ValueExtent extent;
  for (std::size_t index = items.size() - count; index < items.size(); ++index) {
    extent.add(items[index]);
  }
  return extent;
}

// Adds the items at both ends that do not fill a block, and turns `first` and `last` into indices
// of the level above.
template <class Item>
void add_ragged_ends(const Growing<Item>& items, std::size_t block, std::size_t& first,
                     std::size_t& last, ValueExtent& extent) {
  while (first < last && first % block != 0) {
    extent.add(items[first++]);
  }
  while (first < last && last % block != 0) {
    extent.add(items[--last]);
  }
  first /= block;
  last /= block;
}

}  // namespace

void ValueExtent::add(double value) {
  if (!std::isfinite(value)) {
    has_gap = true;
    return;
  }
  min = std::min(min, value);
  max = std::max(max, value);
  if (value > 0) {
    min_positive = std::min(min_positive, value);
  }
}

void ValueExtent::add(const ValueExtent& other) {
  min = std::min(min, other.min);
  max = std::max(max, other.max);
  min_positive = std::min(min_positive, other.min_positive);
  has_gap = has_gap || other.has_gap;
}

void Pyramid::append(double value) {
  values_.push_back(value);
  std::size_t count = values_.size();
  for (std::size_t level = 0; count % fan == 0; ++level) {
    const ValueExtent block =
        level == 0 ? extent_of_tail(values_, fan) : extent_of_tail(levels_[level - 1], fan);
    if (level == levels_.size()) {
      levels_.reserve(most_levels);  // so that none is copied
      levels_.emplace_back();
    }
    levels_[level].push_back(block);
    count /= fan;
  }
}

void Pyramid::truncate(std::size_t size) {
  std::size_t count = std::min(size, values_.size());
  values_.resize(count);
  for (Growing<ValueExtent>& level : levels_) {
    count /= fan;
    level.resize(count);
  }
}

ValueExtent Pyramid::extent(std::size_t first, std::size_t last) const {
  ValueExtent extent;
  add_ragged_ends(values_, fan, first, last, extent);
  for (std::size_t level = 0; first < last; ++level) {
    add_ragged_ends(levels_[level], fan, first, last, extent);
  }
  return extent;
}

}  // namespace ansatz::gui
