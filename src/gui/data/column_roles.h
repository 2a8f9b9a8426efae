// What each column of a table is for, read from and written to the lists of its source.
#pragma once

#include <span>

#include "data/source.h"

namespace ansatz::gui {

enum class ColumnRole { input, target, both, ignored };

// One for each name.
std::vector<ColumnRole> column_roles(const data::TableSource& source,
                                     std::span<const std::string> names);

// Gives the `chosen` among all `names` a role, and leaves the others theirs. Inputs are listed only
// where "all others" cannot say it.
void set_column_role(data::TableSource& source, std::span<const std::string> names,
                     std::span<const std::string> chosen, ColumnRole role);

void set_category(data::TableSource& source, std::span<const std::string> chosen, bool category);

}  // namespace ansatz::gui
