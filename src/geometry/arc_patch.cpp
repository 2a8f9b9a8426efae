// Arcs of ellipses, as patches.
#include "geometry/conic_patch.h"

namespace ansatz::geometry {
namespace {

class ArcPatch final : public Patch {
 public:
  // The conic's axes are at right angles.
  ArcPatch(const Conic& conic, const Surface& surface, double from, double to)
      : conic_(conic),
        surface_(surface),
        arc_(length(conic.first), length(conic.second)),
        from_(from),
        to_(to),
        start_(arc_.to(from)) {}

  [[nodiscard]] Cell parameters() const override { return {{}, {arc_.to(to_) - start_}}; }
  [[nodiscard]] bool round() const override { return true; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    return spot_at(angle_of(parameter));
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    return conic_.bounds(angle_of(part.min), angle_of(part.max));
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const Cell bounds = conic_.bounds(from_, to_);
    if (bounds.min[axis] >= value - tolerance && bounds.max[axis] <= value + tolerance) {
      return {std::make_shared<ArcPatch>(*this)};
    }
    Patches points;
    for (const double angle : angles_on(axis_plane(axis, value), tolerance)) {
      const Spot spot = spot_at(angle);
      points.push_back(point_patch(spot.point, spot.normal));
    }
    return points;
  }

  [[nodiscard]] std::vector<double> cuts(const Surface& surface, double tolerance) const override {
    std::vector<double> cuts = angles_on(surface, tolerance);
    for (double& cut : cuts) {
      cut = arc_.to(cut) - start_;
    }
    return cuts;
  }

 private:
  [[nodiscard]] double angle_of(const Vector& parameter) const {
    return arc_.angle_at(start_ + parameter[0]);
  }

  [[nodiscard]] Spot spot_at(double angle) const {
    return {conic_.at(angle), surface_.normal_at(conic_.at(angle))};
  }

  [[nodiscard]] std::vector<double> angles_on(const Surface& surface, double tolerance) const {
    constexpr double slack = 1e-12;
    std::vector<double> angles = conic_.cuts(surface, tolerance);
    for (double& angle : angles) {
      angle = angle_from(from_ - slack, angle);
    }
    std::erase_if(angles, [&](double angle) { return angle > to_ + slack; });
    return angles;
  }

  Conic conic_;
  Surface surface_;
  ArcLength arc_;
  double from_;
  double to_;
  double start_;  // the arc up to `from_`
};

}  // namespace

std::shared_ptr<const Patch> ellipse_patch(const Conic& conic, const Surface& surface) {
  return std::make_shared<ArcPatch>(conic, surface, 0, full_turn);
}

Patches clipped_ellipse(const Conic& conic, const Surface& surface, std::span<const Surface> planes,
                        double tolerance) {
  const Conic upright = conic.principal();
  std::vector<double> cuts;
  for (const Surface& plane : planes) {
    for (const double angle : upright.cuts(plane, tolerance)) {
      cuts.push_back(angle_from(0, angle));
    }
  }
  std::ranges::sort(cuts);
  if (cuts.empty()) {
    cuts.push_back(0);
  }
  cuts.push_back(cuts[0] + full_turn);
  Patches arcs;
  for (std::size_t end = 1; end < cuts.size(); ++end) {
    const Vector middle = upright.at((cuts[end - 1] + cuts[end]) / 2);
    const auto behind = [&](const Surface& plane) {
      return plane.signed_distance(middle) <= tolerance;
    };
    if (std::ranges::all_of(planes, behind)) {
      arcs.push_back(std::make_shared<ArcPatch>(upright, surface, cuts[end - 1], cuts[end]));
    }
  }
  return arcs;
}

}  // namespace ansatz::geometry
