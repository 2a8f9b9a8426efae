// Reads the wanted columns of a table as numbers, and writes tables as CSV.
#include "io/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/diagnostic.h"
#include "io/column_names.h"
#include "io/decimal_marks.h"
#include "io/file.h"
#include "io/table_layout.h"
#include "io/unicode.h"

namespace ansatz::io {
namespace {

std::set<std::size_t> chosen_columns(const TableLayout& layout, const std::filesystem::path& path,
                                     std::span<const std::string> wanted) {
  std::set<std::size_t> chosen;
  const ColumnNames names(layout.names, file_place(path, layout.names_line));
  for (const std::optional<std::size_t>& column : names.find_all(wanted)) {
    if (column) {
      chosen.insert(*column);
    }
  }
  for (std::size_t column = 0; wanted.empty() && column < layout.names.size(); ++column) {
    if (!layout.names[column].empty()) {
      chosen.insert(column);
    }
  }
  return chosen;
}

double finite_number(std::string_view cell, const std::string& name,
                     const std::filesystem::path& path, std::size_t line) {
  if (cell.empty()) {
    throw core::InputError(
        file_place(path, line),
        core::tr("the cell in column \"%1\" is empty; fill it or remove the row").with(name));
  }
  const std::optional<double> number = cell_number(cell);
  if (!number || !std::isfinite(*number)) {
    throw core::InputError(
        file_place(path, line),
        core::tr("\"%1\" in column \"%2\" is not a finite number; write one such "
                 "as -1234.5, with no grouping, or remove the row")
            .with(excerpt(cell), name));
  }
  return *number;
}

// Signs alone and signed numbers do no harm, and are common names of classes.
bool is_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first < text.size() && text.find_first_of("=+-@\t\r") == first &&
         text.find_first_not_of("+-") != std::string_view::npos &&
         !std::isfinite(cell_number(text).value_or(NAN));
}

}  // namespace

std::optional<std::size_t> Table::find(std::string_view name) const {
  return ColumnNames(names, {}).find(name);
}

Table read_table(const std::filesystem::path& path, std::span<const std::string> wanted) {
  const std::string text = read_text(path);
  const TableLayout layout = find_layout(text, path, wanted, Cells::numbers);
  const std::set<std::size_t> chosen = chosen_columns(layout, path, wanted);
  Table table;
  table.columns.resize(chosen.size());
  for (const std::size_t column : chosen) {
    table.names.push_back(layout.names[column]);
  }
  DecimalMarks marks;
  RowReader reader = layout.rows_in(text);
  for (TextRow row; reader.next(row);) {
    if (row.comment) {
      continue;
    }
    layout.check_width(row, path);
    auto numbers = table.columns.begin();
    for (const std::size_t column : chosen) {
      const std::string_view cell = column < row.cells.size() ? row.cells[column] : "";
      (numbers++)->push_back(finite_number(cell, layout.names[column], path, row.line));
      marks.note(row.line, cell);
    }
  }
  marks.check(path, layout);
  return table;
}

std::vector<std::string> read_column_names(const std::filesystem::path& path) {
  // The rows would be gone by the time that they are asked for.
  if (std::error_code absent; is_fifo(path, absent)) {
    throw core::InputError(file_place(path),
                           core::tr("a table cannot come from a pipe; save it as a file"));
  }
  std::vector<std::string> names = find_layout(read_text(path), path, {}, Cells::numbers).names;
  std::erase(names, "");
  return names;
}

std::string csv_text(const Table& table) {
  std::string text;
  for (const std::string& name : table.names) {
    text += (&name == table.names.data() ? "" : ",") + csv_cell(name);
  }
  text += '\n';
  std::vector<std::vector<std::string>> classes = table.classes;
  classes.resize(table.columns.size());
  for (std::vector<std::string>& names : classes) {
    std::ranges::transform(names, names.begin(), csv_cell);
  }
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      const double value = table.columns[column][row];
      if (value >= 0 && value < static_cast<double>(classes[column].size())) {
        text += classes[column][static_cast<std::size_t>(value)];
      } else {
        fmt::format_to(std::back_inserter(text), "{}", value);
      }
      text += ',';
    }
    text.back() = '\n';
  }
  return text;
}

std::string csv_cell(std::string_view text) {
  std::string cell = is_formula(text) ? "'" : "";
  for (const char letter : text) {
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  const bool needs_quotes = text.find_first_of("\",;\t\r\n") != std::string_view::npos ||
                            text.starts_with('#') || text.starts_with('%');
  return needs_quotes ? '"' + cell + '"' : cell;
}

}  // namespace ansatz::io
