// The rules of differentiation, for Pool::partial() and Pool::total_derivative().
#include <functional>
#include <numbers>
#include <stdexcept>

#include "expr/pool.h"

namespace ansatz::expr {
namespace {

// An Id with its pool, so that the rules read as formulas.
struct Term {
  Pool* pool;
  Id id;

  [[nodiscard]] Term number(double value) const { return {pool, pool->constant(value)}; }
  [[nodiscard]] Term then(Operator op) const { return {pool, pool->apply(op, id)}; }
  [[nodiscard]] bool is_zero() const { return pool->constant_value(id) == 0.0; }

  Term operator-() const { return then(Operator::negate); }
  Term operator+(Term other) const { return {pool, pool->add(id, other.id)}; }
  Term operator-(Term other) const { return {pool, pool->subtract(id, other.id)}; }
  Term operator*(Term other) const { return {pool, pool->multiply(id, other.id)}; }
  Term operator/(Term other) const { return {pool, pool->divide(id, other.id)}; }
};

// The derivative of f = op(a), given that of a.
Term unary_rule(Operator op, Term f, Term a, Term da) {
  const Term one = a.number(1);
  switch (op) {
    case Operator::negate:
      return -da;
    case Operator::sin:
      return a.then(Operator::cos) * da;
    case Operator::cos:
      return -(a.then(Operator::sin) * da);
    case Operator::tan:
      return (one + f * f) * da;
    case Operator::asin:
      return da / (one - a * a).then(Operator::sqrt);
    case Operator::acos:
      return -(da / (one - a * a).then(Operator::sqrt));
    case Operator::atan:
      return da / (one + a * a);
    case Operator::sinh:
      return a.then(Operator::cosh) * da;
    case Operator::cosh:
      return a.then(Operator::sinh) * da;
    case Operator::tanh:
      return (one - f * f) * da;
    case Operator::sech:
      return -(f * a.then(Operator::tanh) * da);
    case Operator::asinh:
      return da / (a * a + one).then(Operator::sqrt);
    case Operator::acosh:
      return da / (a * a - one).then(Operator::sqrt);
    case Operator::atanh:
      return da / (one - a * a);
    case Operator::exp:
      return f * da;
    case Operator::log:
      return da / a;
    case Operator::log10:
      return a.number(std::numbers::log10e) * da / a;
    case Operator::sqrt:
      return a.number(0.5) * da / f;
    case Operator::abs:
      return a.then(Operator::sign) * da;
    case Operator::sign:
    case Operator::step:
      return a.number(0);
    case Operator::erf:
      return a.number(2 * std::numbers::inv_sqrtpi) * (-(a * a)).then(Operator::exp) * da;
    default:
      throw std::logic_error("an operator with one operand has no derivative");
  }
}

Term power_rule(Term f, Term a, Term b, Term da, Term db) {
  const Term one = a.number(1);
  Term result = a.number(0);
  if (!da.is_zero()) {
    result = b * Term{a.pool, a.pool->power(a.id, (b - one).id)} * da;
  }
  if (!db.is_zero()) {
    // a^b log(a) tends to 0 with a, so at a = 0 the logarithm is taken of 1.
    const Term one_at_zero = one - a.then(Operator::sign).then(Operator::abs);
    result = result + f * (a + one_at_zero).then(Operator::log) * db;
  }
  return result;
}

Term binary_rule(Operator op, Term f, Term a, Term b, Term da, Term db) {
  switch (op) {
    case Operator::add:
      return da + db;
    case Operator::subtract:
      return da - db;
    case Operator::multiply:
      return da * b + a * db;
    case Operator::divide:
      return (da - f * db) / b;
    case Operator::power:
      return power_rule(f, a, b, da, db);
    case Operator::atan2:
      return (b * da - a * db) / (a * a + b * b);
    case Operator::less:
    case Operator::less_equal:
      return a.number(0);
    case Operator::gate:
      return {a.pool, a.pool->gate(a.id, db.id)};
    case Operator::min:
      return (b - a).then(Operator::step) * da + (a - b).then(Operator::step) * db;
    case Operator::max:
      return (a - b).then(Operator::step) * da + (b - a).then(Operator::step) * db;
    default:
      throw std::logic_error("an operator with two operands has no derivative");
  }
}

// Each shared part is differentiated once, operands first.
Id differentiate(Pool& pool, Id root, const std::function<Id(const Variable&)>& of_variable) {
  const Id zero = pool.constant(0);
  std::unordered_map<Id, Id> derivatives;
  for (const Id id : pool.below({&root, 1})) {
    const Node node = pool.node(id);
    Id result = zero;
    if (const auto variable = pool.as_variable(id)) {
      result = of_variable(*variable);
    } else if (arity(node.op) > 0) {
      const Term da{&pool, derivatives.at(node.a)};
      const Term db{&pool, derivatives.at(node.b)};
      if (!da.is_zero() || !db.is_zero()) {
        const Term f{&pool, id};
        const Term a{&pool, node.a};
        result = arity(node.op) == 1 ? unary_rule(node.op, f, a, da).id
                                     : binary_rule(node.op, f, a, {&pool, node.b}, da, db).id;
      }
    }
    derivatives[id] = result;
  }
  return derivatives.at(root);
}

}  // namespace

Id Pool::partial(Id id, const Variable& variable) {
  return differentiate(*this, id,
                       [&](const Variable& read) { return constant(read == variable ? 1 : 0); });
}

Id Pool::total_derivative(Id id, int input) {
  return differentiate(*this, id, [&](Variable read) {
    if (read.kind == Variable::Kind::field) {
      ++read.order.at(input);
      return variable(read);
    }
    return constant(read.kind == Variable::Kind::input && read.index == input ? 1 : 0);
  });
}

}  // namespace ansatz::expr
