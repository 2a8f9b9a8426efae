// The tables that a problem reads: measurements on a domain, and the reference. Every function
// throws InputError.
#pragma once

#include <filesystem>

#include "problem/system.h"

namespace ansatz::problem {

// The symbols that a table offers to `equations`: its columns' names, and the spellings by which
// the equations refer to them, as "measured" does to "Measured (K)".
std::vector<std::string> column_symbols(const std::filesystem::path& file, const expr::Scope& scope,
                                        std::span<const std::string> equations);

// The columns of these names, in this order, with at least one row and only finite numbers.
std::vector<std::vector<double>> named_columns(const std::filesystem::path& file,
                                               std::span<const std::string> names);

Reference read_reference(const std::filesystem::path& file, const Equations& equations);

}  // namespace ansatz::problem
