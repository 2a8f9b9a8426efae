#include "expr/names.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace ansatz::expr {
namespace {

const std::map<std::string_view, Operator>& ordinary_functions() {
  using enum Operator;
  static const std::map<std::string_view, Operator> functions{
      {"abs", abs},     {"acos", acos},   {"acosh", acosh},    {"asin", asin}, {"asinh", asinh},
      {"atan", atan},   {"atan2", atan2}, {"atanh", atanh},    {"cos", cos},   {"cosh", cosh},
      {"erf", erf},     {"exp", exp},     {"heaviside", step}, {"ln", log},    {"log", log},
      {"log10", log10}, {"max", max},     {"min", min},        {"pow", power}, {"sech", sech},
      {"sign", sign},   {"sin", sin},     {"sinh", sinh},      {"sqrt", sqrt}, {"step", step},
      {"tan", tan},     {"tanh", tanh}};
  return functions;
}

const std::vector<std::string>& normal_names() {
  static const std::vector<std::string> names{"nx", "ny", "nz"};
  return names;
}

std::optional<int> position_of(std::span<const std::string> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional<int>(found - names.begin());
}

// What follows "STEM_" in `name`, or nothing.
std::string_view subscript_of(std::string_view name, std::string_view stem) {
  return name.starts_with(stem) && name.substr(stem.size()).starts_with('_')
             ? name.substr(stem.size() + 1)
             : std::string_view();
}

// Every way to read `subscript` as coordinates, each of which may follow an underscore. Orders stop
// counting just above max_order, which keeps the sets small.
std::set<Order> readings_of(std::string_view subscript, const std::vector<std::string>& inputs) {
  std::map<std::size_t, std::set<Order>> pending{{0, {Order{}}}};
  while (!pending.empty() && pending.begin()->first < subscript.size()) {
    const auto reached = pending.extract(pending.begin());
    const std::size_t start = reached.key() + (subscript[reached.key()] == '_' ? 1 : 0);
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      if (inputs[input].empty() || !subscript.substr(start).starts_with(inputs[input])) {
        continue;
      }
      for (Order order : reached.mapped()) {
        ++order.at(input);
        pending[start + inputs[input].size()].insert(
            total_order(order) > max_order ? Order{max_order + 1} : order);
      }
    }
  }
  return pending[subscript.size()];
}

// The names that take subscripts.
std::vector<std::string_view> stems_of(const Scope& scope) {
  std::vector<std::string_view> stems(scope.fields.begin(), scope.fields.end());
  for (const auto& [name, value] : scope.definitions) {
    stems.emplace_back(name);
  }
  return stems;
}

// If fields u and u_1 could both be meant, the longer name is.
std::optional<std::pair<std::string_view, Order>> spelled_derivative(const Scope& scope,
                                                                     const Token& name) {
  std::string_view stem;
  std::set<Order> orders;
  for (const std::string_view candidate : stems_of(scope)) {
    const std::string_view subscript = subscript_of(name.text, candidate);
    if (subscript.empty() || stem.size() >= candidate.size()) {
      continue;
    }
    if (std::set<Order> readings = readings_of(subscript, scope.inputs); !readings.empty()) {
      stem = candidate;
      orders = std::move(readings);
    }
  }
  if (stem.empty()) {
    return std::nullopt;
  }
  if (orders.size() > 1) {
    fail_at(name.where, core::tr("\"%1\" can be read in several ways with the coordinates %2; "
                                 "write it with d(%3, ...)")
                            .with(name.text, core::join(scope.inputs), stem));
  }
  if (total_order(*orders.begin()) > max_order) {
    fail_at(name.where, order_too_high());
  }
  return std::pair(stem, *orders.begin());
}

Id defined_value(Pool& pool, const Scope& scope, std::string_view name, std::optional<Id> id,
                 Stretch where) {
  using enum Variable::Kind;
  if (!id) {
    fail_at(where, core::tr("\"%1\" is not defined yet; a definition may use only those before it")
                       .with(name));
  }
  const Id value = pool.copy_from(*scope.definition_pool, *id);
  for (const Variable& read : pool.variables({&value, 1})) {
    if ((read.kind == field && scope.fields.empty()) ||
        (read.kind == unknown && scope.unknowns.empty())) {
      fail_at(
          where,
          core::tr("\"%1\" reads a field or an unknown, which this formula may not").with(name));
    }
    if (read.kind == normal && !scope.normals) {
      fail_at(where, core::tr("%1 needs a normal, which only a boundary domain has").with(name));
    }
    if (read.site != 0 && !scope.partners) {
      fail_at(where, needs_partner(name));
    }
  }
  return value;
}

