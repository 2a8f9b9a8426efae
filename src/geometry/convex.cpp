// A solid that lies behind the surfaces of all its faces.
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

// All of a convex solid lies behind any tangent plane, and it holds a cell if it holds the corners.
Side side_of_surface(const Surface& surface, const Cell& cell, double tolerance) {
  const Vector center = cell.center();
  const double level = surface.signed_distance(center);
  const double reach = cell.min == cell.max ? 0 : cell.reach(surface.normal_at(center));
  if (level - reach > tolerance) {
    return Side::outside;
  }
  if (surface.plane() || cell.min == cell.max) {
    return level + reach < -tolerance ? Side::inside : Side::border;
  }
  for (int index = 0; index < 8; ++index) {
    Vector corner;
    for (int axis = 0; axis < max_dimension; ++axis) {
      corner[axis] = (index >> axis) % 2 == 0 ? cell.min[axis] : cell.max[axis];
    }
    if (surface.signed_distance(corner) >= -tolerance) {
      return Side::border;
    }
  }
  return Side::inside;
}

class ConvexSolid final : public Solid {
 public:
  ConvexSolid(std::vector<Face> faces, double measure)
      : faces_(std::move(faces)), measure_(measure), bounds_(faces_[0].patch->bounds()) {
    for (const Face& face : faces_) {
      bounds_ = hull(bounds_, face.patch->bounds());
    }
  }

  [[nodiscard]] Cell bounds() const override { return bounds_; }
  [[nodiscard]] double measure() const override { return measure_; }

  [[nodiscard]] Side relate(const Cell& cell, double tolerance) const override {
    Side side = touches(cell, bounds_, tolerance) ? Side::inside : Side::outside;
    for (auto face = faces_.begin(); face != faces_.end() && side != Side::outside; ++face) {
      side = std::min(side, side_of_surface(*face->carrier(), cell, tolerance));
    }
    return side;
  }

  [[nodiscard]] std::vector<Face> faces(std::span<const std::string> /*space*/) const override {
    return faces_;
  }

 private:
  std::vector<Face> faces_;
  double measure_;
  Cell bounds_;
};

}  // namespace

std::unique_ptr<Solid> convex_solid(std::vector<Face> faces, double measure) {
  return std::make_unique<ConvexSolid>(std::move(faces), measure);
}

}  // namespace ansatz::geometry
