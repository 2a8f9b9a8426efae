#include "geometry/mesh.h"

#include <bit>

namespace ansatz::geometry {
namespace {

// Whether the ray from a point along the first axis passes through a triangle. An edge is judged
// from its lower end, so its two triangles agree on it and no ray slips between them.
bool ray_pierces(const Triangle& triangle, const Vector& point) {
  bool within = false;
  for (int corner = 0; corner < 3; ++corner) {
    const Vector& from = triangle.corners[corner];
    const Vector& to = triangle.corners[(corner + 1) % 3];
    if ((from[2] > point[2]) != (to[2] > point[2])) {
      const Vector& low = from[2] < to[2] ? from : to;
      const Vector& high = from[2] < to[2] ? to : from;
      within ^= (high[1] - low[1]) * (point[2] - low[2]) > (point[1] - low[1]) * (high[2] - low[2]);
    }
  }
  return within && dot(triangle.normal, triangle.corners[0] - point) * triangle.normal[0] > 0;
}

}  // namespace

Triangle::Triangle(const std::array<Vector, 3>& vertices) : corners(vertices) {
  const Vector product = cross(corners[1] - corners[0], corners[2] - corners[0]);
  normal = normalized(product);
  area = length(product) / 2;
}

std::shared_ptr<const Patch> Triangle::side(int corner) const {
  return segment_patch(corners[corner], corners[(corner + 1) % 3], normal);
}

// By separating axes: the coordinates, the normal, and the normals of the sides within the plane.
bool Triangle::meets(const Cell& cell, double tolerance) const {
  const Vector center = cell.center();
  if (std::abs(dot(normal, center - corners[0])) > cell.reach(normal) + tolerance ||
      !touches(cell, bounds(), tolerance)) {
    return false;
  }
  for (int corner = 0; corner < 3; ++corner) {
    const Vector& from = corners[corner];
    const Vector across = normalized(cross(normal, corners[(corner + 1) % 3] - from));
    const double inward = std::copysign(1.0, dot(across, corners[(corner + 2) % 3] - from));
    if (inward * dot(across, from - center) > cell.reach(across) + tolerance) {
      return false;
    }
  }
  return true;
}

Mesh::Mesh(std::vector<Triangle> triangles)
    : triangles_(std::move(triangles)), boxes_(2 * std::bit_ceil((triangles_.size() + 3) / 4)) {
  build(root());
}

void Mesh::build(const Branch& branch) {
  Cell& box = boxes_[branch.box];
  box = triangles_[branch.first].bounds();
  if (branch.leaf()) {
    for (std::size_t index = branch.first; index < branch.end; ++index) {
      box = hull(box, triangles_[index].bounds());
    }
    return;
  }
  const auto sum = [](const Triangle& triangle) {
    return triangle.corners[0] + triangle.corners[1] + triangle.corners[2];
  };
  Triangle* const all = triangles_.data();
  Cell spread{sum(all[branch.first]), sum(all[branch.first])};
  for (std::size_t index = branch.first; index < branch.end; ++index) {
    const Vector point = sum(all[index]);
    spread = hull(spread, {point, point});
  }
  const int axis = spread.longest_axis();
  std::ranges::nth_element(all + branch.first, all + branch.lower().end, all + branch.end, {},
                           [&](const Triangle& triangle) { return sum(triangle)[axis]; });
  build(branch.lower());
  build(branch.upper());
  box = hull(boxes_[branch.lower().box], boxes_[branch.upper().box]);
}

Cell Mesh::bounds(std::size_t first, std::size_t end) const {
  Cell cell = triangles_[first].bounds();
  widen(cell, root(), first, end);
  return cell;
}

void Mesh::widen(Cell& cell, const Branch& branch, std::size_t first, std::size_t end) const {
  if (end <= branch.first || branch.end <= first) {
    return;
  }
  if (branch.leaf() || (first <= branch.first && branch.end <= end)) {
    cell = hull(cell, boxes_[branch.box]);
  } else {
    widen(cell, branch.lower(), first, end);
    widen(cell, branch.upper(), first, end);
  }
}

// Counts crossings. The ray is moved aside a little, out of any plane that symmetry puts it in.
bool Mesh::encloses(const Vector& point, double clearance) const {
  const Vector start = point + clearance * Vector{0, 0.5497, 0.3819};
  Cell ray{start, start};
  ray.max[0] = std::max(start[0], bounds().max[0]);
  bool inside = false;
  find(ray, clearance, [&](const Triangle& triangle) {
    inside ^= ray_pierces(triangle, start);
    return false;
  });
  return inside;
}

// Each triangle is asked by itself, so windings may be mixed, and shells may lie within shells.
void Mesh::face_outward() {
  const double step =
      std::max(1e-9 * length(bounds().max - bounds().min), 1e-13 * length(bounds().center()));
  for (Triangle& triangle : triangles_) {
    const Vector middle =
        1.0 / 3 * (triangle.corners[0] + triangle.corners[1] + triangle.corners[2]);
    if (encloses(middle + step * triangle.normal, step / 8)) {
      triangle.normal = -1 * triangle.normal;
    }
  }
}

}  // namespace ansatz::geometry
