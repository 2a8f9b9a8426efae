// Tells decimal marks from marks of thousands, or says that it cannot be done.
#include "io/decimal_marks.h"

#include <algorithm>

#include "io/file.h"

namespace ansatz::io {

void DecimalMarks::note(std::size_t line, std::string_view number) {
  const auto is_mark = [](char letter) { return letter == '.' || letter == ','; };
  const std::size_t position = std::ranges::find_if(number, is_mark) - number.begin();
  if (position == number.size()) {
    return;
  }
  Mark& mark = number[position] == ',' ? comma_ : point_;
  if (!mark.first) {
    mark.first = {line, std::string(number)};
  }
  if (!mark.is_decimal) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t digit = number.find_first_of(digits);
    const bool like_thousands = digit < position && position - digit <= 3 && number[digit] != '0' &&
                                number.size() == position + 4 &&
                                number.find_last_not_of(digits) == position;
    mark.is_decimal = !like_thousands;
  }
}

void DecimalMarks::Mark::add(const Mark& other) {
  if (other.first && (!first || other.first->line < first->line)) {
    first = other.first;
  }
  is_decimal = is_decimal || other.is_decimal;
}

void DecimalMarks::add(const DecimalMarks& other) {
  comma_.add(other.comma_);
  point_.add(other.point_);
}

void DecimalMarks::check(const std::filesystem::path& file, const TableLayout& layout) const {
  if (comma_.first && point_.first) {
    throw core::InputError(
        file_place(file, std::max(comma_.first->line, point_.first->line)),
        core::tr("\"%1\" on line %2 has a comma and \"%3\" on line %4 has a point; use one "
                 "decimal mark throughout, and no grouping of thousands")
            .with(comma_.first->cell, std::to_string(comma_.first->line), point_.first->cell,
                  std::to_string(point_.first->line)));
  }
  // Spreadsheets write semicolons where the comma is the decimal mark.
  const bool semicolons = layout.separator == ';' && layout.names.size() > 1;
  if (comma_.first && !comma_.is_decimal && !semicolons) {
    throw core::InputError(file_place(file, comma_.first->line),
                           core::tr("the comma in \"%1\" may mark decimals or thousands; save "
                                    "the numbers with decimal points and no grouping")
                               .with(comma_.first->cell));
  }
  if (point_.first && !point_.is_decimal && semicolons && layout.cells != Cells::numbers) {
    throw core::InputError(
        file_place(file, point_.first->line),
        core::tr("the point in \"%1\" may mark decimals or thousands; save the numbers with no "
                 "grouping, or separate the cells by commas if it marks decimals")
            .with(point_.first->cell));
  }
}

}  // namespace ansatz::io
