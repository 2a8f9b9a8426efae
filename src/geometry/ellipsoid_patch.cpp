// The surface of an ellipsoid, as a patch.
#include "geometry/conic_patch.h"

namespace ansatz::geometry {
namespace {

// It is the image of the unit sphere, at whose height h and longitude a the area grows by
// sqrt(A cos² a + B sin² a), with A and B depending on h. That is the speed along an ellipse. So
// the first parameter gives the height by the area below it, and the second the longitude by that
// arc.
class EllipsoidPatch final : public Patch {
 public:
  EllipsoidPatch(const Vector& center, const Vector& semi_axes)
      : center_(center), axes_(semi_axes), surface_(ellipsoid_surface(center, semi_axes)) {
    // Gauss's rule with three points, in the angle from the pole.
    const double node = std::sqrt(0.6) / 2;
    const auto density = [&](double zone) {
      return ring(height_of(zone)).perimeter() * std::sin(half_turn * zone / zones);
    };
    for (int zone = 0; zone < zones; ++zone) {
      const double middle = zone + 0.5;
      const double mean =
          (5 * density(middle - node) + 8 * density(middle) + 5 * density(middle + node)) / 18;
      areas_[zone + 1] = areas_[zone] + mean * half_turn / zones;
    }
    side_ = std::sqrt(areas_.back());
  }

  [[nodiscard]] Cell parameters() const override { return {{}, {side_, side_}}; }
  [[nodiscard]] bool round() const override { return true; }
  [[nodiscard]] Chart chart() const override { return Chart::spiral; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    const double height = height_at(parameter[0]);
    const Vector point = level(height).at(longitude_at(height, parameter[1]));
    return {point, surface_.normal_at(point)};
  }

  // The longitude is monotonic in the square of the height.
  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const double low = height_at(part.min[0]);
    const double high = height_at(part.max[0]);
    const double widest = std::clamp(0.0, low, high);
    const double narrowest = std::max(-low, high);
    const double from =
        std::min(longitude_at(widest, part.min[1]), longitude_at(narrowest, part.min[1]));
    const double to =
        std::max(longitude_at(widest, part.max[1]), longitude_at(narrowest, part.max[1]));
    Cell cell = hull(level(widest).bounds(from, to), level(narrowest).bounds(from, to));
    cell.min[2] = center_[2] + axes_[2] * low;
    cell.max[2] = center_[2] + axes_[2] * high;
    return cell;
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const double offset = value - center_[axis];
    if (std::abs(offset) > axes_[axis] + tolerance) {
      return {};
    }
    if (std::abs(offset) < axes_[axis] - tolerance) {
      return {ellipse_patch(level(offset / axes_[axis], axis), surface_)};
    }
    const Vector normal = std::copysign(1.0, offset) * Vector::unit(axis);
    return {point_patch(center_ + axes_[axis] * normal, normal)};
  }

 private:
  static constexpr int zones = 512;

  static double height_of(double zone) { return -std::cos(half_turn * zone / zones); }

  // The section at a height from -1 to 1 along an axis.
  [[nodiscard]] Conic level(double height, int pole = 2) const {
    const auto semi_axis = [&](int axis) { return axes_[axis % 3] * Vector::unit(axis % 3); };
    const double size = other_leg(1, height);
    return {center_ + height * semi_axis(pole), size * semi_axis(pole + 1),
            size * semi_axis(pole + 2)};
  }

  [[nodiscard]] ArcLength ring(double height) const {
    const double upright = axes_[2] * other_leg(1, height);
    return {axes_[0] * std::hypot(upright, axes_[1] * height),
            axes_[1] * std::hypot(upright, axes_[0] * height)};
  }

  [[nodiscard]] double height_at(double parameter) const {
    const double area = parameter * side_;
    const auto* above = std::upper_bound(areas_.begin() + 1, areas_.end() - 1, area);
    const auto zone = static_cast<double>(above - areas_.begin());
    const double share = std::min(1.0, (area - above[-1]) / (above[0] - above[-1]));
    return std::lerp(height_of(zone - 1), height_of(zone), share);
  }

  [[nodiscard]] double longitude_at(double height, double parameter) const {
    const ArcLength around = ring(height);
    return around.angle_at(around.perimeter() * parameter / side_);
  }

  Vector center_;
  Vector axes_;
  Surface surface_;
  std::array<double, zones + 1> areas_{};  // below each zone
  double side_ = 0;
};

}  // namespace

Surface ellipsoid_surface(const Vector& center, const Vector& semi_axes) {
  return {.point = center,
          .gauge = std::array{Vector{1 / semi_axes[0]}, Vector{0, 1 / semi_axes[1]},
                              Vector{0, 0, 1 / semi_axes[2]}}};
}

std::shared_ptr<const Patch> ellipsoid_patch(const Vector& center, const Vector& semi_axes) {
  return std::make_shared<EllipsoidPatch>(center, semi_axes);
}

}  // namespace ansatz::geometry
