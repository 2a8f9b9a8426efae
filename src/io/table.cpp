#include "io/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "core/diagnostic.h"
#include "io/delimited.h"
#include "io/file.h"

namespace ansatz::io {
namespace {

// The names and the first numbers are looked for in this much of a file.
constexpr std::size_t head_rows = 1000;
constexpr std::size_t head_bytes = std::size_t{4} << 20;

// In lower case, and without a trailing unit.
std::string loose_name(std::string_view name) {
  if (name.ends_with(')') || name.ends_with(']')) {
    name = name.substr(0, name.find_first_of("(["));
  }
  std::string loose(name.substr(0, name.find_last_not_of(' ') + 1));
  for (char& letter : loose) {
    letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  }
  return loose;
}

std::vector<std::size_t> matches_of(std::string_view name, std::span<const std::string> names) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> loose;
  const std::string key = loose_name(name);
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) {
      exact.push_back(index);
    } else if (!key.empty() && loose_name(names[index]) == key) {
      loose.push_back(index);
    }
  }
  return exact.empty() ? loose : exact;
}

std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string> names,
                                     const core::Place& place) {
  const std::vector<std::size_t> found = matches_of(name, names);
  if (found.size() > 1) {
    throw core::InputError(
        place, core::tr("the columns \"%1\" and \"%2\" could both be \"%3\"; rename one")
                   .with(names[found[0]], names[found[1]], name));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<std::string> names_in(const TextRow& row) {
  std::vector<std::string> names;
  for (const std::string_view cell : row.cells) {
    std::string& name = names.emplace_back();
    for (std::size_t index = 0; index < cell.size(); ++index) {
      name += cell[index];
      index += cell.substr(index).starts_with("\"\"") ? 1 : 0;
    }
  }
  return names;
}

std::size_t numbers_in(const TextRow& row) {
  const auto is_number = [](std::string_view cell) { return cell_number(cell).has_value(); };
  return row.comment ? 0 : std::ranges::count_if(row.cells, is_number);
}

// Tells a row of data that has lost its numbers from a row of units.
bool has_missing_mark(const TextRow& row) {
  return !row.comment && std::ranges::any_of(row.cells, [](std::string_view cell) {
    const std::string word = loose_name(cell);
    return word.starts_with('#') || word == "n/a" || word == "na" || word == "null";
  });
}

// Where the names and the data are, if the file has this separator.
struct Layout {
  RowReader data;
  std::vector<std::string> names;
  std::size_t names_line = 0;
  std::size_t numbers = 0;  // in the fullest row
  bool fits = false;        // the names reach as far as that row does
};

Layout layout_with(char separator, std::string_view text, std::span<const std::string> wanted) {
  RowReader reader(text, separator);
  Layout layout{.data = reader};
  std::vector<TextRow> rows;
  std::vector<RowReader> after;
  std::size_t fullest = 0;
  TextRow row;
  while (rows.size() < head_rows && text.size() - reader.bytes_left() < head_bytes &&
         reader.next(row)) {
    if (const std::size_t numbers = numbers_in(row); numbers > layout.numbers) {
      layout.numbers = numbers;
      fullest = rows.size();
    }
    rows.push_back(row);
    after.push_back(reader);
  }
  // The names are in the last stretch of words above the numbers, which may also hold a title,
  // comments, groups of columns and units.
  std::size_t end = fullest;
  while (end > 0 && (numbers_in(rows[end - 1]) > 0 || has_missing_mark(rows[end - 1]))) {
    --end;
  }
  std::tuple<std::ptrdiff_t, bool, std::size_t, bool> best{-1, false, 0, false};
  for (std::size_t index = end; index-- > 0 && numbers_in(rows[index]) == 0;) {
    const TextRow& candidate = rows[index];
    const std::size_t width = rows[fullest].cells.size();
    std::vector<std::string> names = names_in(candidate);
    std::set<std::string_view> distinct(candidate.cells.begin(), candidate.cells.end());
    distinct.erase("");
    const auto is_named = [&](const std::string& name) { return !matches_of(name, names).empty(); };
    const bool fits = separator == ' ' ? names.size() == width : names.size() >= width;
    const std::tuple score(std::ranges::count_if(wanted, is_named), fits,
                           std::min(distinct.size(), width), !candidate.comment);
    const bool above_units = !candidate.comment && candidate.line + 1 == layout.names_line;
    if (score > best || (score == best && above_units)) {
      best = score;
      layout.data = after[end - 1];
      layout.names = std::move(names);
      layout.names_line = candidate.line;
      layout.fits = fits;
    }
  }
  return layout;
}

class TableReader {
 public:
  TableReader(const std::filesystem::path& path, std::span<const std::string> wanted)
      : source_(path.string()), bytes_(read_file(path)), layout_(find_layout(wanted)) {}

  [[nodiscard]] const std::vector<std::string>& names() const { return layout_.names; }

  Table read(std::span<const std::string> wanted) {
    const std::vector<std::size_t> chosen = choose(wanted);
    Table table;
    table.columns.resize(chosen.size());
    for (const std::size_t column : chosen) {
      table.names.push_back(names()[column]);
    }
    for (TextRow row; layout_.data.next(row);) {
      if (row.comment) {
        continue;
      }
      // Without separators, a missing cell would shift the ones after it.
      const bool spaced = layout_.data.separator() == ' ';
      if (row.cells.size() > names().size() || (spaced && row.cells.size() < names().size())) {
        throw core::InputError(
            place(row.line),
            core::tr("the row has %1 cells, but line %2 names %3 columns; give each column one "
                     "name and one cell, and use decimal points between commas")
                .with(row.cells.size(), layout_.names_line, names().size()));
      }
      for (std::size_t index = 0; index < chosen.size(); ++index) {
        table.columns[index].push_back(number_at(row, chosen[index]));
      }
    }
    if (first_comma_ && !comma_is_decimal_ && layout_.data.separator() != ';') {
      throw core::InputError(place(first_comma_->line),
                             core::tr("the comma in \"%1\" may mark decimals or thousands; save "
                                      "the numbers with decimal points and no grouping")
                                 .with(first_comma_->cell));
    }
    return table;
  }

 private:
  struct Sighting {
    std::size_t line = 0;
    std::string_view cell;
  };

  [[nodiscard]] core::Place place(std::size_t line = 0) const {
    return {.label = line == 0 ? core::Text::plain(source_)
                               : core::tr("%1, line %2").with(source_, std::to_string(line))};
  }

  [[nodiscard]] Layout find_layout(std::span<const std::string> wanted) const {
    std::string_view text = bytes_;
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (text.find('\0') != std::string_view::npos) {
      throw core::InputError(place(), core::tr("this is not UTF-8 text, but perhaps a workbook or "
                                               "UTF-16; save it as \"CSV UTF-8\""));
    }
    const auto rank = [](const Layout& layout) {
      return std::tuple(layout.numbers > 0, layout.fits, layout.numbers, layout.names.size());
    };
    Layout best = layout_with(',', text, wanted);
    for (const char separator : {';', '\t', ' '}) {
      if (Layout other = layout_with(separator, text, wanted); rank(other) > rank(best)) {
        best = std::move(other);
      }
    }
    if (best.numbers == 0) {
      throw core::InputError(place(), core::tr("there are no rows of numbers; a table has a row of "
                                               "names and then numbers, separated by commas, "
                                               "semicolons, tabs or spaces"));
    }
    if (best.names.empty()) {
      throw core::InputError(
          place(), core::tr("the columns have no names; add a first row such as \"x,y,u\""));
    }
    if (best.names.size() > max_columns) {
      throw core::InputError(place(best.names_line),
                             core::tr("there are more than %1 columns").with(max_columns));
    }
    return best;
  }

  [[nodiscard]] std::vector<std::size_t> choose(std::span<const std::string> wanted) const {
    const core::Place header = place(layout_.names_line);
    std::vector<const std::string*> wanted_as(names().size());
    for (const std::string& name : wanted) {
      const std::optional<std::size_t> column = find_name(name, names(), header);
      if (!column) {
        continue;
      }
      if (wanted_as[*column] != nullptr && *wanted_as[*column] != name) {
        throw core::InputError(
            header,
            core::tr("the column \"%1\" could be \"%2\" or \"%3\"; give each its own column")
                .with(names()[*column], *wanted_as[*column], name));
      }
      wanted_as[*column] = &name;
    }
    std::vector<std::size_t> chosen;
    for (std::size_t column = 0; column < names().size(); ++column) {
      if (wanted.empty() ? !names()[column].empty() : wanted_as[column] != nullptr) {
        chosen.push_back(column);
      }
    }
    return chosen;
  }

  double number_at(const TextRow& row, std::size_t column) {
    const std::string_view cell = column < row.cells.size() ? row.cells[column] : "";
    if (cell.empty()) {
      throw core::InputError(
          place(row.line), core::tr("the cell in column \"%1\" is empty; fill it or remove the row")
                               .with(names()[column]));
    }
    const std::optional<double> number = cell_number(cell);
    if (!number || !std::isfinite(*number)) {
      constexpr std::size_t longest_shown = 60;
      throw core::InputError(
          place(row.line),
          core::tr("\"%1\" in column \"%2\" is not a finite number; write one such "
                   "as -1234.5, with no grouping, or remove the row")
              .with(cell.substr(0, longest_shown), names()[column]));
    }
    note_decimal_mark({row.line, cell});
    return *number;
  }

  // "1,234" and "1.234" each have two readings, so a file has to keep to one mark.
  void note_decimal_mark(const Sighting& here) {
    const std::size_t comma = here.cell.find(',');
    if (comma != std::string_view::npos) {
      first_comma_ = first_comma_.value_or(here);
      const std::size_t digit = here.cell.find_first_of("0123456789");
      const bool like_thousands = digit < comma && comma - digit <= 3 && here.cell[digit] != '0' &&
                                  here.cell.size() == comma + 4;
      comma_is_decimal_ = comma_is_decimal_ || !like_thousands;
    } else if (!first_point_ && here.cell.find('.') != std::string_view::npos) {
      first_point_ = here;
    }
    if (first_comma_ && first_point_) {
      throw core::InputError(
          place(here.line),
          core::tr("\"%1\" on line %2 has a comma and \"%3\" on line %4 has a point; use one "
                   "decimal mark throughout, and no grouping of thousands")
              .with(first_comma_->cell, std::to_string(first_comma_->line), first_point_->cell,
                    std::to_string(first_point_->line)));
    }
  }

  std::string source_;
  std::string bytes_;
  Layout layout_;
  std::optional<Sighting> first_comma_;
  std::optional<Sighting> first_point_;
  bool comma_is_decimal_ = false;
};

}  // namespace

std::optional<std::size_t> Table::find(std::string_view name) const {
  return find_name(name, names, {});
}

Table read_table(const std::filesystem::path& path, std::span<const std::string> wanted) {
  return TableReader(path, wanted).read(wanted);
}

std::vector<std::string> read_column_names(const std::filesystem::path& path) {
  // The rows would be gone by the time that they are asked for.
  if (std::error_code absent; is_fifo(path, absent)) {
    throw core::InputError({.label = core::Text::plain(path.string())},
                           core::tr("a table cannot come from a pipe; save it as a file"));
  }
  std::vector<std::string> names = TableReader(path, {}).names();
  std::erase(names, "");
  return names;
}

std::string csv_text(const Table& table) {
  std::string text;
  for (const std::string& name : table.names) {
    text += (&name == table.names.data() ? "" : ",") + csv_cell(name);
  }
  text += '\n';
  for (std::size_t row = 0; row < table.rows(); ++row) {
    for (const std::vector<double>& column : table.columns) {
      fmt::format_to(std::back_inserter(text), "{},", column[row]);
    }
    text.back() = '\n';
  }
  return text;
}

std::string csv_cell(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool formula = first < text.size() && text.find_first_of("=+-@\t\r") == first;
  std::string cell = formula ? "'" : "";
  for (const char letter : text) {
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  const bool needs_quotes = text.find_first_of("\",;\t\r\n") != std::string_view::npos ||
                            text.starts_with('#') || text.starts_with('%');
  return needs_quotes ? '"' + cell + '"' : cell;
}

}  // namespace ansatz::io
