// Tries each separator on the start of a file, and takes the one that gives the best table.
#include "io/table_layout.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/diagnostic.h"
#include "io/column_names.h"
#include "io/file.h"

namespace ansatz::io {
namespace {

constexpr std::size_t head_rows = 1000;
constexpr std::size_t head_bytes = std::size_t{4} << 20;
// Where no numbers show the way, the names are in one of this many first rows.
constexpr std::size_t top_rows = 100;

bool is_number_cell(std::string_view cell) {
  return cell_number(cell).has_value();
}

// The first rows of a file, if it has a given separator.
class Trial {
 public:
  Trial(std::string_view head, char separator, Cells cells, const std::set<std::string>& wanted)
      : wanted_(&wanted), layout_{.cells = cells, .separator = separator} {
    RowReader reader(head, separator, cells);
    for (TextRow row; rows_.size() < head_rows && reader.next(row);) {
      rows_.push_back(row);
      after_.emplace_back(head.size() - reader.bytes_left(), reader.line());
    }
    find_fullest();
    width_ = rows_.empty() ? 0 : rows_[fullest_].cells.size();
    if (cells == Cells::numbers_and_text) {
      survey_columns();
      find_fullest();
    }
    const std::size_t first_numbers = look_above_numbers();
    if (cells == Cells::numbers_and_text) {
      look_from_top();
    }
    if (header_) {
      settle(cells == Cells::numbers ? first_numbers - 1 : *header_);
    }
  }

  [[nodiscard]] const TableLayout& layout() const { return layout_; }
  [[nodiscard]] bool has_numbers() const { return numbers_ > 0; }

  // The best separator has the highest.
  [[nodiscard]] std::vector<std::size_t> rank() const {
    const bool fitting = header_ && fits(rows_[*header_]);
    if (layout_.cells == Cells::numbers) {
      return {has_numbers(), fitting, numbers_, layout_.names.size()};
    }
    // Blanks are also found within text, so they come last, and only between numbers.
    const bool spaced = layout_.separator == ' ';
    if (spaced && !(fitting && has_numbers())) {
      return {};
    }
    const bool several = width_ > 1 && (layout_.names.size() > 1 || (!header_ && numbers_ > 1));
    return {header_ ? wanted_in(rows_[*header_]) : 0,
            several && fitting && !spaced,
            several,
            fitting,
            numbers_,
            has_numbers() ? 0 : SIZE_MAX - layout_.names_line,
            layout_.separator != ',' && !spaced};
  }

 private:
  [[nodiscard]] bool is_numeric(std::size_t column) const {
    return column >= textual_.size() || !textual_[column];
  }

  // Counts among the columns of numbers.
  template <class Test>
  [[nodiscard]] std::size_t count_in(const TextRow& row, Test test) const {
    std::size_t count = 0;
    for (std::size_t column = 0; !row.comment && column < row.cells.size(); ++column) {
      count += is_numeric(column) && test(row.cells[column]) ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] std::size_t numbers_in(const TextRow& row) const {
    return count_in(row, is_number_cell);
  }

  [[nodiscard]] std::size_t words_in(const TextRow& row) const {
    return count_in(row, [](std::string_view cell) {
      return !is_missing(cell) && !is_error_code(cell) && !is_number_cell(cell);
    });
  }

  [[nodiscard]] std::size_t wanted_in(const TextRow& row) const {
    std::set<std::string> found;
    for (std::size_t column = 0; !wanted_->empty() && column < row.cells.size(); ++column) {
      if (std::string name = loose_name(cell_text(row.cells[column])); wanted_->contains(name)) {
        found.insert(std::move(name));
      }
    }
    return found.size();
  }

  [[nodiscard]] bool fits(const TextRow& row) const {
    return layout_.separator == ' ' ? row.cells.size() == width_ : row.cells.size() >= width_;
  }

  // Only an index in the first column may be without a name.
  [[nodiscard]] bool is_full(const TextRow& row) const {
    return fits(row) && std::none_of(row.cells.begin() + 1,
                                     row.cells.begin() + std::max<std::ptrdiff_t>(width_, 1),
                                     [](std::string_view cell) { return cell.empty(); });
  }

  // A row of data may have lost its numbers.
  [[nodiscard]] bool is_data(const TextRow& row) const {
    if (row.comment || numbers_in(row) > 0) {
      return !row.comment;
    }
    const std::vector<std::string_view>& below = rows_[fullest_].cells;
    for (std::size_t column = 0; column < std::min(row.cells.size(), below.size()); ++column) {
      const std::string_view cell = row.cells[column];
      if (is_numeric(column) && is_number_cell(below[column]) && !is_missing(cell) &&
          !is_error_code(cell)) {
        return false;
      }
    }
    return true;
  }

  void find_fullest() {
    numbers_ = 0;
    fullest_ = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (const std::size_t numbers = numbers_in(rows_[index]); numbers > numbers_) {
        numbers_ = numbers;
        fullest_ = index;
      }
    }
  }

