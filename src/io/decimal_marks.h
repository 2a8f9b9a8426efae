// The decimal marks that a table's numbers use. "1,234" and "1.234" each have two readings, so a
// file has to keep to one mark, and somewhere show that it is not a mark of thousands.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "io/table_layout.h"

namespace ansatz::io {

// A cell for a message to quote.
struct Sighting {
  std::size_t line = 0;
  std::string cell;
};

class DecimalMarks {
 public:
  void note(std::size_t line, std::string_view number);
  void add(const DecimalMarks& other);

  // Throws InputError if the numbers could be read in two ways.
  void check(const std::filesystem::path& file, const TableLayout& layout) const;

 private:
  struct Mark {
    std::optional<Sighting> first;
    bool is_decimal = false;
    void add(const Mark& other);
  };

  Mark comma_;
  Mark point_;
};

}  // namespace ansatz::io
