// The points, curves, surfaces and volumes of which regions are made. A patch is the image of a
// cell of parameters under a map that keeps length, area and volume, so parameters that are spread
// evenly give points that are spread evenly.
#pragma once

#include <memory>
#include <vector>

#include "geometry/cell.h"

namespace ansatz::geometry {

struct Spot {
  Vector point;
  Vector normal;
};

// The plane through `point` with a unit `normal`, or with a radius the sphere about `point`.
struct Surface {
  Vector point;
  Vector normal;
  double radius = 0;

  [[nodiscard]] double distance(const Vector& to) const;
  [[nodiscard]] Vector normal_at(const Vector& on) const;
};

class Patch;
using Patches = std::vector<std::shared_ptr<const Patch>>;

class Patch {
 public:
  virtual ~Patch() = default;

  [[nodiscard]] virtual Cell parameters() const = 0;
  [[nodiscard]] virtual Spot at(const Vector& parameter) const = 0;
  // The least cell that holds the image of some of the parameters.
  [[nodiscard]] virtual Cell enclose(const Cell& part) const = 0;
  // What is left where one coordinate has a value.
  [[nodiscard]] virtual Patches slice(int axis, double value, double tolerance) const = 0;
  // The parameters at which a curve crosses or touches a surface. Extra ones do no harm.
  [[nodiscard]] virtual std::vector<double> cuts(const Surface& surface,
                                                 double tolerance) const = 0;
  [[nodiscard]] virtual bool round() const { return false; }
};

// A cell, whose parameters are the coordinates themselves.
std::shared_ptr<const Patch> cell_patch(const Cell& cell, const Vector& normal = {});

// The parameter is the distance from `from`.
std::shared_ptr<const Patch> segment_patch(const Vector& from, const Vector& to,
                                           const Vector& normal);

// In the plane of the first two axes. The parameter is the arc from the first axis.
std::shared_ptr<const Patch> circle_patch(const Vector& center, double radius);

// The parameters are the height above the centre and the arc along the equator, whose product is
// the area (Archimedes).
std::shared_ptr<const Patch> sphere_patch(const Vector& center, double radius);

}  // namespace ansatz::geometry
