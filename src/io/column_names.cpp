// Exact and loose matches of column names, in time that does not grow with the table's width.
#include "io/column_names.h"

#include <algorithm>

#include "io/unicode.h"

namespace ansatz::io {

std::string loose_name(std::string_view name) {
  std::string loose = folded(name);
  if (loose.ends_with(')') || loose.ends_with(']')) {
    loose.resize(std::min(loose.size(), loose.find_first_of("([")));
  }
  std::ranges::replace(loose, '\n', ' ');
  loose.resize(loose.find_last_not_of(' ') + 1);
  loose.erase(0, loose.find_first_not_of("#% "));
  return loose;
}

ColumnNames::ColumnNames(std::span<const std::string> names, core::Place header)
    : names_(names.begin(), names.end()), header_(std::move(header)) {
  for (std::size_t column = 0; column < names.size(); ++column) {
    exact_[names[column]].push_back(column);
    loose_[loose_name(names[column])].push_back(column);
  }
  exact_.erase("");
  loose_.erase("");
}

std::vector<std::size_t> ColumnNames::matches(std::string_view name) const {
  if (const auto exact = exact_.find(std::string(name)); exact != exact_.end()) {
    return exact->second;
  }
  const auto loose = loose_.find(loose_name(name));
  return loose == loose_.end() ? std::vector<std::size_t>() : loose->second;
}

std::optional<std::size_t> ColumnNames::find(std::string_view name) const {
  const std::vector<std::size_t> found = matches(name);
  if (found.size() > 1) {
    throw core::InputError(
        header_, core::tr("the columns \"%1\" and \"%2\" could both be \"%3\"; rename one")
                     .with(names_[found[0]], names_[found[1]], name));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<std::optional<std::size_t>> ColumnNames::find_all(
    std::span<const std::string> wanted) const {
  std::vector<std::optional<std::size_t>> columns;
  columns.reserve(wanted.size());
  std::vector<const std::string*> wanted_as(names_.size());
  for (const std::string& name : wanted) {
    const std::optional<std::size_t> column = columns.emplace_back(find(name));
    if (!column) {
      continue;
    }
    if (wanted_as[*column] != nullptr && *wanted_as[*column] != name) {
      throw core::InputError(
          header_, core::tr("the column \"%1\" could be \"%2\" or \"%3\"; give each its own column")
                       .with(names_[*column], *wanted_as[*column], name));
    }
    wanted_as[*column] = &name;
  }
  return columns;
}

}  // namespace ansatz::io
