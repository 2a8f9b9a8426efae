// The points, curves, surfaces and volumes of which regions are made. A patch is the image of a
// cell of parameters under a map that keeps length, area and volume, so parameters that are spread
// evenly give points that are spread evenly.
#pragma once

#include <memory>
#include <vector>

#include "geometry/surface.h"

namespace ansatz::geometry {

struct Spot {
  Vector point;
  Vector normal;
};

// How a surface's parameters lie on it, and so which lattice suits it.
enum class Chart {
  cartesian,  // they are the coordinates
  rings,      // height and longitude on a sphere
  spiral      // any other way
};

class Patch;
using Patches = std::vector<std::shared_ptr<const Patch>>;

class Patch {
 public:
  virtual ~Patch() = default;

  [[nodiscard]] virtual Cell parameters() const = 0;
  [[nodiscard]] virtual Spot at(const Vector& parameter) const = 0;
  // A tight cell that holds the image of some of the parameters.
  [[nodiscard]] virtual Cell enclose(const Cell& part) const = 0;
  // What is left where one coordinate has a value.
  [[nodiscard]] virtual Patches slice(int axis, double value, double tolerance) const = 0;
  // The parameters at which a curve crosses or touches a surface. Extra ones do no harm.
  [[nodiscard]] virtual std::vector<double> cuts(const Surface& /*surface*/,
                                                 double /*tolerance*/) const {
    return {};
  }
  [[nodiscard]] virtual bool round() const { return false; }
  [[nodiscard]] virtual Chart chart() const { return Chart::cartesian; }

  [[nodiscard]] Cell bounds() const { return enclose(parameters()); }
};

// A cell, whose parameters are the coordinates themselves.
std::shared_ptr<const Patch> cell_patch(const Cell& cell, const Vector& normal = {});

inline std::shared_ptr<const Patch> point_patch(const Vector& point, const Vector& normal) {
  return cell_patch({point, point}, normal);
}

// The parameter is the distance from `from`.
std::shared_ptr<const Patch> segment_patch(const Vector& from, const Vector& to,
                                           const Vector& normal);

// In the plane of the first two axes. The parameter is the arc from the first axis.
std::shared_ptr<const Patch> circle_patch(const Vector& center, double radius);

// The parameters are the height above the centre and the arc along the equator, whose product is
// the area (Archimedes).
std::shared_ptr<const Patch> sphere_patch(const Vector& center, double radius);

}  // namespace ansatz::geometry
