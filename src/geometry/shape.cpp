#include "geometry/shape.h"

#include "core/descriptor.h"

namespace ansatz::geometry {
namespace {

template <class Kind>
core::Describe<Kind> describe_shape(Kind initial = Kind()) {
  core::Describe<Kind> description(std::move(initial));
  description.add("name", &Kind::name, core::tr("Name"),
                  core::tr("What domains call this shape when they pick it or its faces."));
  return description;
}

core::Type compound_type(Compound::Operation operation, const char* name, const core::Text& label,
                         const core::Text& help) {
  Compound initial;
  initial.operation = operation;
  return describe_shape(initial)
      .add("of", &Compound::of, core::tr("Shapes"), core::tr("The shapes that it combines."))
      .required()
      .type(name, label, help);
}

}  // namespace

const core::Family& ShapeKind::family() {
  static const core::Family types{
      describe_shape<Box>()
          .add("min", &Box::min, core::tr("From"), core::tr("The least value of each coordinate."))
          .required()
          .add("max", &Box::max, core::tr("To"), core::tr("The greatest value of each coordinate."))
          .required()
          .type("box", core::tr("Box"), core::tr("An interval, a rectangle or a cuboid.")),
      describe_shape<Ball>()
          .add("center", &Ball::center, core::tr("Centre"), core::tr("One value per coordinate."))
          .required()
          .add("radius", &Ball::radius, core::tr("Radius"),
               core::tr("The distance from the centre to the boundary."))
          .required()
          .type("ball", core::tr("Ball"), core::tr("An interval, a disk or a solid sphere.")),
      describe_shape<Polygon>()
          .add("vertices", &Polygon::vertices, core::tr("Vertices"),
               core::tr("The corners in order, either way round. Edge 1 starts at the first."))
          .required()
          .type("polygon", core::tr("Polygon"), core::tr("A plane shape with straight edges.")),
      compound_type(Compound::Operation::unite, "union", core::tr("Union"),
                    core::tr("What lies in any of its shapes.")),
      compound_type(Compound::Operation::subtract, "difference", core::tr("Difference"),
                    core::tr("The first shape, less all the others.")),
      compound_type(Compound::Operation::intersect, "intersection", core::tr("Intersection"),
                    core::tr("What lies in all of its shapes."))};
  return types;
}

}  // namespace ansatz::geometry
