// Every column of a table of numbers and text, before any has a role.
#pragma once

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/decimal_marks.h"
#include "io/table_layout.h"

namespace ansatz::io {

// A column keeps the texts of its cells while it has at most this many different ones.
constexpr std::size_t max_texts = 2048;
// Past that, it keeps those of this many first rows.
constexpr std::size_t rows_with_texts = 200;

// Different texts, numbered as they come, in one block of memory. Code 0 is the empty text.
class Dictionary {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] std::string_view text(std::size_t code) const;
  [[nodiscard]] std::size_t bytes() const { return letters_.size() + 8 * size(); }

  // Adds the text if it is new.
  std::uint16_t code_of(std::string_view wanted);

 private:
  std::uint16_t& slot_of(std::string_view wanted);

  std::string letters_;
  std::vector<std::uint32_t> ends_{0};
  std::vector<std::uint16_t> slots_;  // a hash table of codes, at most half full
};

class Column {
 public:
  // Each cell is one of three kinds. A number that is not finite counts as a word.
  struct Counts {
    std::size_t empty = 0;
    std::size_t numbers = 0;
    std::size_t words = 0;
  };

  void add(std::size_t line, std::string_view cell);

  [[nodiscard]] const Counts& counts() const { return counts_; }
  [[nodiscard]] const std::optional<Sighting>& first_word() const { return first_word_; }
  [[nodiscard]] const DecimalMarks& marks() const { return marks_; }
  [[nodiscard]] std::size_t bytes() const;

  // NaN for an empty cell and for a word.
  [[nodiscard]] double number(std::size_t row) const {
    return numbers_[coded_ ? codes_[row] : row];
  }

  // Whether every row has a code, and not only the first `rows_with_texts`.
  [[nodiscard]] bool is_coded() const { return coded_; }
  [[nodiscard]] std::uint16_t code(std::size_t row) const { return codes_[row]; }
  // The cells as the file has them; see cell_text().
  [[nodiscard]] const Dictionary& texts() const { return texts_; }

 private:
  double examine(std::size_t line, std::string_view cell);
  void give_up_codes();

  bool coded_ = true;
  Dictionary texts_;
  std::vector<std::uint16_t> codes_;
  std::vector<double> numbers_{NAN};  // by code while it is coded, and then by row
  Counts counts_;
  std::optional<Sighting> first_word_;
  DecimalMarks marks_;
};

struct ColumnTable {
  std::filesystem::path file;
  TableLayout layout;
  std::vector<Column> columns;
  std::vector<std::uint32_t> lines;  // by row

  [[nodiscard]] std::size_t rows() const { return lines.size(); }
  [[nodiscard]] std::size_t bytes() const;
};

// Leaves out blank rows, comments and repeats of the header. Throws InputError, also if no row is
// left.
ColumnTable read_columns(std::string_view text, const std::filesystem::path& file,
                         const TableLayout& layout);

}  // namespace ansatz::io