  // Finds the usual width, and the columns that are mostly text, in rows that are likely data.
  void survey_columns() {
    std::map<std::size_t, std::size_t> widths;
    std::vector<int> lead;  // of numbers over words
    std::vector<bool> any_number;
    const std::size_t half = rows_.size() / 2;
    for (std::size_t index = has_numbers() ? std::min(fullest_, half) : 0; index < rows_.size();
         ++index) {
      const TextRow& row = rows_[index];
      if (row.comment) {
        continue;
      }
      ++widths[row.cells.size()];
      lead.resize(std::max(lead.size(), row.cells.size()));
      any_number.resize(lead.size());
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (!is_missing(row.cells[column])) {
          const bool number = is_number_cell(row.cells[column]);
          lead[column] += number ? 1 : -1;
          any_number[column] = any_number[column] || number;
        }
      }
    }
    std::size_t most = 0;
    for (const auto& [width, rows] : widths) {
      width_ = rows >= most ? width : width_;
      most = std::max(most, rows);
    }
    textual_.resize(lead.size());
    for (std::size_t column = 0; column < lead.size(); ++column) {
      textual_[column] = lead[column] < 0 || !any_number[column];
    }
  }

  // The names are in the last stretch of words above the numbers, which may also hold a title,
  // comments, groups of columns and units. Returns the first row below that stretch.
  std::size_t look_above_numbers() {
    std::size_t end = fullest_;
    while (end > 0 && is_data(rows_[end - 1])) {
      --end;
    }
    std::tuple<std::size_t, bool, std::size_t, bool> best;
    for (std::size_t index = end; index-- > 0 && numbers_in(rows_[index]) == 0;) {
      const TextRow& row = rows_[index];
      std::set<std::string_view> distinct(row.cells.begin(), row.cells.end());
      distinct.erase("");
      const std::tuple score(wanted_in(row), fits(row), std::min(distinct.size(), width_),
                             !row.comment);
      if (!header_ || score > best ||
          (score == best && !row.comment && row.line + 1 == rows_[*header_].line)) {
        best = score;
        header_ = index;
      }
    }
    return end;
  }

  // Years, wavelengths and pandas' 0, 1, 2 rise in equal steps.
  [[nodiscard]] bool has_numbers_for_names(const TextRow& row) const {
    std::vector<double> numbers;
    for (const std::string_view cell : row.cells) {
      if (const std::optional<double> number = cell_number(cell)) {
        numbers.push_back(*number);
      }
    }
    const double step = numbers.size() > 1 ? numbers[1] - numbers[0] : 0;
    const auto uneven = [&](double left, double right) { return right - left != step; };
    return words_in(row) > 0 || (step > 0 && (step == 1 || numbers.size() > 2) &&
                                 std::ranges::adjacent_find(numbers, uneven) == numbers.end());
  }

  // With text in the table, or numbers among its names, they are the first full row.
  void look_from_top() {
    const auto score = [&](std::size_t index) {
      return std::pair(wanted_in(rows_[index]), is_full(rows_[index]));
    };
    for (std::size_t index = 0; index < std::min(rows_.size(), top_rows); ++index) {
      const TextRow& row = rows_[index];
      const bool numbered = numbers_in(row) > 0;
      if (numbered && header_ && is_full(rows_[*header_]) && *header_ < index) {
        return;
      }
      const bool eligible =
          wanted_in(row) > 0 || (!row.comment && (!numbered || has_numbers_for_names(row)));
      const bool repeated = header_ && index < *header_ && row.cells == rows_[*header_].cells;
      if (eligible && (!header_ || repeated || score(index) > score(*header_))) {
        header_ = index;
      }
      if (numbered && fits(row)) {
        return;
      }
    }
  }

