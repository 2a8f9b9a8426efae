// A typed expression of a solution, such as "sqrt(u^2 + v^2)" or "-k*T_x". An equation stands for
// its residual, left - right.
#pragma once

#include "run/solution.h"

namespace ansatz::post {

// What an error is measured against. A formula wins over a table.
enum class Truth { none, formula, table };

class Quantity {
 public:
  // With `normals` it may use nx and dn(). Throws InputError, with a column but no path.
  Quantity(const problem::System& system, std::string_view text, bool normals = false);

  // A formula if every field that it reads has one; a table only if it is a field itself.
  [[nodiscard]] Truth truth() const { return truth_; }
  [[nodiscard]] std::optional<std::size_t> field() const;

  [[nodiscard]] std::vector<double> values(const run::Solution& solution,
                                           const geometry::Points& points, int threads = 1) const;
  // With the exact formulas in place of the fields. The truth must be a formula.
  [[nodiscard]] std::vector<double> exact_values(const run::Solution& solution,
                                                 const geometry::Points& points) const;

 private:
  [[nodiscard]] std::vector<double> evaluate(expr::Id root, const run::Solution& solution,
                                             const geometry::Points& points, int threads) const;

  expr::Pool pool_;
  expr::Id root_ = 0;
  expr::Id exact_root_ = 0;
  Truth truth_ = Truth::none;
};

struct Offer {
  enum class Kind { field, definition, residual };
  Kind kind = Kind::field;
  std::string name;
  std::string text;
};

// What there is to draw without typing: the fields, the definitions, and the residuals of the
// conditions on the interior.
std::vector<Offer> offered_quantities(const problem::System& system);

}  // namespace ansatz::post
