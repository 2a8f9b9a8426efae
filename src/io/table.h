// Tables of numbers, read from delimited text as spreadsheets and solvers save it.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ansatz::io {

struct Table {
  std::vector<std::string> names;
  std::vector<std::vector<double>> columns;
  // Empty, or by column: the texts that its values are the positions of, if it has any.
  std::vector<std::vector<std::string>> classes;

  [[nodiscard]] std::size_t rows() const { return columns.empty() ? 0 : columns.front().size(); }

  // The column of exactly this name, else the only one that matches when case and a trailing unit
  // in brackets are ignored, as "U (m/s)" matches "u". Throws InputError if several match.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
};

// Reads the columns that match one of `wanted` (as find() does), or all if it is empty. The others
// may hold anything. Throws InputError, labelled with the file and line.
Table read_table(const std::filesystem::path& path, std::span<const std::string> wanted = {});

// The names of all columns, without reading every row.
std::vector<std::string> read_column_names(const std::filesystem::path& path);

// Commas, decimal points, and numbers that round-trip, and classes by name.
std::string csv_text(const Table& table);

// One cell of text, quoted if need be, and never taken for a formula by a spreadsheet.
std::string csv_cell(std::string_view text);

}  // namespace ansatz::io
