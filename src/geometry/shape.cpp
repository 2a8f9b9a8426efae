#include "geometry/shape.h"

#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

core::Type compound_type(Compound::Operation operation, const char* name, const core::Text& label,
                         const core::Text& help) {
  Compound initial;
  initial.operation = operation;
  return describe_shape(initial)
      .add("of", &Compound::of, core::tr("Shapes"),
           core::tr("The shapes that it combines. Order matters only in a difference: put the body "
                    "first, and then the holes."))
      .required()
      .type(name, label, help);
}

}  // namespace

const core::Family& ShapeKind::family() {
  static const core::Family types{
      Box::type(),
      Ball::type(),
      Ellipse::type(),
      Polygon::type(),
      Simplex::type(),
      Cylinder::type(),
      Stl::type(),
      compound_type(Compound::Operation::unite, "union", core::tr("Union"),
                    core::tr("What lies in any of its shapes.")),
      compound_type(Compound::Operation::subtract, "difference", core::tr("Difference"),
                    core::tr("The first shape, less all the others.")),
      compound_type(Compound::Operation::intersect, "intersection", core::tr("Intersection"),
                    core::tr("What lies in all of its shapes."))};
  return types;
}

std::vector<std::string*> file_names(Shape& shape) {
  std::vector<std::string*> names;
  if (auto* compound = shape.as<Compound>()) {
    for (Shape& member : compound->of) {
      std::ranges::copy(file_names(member), std::back_inserter(names));
    }
  } else if (std::string* name = shape.as<Primitive>()->file_name()) {
    names.push_back(name);
  }
  return names;
}

}  // namespace ansatz::geometry
