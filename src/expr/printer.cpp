#include "expr/printer.h"

#include "core/diagnostic.h"
#include "expr/names.h"

namespace ansatz::expr {
namespace {

// How tightly a text holds together.
enum class Binding { sum, product, power, atom };

struct Printed {
  std::string text;
  Binding binding = Binding::atom;

  [[nodiscard]] std::string at_least(Binding wanted) const {
    return binding < wanted ? "(" + text + ")" : text;
  }
};

Printed printed_operation(const Node& node, const Printed& a, const Printed& b) {
  using enum Binding;
  switch (node.op) {
    case Operator::add:
      return {a.text + " + " + b.at_least(product), sum};
    case Operator::subtract:
      return {a.text + " - " + b.at_least(product), sum};
    case Operator::multiply:
      return node.a == node.b ? Printed{a.at_least(atom) + "^2", power}
                              : Printed{a.at_least(product) + "*" + b.at_least(power), product};
    case Operator::divide:
      return {a.at_least(product) + "/" + b.at_least(power), product};
    case Operator::power:
      return {a.at_least(atom) + "^" + b.at_least(atom), power};
    case Operator::negate:
      return {"-" + a.at_least(power), sum};
    default:
      return {function_name(node.op) + "(" + a.text + (arity(node.op) == 2 ? ", " + b.text : "") +
              ")"};
  }
}

}  // namespace

std::string function_name(Operator op) {
  if (op == Operator::less || op == Operator::less_equal || op == Operator::gate) {
    return "if";
  }
  // Of two names, the later is the usual one: log and ln, step and heaviside.
  std::string found;
  for (const std::string& name : function_names()) {
    found = find_function(name) == op ? name : found;
  }
  return found;
}

std::string formula_text(const Pool& pool, Id id, const Scope& scope) {
  std::unordered_map<Id, Printed> parts;
  for (const Id part : pool.below({&id, 1})) {
    const Node& node = pool.node(part);
    Printed printed;
    if (node.op == Operator::constant) {
      printed = {core::number_text(node.value), node.value < 0 ? Binding::sum : Binding::atom};
    } else if (const auto variable = pool.as_variable(part)) {
      const bool is_input = variable->kind == Variable::Kind::input;
      printed = {(is_input ? scope.inputs : scope.fields).at(variable->index)};
    } else {
      printed = printed_operation(node, parts.at(node.a), parts.at(node.b));
    }
    if (printed.text.size() > max_text_bytes) {
      throw core::InputError(core::tr("the formula would be longer than %1 characters")
                                 .with(std::to_string(max_text_bytes)));
    }
    parts.emplace(part, std::move(printed));
  }
  return parts.at(id).text;
}

}  // namespace ansatz::expr
