// Functions that ONNX spells with several operators. The export writes them out, and the import
// recognises them, from the same table.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ansatz::exchange {

// An operator with its arguments, or a leaf: "x" for the operand, "p" and "q" for parameters, and
// no head for a number.
struct Term {
  std::string head;
  double number = 0;
  std::vector<Term> arguments;
};

// Reductions are over the features of a flat value.
struct Composite {
  std::string name;
  Term term;
};

const std::vector<Composite>& composites();

// The first of that name, which is the one that exports use; null if there is none.
const Term* composite_term(std::string_view name);

}  // namespace ansatz::exchange
