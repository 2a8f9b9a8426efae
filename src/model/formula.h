// What a formula node can compute. It lowers its expressions to primitives of one feature, or of
// one channel.
#pragma once

#include <optional>

#include "expr/pool.h"

namespace ansatz::model {

// The first function in the expression that a network cannot compute, if there is one.
std::optional<expr::Operator> unsupported_function(const expr::Pool& pool, expr::Id id);

}  // namespace ansatz::model
