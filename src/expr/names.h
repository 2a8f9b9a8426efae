// What a name in an expression stands for: something declared, a derivative, or a built-in.
#pragma once

#include <optional>

#include "expr/lexer.h"
#include "expr/parser.h"

namespace ansatz::expr {

// The operator of an ordinary function; lap, d, if and the like have none.
std::optional<Operator> find_function(std::string_view name);

bool is_declared(const Scope& scope, std::string_view name);

// A name's value is `base`, differentiated as `order` says.
struct NamedValue {
  Id base = 0;
  Order order{};
};

// Nothing if the name has no value. Throws InputError for a derivative, normal or definition that
// cannot be had.
std::optional<NamedValue> named_value(Pool& pool, const Scope& scope, const Token& name);

// Why named_value() found nothing, and what may have been meant.
core::Text unknown_name(const Scope& scope, std::string_view name);

core::Text needs_partner(std::string_view name);
core::Text order_too_high();

}  // namespace ansatz::expr
