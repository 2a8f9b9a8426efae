// A pool and a scope for the tests, with a way to evaluate a formula at one point.
#pragma once

#include "expr/parser.h"
#include "expr/program.h"

namespace ansatz::expr {

struct Workbench {
  Pool pool;
  Scope scope{.inputs = {"x", "y", "t"},
              .space_count = 2,
              .fields = {"u", "v"},
              .unknowns = {"k"},
              .constants = {{"nu", 0.25}},
              .columns = {"measured"},
              .normals = true};

  Id parse(std::string_view text) { return parse_formula(pool, text, scope); }
  Variable variable(std::string_view text) { return pool.as_variable(parse(text)).value(); }

  double evaluate(Id root, const core::Named<double>& point) {
    std::vector<Id> leaves;
    std::vector<const double*> values;
    for (const auto& [name, value] : point) {
      leaves.push_back(parse(name));
      values.push_back(&value);
    }
    double result = 0;
    std::vector<double> scratch;
    Program(pool, leaves, {&root, 1}).run(values, std::array{&result}, 1, scratch);
    return result;
  }

  double value(std::string_view text, const core::Named<double>& point = {}) {
    return evaluate(parse(text), point);
  }
};

}  // namespace ansatz::expr
