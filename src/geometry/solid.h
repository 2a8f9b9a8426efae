// What a primitive compiles to, and what the files of the primitives share.
#pragma once

#include <filesystem>
#include <optional>

#include "core/descriptor.h"
#include "geometry/patch.h"
#include "geometry/shape.h"

namespace ansatz::geometry {

// In this order a union is the greatest of its members, and an intersection the least.
enum class Side { outside, border, inside };

inline Side opposite(Side side) {
  return static_cast<Side>(2 - static_cast<int>(side));
}

struct Face {
  std::string name;  // "x_min", "edge3"; empty for a primitive's only face
  std::shared_ptr<const Patch> patch;
  // The plane or sphere in which it lies, then any on which it ends that no other face lies in.
  // None for a face of another form.
  std::vector<Surface> surfaces;
  // Curves on it that show its form, where slices along the coordinates would not.
  Patches wires;
  // The ellipsoid or cylinder in which it lies.
  std::optional<Surface> quadric;

  // The surface in which it lies; null for a face of many facets.
  [[nodiscard]] const Surface* carrier() const {
    if (quadric) {
      return &*quadric;
    }
    return surfaces.empty() ? nullptr : surfaces.data();
  }
};

class Solid {
 public:
  virtual ~Solid() = default;

  [[nodiscard]] virtual Cell bounds() const = 0;
  // Length, area or volume.
  [[nodiscard]] virtual double measure() const = 0;
  // Where a cell or a point lies. `border` is always a safe answer for a cell, but for a point it
  // means within `tolerance` of the boundary.
  [[nodiscard]] virtual Side relate(const Cell& cell, double tolerance) const = 0;
  [[nodiscard]] virtual std::vector<Face> faces(std::span<const std::string> space) const = 0;

  // For a face of many facets: the normals of those through a point, and the parameters at which a
  // curve meets any.
  [[nodiscard]] virtual std::vector<Vector> facet_normals(const Vector& /*point*/,
                                                          double /*tolerance*/) const {
    return {};
  }
  [[nodiscard]] virtual std::vector<double> facet_cuts(const Patch& /*curve*/,
                                                       double /*tolerance*/) const {
    return {};
  }
};

// Where in a project a primitive stands, for reporting its faults.
struct Site {
  std::span<const std::string> space;
  std::string path;
  core::Diagnostics& diagnostics;
  std::filesystem::path folder;  // to which the names of files are relative

  [[nodiscard]] int dimension() const { return static_cast<int>(space.size()); }
  void fault(std::string_view key, const core::Text& message) const;
  void fault(std::string_view key, const core::Error& error) const;
  // Reports a length that is not positive, or too great.
  [[nodiscard]] bool size(std::string_view key, double value) const;
  // Reports a list that does not hold one usable number per coordinate.
  [[nodiscard]] std::optional<Vector> point(std::string_view key,
                                            const std::vector<double>& coordinates) const;
  [[nodiscard]] std::optional<std::vector<Vector>> points(
      std::string_view key, const std::vector<std::vector<double>>& rows) const;
};

// Lengths stay between this and its inverse, so that their cubes are ordinary doubles.
constexpr double max_magnitude = 1e30;

std::unique_ptr<Solid> box_solid(const Cell& cell);
// Null, with a fault at `key`, unless the corners make a polygon.
std::unique_ptr<Solid> polygon_solid(const std::vector<Vector>& corners, const Site& site,
                                     std::string_view key);
// What lies behind the carrier of every face.
std::unique_ptr<Solid> convex_solid(std::vector<Face> faces, double measure);

// a + b without the noise of binary fractions: 0.1 + 0.2 is 0.3.
double decimal_sum(double a, double b);

template <class Kind>
core::Describe<Kind> describe_shape(Kind initial = Kind()) {
  core::Describe<Kind> description(std::move(initial));
  description.add("name", &Kind::name, core::tr("Name"),
                  core::tr("What domains call this shape when they pick it or its faces. Name it "
                           "if it needs a condition of its own, as a hole or an inlet does."));
  return description;
}

}  // namespace ansatz::geometry
