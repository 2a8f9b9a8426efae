#include "model/formula.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "expr/names.h"
#include "expr/printer.h"
#include "model/builder.h"
#include "model/nodes.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

using expr::Operator;

// In the scope, the features of the node's input stand where an equation has its fields.
class FormulaLowering {
 public:
  FormulaLowering(Builder& builder, int features, const expr::Pool& pool)
      : builder_(builder), features_(features), entry_(builder.shape(features)), pool_(pool) {
    entry_.front() = 1;
  }

  int lower(expr::Id root) {
    for (const expr::Id id : pool_.below({&root, 1})) {
      if (!pool_.constant_value(id) && !values_.contains(id)) {
        values_.emplace(id, lower_one(id));
      }
    }
    return value(root);
  }

  // The variable stands for a value that has been computed already.
  void bind(expr::Id variable, int value) { values_.emplace(variable, value); }

 private:
  using Function = kernels::Activation;

  int value(expr::Id id) {
    const auto constant = pool_.constant_value(id);
    return constant ? everywhere(builder_.constant(*constant)) : values_.at(id);
  }

  int everywhere(int number) { return broadcast(builder_, number, entry_); }

  int affine(int x, double factor, double offset = 0) { return builder_.scale(x, factor, offset); }
  int call(Function function, int x) { return builder_.activate(x, function); }
  int quotient(int a, int b) { return builder_.product(a, call(Function::reciprocal, b)); }
  int cos(int x) { return call(Function::sin, affine(x, 1, std::numbers::pi / 2)); }
  int cosh(int x) {
    return affine(builder_.sum(call(Function::exp, x), call(Function::exp, affine(x, -1))), 0.5);
  }
  // By the half angle, which stays finite at ±1.
  int asin(int x) {
    const int cosine = call(Function::sqrt, builder_.product(affine(x, -1, 1), affine(x, 1, 1)));
    return affine(call(Function::atan, quotient(x, affine(cosine, 1, 1))), 2);
  }

  // 1 above 0 and 0 elsewhere, but for a ramp that is 1e-30 wide.
  int positive(int x) {
    const auto clamped = [this](int value) {
      return builder_.add(Primitive{.operation = Operation::transform,
                                    .operands = {value},
                                    .width = builder_.width(value),
                                    .transform = {.kind = Transform::Kind::clamp, .min = 0}});
    };
    return clamped(affine(clamped(x), 1e30));
  }
  int sign(int x) { return builder_.difference(positive(x), positive(affine(x, -1))); }

  // For those too high for the pool to have multiplied out. The base may be negative.
  int whole_power(int x, int exponent) {
    if (exponent == 1) {
      return x;
    }
    const int half = whole_power(x, exponent / 2);
    const int square = builder_.product(half, half);
    return exponent % 2 == 0 ? square : builder_.product(square, x);
  }

  // a + sign * b.
  int signed_sum(expr::Id a, double sign, expr::Id b) {
    if (const auto constant = pool_.constant_value(a)) {
      return affine(value(b), sign, *constant);
    }
    if (const auto constant = pool_.constant_value(b)) {
      return affine(value(a), 1, sign * *constant);
    }
    return sign > 0 ? builder_.sum(value(a), value(b)) : builder_.difference(value(a), value(b));
  }

  int times(expr::Id a, int b) {
    const auto constant = pool_.constant_value(a);
    return constant ? affine(b, *constant) : builder_.product(value(a), b);
  }

  int lower_one(expr::Id id) {
    if (const auto variable = pool_.as_variable(id)) {
      return variable->kind == expr::Variable::Kind::input
                 ? everywhere(builder_.slice(Builder::input, variable->index, 1))
                 : cut_entries(builder_, features_, variable->index, 1);
    }
    const expr::Node& node = pool_.node(id);
    return expr::arity(node.op) == 2 ? binary(node.op, node.a, node.b)
                                     : unary(node.op, value(node.a));
  }

