#include "expr/integrals.h"

#include <unordered_set>

namespace ansatz::expr {
namespace {

// Whether the operator is linear in those of its operands that hold integrals.
bool keeps_linear(Operator op, bool in_first, bool in_second) {
  switch (op) {
    case Operator::add:
    case Operator::subtract:
    case Operator::negate:
      return true;
    case Operator::multiply:
      return !(in_first && in_second);
    case Operator::divide:
      return !in_second;
    case Operator::gate:
      return !in_first;
    default:
      return !in_first && !in_second;
  }
}

}  // namespace

Id Integrals::mean(Pool& pool, Id integrand, Stretch where) {
  for (const Variable& read : pool.variables({&integrand, 1})) {
    if (read.kind == Variable::Kind::integral) {
      fail_at(where, core::tr("an integral cannot hold another; add an unknown for the inner one, "
                              "and a condition that defines it"));
    }
  }
  const Variable stand_in{Variable::Kind::integral, static_cast<int>(integrands_.size())};
  integrands_[stand_in] = integrand;
  return pool.variable(stand_in);
}

Id Integrals::integrand_of(Pool& pool, Id root, Stretch where) const {
  std::unordered_set<Id> integrated;
  for (const Id id : pool.below({&root, 1})) {
    const Node& node = pool.node(id);
    if (const auto read = pool.as_variable(id)) {
      if (read->kind == Variable::Kind::integral) {
        integrated.insert(id);
      } else if (read->kind != Variable::Kind::unknown) {
        fail_at(where, core::tr("an integral is one number, so only constants and unknowns may "
                                "stand outside it; move the rest inside, or add an unknown that "
                                "equals the integral"));
      }
    } else if (arity(node.op) > 0 && (integrated.contains(node.a) || integrated.contains(node.b))) {
      if (!keeps_linear(node.op, integrated.contains(node.a), integrated.contains(node.b))) {
        fail_at(where, core::tr("the equation must be linear in its integrals; write "
                                "integral(u^2) = 4 for sqrt(integral(u^2)) = 2, and multiply "
                                "a quotient out"));
      }
      integrated.insert(id);
    }
  }
  return pool.substitute(root, integrands_);
}

}  // namespace ansatz::expr
