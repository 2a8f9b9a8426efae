// Expressions as a shared graph. Equal expressions have the same Id, and every operation
// simplifies as it builds, so a derivative that vanishes is the constant 0. Sums and products are
// never regrouped, so 1 - (x/a)^2 rounds as it was typed, and is exactly 0 at x = a.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "expr/operators.h"

namespace ansatz::expr {

constexpr int max_inputs = 8;
constexpr int max_order = 4;
// A pool that would grow past this throws InputError.
constexpr std::size_t max_pool_nodes = 2'000'000;

// How often a field is differentiated along each input.
using Order = std::array<std::uint8_t, max_inputs>;

int total_order(const Order& order);

struct Variable {
  // An integral is a variable only while its equation is parsed.
  enum class Kind { input, normal, column, unknown, field, integral };
  Kind kind = Kind::input;
  int index = 0;  // into the Scope's list for that kind; for a normal, its axis
  Order order{};  // for a field
  int site = 0;   // where a field is read: 0 at the point itself, 1 at its periodic partner
  auto operator<=>(const Variable&) const = default;
};

using Id = std::uint32_t;

// expression = factor * rest.
struct Scaled {
  double factor = 1;
  Id rest = 0;
};

// Operands have smaller Ids than the nodes that read them.
struct Node {
  Operator op = Operator::constant;
  Id a = 0;  // for a variable, its place in the pool's list of them
  Id b = 0;  // equals `a` if there is one operand
  double value = 0;
};

class Pool {
 public:
  Id constant(double value);
  Id variable(const Variable& variable);
  Id add(Id a, Id b);
  Id subtract(Id a, Id b);
  Id multiply(Id a, Id b);
  Id divide(Id a, Id b);
  Id negate(Id a);
  // Whole exponents become multiplications.
  Id power(Id base, Id exponent);
  // `value` where `condition` is 1, and 0 where it is 0.
  Id gate(Id condition, Id value);
  Id apply(Operator op, Id a);
  Id apply(Operator op, Id a, Id b);

  [[nodiscard]] const Node& node(Id id) const { return nodes_[id]; }

  // `roots` and all that they read, without looking below `leaves`, with operands first.
  [[nodiscard]] std::vector<Id> below(std::span<const Id> roots,
                                      std::span<const Id> leaves = {}) const;

  [[nodiscard]] std::optional<double> constant_value(Id id) const;
  [[nodiscard]] std::optional<Variable> as_variable(Id id) const;

  // The variables that `roots` read, sorted, each once.
  [[nodiscard]] std::vector<Variable> variables(std::span<const Id> roots) const;

  // The derivative with every other variable held fixed: u, u_x and x are all independent.
  Id partial(Id id, const Variable& variable);

  // The derivative along an input, by the chain rule through the fields. Normals and columns are
  // held fixed.
  Id total_derivative(Id id, int input);

  Id substitute(Id id, const std::map<Variable, Id>& replacements);

  // The same expression as `id` is in `other`.
  Id copy_from(const Pool& other, Id id);

  // Pulls the constant factors out of products, quotients and negations, so that -4*k*u and k*u/2
  // have the same rest. The rest of a constant is the constant 1.
  Scaled split_factor(Id id);

  // The largest parts of `roots` that read an input, normal or column, but no field or unknown.
  // They do not change while the points stay, so they are computed once for a set of points.
  [[nodiscard]] std::vector<Id> fixed_parts(std::span<const Id> roots) const;

 private:
  // Compares the bits of values, so that a NaN equals itself.
  struct NodeIdentity {
    std::size_t operator()(const Node& node) const;
    bool operator()(const Node& a, const Node& b) const;
  };

  Id intern(const Node& node);
  // Folds constants, and orders the operands of a sum or product.
  Id operation(Operator op, Id a, Id b);
  Id whole_power(Id base, int exponent);
  [[nodiscard]] bool equals(Id id, double value) const { return constant_value(id) == value; }

  std::vector<Node> nodes_;
  std::unordered_map<Node, Id, NodeIdentity, NodeIdentity> ids_;
  std::vector<Variable> variables_;
  std::map<Variable, Id> variable_ids_;
};

}  // namespace ansatz::expr
