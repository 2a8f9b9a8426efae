// Recursive descent over this grammar, building the expression as it goes:
//
//   sum     = product {("+" | "-") product}
//   product = factor {("*" | "/") factor}
//   factor  = ("+" | "-") factor | operand ["^" factor]
//   operand = number | name | name "(" sum {"," sum} ")" | "(" sum ")"
//           | "if" "(" either "," sum "," sum ")"
//   either  = both {"or" both}
//   both    = test {"and" test}
//   test    = "(" either ")" | sum ("<" | "<=" | ">" | ">=") sum {("<" | "<=" | ">" | ">=") sum}
#include "expr/parser.h"

#include <algorithm>
#include <cmath>

#include "core/diagnostic.h"
#include "expr/integrals.h"
#include "expr/names.h"

namespace ansatz::expr {
namespace {

class Parser {
 public:
  Parser(Pool& pool, std::string_view text, const Scope& scope,
         std::function<double()> measure = {})
      : pool_(&pool), scope_(&scope), measure_(std::move(measure)), tokens_(tokenize(text)) {
    if (scope.inputs.size() > max_inputs) {
      fail_at({0, 1}, core::tr("there may be at most %1 coordinates").with(max_inputs));
    }
  }

  Statement equation() {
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
    const Id residual = finite(pool_->subtract(left, right), tokens_.front());
    if (integrals_.empty()) {
      return {residual};
    }
    return {integrals_.integrand_of(*pool_, residual, since(tokens_.front())), true};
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
    if (!is_unreached_ && !std::isfinite(pool_->constant_value(id).value_or(0))) {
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
      if (!is_unreached_ && op == Operator::divide && pool_->constant_value(right) == 0.0) {
        fail_at(since(first), core::tr("this part is not finite, because it divides by zero"));
      }
      value = finite(pool_->apply(op, value, right), first);
    }
    return value;
  }

  // Every cycle of the grammar passes through here.
  void descend() {
    if (depth_++ > max_nesting) {
      fail_at(
          previous().where,
          core::tr("brackets, signs and powers are nested more than %1 deep").with(max_nesting));
    }
  }

  Id factor() {
    const Token& first = peek();
    descend();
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
    if (is_comparison(token) || token.text == "and" || token.text == "or") {
      fail_at(token.where,
              core::tr("\"%1\" belongs in the test of an if(), as in if(x < 0.5, a, b)")
                  .with(token.text));
    }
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
    if (const auto named = named_value(*pool_, *scope_, name)) {
      Id value = named->base;
      if (arity(pool_->node(value).op) > 0) {
        count_expansion(value, value, name);
      }
      for (int input = 0; input < max_inputs; ++input) {
        for (int done = 0; done < named->order[input]; ++done) {
          value = along(value, input, name);
        }
      }
      return value;
    }
    if (is_function(name)) {
      fail_at(name.where, core::tr("%1 is a function; write %1(...)").with(name.text));
    }
    fail_at(name.where, unknown_name(*scope_, name.text));
  }

