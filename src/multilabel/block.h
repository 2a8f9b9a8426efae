// A vector of numbers for each lane of the kernels, laid out [entry][lane].
#pragma once

#include <algorithm>
#include <boost/align/aligned_allocator.hpp>
#include <vector>

#include "kernels/lanes.h"

namespace ansatz::multilabel {

using kernels::LaneSet;
using kernels::PerLane;

using Block =
    std::vector<float, boost::alignment::aligned_allocator<float, kernels::lane_alignment>>;

constexpr PerLane in_all_lanes(double value) {
  PerLane values{};
  values.fill(value);
  return values;
}

constexpr LaneSet lane_bit(std::size_t lane) {
  return static_cast<LaneSet>(1U << lane);
}

// Calls visit(lane) for each lane of the set as it is now.
template <class Visit>
void for_lanes(LaneSet lanes, const Visit& visit) {
  for (std::size_t lane = 0; lane < kernels::most_label_lanes; ++lane) {
    if ((lanes & lane_bit(lane)) != 0) {
      visit(lane);
    }
  }
}

}  // namespace ansatz::multilabel