  // Words above the numbers, and none above the text.
  [[nodiscard]] bool has_units(const TextRow& row) const {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string_view cell = row.cells[column];
      if ((!is_numeric(column) || width_ == 1) && cell != "-" && !loose_name(cell).empty()) {
        return false;
      }
    }
    return has_numbers() && numbers_in(row) == 0 && words_in(row) > 0;
  }

  // The data follow the row `last`, or the units below it.
  void settle(std::size_t last) {
    const TextRow& header = rows_[*header_];
    std::ranges::transform(header.cells, std::back_inserter(layout_.names), cell_text);
    layout_.names_line = header.line;
    for (const TextRow& row : std::span(rows_).first(*header_)) {
      if (!row.comment && std::ranges::count_if(row.cells, is_number_cell) > 1) {
        layout_.stray_line = row.line;
        break;
      }
    }
    if (layout_.cells != Cells::numbers && last + 1 < rows_.size() && has_units(rows_[last + 1])) {
      layout_.units_line = rows_[++last].line;
    }
    std::tie(layout_.data_offset, layout_.data_line) = after_[last];
  }

  const std::set<std::string>* wanted_;
  TableLayout layout_;
  std::vector<TextRow> rows_;
  std::vector<std::pair<std::size_t, std::size_t>> after_;  // the offset and line after each row
  std::vector<bool> textual_;                               // by column
  std::size_t fullest_ = 0;                                 // the first row with the most numbers
  std::size_t numbers_ = 0;                                 // in that row
  std::size_t width_ = 0;
  std::optional<std::size_t> header_;
};

}  // namespace

RowReader TableLayout::rows_in(std::string_view text) const {
  return {text.substr(std::min(data_offset, text.size())), separator, cells, data_line};
}

void TableLayout::check_width(const TextRow& row, const std::filesystem::path& file) const {
  // Without separators, a missing cell would shift the ones after it.
  if (row.cells.size() > names.size() || (separator == ' ' && row.cells.size() < names.size())) {
    throw core::InputError(
        file_place(file, row.line),
        core::tr("the row has %1 cells, but line %2 names %3 columns; give each column one "
                 "name and one cell, and use decimal points between commas")
            .with(row.cells.size(), names_line, names.size()));
  }
}

std::string_view table_head(std::string_view text) {
  return text.substr(0, text.find_first_of("\r\n", head_bytes));
}

TableLayout find_layout(std::string_view text, const std::filesystem::path& file,
                        std::span<const std::string> wanted, Cells cells) {
  const std::string_view head = table_head(text);
  if (const std::size_t zero = head.find('\0'); zero != std::string_view::npos) {
    throw core::InputError(
        file_place(file, 1 + std::ranges::count(head.substr(0, zero), '\n')),
        core::tr("there is a zero byte, so this is not text, but perhaps a workbook; save it as "
                 "\"CSV UTF-8\""));
  }
  std::set<std::string> names;
  std::ranges::transform(wanted, std::inserter(names, names.end()), loose_name);
  names.erase("");
  Trial best(head, ',', cells, names);
  for (const char separator : {';', '\t', ' '}) {
    if (Trial other(head, separator, cells, names); other.rank() > best.rank()) {
      best = std::move(other);
    }
  }
  const TableLayout& layout = best.layout();
  if (cells == Cells::numbers && !best.has_numbers()) {
    throw core::InputError(
        file_place(file),
        core::tr("there are no rows of numbers; a table has a row of names and "
                 "then numbers, separated by commas, semicolons, tabs or spaces"));
  }
  if (layout.names.empty()) {
    throw core::InputError(
        file_place(file),
        best.has_numbers()
            ? core::tr("the columns have no names; add a first row such as \"x,y,u\"")
            : core::tr("the file is empty; a table has a row of names and then its rows"));
  }
  if (layout.names.size() > max_columns) {
    throw core::InputError(file_place(file, layout.names_line),
                           core::tr("there are more than %1 columns").with(max_columns));
  }
  return layout;
}

}  // namespace ansatz::io
