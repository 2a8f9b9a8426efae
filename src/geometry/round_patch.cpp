// Circles and spheres, as patches.
#include "geometry/conic.h"
#include "geometry/patch.h"

namespace ansatz::geometry {
namespace {

// The box around (cos a, sin a) for the angles a from `first` to `last`, within one turn.
Cell unit_arc_bounds(double first, double last) {
  Cell bounds =
      hull(Vector{std::cos(first), std::sin(first)}, Vector{std::cos(last), std::sin(last)});
  const std::array<Vector, 3> extremes{Vector{0, 1}, Vector{-1, 0}, Vector{0, -1}};
  for (int quarter = 1; quarter <= 3; ++quarter) {
    if (first <= quarter * half_turn / 2 && quarter * half_turn / 2 <= last) {
      bounds = hull(bounds, {extremes[quarter - 1], extremes[quarter - 1]});
    }
  }
  return bounds;
}

// Where a sphere meets the plane at `height` above its centre along the axis `pole`.
class CirclePatch final : public Patch {
 public:
  CirclePatch(const Vector& sphere_center, double sphere_radius, int pole, double height)
      : center_(sphere_center + height * Vector::unit(pole)),
        sphere_radius_(sphere_radius),
        height_(height),
        radius_(height == 0 ? sphere_radius : other_leg(sphere_radius, height)),
        pole_(pole),
        first_((pole + 1) % max_dimension),
        second_((pole + 2) % max_dimension) {}

  [[nodiscard]] Cell parameters() const override { return {{}, {full_turn * radius_}}; }
  [[nodiscard]] bool round() const override { return true; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    Vector spoke;
    spoke[first_] = radius_ * std::cos(parameter[0] / radius_);
    spoke[second_] = radius_ * std::sin(parameter[0] / radius_);
    return end_of(spoke);
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const Cell arc = unit_arc_bounds(part.min[0] / radius_, part.max[0] / radius_);
    Cell bounds{center_, center_};
    bounds.min[first_] += radius_ * arc.min[0];
    bounds.max[first_] += radius_ * arc.max[0];
    bounds.min[second_] += radius_ * arc.min[1];
    bounds.max[second_] += radius_ * arc.max[1];
    return bounds;
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const double offset = value - center_[axis];
    if (std::abs(offset) > (axis == pole_ ? 0 : radius_) + tolerance) {
      return {};
    }
    if (axis == pole_) {
      return {std::make_shared<CirclePatch>(*this)};
    }
    const auto crossing = [&](double across) {
      const Vector sideways = Vector::unit(axis == first_ ? second_ : first_);
      const Spot spot = end_of(offset * Vector::unit(axis) + across * sideways);
      return point_patch(spot.point, spot.normal);
    };
    if (std::abs(offset) >= radius_ - tolerance) {
      return {crossing(0)};
    }
    return {crossing(-other_leg(radius_, offset)), crossing(other_leg(radius_, offset))};
  }

  // Planes and spheres are met where direction · spoke = level, in units of length.
  [[nodiscard]] std::vector<double> cuts(const Surface& surface, double tolerance) const override {
    if (surface.gauge) {
      const Conic circle{center_, radius_ * Vector::unit(first_), radius_ * Vector::unit(second_)};
      std::vector<double> cuts = circle.cuts(surface, tolerance);
      for (double& cut : cuts) {
        cut = radius_ * angle_from(0, cut);
      }
      return cuts;
    }
    const Vector apart = surface.point - center_;
    Vector direction = surface.normal;
    double level = dot(direction, apart);
    if (surface.radius > 0) {
      direction = (1 / surface.radius) * apart;
      level = (dot(apart, apart) + (radius_ - surface.radius) * (radius_ + surface.radius)) /
              (2 * surface.radius);
    }
    const double reach = radius_ * std::hypot(direction[first_], direction[second_]);
    if (reach <= tolerance) {
      return {};
    }
    const bool grazes = std::abs(level) >= reach - tolerance;
    const double spread = std::acos(grazes ? std::copysign(1.0, level) : level / reach);
    const double middle = std::atan2(direction[second_], direction[first_]) + full_turn;
    return {radius_ * std::fmod(middle - spread, full_turn),
            radius_ * std::fmod(middle + spread, full_turn)};
  }

 private:
  [[nodiscard]] Spot end_of(const Vector& spoke) const {
    return {center_ + spoke, (1 / sphere_radius_) * (spoke + height_ * Vector::unit(pole_))};
  }

  Vector center_;
  double sphere_radius_;
  double height_;
  double radius_;
  int pole_;
  int first_;
  int second_;
};

class SpherePatch final : public Patch {
 public:
  SpherePatch(const Vector& center, double radius) : center_(center), radius_(radius) {}

  [[nodiscard]] Cell parameters() const override {
    return {{-radius_, 0}, {radius_, full_turn * radius_}};
  }
  [[nodiscard]] bool round() const override { return true; }
  [[nodiscard]] Chart chart() const override { return Chart::rings; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    const double ring = other_leg(radius_, parameter[0]);
    const double angle = parameter[1] / radius_;
    const Vector spoke{ring * std::cos(angle), ring * std::sin(angle), parameter[0]};
    return {center_ + spoke, (1 / radius_) * spoke};
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const Cell arc = unit_arc_bounds(part.min[1] / radius_, part.max[1] / radius_);
    const double widest = other_leg(radius_, std::clamp(0.0, part.min[0], part.max[0]));
    const double narrowest = other_leg(radius_, std::max(-part.min[0], part.max[0]));
    Cell spokes =
        hull(Cell{widest * arc.min, widest * arc.max}, {narrowest * arc.min, narrowest * arc.max});
    spokes.min[2] = part.min[0];
    spokes.max[2] = part.max[0];
    return {center_ + spokes.min, center_ + spokes.max};
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const double height = value - center_[axis];
    if (std::abs(height) > radius_ + tolerance) {
      return {};
    }
    if (std::abs(height) < radius_ - tolerance) {
      return {std::make_shared<CirclePatch>(center_, radius_, axis, height)};
    }
    const Vector normal = std::copysign(1.0, height) * Vector::unit(axis);
    const Vector pole = center_ + radius_ * normal;
    return {point_patch(pole, normal)};
  }

 private:
  Vector center_;
  double radius_;
};

}  // namespace

std::shared_ptr<const Patch> circle_patch(const Vector& center, double radius) {
  return std::make_shared<CirclePatch>(center, radius, 2, 0);
}

std::shared_ptr<const Patch> sphere_patch(const Vector& center, double radius) {
  return std::make_shared<SpherePatch>(center, radius);
}

}  // namespace ansatz::geometry
