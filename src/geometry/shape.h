// Shapes as a project states them: named primitives, and set operations on shapes.
#pragma once

#include <string>
#include <vector>

#include "core/variant.h"

namespace ansatz::geometry {

struct ShapeKind : core::Options {
  std::string name;
  static const core::Family& family();
};

using Shape = core::Variant<ShapeKind>;

// "box"
struct Box final : ShapeKind {
  std::vector<double> min;
  std::vector<double> max;
};

// "ball"
struct Ball final : ShapeKind {
  std::vector<double> center;
  double radius = 1;
};

// "polygon"
struct Polygon final : ShapeKind {
  std::vector<std::vector<double>> vertices;
};

// "union", "intersection", and "difference": the first less all the others.
struct Compound final : ShapeKind {
  enum class Operation { unite, intersect, subtract };
  Operation operation = Operation::unite;
  std::vector<Shape> of;
};

}  // namespace ansatz::geometry
