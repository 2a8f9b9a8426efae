// Values as they are typed: a number, a name, a list in one line, points one to a line.
#pragma once

#include <QString>

#include "core/schema.h"

namespace ansatz::gui {

// Whether values of the schema are typed as text at all, and whether they take several lines.
bool is_typed(const core::Schema& schema);
bool is_typed_in_lines(const core::Schema& schema);

// Numbers always have a decimal point.
QString typed_text(const core::Value& value);

// Takes a decimal point or comma. Commas, semicolons and spaces part the numbers of a list; a
// comma between digits is decimal if something else parts the numbers, or if it is the only
// punctuation and the user's locale writes decimals so. Throws InputError.
core::Value read_typed(const core::Schema& schema, const QString& text);

// None if it is empty or no number.
std::optional<double> typed_number(const QString& text);

}  // namespace ansatz::gui