  void check_callable(const Token& name) {
    if (is_function(name)) {
      if (is_declared(*scope_, name.text)) {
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
    if (name.text == "if") {
      return choice(name, bracket);
    }
    const std::optional<Operator> op = find_function(name.text);
    const std::vector<Id> values = arguments(name, bracket, op ? arity(*op) : 1);
    if (op) {
      return pool_->apply(*op, values.front(), values.back());
    }
    if (name.text == "opposite") {
      return at_partner(values.front(), name);
    }
    if (name.text == "integral" || name.text == "mean") {
      return integral(values.front(), name);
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

  static bool is_comparison(const Token& token) {
    return token.kind >= Kind::less && token.kind <= Kind::greater_equal;
  }

  bool accept_word(std::string_view word) { return peek().text == word && accept(Kind::name); }

  Id negation(Id test) { return pool_->subtract(pool_->constant(1), test); }

  // What `rule` reads, where `test` holds, and else 0. If it never holds, what is read need not be
  // finite, as in if(k > 0, 1/k, 0) with a constant k = 0.
  Id where(Id test, Id (Parser::*rule)()) {
    const bool before = is_unreached_;
    is_unreached_ = before || pool_->constant_value(test) == 0.0;
    const Id value = (this->*rule)();
    is_unreached_ = before;
    return pool_->gate(test, value);
  }

  Id choice(const Token& name, const Token& bracket) {
    const Id test = either();
    Id value = pool_->constant(0);
    for (const Id taken : {test, negation(test)}) {
      if (peek().kind == Kind::close) {
        fail_at({name.where.begin, peek().where.end}, choice_usage());
      }
      if (!accept_comma()) {
        close(bracket);
      }
      value = pool_->add(value, where(taken, &Parser::sum));
    }
    if (accept_comma()) {
      fail_at(previous().where, choice_usage());
    }
    close(bracket);
    return value;
  }

  static core::Text choice_usage() {
    return core::tr("write if(test, value, other value), as in if(x < 0.5, 1, 10)");
  }

  Id either() {
    Id value = both();
    while (accept_word("or")) {
      value = pool_->add(value, where(negation(value), &Parser::both));
    }
    return value;
  }

  Id both() {
    Id value = comparison();
    while (accept_word("and")) {
      value = where(value, &Parser::comparison);
    }
    return value;
  }

  // Whether the next token is a bracket around a test, and not around a sum.
  [[nodiscard]] bool opens_test() const {
    int depth = 0;
    int choice_depth = max_nesting + 1;  // at which the outermost open if() stands
    for (std::size_t index = next_; tokens_[index].kind != Kind::end; ++index) {
      const Token& token = tokens_[index];
      depth +=
          static_cast<int>(token.kind == Kind::open) - static_cast<int>(token.kind == Kind::close);
      if (depth <= 0 || (is_comparison(token) && depth <= choice_depth)) {
        return depth > 0;
      }
      if (depth <= choice_depth) {
        choice_depth = token.text == "if" ? depth : max_nesting + 1;
      }
    }
    return false;
  }

  Id comparison() {
    const Token& first = peek();
    if (opens_test()) {
      ++next_;
      descend();
      const Id value = either();
      --depth_;
      close(first);
      return value;
    }
    Id left = sum();
    if (!is_comparison(peek())) {
      fail_at(peek().kind == Kind::equals ? peek().where : since(first),
              core::tr("a test compares with <, <=, > or >=, as in if(x < 0.5, 1, 10)"));
    }
    Id value = pool_->constant(1);
    while (is_comparison(peek())) {
      const Kind sign = tokens_[next_++].kind;
      const Id right = sum();
      const Operator op =
          sign == Kind::less || sign == Kind::greater ? Operator::less : Operator::less_equal;
      const bool rising = sign == Kind::less || sign == Kind::less_equal;
      value = pool_->gate(value,
                          rising ? pool_->apply(op, left, right) : pool_->apply(op, right, left));
      left = right;
    }
    return value;
  }

  Id at_partner(Id value, const Token& name) {
    if (!scope_->partners) {
      fail_at(since(name), needs_partner("opposite()"));
    }
    std::map<Variable, Id> moved;
    for (const Variable& read : pool_->variables({&value, 1})) {
      const bool of_space = read.kind == Variable::Kind::input && read.index < scope_->space_count;
      if (of_space || read.kind == Variable::Kind::normal) {
        fail_at(since(name), core::tr("opposite() reads fields, not coordinates of space or the "
                                      "normal; move them outside, as in nx*opposite(u_x)"));
      }
      if (read.site != 0 || read.kind == Variable::Kind::integral) {
        fail_at(since(name), core::tr("opposite() cannot hold an integral or another opposite()"));
      }
      if (read.kind == Variable::Kind::field) {
        moved[read] = pool_->variable({read.kind, read.index, read.order, 1});
      }
    }
    count_expansion(value, value, name);
    return pool_->substitute(value, moved);
  }

  Id integral(Id integrand, const Token& name) {
    if (!measure_) {
      fail_at(
          since(name),
          core::tr("%1() is taken over a domain, so only a condition may hold it").with(name.text));
    }
    count_expansion(integrand, integrand, name);
    const Id mean = integrals_.mean(*pool_, integrand, since(name));
    return name.text == "mean"
               ? mean
               : placed(name, [&] { return pool_->multiply(pool_->constant(measure_()), mean); });
  }

  // Runs `step`, and lays its fault at the call that `name` starts.
  [[nodiscard]] Id placed(const Token& name, const std::function<Id()>& step) const {
    try {
      return step();
    } catch (const core::InputError& error) {
      fail_at(since(name), error.diagnostics().front().message);
    }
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
      if (variable.kind == Variable::Kind::integral) {
        fail_at(since(name), core::tr("an integral is one number and has no derivative; "
                                      "differentiate inside it"));
      }
    }
    const Id derivative =
        placed(name, [&] { return derivative_along(*pool_, *scope_, value, input); });
    count_expansion(value, derivative, name);
    return derivative;
  }

  void count_expansion(Id value, Id result, const Token& name) {
    expansion_ += pool_->below(std::array{value, result}).size();
    if (expansion_ > max_expansion) {
      fail_at(since(name),
              core::tr("definitions and derivatives expand into more than %1 operations; simplify "
                       "the expression, or add fields for its parts")
                  .with(max_expansion));
    }
  }

  Pool* pool_;
  const Scope* scope_;
  std::function<double()> measure_;
  std::vector<Token> tokens_;
  Integrals integrals_;
  std::size_t next_ = 0;
  int depth_ = 0;
  std::size_t expansion_ = 0;
  bool is_right_side_ = false;
  bool is_unreached_ = false;
};

}  // namespace

Id parse_equation(Pool& pool, std::string_view text, const Scope& scope) {
  return Parser(pool, text, scope).equation().residual;
}

Statement parse_statement(Pool& pool, std::string_view text, const Scope& scope,
                          const std::function<double()>& measure) {
  return Parser(pool, text, scope, measure).equation();
}

Id derivative_along(Pool& pool, const Scope& scope, Id id, int input) {
  const Id derivative = pool.total_derivative(id, input);
  std::map<Variable, Id> zeros;
  for (const Variable& read : pool.variables({&derivative, 1})) {
    if (read.order.at(input) > 0 && !scope.field_inputs.empty() &&
        std::ranges::count(scope.field_inputs[read.index], static_cast<std::size_t>(input)) == 0) {
      zeros[read] = pool.constant(0);
    } else if (total_order(read.order) > max_order) {
      throw core::InputError(order_too_high());
    }
  }
  return zeros.empty() ? derivative : pool.substitute(derivative, zeros);
}

Id parse_formula(Pool& pool, std::string_view text, const Scope& scope) {
  return Parser(pool, text, scope).formula();
}

}  // namespace ansatz::expr
