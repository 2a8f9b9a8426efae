// Seeded sparse text whose labels can be learnt.
#pragma once

#include <fmt/format.h>

#include <map>
#include <set>

#include "core/random.h"

namespace ansatz::testing {

// A row has one or two labels, the lower ones more often. The label L brings the features 3L to
// 3L + 2, and every row has four more at random.
inline std::string tagged_rows(std::size_t rows, std::size_t features, std::size_t labels) {
  std::string text = fmt::format("{} {} {}\n", rows, features, labels);
  for (std::size_t row = 0; row < rows; ++row) {
    const core::Random random = core::Random(5).fork(row);
    const std::set<std::size_t> own{random.bits(0) % labels, random.bits(1) % labels / 2};
    std::map<std::size_t, double> values;
    for (std::size_t draw = 2; draw < 6; ++draw) {
      values[random.bits(draw) % features] = 2 * random.uniform(draw + 4) - 0.5;
    }
    for (const std::size_t label : own) {
      for (std::size_t feature = 3 * label; feature < 3 * label + 3; ++feature) {
        values[feature % features] = 0.2 + random.uniform(10 + feature);
      }
    }
    text += fmt::format("{}", fmt::join(own, ","));
    for (const auto& [feature, value] : values) {
      text += fmt::format(" {}:{:.4f}", feature, value);
    }
    text += '\n';
  }
  return text;
}

}  // namespace ansatz::testing
