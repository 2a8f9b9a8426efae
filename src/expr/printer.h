// Expressions back to text.
#pragma once

#include "expr/parser.h"

namespace ansatz::expr {

// The name by which an operator is called, as "atan2"; empty for those written as signs.
std::string function_name(Operator op);

// A text that parse_formula() reads as the same expression, which may hold inputs and fields but
// no derivatives and no if(). Throws InputError if it would be longer than max_text_bytes.
std::string formula_text(const Pool& pool, Id id, const Scope& scope);

}  // namespace ansatz::expr
