// What a formula node can compute. It lowers its expressions to primitives of one feature, or of
// one channel.
#pragma once

#include <optional>
#include <string>

#include "expr/pool.h"

namespace ansatz::model {

// Comparisons, if(), sign() and step(), which have no derivatives.
enum class Jumps { refused, allowed };

// The first function in the expression that a network cannot compute, if there is one.
std::optional<expr::Operator> unsupported_function(const expr::Pool& pool, expr::Id id,
                                                   Jumps jumps = Jumps::refused);

class Builder;

// A node's gradient rule, feature by feature, of three equally wide values. It may also compare
// them. Throws InputError at "gradient_formula".
int lower_gradient_formula(Builder& builder, const std::string& text, int g, int x, int y);

}  // namespace ansatz::model