  int binary(Operator op, expr::Id a, expr::Id b) {
    const auto second = pool_.constant_value(b);
    switch (op) {
      case Operator::add:
        return signed_sum(a, 1, b);
      case Operator::subtract:
        return signed_sum(a, -1, b);
      case Operator::multiply:
        return second ? times(b, value(a)) : times(a, value(b));
      case Operator::divide:
        return second ? affine(value(a), 1 / *second)
                      : times(a, call(Function::reciprocal, value(b)));
      case Operator::power:
        if (second && *second == std::floor(*second) && std::abs(*second) < 1e9) {
          const int power = whole_power(value(a), static_cast<int>(std::abs(*second)));
          return *second < 0 ? call(Function::reciprocal, power) : power;
        }
        return call(Function::exp, times(b, call(Function::log, value(a))));
      case Operator::min:
        return builder_.difference(value(a), call(Function::relu, signed_sum(a, -1, b)));
      case Operator::max:
        return builder_.sum(value(a), call(Function::relu, signed_sum(b, -1, a)));
      case Operator::less:
        return positive(signed_sum(b, -1, a));
      case Operator::less_equal:
        return affine(positive(signed_sum(a, -1, b)), -1, 1);
      case Operator::gate:
        return times(b, value(a));
      default:
        throw std::logic_error("an operator that formulas lack");
    }
  }

  int unary(Operator op, int x) {
    switch (op) {
      case Operator::negate:
        return affine(x, -1);
      case Operator::sin:
        return call(Function::sin, x);
      case Operator::cos:
        return cos(x);
      case Operator::tan:
        return quotient(call(Function::sin, x), cos(x));
      case Operator::asin:
        return asin(x);
      case Operator::acos:
        return affine(asin(x), -1, std::numbers::pi / 2);
      case Operator::atan:
        return call(Function::atan, x);
      case Operator::sinh:
        // The difference of two exponentials would lose digits near 0.
        return builder_.product(call(Function::tanh, x), cosh(x));
      case Operator::cosh:
        return cosh(x);
      case Operator::tanh:
        return call(Function::tanh, x);
      case Operator::sech:
        return call(Function::reciprocal, cosh(x));
      case Operator::exp:
        return call(Function::exp, x);
      case Operator::log:
        return call(Function::log, x);
      case Operator::log10:
        return affine(call(Function::log, x), std::numbers::log10e);
      case Operator::sqrt:
        return call(Function::sqrt, x);
      case Operator::abs:
        return builder_.sum(call(Function::relu, x), call(Function::relu, affine(x, -1)));
      case Operator::sign:
        return sign(x);
      case Operator::step:
        return affine(sign(x), 0.5, 0.5);
      default:
        throw std::logic_error("a function that formulas lack");
    }
  }

  Builder& builder_;
  int features_;
  Shape entry_;  // of one feature or channel, and so of every value in a formula
  const expr::Pool& pool_;
  std::unordered_map<expr::Id, int> values_;
};

std::vector<std::string> feature_names(std::vector<std::string> names, int width) {
  if (names.empty()) {
    names.reserve(width);
    for (int feature = 1; feature <= width; ++feature) {
      names.push_back(width == 1 ? "n" : "n" + std::to_string(feature));
    }
  }
  if (std::ssize(names) != width) {
    throw core::InputError(
        {"names"},
        core::tr("there are %1 names for an input of width %2; name each feature or channel")
            .with(names.size(), width));
  }
  return names;
}

expr::Scope formula_scope(const Signature& signature, const std::vector<std::string>& names) {
  expr::Scope scope{.constants = signature.constants};
  // The inputs of a problem on data are no coordinates: they may be images, and have any name.
  if (!signature.on_data()) {
    scope.inputs = signature.inputs;
    scope.space_count = signature.space_count;
  }
  scope.fields.reserve(names.size());
  for (const std::string& name : names) {
    if (!expr::is_name(name)) {
      throw core::InputError({"names"}, core::tr("\"%1\" is not a name; begin with a letter, and "
                                                 "go on with letters, digits and underscores")
                                            .with(name));
    }
    if (expr::is_declared(scope, name)) {
      throw core::InputError({"names"}, core::tr("\"%1\" already names a coordinate, a constant or "
                                                 "another feature; choose another name")
                                            .with(name));
    }
    scope.fields.push_back(name);
  }
  return scope;
}

// Throws at the first name in the text that is `guilty`, or else at the text as a whole.
template <class Guilty>
[[noreturn]] void refuse_name(const std::string& text, Guilty guilty, const core::Text& message) {
  for (const expr::Token& token : expr::tokenize(text)) {
    if (token.kind == expr::Token::Kind::name && guilty(token)) {
      expr::fail_at(token.where, message);
    }
  }
  throw core::InputError(message);
}

