// Delimited text, cut into rows of cells, and the numbers in those cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ansatz::io {

constexpr std::size_t max_columns = 16384;

// What a table may hold. Among text, "#1" is a cell, and a comment has a blank after its mark.
enum class Cells { numbers, numbers_and_text };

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
  RowReader(std::string_view text, char separator, Cells cells = Cells::numbers,
            std::size_t first_line = 1)
      : rest_(text), separator_(separator), cells_(cells), line_(first_line) {}

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

  // Reads the next row that has a cell. False at the end.
  bool next(TextRow& row);

 private:
  [[nodiscard]] bool starts_comment() const;
  [[nodiscard]] bool ends_cell(std::size_t position) const;
  void skip_blanks();
  std::optional<std::string_view> quoted_cell(bool within_line);
  std::string_view plain_cell();

  std::string_view rest_;
  char separator_;
  Cells cells_;
  std::size_t line_;
};

// Takes a decimal point or comma, a plus or typographic minus, and Fortran's "1D-3". A number
// beyond the range of a double gives NaN.
std::optional<double> cell_number(std::string_view cell);

// With single quotes for doubled ones, plain line ends and spaces, and composed accents.
std::string cell_text(std::string_view cell);

// Empty, or a mark such as NA, NaN, #N/A or ?.
bool is_missing(std::string_view cell);

// A spreadsheet's "#N/A", "#DIV/0!" or "#NAME?": a cell that went wrong, and not a comment.
bool is_error_code(std::string_view cell);

}  // namespace ansatz::io