std::optional<Id> declared_value(Pool& pool, const Scope& scope, std::string_view name,
                                 Stretch where) {
  using enum Variable::Kind;
  for (const auto& [kind, names] :
       {std::pair(input, &scope.inputs), std::pair(field, &scope.fields),
        std::pair(unknown, &scope.unknowns)}) {
    if (const auto index = position_of(*names, name)) {
      return pool.variable({kind, *index});
    }
  }
  for (const auto& [constant, value] : scope.constants) {
    if (constant == name) {
      return pool.constant(value);
    }
  }
  for (const auto& [definition, id] : scope.definitions) {
    if (definition == name) {
      return defined_value(pool, scope, name, id, where);
    }
  }
  if (const auto index = position_of(scope.columns, name)) {
    return pool.variable({column, *index});
  }
  return std::nullopt;
}

Variable normal_component(const Scope& scope, const Token& name, int axis) {
  if (!scope.normals) {
    fail_at(name.where,
            core::tr("%1 needs a normal, which only a boundary domain has").with(name.text));
  }
  if (axis >= scope.space_count) {
    fail_at(name.where,
            core::tr("there is no %1 in this space; the normal's components are %2")
                .with(name.text, core::join(std::span(normal_names()).first(scope.space_count))));
  }
  return {Variable::Kind::normal, axis};
}

std::vector<std::string> known_names(const Scope& scope) {
  std::vector<std::string> names;
  for (const auto& [name, value] : scope.constants) {
    names.push_back(name);
  }
  for (const auto& [name, value] : scope.definitions) {
    names.push_back(name);
  }
  for (const auto* list : {&scope.unknowns, &scope.columns}) {
    names.insert(names.end(), list->begin(), list->end());
  }
  // Higher orders come first and so win ties: "ux" suggests u_x, and "uxx" u_xx.
  for (const std::string& field : scope.fields) {
    for (const std::string& first : scope.inputs) {
      const std::string derivative = std::string(field).append("_").append(first);
      for (const std::string& second : scope.inputs) {
        names.push_back(derivative + second);
      }
      names.push_back(derivative);
    }
  }
  for (const auto* list : {&scope.fields, &scope.inputs}) {
    names.insert(names.end(), list->begin(), list->end());
  }
  names.emplace_back("pi");
  return names;
}

}  // namespace

const std::vector<std::string>& function_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all{"d", "dn", "if", "integral", "lap", "mean", "opposite"};
    for (const auto& [name, op] : ordinary_functions()) {
      all.emplace_back(name);
    }
    std::sort(all.begin(), all.end());
    return all;
  }();
  return names;
}

std::optional<Operator> find_function(std::string_view name) {
  const auto found = ordinary_functions().find(name);
  return found == ordinary_functions().end() ? std::nullopt : std::optional(found->second);
}

bool is_declared(const Scope& scope, std::string_view name) {
  const auto named = [&](const auto& entry) { return entry.first == name; };
  return position_of(scope.inputs, name) || position_of(scope.fields, name) ||
         position_of(scope.unknowns, name) || position_of(scope.columns, name) ||
         std::ranges::any_of(scope.constants, named) ||
         std::ranges::any_of(scope.definitions, named);
}

std::optional<NamedValue> named_value(Pool& pool, const Scope& scope, const Token& name) {
  if (const auto declared = declared_value(pool, scope, name.text, name.where)) {
    return NamedValue{*declared};
  }
  if (const auto derivative = spelled_derivative(scope, name)) {
    return NamedValue{*declared_value(pool, scope, derivative->first, name.where),
                      derivative->second};
  }
  if (const auto axis = position_of(normal_names(), name.text)) {
    return NamedValue{pool.variable(normal_component(scope, name, *axis))};
  }
  if (name.text == "pi" || name.text == "π") {
    return NamedValue{pool.constant(std::numbers::pi)};
  }
  if (name.text == "e") {
    return NamedValue{pool.constant(std::numbers::e)};
  }
  return std::nullopt;
}

core::Text unknown_name(const Scope& scope, std::string_view name) {
  const bool like_derivative = std::ranges::any_of(
      stems_of(scope), [&](std::string_view stem) { return !subscript_of(name, stem).empty(); });
  const bool like_coordinate = name == "x" || name == "y" || name == "z" || name == "t";
  if ((like_derivative || like_coordinate) && !scope.inputs.empty()) {
    return core::tr("unknown name \"%1\"; the coordinates are %2")
        .with(name, core::join(scope.inputs));
  }
  return core::tr("unknown name \"%1\"; declare it, or use a known one such as \"%2\"")
      .with(name, core::nearest(name, known_names(scope)));
}

core::Text needs_partner(std::string_view name) {
  return core::tr("%1 reads the opposite side of the shape, which only a boundary domain has")
      .with(name);
}

core::Text order_too_high() {
  return core::tr("derivatives go up to order %1; add a field that stands for a lower derivative")
      .with(max_order);
}

}  // namespace ansatz::expr
