// A table's file, and what its columns look like, whatever their roles.
#pragma once

#include <memory>
#include <span>

#include "core/diagnostic.h"
#include "io/columns.h"

namespace ansatz::data {

using SharedTable = std::shared_ptr<const io::ColumnTable>;

// The `wanted` names help to find the header. Other names read the file again only if they find
// another. Throws InputError.
SharedTable cached_table(const std::filesystem::path& file, std::span<const std::string> wanted);

enum class Contents {
  nothing,
  numbers,
  spoilt_numbers,  // mostly numbers, or amounts such as "1,234.50", "12 kg" and dates
  classes,
  identifiers,  // nearly all different, or too many to be classes
};

Contents contents_of(const io::Column& column);

// Whether it has a name like "id", and counts the rows.
bool is_serial_number(const io::ColumnTable& table, std::size_t column);

// The last row with numbers in these columns, if it is called a total or a mean, or stands out and
// holds their sums.
std::optional<std::size_t> summary_row(const io::ColumnTable& table,
                                       std::span<const io::Column* const> numeric);

}  // namespace ansatz::data