expr::Id parse_lowerable(expr::Pool& pool, const std::string& text, const expr::Scope& scope,
                         Jumps jumps = Jumps::refused) {
  const expr::Id root = expr::parse_formula(pool, text, scope);
  if (const auto op = unsupported_function(pool, root, jumps)) {
    refuse_name(
        text,
        [&](const expr::Token& name) {
          return expr::find_function(name.text) == op || name.text == expr::function_name(*op);
        },
        core::tr("a network cannot compute %1; write the formula without it")
            .with(expr::function_name(*op)));
  }
  const auto is_derivative = [](const expr::Variable& variable) {
    return expr::total_order(variable.order) > 0;
  };
  if (std::ranges::any_of(pool.variables({&root, 1}), is_derivative)) {
    const auto differentiates = [&](const expr::Token& name) {
      const auto value = expr::named_value(pool, scope, name);
      return value ? expr::total_order(value->order) > 0 : name.text == "d" || name.text == "lap";
    };
    refuse_name(text, differentiates,
                core::tr("a formula has the values of its input, but not their derivatives; put "
                         "those in a condition"));
  }
  return root;
}

}  // namespace

std::optional<Operator> unsupported_function(const expr::Pool& pool, expr::Id id, Jumps jumps) {
  using enum Operator;
  constexpr std::array supported{
      constant, variable, add,  subtract, multiply, divide, power, min, max, negate, sin,  cos, tan,
      asin,     acos,     atan, sinh,     cosh,     tanh,   sech,  exp, log, log10,  sqrt, abs};
  constexpr std::array jumping{less, less_equal, gate, sign, step};
  for (const expr::Id part : pool.below({&id, 1})) {
    const Operator op = pool.node(part).op;
    if (std::ranges::find(supported, op) == supported.end() &&
        (jumps == Jumps::refused || std::ranges::find(jumping, op) == jumping.end())) {
      return op;
    }
  }
  return std::nullopt;
}

int lower_gradient_formula(Builder& builder, const std::string& text, int g, int x, int y) {
  try {
    if (text.empty()) {
      throw core::InputError(core::tr("the formula is empty; type one, such as g*(1 - y^2)"));
    }
    const expr::Scope scope{.fields = {"g", "x", "y"}};
    expr::Pool pool;
    const expr::Id root = parse_lowerable(pool, text, scope, Jumps::allowed);
    // As one channel, so that constants are repeated over all of it.
    FormulaLowering lowering(builder, builder.reshape(g, {1, builder.width(g)}), pool);
    lowering.bind(expr::parse_formula(pool, "g", scope), g);
    lowering.bind(expr::parse_formula(pool, "x", scope), x);
    lowering.bind(expr::parse_formula(pool, "y", scope), y);
    return lowering.lower(root);
  } catch (const core::InputError& error) {
    core::Diagnostic fault = error.diagnostics().front();
    fault.place.path = "gradient_formula";
    throw core::InputError(fault.place, fault.message);
  }
}

core::Text Formula::detail(const Signature& /*signature*/) const {
  return core::Text::plain(core::join(formulas));
}

std::vector<int> Formula::declared_widths() const {
  return formulas.empty() ? std::vector<int>() : std::vector{static_cast<int>(formulas.size())};
}

std::vector<int> Formula::lower(Builder& builder, std::span<const int> operands) const {
  const int input = operands.front();
  if (formulas.empty()) {
    return {input};
  }
  const int entries = builder.shape(input).front();
  if (std::max<std::size_t>(formulas.size(), entries) > max_parts) {
    throw core::InputError(
        core::tr("a formula node takes and gives at most %1 features").with(max_parts));
  }
  const expr::Scope scope = formula_scope(builder.signature(), feature_names(names, entries));
  expr::Pool pool;
  FormulaLowering lowering(builder, input, pool);
  std::vector<int> results;
  results.reserve(formulas.size());
  for (const std::string& text : formulas) {
    try {
      results.push_back(lowering.lower(parse_lowerable(pool, text, scope)));
    } catch (const core::InputError& error) {
      core::Diagnostic fault = error.diagnostics().front();
      fault.place.path = core::child("formulas", results.size());
      throw core::InputError(fault.place, fault.message);
    }
  }
  return {join_entries(builder, results)};
}

}  // namespace ansatz::model
