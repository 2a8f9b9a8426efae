// Recursive descent over this grammar, building the expression as it goes:
//
//   sum     = product {("+" | "-") product}
//   product = factor {("*" | "/") factor}
//   factor  = ("+" | "-") factor | operand ["^" factor]
//   operand = number | name | name "(" sum {"," sum} ")" | "(" sum ")"
#include "expr/parser.h"

#include <algorithm>
#include <cmath>

#include "core/diagnostic.h"
#include "expr/names.h"

namespace ansatz::expr {
namespace {

class Parser {
 public:
  Parser(Pool& pool, std::string_view text, const Scope& scope)
      : pool_(&pool), scope_(&scope), tokens_(tokenize(text)) {
    if (scope.inputs.size() > max_inputs) {
      fail_at({0, 1}, core::tr("there may be at most %1 coordinates").with(max_inputs));
    }
  }

  Id equation() {
    if (peek().kind == Kind::end) {
      fail_at({0, 1}, core::tr("the equation is empty; write it as left = right"));
    }
    const Id left = sum();
    if (peek().kind == Kind::end) {
      fail_at(since(tokens_.front()),
              core::tr("the equation has no \"=\"; write it as left = right, or add \"= 0\""));
    }
    if (!accept(Kind::equals)) {
      fail_after_operand();
    }
    is_right_side_ = true;
    const Id right = formula();
    return finite(pool_->subtract(left, right), tokens_.front());
  }

  Id formula() {
    if (tokens_.size() == 1) {
      fail_at({0, 1}, core::tr("the formula is empty; write a number or an expression"));
    }
    const Id value = sum();
    if (peek().kind != Kind::end) {
      fail_after_operand();
    }
    return value;
  }

 private:
  using Kind = Token::Kind;

  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }
  [[nodiscard]] const Token& previous() const { return tokens_[next_ - 1]; }
  [[nodiscard]] Stretch since(const Token& first) const {
    return {first.where.begin, previous().where.end};
  }

  bool accept(Kind kind) {
    if (peek().kind != kind) {
      return false;
    }
    ++next_;
    return true;
  }

  bool accept_comma() { return accept(Kind::comma) || accept(Kind::decimal_comma); }

  [[nodiscard]] Id finite(Id id, const Token& first) const {
    if (!std::isfinite(pool_->constant_value(id).value_or(0))) {
      fail_at(since(first), core::tr("this part is not a finite real number; check its values"));
    }
    return id;
  }

  Id sum() {
    const Token& first = peek();
    Id value = product();
    while (accept(Kind::plus) || accept(Kind::minus)) {
      const Operator op = previous().kind == Kind::plus ? Operator::add : Operator::subtract;
      value = finite(pool_->apply(op, value, product()), first);
    }
    return value;
  }

  Id product() {
    const Token& first = peek();
    Id value = factor();
    while (accept(Kind::times) || accept(Kind::slash)) {
      const Operator op = previous().kind == Kind::times ? Operator::multiply : Operator::divide;
      const Id right = factor();
      if (op == Operator::divide && pool_->constant_value(right) == 0.0) {
        fail_at(since(first), core::tr("this part is not finite, because it divides by zero"));
      }
      value = finite(pool_->apply(op, value, right), first);
    }
    return value;
  }

  // Every cycle of the grammar passes through here.
  Id factor() {
    const Token& first = peek();
    if (depth_++ > max_nesting) {
      fail_at(
          previous().where,
          core::tr("brackets, signs and powers are nested more than %1 deep").with(max_nesting));
    }
    Id value = 0;
    if (accept(Kind::plus)) {
      value = factor();
    } else if (accept(Kind::minus)) {
      value = pool_->negate(factor());
    } else {
      value = operand();
      if (accept(Kind::caret)) {
        value = finite(pool_->power(value, factor()), first);
      }
    }
    --depth_;
    return value;
  }

  Id operand() {
    const Token& first = peek();
    if (accept(Kind::number)) {
      return pool_->constant(first.value);
    }
    if (accept(Kind::name)) {
      return peek().kind == Kind::open ? finite(call(first), first) : value_of(first);
    }
    if (accept(Kind::open)) {
      const Id value = sum();
      close(first);
      return value;
    }
    if (first.kind == Kind::end) {
      fail_at(previous().where, core::tr("a value is missing after \"%1\"").with(previous().text));
    }
    if (first.kind == Kind::equals && is_right_side_) {
      fail_after_operand();
    }
    fail_at(first.where, core::tr("a value is missing before \"%1\"").with(first.text));
  }

  void close(const Token& bracket) {
    if (peek().kind == Kind::end || peek().kind == Kind::equals) {
      fail_at(bracket.where, core::tr("this bracket is not closed; add \")\""));
    }
    if (!accept(Kind::close)) {
      fail_after_operand();
    }
  }

  [[noreturn]] static void fail_at_decimal_comma(const Token& comma) {
    fail_at(comma.where, core::tr("numbers take a decimal point, not a comma: write 0.5"));
  }

  [[noreturn]] void fail_after_operand() const {
    const Token& token = peek();
    switch (token.kind) {
      case Kind::decimal_comma:
        fail_at_decimal_comma(token);
      case Kind::comma:
        fail_at(token.where, core::tr("a comma can only part the arguments of a function"));
      case Kind::close:
        fail_at(token.where, core::tr("this bracket closes nothing; remove it, or add \"(\""));
      case Kind::equals:
        fail_at(token.where,
                is_right_side_
                    ? core::tr("this is a second \"=\"; write one equation per condition")
                    : core::tr("a formula has no \"=\"; write only the value"));
      default:
        fail_at({previous().where.begin, token.where.end},
                core::tr("an operator is missing; to multiply, write %1*%2")
                    .with(previous().text, token.text));
    }
  }

