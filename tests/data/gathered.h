// All of a data set's rows and warnings, in forms that a test can compare.
#pragma once

#include <numeric>

#include "data/data_set.h"

namespace ansatz::data {

using Names = std::vector<std::string>;
using Numbers = std::vector<double>;

constexpr Split all_for_training{1, 0, 0, 0};

struct Gathered {
  Numbers inputs;
  Numbers targets;

  Gathered(const Rows& rows, const Encoding& encoding)
      : inputs(rows.size() * encoding.input_width(), -99),
        targets(rows.size() * encoding.target_width(), -99) {
    std::vector<std::uint32_t> all(rows.size());
    std::iota(all.begin(), all.end(), 0);
    rows.gather(all, inputs, targets);
  }
  explicit Gathered(const DataSet& set) : Gathered(*set.rows, set.encoding) {}
};

inline std::string lines_of(const core::Diagnostics& warnings) {
  return core::Error(warnings).what();
}

}  // namespace ansatz::data
