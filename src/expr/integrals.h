// The integrals of one equation. Each stands in it as a variable, until the whole is known to be
// linear in them, and so to be the mean of one expression over the domain.
#pragma once

#include "expr/lexer.h"
#include "expr/pool.h"

namespace ansatz::expr {

class Integrals {
 public:
  [[nodiscard]] bool empty() const { return integrands_.empty(); }

  // The variable that stands for the mean of `integrand`. Throws InputError.
  Id mean(Pool& pool, Id integrand, Stretch where);

  // The expression whose mean is `root`. Throws InputError if there is none.
  [[nodiscard]] Id integrand_of(Pool& pool, Id root, Stretch where) const;

 private:
  std::map<Variable, Id> integrands_;
};

}  // namespace ansatz::expr