  static bool is_function(const Token& name) {
    return std::ranges::binary_search(function_names(), std::string(name.text));
  }

  Id value_of(const Token& name) {
    if (const auto value = named_value(*pool_, *scope_, name)) {
      return *value;
    }
    if (is_function(name)) {
      fail_at(name.where, core::tr("%1 is a function; write %1(...)").with(name.text));
    }
    fail_at(name.where, unknown_name(*scope_, name.text));
  }

  void check_callable(const Token& name) {
    if (is_function(name)) {
      if (declared_value(*pool_, *scope_, name.text)) {
        fail_at(name.where, core::tr("the declared name \"%1\" hides the function; rename it, or "
                                     "write %1*(...) to multiply")
                                .with(name.text));
      }
    } else if (named_value(*pool_, *scope_, name)) {
      fail_at(name.where, core::tr("\"%1\" is not a function; write it without arguments, or "
                                   "write %1*(...) to multiply")
                              .with(name.text));
    } else {
      fail_at(name.where, core::tr("unknown function \"%1\"; the nearest known one is \"%2\"")
                              .with(name.text, core::nearest(name.text, function_names())));
    }
  }

  Id call(const Token& name) {
    check_callable(name);
    const Token& bracket = tokens_[next_++];
    if (name.text == "d") {
      return derivative_call(name, bracket);
    }
    const std::optional<Operator> op = find_function(name.text);
    const std::vector<Id> values = arguments(name, bracket, op ? arity(*op) : 1);
    if (op) {
      return pool_->apply(*op, values.front(), values.back());
    }
    return name.text == "lap" ? laplacian(values.front(), name)
                              : normal_derivative(values.front(), name);
  }

  std::vector<Id> arguments(const Token& name, const Token& bracket, int wanted) {
    std::vector<Id> values{sum()};
    const Token* decimal_comma = nullptr;
    while (accept_comma()) {
      if (previous().kind == Kind::decimal_comma) {
        decimal_comma = &previous();
      }
      values.push_back(sum());
    }
    close(bracket);
    if (std::ssize(values) > wanted && decimal_comma != nullptr) {
      fail_at_decimal_comma(*decimal_comma);
    }
    if (std::ssize(values) != wanted) {
      fail_at(since(name), (wanted == 1 ? core::tr("%1 takes one argument, not %2")
                                        : core::tr("%1 takes two arguments, not %2"))
                               .with(name.text, values.size()));
    }
    return values;
  }

  Id derivative_call(const Token& name, const Token& bracket) {
    const core::Text usage =
        core::tr(
            "write d(expression, coordinate), nested for a higher order; the coordinates are %1")
            .with(core::join(scope_->inputs));
    const Id value = sum();
    if (peek().kind == Kind::close) {
      fail_at({name.where.begin, peek().where.end}, usage);
    }
    if (!accept_comma()) {
      close(bracket);
    }
    const auto input = std::ranges::find(scope_->inputs, peek().text);
    if (input == scope_->inputs.end() || !accept(Kind::name)) {
      fail_at(peek().kind == Kind::end ? previous().where : peek().where, usage);
    }
    if (accept_comma()) {
      fail_at(previous().where, usage);
    }
    close(bracket);
    return along(value, static_cast<int>(input - scope_->inputs.begin()), name);
  }

  Id laplacian(Id value, const Token& name) {
    if (scope_->space_count == 0) {
      fail_at(since(name),
              core::tr("lap() sums over the coordinates of space, and there are none"));
    }
    Id total = pool_->constant(0);
    for (int axis = 0; axis < scope_->space_count; ++axis) {
      total = pool_->add(total, along(along(value, axis, name), axis, name));
    }
    return total;
  }

  Id normal_derivative(Id value, const Token& name) {
    if (!scope_->normals) {
      fail_at(since(name),
              core::tr("%1 needs a normal, which only a boundary domain has").with("dn()"));
    }
    Id total = pool_->constant(0);
    for (int axis = 0; axis < scope_->space_count; ++axis) {
      const Id normal = pool_->variable({Variable::Kind::normal, axis});
      total = pool_->add(total, pool_->multiply(normal, along(value, axis, name)));
    }
    return total;
  }

  // `name` starts the call that asks for this derivative, and that has just ended.
  Id along(Id value, int input, const Token& name) {
    for (const Variable& variable : pool_->variables({&value, 1})) {
      if (variable.kind == Variable::Kind::column) {
        fail_at(since(name),
                core::tr("the column \"%1\" is known only at the table's points, so it "
                         "has no derivative; give that as another column")
                    .with(scope_->columns[variable.index]));
      }
      if (variable.kind == Variable::Kind::normal) {
        fail_at(since(name), core::tr("the normal has no derivative; move it outside, as in "
                                      "nx*dn(u_x) + ny*dn(u_y)"));
      }
      if (total_order(variable.order) == max_order) {
        fail_at(since(name), order_too_high());
      }
    }
    const Id derivative = pool_->total_derivative(value, input);
    expansion_ += pool_->below(std::array{value, derivative}).size();
    if (expansion_ > max_expansion) {
      fail_at(since(name), core::tr("the derivatives expand into more than %1 operations; simplify "
                                    "the expression, or add fields for its parts")
                               .with(max_expansion));
    }
    return derivative;
  }

  Pool* pool_;
  const Scope* scope_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  std::size_t expansion_ = 0;
  bool is_right_side_ = false;
};

}  // namespace

Id parse_equation(Pool& pool, std::string_view text, const Scope& scope) {
  return Parser(pool, text, scope).equation();
}

Id parse_formula(Pool& pool, std::string_view text, const Scope& scope) {
  return Parser(pool, text, scope).formula();
}

}  // namespace ansatz::expr
