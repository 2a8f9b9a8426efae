// A first look at a source's files, which needs no roles to be set.
#pragma once

#include <filesystem>

#include "data/source.h"

namespace ansatz::data {

constexpr std::size_t preview_rows = 200;

struct ColumnPreview {
  std::string name;
  bool text = false;  // else numbers
  std::size_t empty_cells = 0;
  std::size_t distinct = 0;  // counted up to a little beyond the limit on classes
  double min = 0;
  double max = 0;
  std::vector<std::string> cells;  // of the first rows
};

struct TablePreview {
  std::size_t rows = 0;
  std::vector<ColumnPreview> columns;
};

// Throws InputError.
TablePreview preview_table(const std::filesystem::path& file);

// A source for a file or folder that the user has picked, with likely roles: a table's last column
// is its target, and IDX images find their labels and test files beside them. Throws InputError.
Source guess_source(const std::filesystem::path& folder, const std::string& name);

}  // namespace ansatz::data
