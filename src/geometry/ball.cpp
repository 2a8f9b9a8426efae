// The ball: an interval, a disk or a solid sphere.
#include <numbers>

#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

class BallSolid final : public Solid {
 public:
  BallSolid(const Vector& center, double radius, int dimension)
      : center_(center), radius_(radius), dimension_(dimension) {}

  [[nodiscard]] Cell bounds() const override {
    const Vector corner{radius_, radius_, dimension_ == 3 ? radius_ : 0};
    return {center_ - corner, center_ + corner};
  }

  [[nodiscard]] double measure() const override {
    return std::numbers::pi * radius_ * radius_ * (dimension_ == 3 ? 4 * radius_ / 3 : 1);
  }

  [[nodiscard]] Side relate(const Cell& cell, double tolerance) const override {
    double nearest = 0;
    double farthest = 0;
    for (int axis = 0; axis < dimension_; ++axis) {
      const double below = cell.min[axis] - center_[axis];
      const double above = center_[axis] - cell.max[axis];
      const double least = std::max(0.0, std::max(below, above));
      const double most = std::min(below, above);
      nearest += least * least;
      farthest += most * most;
    }
    if (nearest > (radius_ + tolerance) * (radius_ + tolerance)) {
      return Side::outside;
    }
    return farthest < (radius_ - tolerance) * (radius_ - tolerance) ? Side::inside : Side::border;
  }

  [[nodiscard]] std::vector<Face> faces(std::span<const std::string> /*space*/) const override {
    const auto patch = (dimension_ == 2 ? circle_patch : sphere_patch)(center_, radius_);
    return {{"", patch, {{.point = center_, .radius = radius_}}}};
  }

 private:
  Vector center_;
  double radius_;
  int dimension_;
};

}  // namespace

core::Type Ball::type() {
  return describe_shape<Ball>()
      .add("center", &Ball::center, core::tr("Centre"), core::tr("One value per coordinate."))
      .required()
      .add("radius", &Ball::radius, core::tr("Radius"),
           core::tr("The distance from the centre to the boundary."))
      .required()
      .type("ball", core::tr("Ball"), core::tr("An interval, a disk or a solid sphere."));
}

std::unique_ptr<Solid> Ball::compile(const Site& site) const {
  const std::optional<Vector> middle = site.point("center", center);
  if (!site.size("radius", radius) || !middle) {
    return nullptr;
  }
  if (site.dimension() == 1) {
    return box_solid({{center[0] - radius}, {center[0] + radius}});
  }
  return std::make_unique<BallSolid>(*middle, radius, site.dimension());
}

bool Ball::fill(const Cell& room, int dimension) {
  radius = max_magnitude;
  for (int axis = 0; axis < dimension; ++axis) {
    radius = std::min(radius, decimal_sum(room.max[axis], -room.min[axis]) / 2);
  }
  center.clear();
  return adapt(room, dimension);
}

bool Ball::adapt(const Cell& room, int dimension) {
  const auto kept = static_cast<int>(center.size());
  center.resize(dimension);
  for (int axis = kept; axis < dimension; ++axis) {
    center[axis] = decimal_sum(room.min[axis], room.max[axis]) / 2;
  }
  return true;
}

std::vector<Handle> Ball::handles() const {
  const Vector middle = Vector::of(center);
  return {{middle + Vector{radius, 0}},
          {middle + Vector{0, radius}},
          {middle - Vector{radius, 0}},
          {middle - Vector{0, radius}}};
}

void Ball::move_handle(std::size_t handle, const Vector& to) {
  const int axis = static_cast<int>(handle % 2);
  radius = std::abs(decimal_sum(to[axis], -center[axis]));
}

void Ball::translate(const Vector& step) {
  center = {decimal_sum(center[0], step[0]), decimal_sum(center[1], step[1])};
}

}  // namespace ansatz::geometry
