// Finds a table's columns by the names that a user gives them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/diagnostic.h"

namespace ansatz::io {

// In lower case, without a comment's mark before it or a unit in brackets after it.
std::string loose_name(std::string_view name);

class ColumnNames {
 public:
  // Faults are reported at `header`.
  ColumnNames(std::span<const std::string> names, core::Place header);

  // The columns of exactly this name, or else those of the same loose name.
  [[nodiscard]] std::vector<std::size_t> matches(std::string_view name) const;

  // Throws InputError if there are several matches.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

  // Finds each name, and also throws InputError if one column would serve two of them.
  [[nodiscard]] std::vector<std::optional<std::size_t>> find_all(
      std::span<const std::string> wanted) const;

 private:
  std::vector<std::string> names_;
  core::Place header_;
  std::unordered_map<std::string, std::vector<std::size_t>> exact_;
  std::unordered_map<std::string, std::vector<std::size_t>> loose_;
};

}  // namespace ansatz::io
