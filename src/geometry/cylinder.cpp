// The cylinder: round, with flat ends, along any direction.
#include "geometry/conic_patch.h"
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

Face cylinder_end(const char* name, const Conic& rim, const Vector& normal) {
  const Surface plane{rim.center, normal};
  return {name, disk_patch(rim, normal), {plane}, {ellipse_patch(rim, plane)}};
}

}  // namespace

core::Type Cylinder::type() {
  return describe_shape<Cylinder>()
      .add("bottom", &Cylinder::bottom, core::tr("Bottom"), core::tr("The centre of one end."))
      .required()
      .add("top", &Cylinder::top, core::tr("Top"), core::tr("The centre of the other end."))
      .required()
      .add("radius", &Cylinder::radius, core::tr("Radius"),
           core::tr("The distance from the axis to the side."))
      .required()
      .type("cylinder", core::tr("Cylinder"), core::tr("A round rod with flat ends."));
}

std::unique_ptr<Solid> Cylinder::compile(const Site& site) const {
  if (site.dimension() != 3) {
    site.fault("", core::tr("a cylinder needs three coordinates, but there are %1; use a box or "
                            "ball")
                       .with(site.dimension()));
    return nullptr;
  }
  const std::optional<Vector> from = site.point("bottom", bottom);
  const std::optional<Vector> to = site.point("top", top);
  if (!site.size("radius", radius) || !from || !to) {
    return nullptr;
  }
  const Vector rise = *to - *from;
  if (length(rise) <= 1e-11 * std::max(radius, length(*from))) {
    site.fault("top", core::tr("the two ends are in the same place; move one along the axis"));
    return nullptr;
  }
  const Vector up = normalized(rise);
  const int steepest = hull(Vector(), up).longest_axis();
  const Vector across = normalized(cross(up, Vector::unit((steepest + 1) % max_dimension)));
  const Conic base{*from, radius * across, radius * cross(up, across)};
  return convex_solid(
      {{.name = "side", .patch = tube_patch(base, rise), .quadric = tube_surface(base)},
       cylinder_end("bottom", base, -1 * up),
       cylinder_end("top", {*to, base.first, base.second}, up)},
      half_turn * radius * radius * length(rise));
}

bool Cylinder::fill(const Cell& room, int dimension) {
  const double x = decimal_sum(room.min[0], room.max[0]) / 2;
  const double y = decimal_sum(room.min[1], room.max[1]) / 2;
  bottom = {x, y, room.min[2]};
  top = {x, y, room.max[2]};
  radius = std::min(decimal_sum(x, -room.min[0]), decimal_sum(y, -room.min[1]));
  return dimension == 3;
}

bool Cylinder::adapt(const Cell& /*room*/, int dimension) {
  return dimension == 3;
}

}  // namespace ansatz::geometry
