// The ends and the side of a cylinder, as patches.
#include "geometry/conic_patch.h"

namespace ansatz::geometry {
namespace {

// The parameters are r² / 2R and the arc along the rim, whose product is the area.
class DiskPatch final : public Patch {
 public:
  DiskPatch(const Conic& rim, const Vector& normal)
      : rim_(rim), normal_(normal), radius_(length(rim.first)) {}

  [[nodiscard]] Cell parameters() const override {
    return {{}, {radius_ / 2, full_turn * radius_}};
  }
  [[nodiscard]] Chart chart() const override { return Chart::spiral; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    return {circle(parameter[0]).at(parameter[1] / radius_), normal_};
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const double from = part.min[1] / radius_;
    const double to = part.max[1] / radius_;
    return hull(circle(part.min[0]).bounds(from, to), circle(part.max[0]).bounds(from, to));
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const std::vector<double> ends = rim_.cuts(axis_plane(axis, value), tolerance);
    if (ends.size() == 2) {
      return {segment_patch(rim_.at(ends[0]), rim_.at(ends[1]), normal_)};
    }
    if (ends.size() == 1) {
      return {point_patch(rim_.at(ends[0]), normal_)};
    }
    if (std::abs(rim_.center[axis] - value) <= tolerance) {
      return {disk_patch(rim_, normal_)};
    }
    return {};
  }

 private:
  [[nodiscard]] Conic circle(double parameter) const {
    const double share = std::sqrt(2 * parameter / radius_);
    return {rim_.center, share * rim_.first, share * rim_.second};
  }

  Conic rim_;
  Vector normal_;
  double radius_;
};

// The parameters are the height and the arc.
class TubePatch final : public Patch {
 public:
  TubePatch(const Conic& base, const Vector& rise)
      : base_(base), up_(normalized(rise)), height_(length(rise)), radius_(length(base.first)) {}

  [[nodiscard]] Cell parameters() const override { return {{}, {height_, full_turn * radius_}}; }
  [[nodiscard]] bool round() const override { return true; }
  [[nodiscard]] Chart chart() const override { return Chart::spiral; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    const Vector spoke = Conic{{}, base_.first, base_.second}.at(parameter[1] / radius_);
    return {base_.center + parameter[0] * up_ + spoke, normalized(spoke)};
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    const Cell arc = base_.bounds(part.min[1] / radius_, part.max[1] / radius_);
    const Cell lift = hull(part.min[0] * up_, part.max[0] * up_);
    return {arc.min + lift.min, arc.max + lift.max};
  }

  // A plane along the axis leaves straight lines, and any other an ellipse between the ends.
  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    if (std::abs(up_[axis]) * height_ <= tolerance) {
      Patches lines;
      for (const double angle : base_.cuts(axis_plane(axis, value), tolerance)) {
        const Spot foot = at({0, angle * radius_});
        lines.push_back(segment_patch(foot.point, foot.point + height_ * up_, foot.normal));
      }
      return lines;
    }
    const auto slid = [&](const Vector& vector, double level) {
      return vector + (level - vector[axis]) / up_[axis] * up_;
    };
    const Conic section{slid(base_.center, value), slid(base_.first, 0), slid(base_.second, 0)};
    const std::array ends{Surface{base_.center, -1 * up_},
                          Surface{base_.center + height_ * up_, up_}};
    return clipped_ellipse(section, tube_surface(base_), ends, tolerance);
  }

 private:
  Conic base_;
  Vector up_;
  double height_;
  double radius_;
};

}  // namespace

std::shared_ptr<const Patch> disk_patch(const Conic& circle, const Vector& normal) {
  return std::make_shared<DiskPatch>(circle, normal);
}

Surface tube_surface(const Conic& circle) {
  const double factor = 1 / dot(circle.first, circle.first);
  return {.point = circle.center,
          .gauge = std::array{factor * circle.first, factor * circle.second, Vector()}};
}

std::shared_ptr<const Patch> tube_patch(const Conic& circle, const Vector& rise) {
  return std::make_shared<TubePatch>(circle, rise);
}

}  // namespace ansatz::geometry
