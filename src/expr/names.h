// What a name in an expression stands for: something declared, a derivative, or a built-in.
#pragma once

#include <optional>

#include "expr/lexer.h"
#include "expr/parser.h"

namespace ansatz::expr {

// The operator of an ordinary function; lap, dn and d have none.
std::optional<Operator> find_function(std::string_view name);

// Nothing if the scope does not declare the name.
std::optional<Id> declared_value(Pool& pool, const Scope& scope, std::string_view name);

// Nothing if the name has no value. Throws InputError for a derivative or normal that cannot be
// had.
std::optional<Id> named_value(Pool& pool, const Scope& scope, const Token& name);

// Why named_value() found nothing, and what may have been meant.
core::Text unknown_name(const Scope& scope, std::string_view name);

core::Text order_too_high();

}  // namespace ansatz::expr
