// The periodic partners of boundary points.
#include "geometry/piece.h"
#include "geometry/region.h"

#include <ranges>

namespace ansatz::geometry {
namespace {

// Of the faces through a point, the one that a ray leaves by: true boundary before any other, and
// then the most squarely met. The point is put on it, which takes out the ray's rounding.
Spot exit_at(const Assembly& assembly, const Vector& point, const Vector& direction) {
  Spot exit{point, direction};
  double best = 0;
  for (std::size_t face = 0; face < assembly.faces().size(); ++face) {
    const Cell& bounds = assembly.faces()[face].bounds;
    for (const Vector& normal : assembly.normals_on(point, face)) {
      const double slope = dot(normal, direction);
      const double merit = std::abs(slope) + std::abs(assembly.orientation({point, normal}, face));
      if (std::abs(slope) > 1e-12 && merit > best) {
        best = merit;
        exit.normal = std::copysign(1.0, slope) * normal + Vector();
        for (int axis = 0; axis < assembly.dimension(); ++axis) {
          exit.point[axis] = bounds.flat(axis) ? bounds.min[axis] : point[axis];
        }
      }
    }
  }
  return exit;
}

Spot last_exit(const Selection& interior, const Spot& start) {
  const Assembly& assembly = interior.assembly();
  const Vector direction = -1 * start.normal;
  const double reach = 2 * length(assembly.bounds().max - assembly.bounds().min);
  const Candidate ray{segment_patch(start.point, start.point + reach * direction, {})};
  const std::vector<Cell> stretches = stretches_of(interior, ray);
  for (const Cell& stretch : std::views::reverse(stretches)) {
    if (interior.accept(ray, ray.patch->at(stretch.center())) != 0) {
      return exit_at(assembly, start.point + stretch.max[0] * direction, direction);
    }
  }
  return exit_at(assembly, start.point, direction);
}

}  // namespace

Points opposite_points(const Region& region, const Points& points) {
  if (!region.geometry || std::ssize(points.normals) != region.geometry->dimension()) {
    throw core::InputError(core::tr("only points on the boundary of a shape have an opposite"));
  }
  const int dimension = region.geometry->dimension();
  const Selection interior(region.geometry->assembly(), Stratum::interior, {});
  Points partners = points;
  for (std::size_t row = 0; row < points.size(); ++row) {
    Spot start;
    for (int axis = 0; axis < dimension; ++axis) {
      start.point[axis] = points.coordinates[axis][row];
      start.normal[axis] = points.normals[axis][row];
    }
    const Spot exit = last_exit(interior, start);
    for (int axis = 0; axis < dimension; ++axis) {
      partners.coordinates[axis][row] = exit.point[axis];
      partners.normals[axis][row] = exit.normal[axis];
    }
  }
  return partners;
}

}  // namespace ansatz::geometry
