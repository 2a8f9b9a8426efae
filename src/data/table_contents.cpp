// Tells numbers from classes, and both from what only looks like them.
#include "data/table_contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "data/classes.h"
#include "data/file_cache.h"
#include "io/column_names.h"
#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

static_assert(max_classes < io::max_texts);

struct TableHead {
  std::string text;
  [[nodiscard]] std::size_t bytes() const { return text.size(); }
};

enum class Digits {
  none,
  leading,  // "3 bed", "10-19", "2024-01-31"
  amount,   // "$12", "45%", "1,234.50", "(3)", "1.5 kg"
};

Digits digits_in(std::string_view word) {
  const std::string plain = io::folded(word);
  // These are sets of bytes, which no word of letters is made of.
  constexpr std::string_view ornaments = " +-−()%$€£¥";
  const std::size_t begin = plain.find_first_not_of(ornaments);
  if (begin == std::string::npos || plain[begin] < '0' || plain[begin] > '9') {
    return Digits::none;
  }
  const std::size_t end = plain.find_first_not_of("0123456789.,' ", begin);
  const std::size_t mark = plain.find_first_of(".,", begin);
  const bool fraction = mark < end && plain[mark + 1] >= '0' && plain[mark + 1] <= '9';
  const bool bare = plain.find_first_not_of(ornaments, end) == std::string::npos;
  return fraction || (bare && !plain.ends_with('+')) ? Digits::amount : Digits::leading;
}

bool has_amounts(const io::Dictionary& texts) {
  // Brackets of age or size are fewer than this.
  constexpr std::size_t most_numbered_classes = 20;
  std::size_t leading = 0;
  std::size_t amounts = 0;
  for (std::size_t code = 1; code < texts.size(); ++code) {
    const Digits digits = digits_in(texts.text(code));
    leading += digits != Digits::none ? 1 : 0;
    amounts += digits == Digits::amount ? 1 : 0;
  }
  const std::size_t count = texts.size() - 1;
  return 2 * amounts > count || (count > most_numbered_classes && 10 * leading >= 9 * count);
}

// The last row has an empty cell, or a word that no row above it has.
bool is_labelled_at_end(const io::Column& column, std::size_t last) {
  if (!std::isnan(column.number(last))) {
    return false;
  }
  if (!column.is_coded() || column.code(last) == 0) {
    return true;
  }
  std::size_t first = 0;
  while (column.code(first) != column.code(last)) {
    ++first;
  }
  return first == last;
}

bool names_a_summary(std::string_view cell) {
  static constexpr std::array<std::string_view, 7> words{"total",   "totals", "grand total", "sum",
                                                         "average", "avg",    "mean"};
  std::string word = io::folded(cell);
  word.resize(word.find_last_not_of(".: ") + 1);
  return std::ranges::find(words, word) != words.end();
}

bool holds_sums(std::span<const io::Column* const> numeric, std::size_t last) {
  bool totals = false;
  for (const io::Column* column : numeric) {
    const double stated = column->number(last);
    if (std::isnan(stated)) {
      continue;
    }
    double sum = 0;
    std::size_t terms = 0;
    for (std::size_t row = 0; row < last; ++row) {
      if (const double number = column->number(row); !std::isnan(number) && number != 0) {
        sum += number;
        ++terms;
      }
    }
    // A spreadsheet adds the numbers before it rounds them for the file.
    if (std::abs(sum - stated) > 1e-3 * std::abs(stated) + 1e-9) {
      return false;
    }
    totals = totals || (terms >= 3 && stated != 0);
  }
  return totals;
}

}  // namespace

SharedTable cached_table(const std::filesystem::path& file, std::span<const std::string> wanted) {
  if (std::error_code absent; std::filesystem::is_other(file, absent)) {
    throw core::InputError(io::file_place(file),
                           core::tr("a table cannot come from a pipe; save it as a file"));
  }
  const std::string stamp = file_stamp(file);
  std::optional<std::string> text;
  const auto whole_text = [&]() -> const std::string& {
    return text ? *text : text.emplace(io::read_text(file));
  };
  const auto head = cached<TableHead>(
      "head\n" + stamp, [&] { return TableHead{std::string(io::table_head(whole_text()))}; });
  const io::TableLayout layout =
      io::find_layout(head->text, file, wanted, io::Cells::numbers_and_text);
  return cached<io::ColumnTable>(
      fmt::format("table {} {}\n{}", layout.separator, layout.names_line, stamp),
      [&] { return io::read_columns(whole_text(), file, layout); });
}

Contents contents_of(const io::Column& column) {
  // Fewer rows may all differ by chance.
  constexpr std::size_t fewest_identifiers = 10;
  const auto [empty, numbers, words] = column.counts();
  if (words == 0) {
    return numbers == 0 ? Contents::nothing : Contents::numbers;
  }
  if (numbers >= words || has_amounts(column.texts())) {
    return Contents::spoilt_numbers;
  }
  const std::size_t filled = numbers + words;
  const std::size_t distinct = column.texts().size() - 1;
  const bool all_differ = filled >= fewest_identifiers && 10 * distinct >= 9 * filled;
  return !column.is_coded() || distinct > max_classes || all_differ ? Contents::identifiers
                                                                    : Contents::classes;
}

bool is_serial_number(const io::ColumnTable& table, std::size_t column) {
  const std::string name = io::loose_name(table.layout.names[column]);
  bool serial = name.empty() || name.ends_with("id") || name == "index" || name == "row" ||
                name == "no" || name == "no." || name.starts_with("unnamed");
  const io::Column& cells = table.columns[column];
  for (std::size_t row = 1; serial && row < table.rows(); ++row) {
    serial = cells.number(row) == cells.number(row - 1) + 1;
  }
  return serial && table.rows() > 2;
}

std::optional<std::size_t> summary_row(const io::ColumnTable& table,
                                       std::span<const io::Column* const> numeric) {
  std::size_t last = table.rows() - 1;
  const auto has_number = [&](const io::Column* column) {
    return !std::isnan(column->number(last));
  };
  // Footnotes may follow it.
  while (last >= 3 && std::ranges::none_of(numeric, has_number)) {
    --last;
  }
  if (last < 3) {
    return std::nullopt;
  }
  bool stands_out = table.lines[last] > table.lines[last - 1] + 1;
  for (const io::Column& column : table.columns) {
    if (column.counts().empty < table.rows() && is_labelled_at_end(column, last)) {
      if (column.is_coded() && names_a_summary(column.texts().text(column.code(last)))) {
        return last;
      }
      stands_out = true;
    }
  }
  return stands_out && holds_sums(numeric, last) ? std::optional(last) : std::nullopt;
}

}  // namespace ansatz::data
