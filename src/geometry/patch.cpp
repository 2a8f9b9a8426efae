#include "geometry/patch.h"

namespace ansatz::geometry {
namespace {

class CellPatch final : public Patch {
 public:
  CellPatch(const Cell& cell, const Vector& normal) : cell_(cell), normal_(normal) {}

  [[nodiscard]] Cell parameters() const override { return cell_; }
  [[nodiscard]] Spot at(const Vector& parameter) const override { return {parameter, normal_}; }
  [[nodiscard]] Cell enclose(const Cell& part) const override { return part; }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    if (value < cell_.min[axis] - tolerance || value > cell_.max[axis] + tolerance) {
      return {};
    }
    Cell sliced = cell_;
    sliced.min[axis] = std::clamp(value, cell_.min[axis], cell_.max[axis]);
    sliced.max[axis] = sliced.min[axis];
    return {cell_patch(sliced, normal_)};
  }

  [[nodiscard]] std::vector<double> cuts(const Surface& surface, double tolerance) const override {
    const int axis = cell_.longest_axis();
    Vector origin = cell_.min;
    origin[axis] = 0;
    return surface.line_cuts(origin, Vector::unit(axis), tolerance);
  }

 private:
  Cell cell_;
  Vector normal_;
};

class SegmentPatch final : public Patch {
 public:
  SegmentPatch(const Vector& from, const Vector& to, const Vector& normal)
      : from_(from), to_(to), normal_(normal), length_(length(to - from)) {}

  [[nodiscard]] Cell parameters() const override { return {{}, {length_}}; }

  [[nodiscard]] Spot at(const Vector& parameter) const override {
    const double share = parameter[0] / length_;
    return {share < 1 ? from_ + share * (to_ - from_) : to_, normal_};
  }

  [[nodiscard]] Cell enclose(const Cell& part) const override {
    return hull(at(part.min).point, at(part.max).point);
  }

  [[nodiscard]] Patches slice(int axis, double value, double tolerance) const override {
    const double start = from_[axis] - value;
    const double end = to_[axis] - value;
    if (std::abs(start) <= tolerance && std::abs(end) <= tolerance) {
      return {segment_patch(from_, to_, normal_)};
    }
    if (std::min(start, end) > tolerance || std::max(start, end) < -tolerance) {
      return {};
    }
    const Vector crossing = at({length_ * std::clamp(start / (start - end), 0.0, 1.0)}).point;
    return {point_patch(crossing, normal_)};
  }

  [[nodiscard]] std::vector<double> cuts(const Surface& surface, double tolerance) const override {
    return surface.line_cuts(from_, (1 / length_) * (to_ - from_), tolerance);
  }

 private:
  Vector from_;
  Vector to_;
  Vector normal_;
  double length_;
};

}  // namespace

std::shared_ptr<const Patch> cell_patch(const Cell& cell, const Vector& normal) {
  return std::make_shared<CellPatch>(cell, normal);
}

std::shared_ptr<const Patch> segment_patch(const Vector& from, const Vector& to,
                                           const Vector& normal) {
  return std::make_shared<SegmentPatch>(from, to, normal);
}

}  // namespace ansatz::geometry
