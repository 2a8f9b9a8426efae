// The faces that lie along a line of sight.
#include "geometry/outline.h"
#include "geometry/piece.h"

namespace ansatz::geometry {
namespace {

std::optional<std::size_t> boundary_face_at(const Assembly& assembly, const Vector& point) {
  for (std::size_t face = 0; face < assembly.faces().size(); ++face) {
    for (const Vector& normal : assembly.normals_on(point, face)) {
      if (assembly.orientation({point, normal}, face) != 0) {
        return face;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::size_t> faces_along(const Geometry& geometry, const Vector& origin,
                                     const Vector& direction) {
  const Assembly& assembly = geometry.assembly();
  const Selection interior(assembly, Stratum::interior, {});
  const double reach = length(assembly.bounds().max - assembly.bounds().min);
  const Vector start =
      origin + (dot(assembly.bounds().center() - origin, direction) - reach) * direction;
  const Candidate ray{segment_patch(start, start + 2 * reach * direction, {})};
  std::vector<std::size_t> faces;
  for (const Cell& stretch : stretches_of(interior, ray)) {
    if (interior.accept(ray, ray.patch->at(stretch.center())) == 0) {
      continue;
    }
    for (const double distance : {stretch.min[0], stretch.max[0]}) {
      const auto face = boundary_face_at(assembly, start + distance * direction);
      if (face && std::ranges::count(faces, *face) == 0) {
        faces.push_back(*face);
      }
    }
  }
  return faces;
}

}  // namespace ansatz::geometry
