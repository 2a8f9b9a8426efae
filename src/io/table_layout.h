// Finds a table's separator, its names and its first row, below titles, comments and units.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/delimited.h"

namespace ansatz::io {

struct TableLayout {
  Cells cells = Cells::numbers;
  char separator = ',';
  std::vector<std::string> names;  // a column without one has ""
  std::size_t names_line = 0;
  std::size_t units_line = 0;  // 0 if there is none, and in a table of numbers
  std::size_t stray_line = 0;  // the first row of several numbers above the names, or 0
  std::size_t data_offset = 0;
  std::size_t data_line = 0;

  // At the first row of data.
  [[nodiscard]] RowReader rows_in(std::string_view text) const;

  // Throws InputError if the row's cells cannot be matched with the names.
  void check_width(const TextRow& row, const std::filesystem::path& file) const;
};

// The start of a text, which is all that decides its layout.
std::string_view table_head(std::string_view text);

// Among rows that could be the header, one with the `wanted` names wins. Throws InputError.
TableLayout find_layout(std::string_view text, const std::filesystem::path& file,
                        std::span<const std::string> wanted, Cells cells);

}  // namespace ansatz::io
