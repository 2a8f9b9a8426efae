#include "io/delimited.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "io/unicode.h"

namespace ansatz::io {
namespace {

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t';
}

bool is_line_end(char letter) {
  return letter == '\n' || letter == '\r';
}

std::string_view without_blanks(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_blank(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::optional<double> plain_number(std::string_view text) {
  double value = NAN;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
    return std::nullopt;
  }
  return value;
}

}  // namespace

bool RowReader::next(TextRow& row) {
  row.cells.clear();
  while (row.cells.empty() && !rest_.empty()) {
    row.line = line_;
    // Files that were joined keep their byte-order marks.
    rest_.remove_prefix(rest_.starts_with("\uFEFF") ? 3 : 0);
    skip_blanks();
    const bool fence = rest_.starts_with("```");
    row.comment = fence || starts_comment();
    rest_.remove_prefix(row.comment ? 1 : 0);
    while (!rest_.empty() && !is_line_end(rest_.front())) {
      skip_blanks();
      const std::optional<std::string_view> quoted = quoted_cell(row.comment || separator_ == ' ');
      const std::string_view cell = without_blanks(quoted ? *quoted : plain_cell());
      if (!fence && row.cells.size() <= max_columns) {
        row.cells.push_back(cell);
      }
      rest_.remove_prefix(rest_.starts_with(separator_) ? 1 : 0);
    }
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++line_;
    while (!row.cells.empty() && row.cells.back().empty()) {
      row.cells.pop_back();
    }
  }
  return !row.cells.empty();
}

bool RowReader::starts_comment() const {
  if (!rest_.starts_with('%') && !rest_.starts_with('#')) {
    return false;
  }
  if (cells_ == Cells::numbers) {
    return !is_error_code(rest_.substr(0, rest_.find_first_of(",; \t\r\n")));
  }
  return rest_.size() == 1 || rest_[1] == ' ' || is_line_end(rest_[1]);
}

bool RowReader::ends_cell(std::size_t position) const {
  return position == rest_.size() || rest_[position] == separator_ ||
         is_line_end(rest_[position]) || (separator_ == ' ' && rest_[position] == '\t');
}

void RowReader::skip_blanks() {
  while (!rest_.empty() && is_blank(rest_.front()) && (separator_ == ' ' || !ends_cell(0))) {
    rest_.remove_prefix(1);
  }
}

// A quote that does not close at the end of a cell is an ordinary letter.
std::optional<std::string_view> RowReader::quoted_cell(bool within_line) {
  if (!rest_.starts_with('"')) {
    return std::nullopt;
  }
  std::size_t close = rest_.find('"', 1);
  while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\"")) {
    close = rest_.find('"', close + 2);
  }
  if (close == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view cell = rest_.substr(1, close - 1);
  std::size_t end = close + 1;
  while (!ends_cell(end) && is_blank(rest_[end])) {
    ++end;
  }
  if (!ends_cell(end) || (within_line && std::ranges::any_of(cell, is_line_end))) {
    return std::nullopt;
  }
  line_ += std::ranges::count(cell, '\n');
  rest_.remove_prefix(end);
  return cell;
}

std::string_view RowReader::plain_cell() {
  std::size_t end = 0;
  bool bracketed = false;
  while (true) {
    for (; !ends_cell(end); ++end) {
      const char letter = rest_[end];
      bracketed = letter == '(' || letter == '[' || (bracketed && letter != ')' && letter != ']');
    }
    const std::size_t word = separator_ == ' ' ? rest_.find_first_not_of(" \t", end) : end;
    if (end == 0 || word == end || word == std::string_view::npos || is_line_end(rest_[word])) {
      break;
    }
    const bool continues = bracketed || rest_[end - 1] == '@' || rest_[end - 1] == ',' ||
                           rest_[word] == '(' || rest_[word] == '[' || rest_[word] == '@';
    if (!continues) {
      break;
    }
    end = word;
  }
  const std::string_view cell = rest_.substr(0, end);
  rest_.remove_prefix(end);
  return cell;
}

std::optional<double> cell_number(std::string_view cell) {
  if (const std::optional<double> value = plain_number(cell)) {
    return value;
  }
  constexpr std::string_view minus_sign = "−";
  std::string text(cell);
  for (int part = 0; part < 2; ++part) {
    if (const std::size_t sign = text.find(minus_sign); sign != std::string::npos) {
      text.replace(sign, minus_sign.size(), "-");
    }
  }
  for (char& letter : text) {
    letter = letter == ',' ? '.' : letter == 'D' || letter == 'd' ? 'e' : letter;
  }
  if (cell.ends_with(',') || text.starts_with("+-")) {
    return std::nullopt;
  }
  return plain_number(std::string_view(text).substr(text.starts_with('+') ? 1 : 0));
}

std::string cell_text(std::string_view cell) {
  std::string text;
  while (!cell.empty()) {
    const bool no_break_space = cell.starts_with("\u00A0");
    const bool pair = no_break_space || cell.starts_with("\"\"") || cell.starts_with("\r\n");
    text += no_break_space ? ' ' : cell[pair ? 1 : 0];
    cell.remove_prefix(pair ? 2 : 1);
  }
  return composed(without_blanks(text));
}

bool is_missing(std::string_view cell) {
  // In these spellings alone: "Na" is sodium, and "None" often a class.
  static constexpr std::array<std::string_view, 14> marks{"",     "?",    "NA",  "N/A",  "n/a",
                                                          "NaN",  "nan",  "NAN", "-nan", "null",
                                                          "NULL", "#N/A", "#NV", "<NA>"};
  return std::ranges::find(marks, cell) != marks.end();
}

bool is_error_code(std::string_view cell) {
  const bool capitals =
      cell.size() > 2 && cell[0] == '#' && cell[1] >= 'A' && cell[1] <= 'Z' && cell[2] < 'a';
  return cell == "#N/A" || cell == "#NV" ||
         (capitals && (cell.ends_with('!') || cell.ends_with('?')));
}

}  // namespace ansatz::io
