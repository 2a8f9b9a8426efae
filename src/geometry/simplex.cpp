// The simplex: a segment, a triangle or a tetrahedron.
#include "geometry/mesh.h"
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

// Each face lies opposite the vertex of its number.
std::vector<Face> tetrahedron_faces(const std::vector<Vector>& corners) {
  std::vector<Face> faces;
  faces.reserve(4);
  for (std::size_t apex = 0; apex < 4; ++apex) {
    Triangle triangle({corners[(apex + 1) % 4], corners[(apex + 2) % 4], corners[(apex + 3) % 4]});
    if (triangle.plane().signed_distance(corners[apex]) > 0) {
      triangle.normal = -1 * triangle.normal;
    }
    faces.push_back({"face" + std::to_string(apex + 1),
                     mesh_patch(std::make_shared<Mesh>(std::vector{triangle})),
                     {triangle.plane()},
                     {triangle.side(0), triangle.side(1), triangle.side(2)}});
  }
  return faces;
}

}  // namespace

core::Type Simplex::type() {
  return describe_shape<Simplex>()
      .add("vertices", &Simplex::vertices, core::tr("Vertices"),
           core::tr("One corner more than there are coordinates, in any order."))
      .required()
      .type("simplex", core::tr("Simplex"), core::tr("A segment, a triangle or a tetrahedron."));
}

std::unique_ptr<Solid> Simplex::compile(const Site& site) const {
  const int dimension = site.dimension();
  if (std::ssize(vertices) != dimension + 1) {
    site.fault("vertices", core::tr("a simplex in these coordinates has %1 vertices, not %2")
                               .with(dimension + 1, vertices.size()));
    return nullptr;
  }
  const std::optional<std::vector<Vector>> corners = site.points("vertices", vertices);
  if (!corners) {
    return nullptr;
  }
  std::array<Vector, max_dimension> edges{Vector::unit(0), Vector::unit(1), Vector::unit(2)};
  for (int edge = 0; edge < dimension; ++edge) {
    edges[edge] = (*corners)[edge + 1] - corners->front();
  }
  const double span = std::abs(dot(edges[0], cross(edges[1], edges[2])));
  if (span <= 1e-10 * length(edges[0]) * length(edges[1]) * length(edges[2])) {
    site.fault("vertices", core::tr("the vertices enclose nothing, since they share a point, a "
                                    "line or a plane; move one"));
    return nullptr;
  }
  if (dimension == 1) {
    return box_solid(hull(corners->front(), corners->back()));
  }
  if (dimension == 2) {
    return polygon_solid(*corners, site, "vertices");
  }
  return convex_solid(tetrahedron_faces(*corners), span / 6);
}

bool Simplex::fill(const Cell& room, int dimension) {
  vertices.assign(dimension + 1, {room.min.values.begin(), room.min.values.begin() + dimension});
  for (int axis = 0; axis < dimension; ++axis) {
    vertices[axis + 1][axis] = room.max[axis];
  }
  return true;
}

// In another dimension it keeps its bounds, since its vertices might enclose nothing there.
bool Simplex::adapt(const Cell& room, int dimension) {
  if (std::ssize(vertices) == dimension + 1) {
    return true;
  }
  Cell bounds = room;
  for (int axis = 0; axis + 1 < std::ssize(vertices) && axis < dimension; ++axis) {
    const auto along = [axis](const std::vector<double>& at) { return Vector::of(at)[axis]; };
    bounds.min[axis] = along(*std::ranges::min_element(vertices, {}, along));
    bounds.max[axis] = along(*std::ranges::max_element(vertices, {}, along));
  }
  return fill(bounds, dimension);
}

std::vector<Handle> Simplex::handles() const {
  std::vector<Handle> handles;
  handles.reserve(vertices.size());
  for (const std::vector<double>& vertex : vertices) {
    handles.push_back({Vector::of(vertex)});
  }
  return handles;
}

void Simplex::move_handle(std::size_t handle, const Vector& to) {
  vertices.at(handle) = {to[0], to[1]};
}

void Simplex::translate(const Vector& step) {
  for (std::vector<double>& vertex : vertices) {
    vertex = {decimal_sum(vertex[0], step[0]), decimal_sum(vertex[1], step[1])};
  }
}

}  // namespace ansatz::geometry
