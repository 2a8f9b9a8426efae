// The rows of a problem, split into parts.
#pragma once

#include <memory>

#include "data/split.h"
#include "multilabel/encoding.h"

namespace ansatz::multilabel {

struct DataSet {
  std::shared_ptr<const Rows> train_file;
  std::shared_ptr<const Rows> test_file;           // null if there is none
  data::ByPart<std::vector<std::uint32_t>> parts;  // rows of file_of() the part
  Encoding encoding;

  [[nodiscard]] const Rows& file_of(data::Part part) const {
    return part == data::Part::test && test_file ? *test_file : *train_file;
  }
};

// With a test file, the test share of the other goes to training. Throws InputError.
DataSet load(const Problem& problem, const std::filesystem::path& folder, data::Split split,
             std::int64_t seed);

std::vector<std::uint32_t> all_rows(const Rows& rows);

}  // namespace ansatz::multilabel
