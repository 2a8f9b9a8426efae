// Triangles, as one patch.
#include <set>

#include "geometry/mesh.h"

namespace ansatz::geometry {
namespace {

// The corners in a plane and the crossings of the sides: three if the triangle lies in it.
std::vector<Vector> section_of(const Triangle& triangle, int axis, double value, double tolerance) {
  std::vector<Vector> points;
  for (int corner = 0; corner < 3; ++corner) {
    const Vector& from = triangle.corners[corner];
    const Vector& to = triangle.corners[(corner + 1) % 3];
    const double start = from[axis] - value;
    const double end = to[axis] - value;
    if (std::abs(start) <= tolerance) {
      points.push_back(from);
    } else if (std::abs(end) > tolerance && (start < 0) != (end < 0)) {
      points.push_back(from + start / (start - end) * (to - from));
    }
  }
  return points;
}

class MeshPatch final : public Patch {
 public:
  explicit MeshPatch(std::shared_ptr<const Mesh> mesh) : mesh_(std::move(mesh)) {
    areas_.reserve(mesh_->triangles().size() + 1);
    areas_.push_back(0);
    for (const Triangle& triangle : mesh_->triangles()) {
      areas_.push_back(areas_.back() + triangle.area);
    }
    width_ = std::sqrt(areas_.back() / static_cast<double>(mesh_->triangles().size()));
  }

  [[nodiscard]] Cell parameters() const override { return {{}, {areas_.back() / width_, width_}}; }
  [[nodiscard]] bool round() const override { return mesh_->triangles().size() > 1; }
  [[nodiscard]] Chart chart() const override { return Chart::spiral; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    const std::size_t index = triangle_at(parameter);
    const Triangle& triangle = mesh_->triangles()[index];
    const auto& [apex, left, right] = triangle.corners;
    const double share = (parameter[0] * width_ - areas_[index]) / triangle.area;
    const Vector spoke = left - apex + parameter[1] / width_ * (right - left);
    return {apex + std::sqrt(std::clamp(share, 0.0, 1.0)) * spoke, triangle.normal};
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const std::size_t first = triangle_at(part.min);
    const std::size_t last = triangle_at(part.max);
    if (first < last) {
      return mesh_->bounds(first, last + 1);
    }
    return hull(hull(at(part.min).point, at({part.min[0], part.max[1]}).point),
                hull(at(part.max).point, at({part.max[0], part.min[1]}).point));
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    Cell plane = mesh_->bounds();
    plane.min[axis] = value;
    plane.max[axis] = value;
    Patches patches;
    std::vector<Triangle> flat;
    // Sides and corners in the plane belong to several triangles.
    std::set<std::pair<decltype(Vector::values), decltype(Vector::values)>> seen;
    mesh_->find(plane, tolerance, [&](const Triangle& triangle) {
      const std::vector<Vector> ends = section_of(triangle, axis, value, tolerance);
      if (ends.size() == 3) {
        flat.push_back(triangle);
      } else if (!ends.empty() &&
                 seen.emplace(std::minmax(ends.front().values, ends.back().values)).second) {
        patches.push_back(length(ends.back() - ends.front()) > tolerance
                              ? segment_patch(ends.front(), ends.back(), triangle.normal)
                              : point_patch(ends.front(), triangle.normal));
      }
      return false;
    });
    if (!flat.empty()) {
      patches.push_back(mesh_patch(std::make_shared<Mesh>(std::move(flat))));
    }
    return patches;
  }

 private:
  [[nodiscard]] std::size_t triangle_at(const Vector& parameter) const {
    return std::upper_bound(areas_.begin() + 1, areas_.end() - 1, parameter[0] * width_) -
           areas_.begin() - 1;
  }

  std::shared_ptr<const Mesh> mesh_;
  std::vector<double> areas_;  // before each triangle, and in all
  // An average triangle is square in the parameters, so halving a cell first parts the triangles.
  double width_ = 0;
};

}  // namespace

std::shared_ptr<const Patch> mesh_patch(std::shared_ptr<const Mesh> mesh) {
  return std::make_shared<MeshPatch>(std::move(mesh));
}

}  // namespace ansatz::geometry
