// The tables that a problem reads: measurements on a domain, and the reference. Every function
// throws InputError.
#pragma once

#include <filesystem>

#include "problem/system.h"
#include "problem/table_file.h"

namespace ansatz::problem {

// Why a domain cannot use the table's mapping; empty if it can.
core::Text mapping_fault(const TableFile& table, const expr::Scope& scope);

// The symbols that a table offers to `equations`: those of its mapping, its columns' names, and the
// spellings by which the equations refer to them, as "measured" does to "Measured (K)".
std::vector<std::string> column_symbols(const TableFile& table, const expr::Scope& scope,
                                        std::span<const std::string> equations);

// The names in `equations` that mean nothing in the scope, so that only a column can explain them.
std::vector<std::string> undeclared_names(const expr::Scope& scope,
                                          std::span<const std::string> equations);

// The column that a reference has for a field, if any.
std::optional<std::size_t> reference_column(const TableFile& table, const Equations& equations,
                                            const std::string& field);

Reference read_reference(const std::filesystem::path& file, const Equations& equations);

}  // namespace ansatz::problem
