// Expressions compiled to a straight list of operations, each applied to a run of points at once.
#pragma once

#include <span>
#include <vector>

#include "expr/pool.h"

namespace ansatz::expr {

class Program {
 public:
  Program() = default;

  // The caller supplies the values of `leaves`, which may be any expressions and must cover every
  // variable under `roots`. The program keeps no reference to the pool.
  Program(const Pool& pool, std::span<const Id> leaves, std::span<const Id> roots);

  // leaves[i] and roots[i] point to `count` values each. `scratch` grows to a size that does not
  // depend on `count`, after which a call allocates nothing. Threads may share a program.
  // The roots' values must not overlap the leaves'.
  void run(std::span<const double* const> leaves, std::span<double* const> roots, std::size_t count,
           std::vector<double>& scratch) const;

 private:
  class Compiler;

  struct Slot {
    enum class Kind { scratch, leaf, root, constant };
    Kind kind = Kind::scratch;
    std::size_t index = 0;
  };

  struct Instruction {
    Loop loop = nullptr;
    Slot a;
    Slot b;
    Slot out;
  };

  std::vector<Instruction> instructions_;
  std::vector<double> constants_;
  std::size_t registers_ = 0;
};

}  // namespace ansatz::expr
