// Reads a table in one pass. A column of few different cells takes two bytes a row, others eight.
#include "io/columns.h"

#include <algorithm>
#include <functional>

#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::io {

std::string_view Dictionary::text(std::size_t code) const {
  const std::size_t begin = code == 0 ? 0 : ends_[code - 1];
  return {letters_.data() + begin, ends_[code] - begin};
}

std::uint16_t& Dictionary::slot_of(std::string_view wanted) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>()(wanted) & mask;
  while (slots_[slot] != 0 && text(slots_[slot]) != wanted) {
    slot = (slot + 1) & mask;
  }
  return slots_[slot];
}

std::uint16_t Dictionary::code_of(std::string_view wanted) {
  if (wanted.empty()) {
    return 0;
  }
  if (slots_.size() < 2 * size()) {
    slots_.assign(std::max<std::size_t>(16, 2 * slots_.size()), 0);
    for (std::size_t code = 1; code < size(); ++code) {
      slot_of(text(code)) = code;
    }
  }
  std::uint16_t& slot = slot_of(wanted);
  if (slot == 0) {
    slot = size();
    letters_ += wanted;
    ends_.push_back(letters_.size());
  }
  return slot;
}

void Column::add(std::size_t line, std::string_view cell) {
  const bool starts_with_digit = !cell.empty() && cell.front() >= '0' && cell.front() <= '9';
  if (!starts_with_digit && is_missing(cell)) {
    cell = {};
  }
  double number = NAN;
  if (coded_) {
    const std::uint16_t code = codes_.emplace_back(texts_.code_of(cell));
    if (code == numbers_.size()) {
      numbers_.push_back(examine(line, cell));
    }
    number = numbers_[code];
    if (code > max_texts) {
      give_up_codes();
    }
  } else {
    number = numbers_.emplace_back(cell.empty() ? NAN : examine(line, cell));
  }
  ++(cell.empty() ? counts_.empty : std::isnan(number) ? counts_.words : counts_.numbers);
}

double Column::examine(std::size_t line, std::string_view cell) {
  if (const std::optional<double> number = cell_number(cell); number && std::isfinite(*number)) {
    marks_.note(line, cell);
    return *number;
  }
  if (!first_word_) {
    first_word_ = {line, excerpt(cell)};
  }
  return NAN;
}

void Column::give_up_codes() {
  std::vector<double> by_row(codes_.size());
  std::ranges::transform(codes_, by_row.begin(),
                         [&](std::uint16_t code) { return numbers_[code]; });
  numbers_ = std::move(by_row);
  coded_ = false;
  Dictionary first_texts;
  std::vector<std::uint16_t> first_codes(rows_with_texts);
  for (std::size_t row = 0; row < rows_with_texts; ++row) {
    first_codes[row] = first_texts.code_of(texts_.text(codes_[row]));
  }
  texts_ = std::move(first_texts);
  codes_ = std::move(first_codes);
}

std::size_t Column::bytes() const {
  return texts_.bytes() + codes_.size() * sizeof(std::uint16_t) + numbers_.size() * sizeof(double);
}

std::size_t ColumnTable::bytes() const {
  std::size_t sum = lines.size() * sizeof(std::uint32_t);
  for (const Column& column : columns) {
    sum += column.bytes();
  }
  return sum;
}

ColumnTable read_columns(std::string_view text, const std::filesystem::path& file,
                         const TableLayout& layout) {
  const std::size_t width = layout.names.size();
  // Cells that a short row leaves out take memory too.
  const std::size_t most_cells = (std::size_t{1} << 24) + 4 * text.size();
  ColumnTable table{.file = file, .layout = layout, .columns = std::vector<Column>(width)};
  RowReader reader = layout.rows_in(text);
  for (TextRow row; reader.next(row);) {
    if (row.comment || (width > 1 && std::ranges::equal(row.cells, layout.names))) {
      continue;
    }
    layout.check_width(row, file);
    if (table.rows() * width > most_cells) {
      throw core::InputError(
          file_place(file, row.line),
          core::tr(
              "most rows are far shorter than the %1 names on line %2; give each column a cell")
              .with(width, layout.names_line));
    }
    row.cells.resize(width);
    table.lines.push_back(row.line);
    for (std::size_t column = 0; column < width; ++column) {
      table.columns[column].add(row.line, row.cells[column]);
    }
  }
  if (table.rows() == 0) {
    throw core::InputError(file_place(file, layout.names_line),
                           core::tr("there are no rows below the names"));
  }
  return table;
}

}  // namespace ansatz::io
