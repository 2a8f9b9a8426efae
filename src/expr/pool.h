// Expressions as a shared graph. Equal expressions have the same Id, and every operation
// simplifies as it builds, so a derivative that vanishes is the constant 0.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ansatz::expr {

constexpr int max_inputs = 8;
constexpr int max_order = 4;

// How often a field is differentiated along each input.
using Order = std::array<std::uint8_t, max_inputs>;

int total_order(const Order& order);

struct Variable {
  enum class Kind { input, normal, column, unknown, field };
  Kind kind = Kind::input;
  int index = 0;  // into the Scope's list for that kind; for a normal, its axis
  Order order{};  // for a field
  auto operator<=>(const Variable&) const = default;
};

using Id = std::uint32_t;

// expression = factor * rest.
struct Scaled {
  double factor = 1;
  Id rest = 0;
};

class Pool {
 public:
  Id constant(double value);
  Id variable(const Variable& variable);
  Id add(Id a, Id b);
  Id subtract(Id a, Id b);
  Id multiply(Id a, Id b);
  Id divide(Id a, Id b);

  [[nodiscard]] std::optional<double> constant_value(Id id) const;
  [[nodiscard]] std::optional<Variable> as_variable(Id id) const;

  // The variables that `roots` read, sorted, each once.
  [[nodiscard]] std::vector<Variable> variables(std::span<const Id> roots) const;

  // The derivative with every other variable held fixed: u, u_x and x are all independent.
  Id partial(Id id, const Variable& variable);

  Id substitute(Id id, const std::map<Variable, Id>& replacements);

  // Pulls the constant factors out of products, quotients and negations, so that -4*k*u and k*u/2
  // have the same rest. The rest of a constant is the constant 1.
  Scaled split_factor(Id id);

  // The largest parts of `roots` that read an input, normal or column, but no field or unknown.
  // They do not change while the points stay, so they are computed once for a set of points.
  [[nodiscard]] std::vector<Id> fixed_parts(std::span<const Id> roots) const;
};

}  // namespace ansatz::expr
