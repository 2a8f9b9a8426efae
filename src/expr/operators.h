// The operators of an expression, and the loops that apply them to runs of points.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ansatz::expr {

enum class Operator : std::uint8_t {
  // No operand.
  constant,
  variable,
  // Two operands.
  add,
  subtract,
  multiply,
  divide,
  power,
  atan2,
  min,
  max,
  less,  // 1 or 0
  less_equal,
  gate,  // b where a is 1, and 0 where a is 0, even if b is NaN there
  // One operand.
  negate,
  sin,
  cos,
  tan,
  asin,
  acos,
  atan,
  sinh,
  cosh,
  tanh,
  sech,
  asinh,
  acosh,
  atanh,
  exp,
  log,
  log10,
  sqrt,
  abs,
  sign,
  step,
  erf,
};

constexpr int arity(Operator op) {
  if (op <= Operator::variable) {
    return 0;
  }
  return op < Operator::negate ? 2 : 1;
}

// out[i] = op(a[i], b[i]). `out` may be `a` or `b`, but may not overlap them otherwise.
using Loop = void (*)(const double* a, const double* b, double* out, std::size_t count);

// Which operand is one number for all points.
enum class Broadcast { none, first, second };

// The loop of an operator without operands copies `a`.
Loop loop_of(Operator op, Broadcast broadcast);

}  // namespace ansatz::expr
