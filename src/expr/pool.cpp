#include "expr/pool.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>
#include <unordered_set>

#include "core/diagnostic.h"

namespace ansatz::expr {

int total_order(const Order& order) {
  return std::accumulate(order.begin(), order.end(), 0);
}

std::size_t Pool::NodeIdentity::operator()(const Node& node) const {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  const auto bits = std::bit_cast<std::uint64_t>(node.value);
  return ((bits * odd + node.a) * odd + node.b) * odd + static_cast<std::uint64_t>(node.op);
}

bool Pool::NodeIdentity::operator()(const Node& a, const Node& b) const {
  return a.op == b.op && a.a == b.a && a.b == b.b &&
         std::bit_cast<std::uint64_t>(a.value) == std::bit_cast<std::uint64_t>(b.value);
}

Id Pool::intern(const Node& node) {
  if (const auto known = ids_.find(node); known != ids_.end()) {
    return known->second;
  }
  if (nodes_.size() == max_pool_nodes) {
    throw core::InputError(core::tr("the equations and their derivatives need more than %1 "
                                    "operations; simplify them, or add fields for their parts")
                               .with(max_pool_nodes));
  }
  nodes_.push_back(node);
  return ids_[node] = static_cast<Id>(nodes_.size() - 1);
}

Id Pool::constant(double value) {
  // Adding 0 turns -0 into 0.
  return intern({.value = value + 0.0});
}

Id Pool::variable(const Variable& variable) {
  if (const auto known = variable_ids_.find(variable); known != variable_ids_.end()) {
    return known->second;
  }
  const Id id = intern({.op = Operator::variable, .a = static_cast<Id>(variables_.size())});
  variables_.push_back(variable);
  return variable_ids_[variable] = id;
}

Id Pool::operation(Operator op, Id a, Id b) {
  if (constant_value(a) && constant_value(b)) {
    double result = 0;
    loop_of(op, Broadcast::none)(&nodes_[a].value, &nodes_[b].value, &result, 1);
    return constant(result);
  }
  if ((op == Operator::add || op == Operator::multiply) && a > b) {
    std::swap(a, b);
  }
  return intern({.op = op, .a = a, .b = b});
}

Id Pool::add(Id a, Id b) {
  if (equals(a, 0) || equals(b, 0)) {
    return equals(a, 0) ? b : a;
  }
  if (nodes_[b].op == Operator::negate) {
    return subtract(a, nodes_[b].a);
  }
  if (nodes_[a].op == Operator::negate) {
    return subtract(b, nodes_[a].a);
  }
  return operation(Operator::add, a, b);
}

Id Pool::subtract(Id a, Id b) {
  if (equals(a, 0) || equals(b, 0)) {
    return equals(b, 0) ? a : negate(b);
  }
  if (a == b && !constant_value(a)) {
    return constant(0);
  }
  if (nodes_[b].op == Operator::negate) {
    return add(a, nodes_[b].a);
  }
  return operation(Operator::subtract, a, b);
}

Id Pool::multiply(Id a, Id b) {
  if (constant_value(b)) {
    std::swap(a, b);
  }
  if (equals(a, 0) && !constant_value(b)) {
    return a;
  }
  if (equals(a, 1) || equals(a, -1)) {
    return equals(a, 1) ? b : negate(b);
  }
  return operation(Operator::multiply, a, b);
}

Id Pool::divide(Id a, Id b) {
  if (equals(b, 1) || (equals(a, 0) && !constant_value(b))) {
    return a;
  }
  return operation(Operator::divide, a, b);
}

Id Pool::negate(Id a) {
  return nodes_[a].op == Operator::negate ? nodes_[a].a : operation(Operator::negate, a, a);
}

Id Pool::gate(Id condition, Id value) {
  if (equals(condition, 0) || equals(value, 0)) {
    return constant(0);
  }
  return equals(condition, 1) ? value : operation(Operator::gate, condition, value);
}

Id Pool::whole_power(Id base, int exponent) {
  if (exponent < 0) {
    const Id denominator = whole_power(base, -exponent);
    return divide(constant(1), denominator);
  }
  if (exponent == 0) {
    return constant(1);
  }
  const Id half = whole_power(base, exponent / 2);
  const Id square = multiply(half, half);
  return exponent % 2 == 0 ? square : multiply(square, base);
}

Id Pool::power(Id base, Id exponent) {
  // Beyond this, pow() rounds better and is no slower.
  constexpr double most_multiplied = 64;
  if (equals(base, std::numbers::e)) {
    return apply(Operator::exp, exponent);
  }
  if (const auto value = constant_value(exponent); value && !constant_value(base)) {
    if (*value == std::floor(*value) && std::abs(*value) <= most_multiplied) {
      return whole_power(base, static_cast<int>(*value));
    }
    if (*value == 0.5) {
      return apply(Operator::sqrt, base);
    }
  }
  return operation(Operator::power, base, exponent);
}

Id Pool::apply(Operator op, Id a) {
  return apply(op, a, a);
}

Id Pool::apply(Operator op, Id a, Id b) {
  switch (op) {
    case Operator::add:
      return add(a, b);
    case Operator::subtract:
      return subtract(a, b);
    case Operator::multiply:
      return multiply(a, b);
    case Operator::divide:
      return divide(a, b);
    case Operator::power:
      return power(a, b);
    case Operator::gate:
      return gate(a, b);
    case Operator::negate:
      return negate(a);
    default:
      return operation(op, a, b);
  }
}

std::optional<double> Pool::constant_value(Id id) const {
  return nodes_[id].op == Operator::constant ? std::optional(nodes_[id].value) : std::nullopt;
}

std::optional<Variable> Pool::as_variable(Id id) const {
  return nodes_[id].op == Operator::variable ? std::optional(variables_[nodes_[id].a])
                                             : std::nullopt;
}

std::vector<Id> Pool::below(std::span<const Id> roots, std::span<const Id> leaves) const {
  const std::unordered_set<Id> stops(leaves.begin(), leaves.end());
  std::unordered_set<Id> seen;
  std::vector<Id> found;
  std::vector<Id> pending(roots.begin(), roots.end());
  while (!pending.empty()) {
    const Id id = pending.back();
    pending.pop_back();
    if (!seen.insert(id).second) {
      continue;
    }
    found.push_back(id);
    if (arity(nodes_[id].op) > 0 && !stops.contains(id)) {
      pending.push_back(nodes_[id].a);
      pending.push_back(nodes_[id].b);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<Variable> Pool::variables(std::span<const Id> roots) const {
  std::vector<Variable> found;
  for (const Id id : below(roots)) {
    if (const auto read = as_variable(id)) {
      found.push_back(*read);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

Id Pool::substitute(Id id, const std::map<Variable, Id>& replacements) {
  std::unordered_map<Id, Id> results;
  for (const Id part : below({&id, 1})) {
    const Node old = nodes_[part];
    Id result = part;
    if (arity(old.op) > 0) {
      result = apply(old.op, results.at(old.a), results.at(old.b));
    } else if (const auto read = as_variable(part); read && replacements.contains(*read)) {
      result = replacements.at(*read);
    }
    results[part] = result;
  }
  return results.at(id);
}

Id Pool::copy_from(const Pool& other, Id id) {
  std::unordered_map<Id, Id> copies;
  for (const Id part : other.below({&id, 1})) {
    const Node old = other.node(part);
    if (arity(old.op) > 0) {
      copies[part] = apply(old.op, copies.at(old.a), copies.at(old.b));
    } else {
      const auto read = other.as_variable(part);
      copies[part] = read ? variable(*read) : constant(old.value);
    }
  }
  return copies.at(id);
}

Scaled Pool::split_factor(Id id) {
  if (const auto value = constant_value(id)) {
    return {*value, constant(1)};
  }
  // The expression is factor * the product of part^exponent. Taking the largest Id first visits a
  // shared part once, and multiplies the rest together in an order that does not depend on typing.
  std::map<Id, double> exponents{{id, 1}};
  double factor = 1;
  Id numerator = constant(1);
  Id denominator = numerator;
  while (!exponents.empty()) {
    const auto [part, exponent] = *exponents.rbegin();
    exponents.erase(part);
    const Node here = nodes_[part];
    if (here.op == Operator::constant) {
      factor *= std::pow(here.value, exponent);
    } else if (here.op == Operator::negate) {
      factor *= std::pow(-1.0, exponent);
      exponents[here.a] += exponent;
    } else if (here.op == Operator::multiply || here.op == Operator::divide) {
      exponents[here.a] += exponent;
      exponents[here.b] += here.op == Operator::multiply ? exponent : -exponent;
    } else {
      Id& product = exponent > 0 ? numerator : denominator;
      product = multiply(product, power(part, constant(std::abs(exponent))));
    }
  }
  return std::isnormal(factor) ? Scaled{factor, divide(numerator, denominator)} : Scaled{1, id};
}

std::vector<Id> Pool::fixed_parts(std::span<const Id> roots) const {
  std::unordered_set<Id> trained;
  std::set<Id> candidates(roots.begin(), roots.end());
  for (const Id id : below(roots)) {
    const Node& here = nodes_[id];
    if (const auto read = as_variable(id)) {
      if (read->kind == Variable::Kind::field || read->kind == Variable::Kind::unknown) {
        trained.insert(id);
      }
    } else if (arity(here.op) > 0 && (trained.contains(here.a) || trained.contains(here.b))) {
      trained.insert(id);
      candidates.insert({here.a, here.b});
    }
  }
  std::erase_if(candidates, [&](Id id) { return trained.contains(id) || constant_value(id); });
  return {candidates.begin(), candidates.end()};
}

}  // namespace ansatz::expr
