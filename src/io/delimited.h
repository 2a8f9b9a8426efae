// Delimited text, cut into rows of cells, and the numbers in those cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ansatz::io {

constexpr std::size_t max_columns = 16384;

struct TextRow {
  std::size_t line = 0;  // where it starts, from 1
  bool comment = false;  // it starts with % or #, which the cells leave out
  // Without their quotes and surrounding blanks. Empty ones at the end are dropped, and those past
  // max_columns + 1 too.
  std::vector<std::string_view> cells;
};

// A position in the text, so a copy can go on from the same place.
class RowReader {
 public:
  // A space as separator stands for any run of blanks, but keeps "u (m/s) @ t=1" in one cell.
  RowReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

  // Reads the next row that has a cell. False at the end.
  bool next(TextRow& row);

 private:
  [[nodiscard]] bool ends_cell(std::size_t position) const;
  void skip_blanks();
  std::optional<std::string_view> quoted_cell(bool within_line);
  std::string_view plain_cell();

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
};

// Takes a decimal point or comma, a plus or typographic minus, and Fortran's "1D-3". A number
// beyond the range of a double gives NaN.
std::optional<double> cell_number(std::string_view cell);

}  // namespace ansatz::io
