// The patches of ellipses, ellipsoids and cylinders.
#pragma once

#include "geometry/conic.h"
#include "geometry/patch.h"

namespace ansatz::geometry {

// A whole ellipse, with the normals of a surface in which it lies. The parameter is the arc.
std::shared_ptr<const Patch> ellipse_patch(const Conic& conic, const Surface& surface);

// Its arcs that lie behind some planes.
Patches clipped_ellipse(const Conic& conic, const Surface& surface, std::span<const Surface> planes,
                        double tolerance);

// With its axes along the coordinates.
Surface ellipsoid_surface(const Vector& center, const Vector& semi_axes);
std::shared_ptr<const Patch> ellipsoid_patch(const Vector& center, const Vector& semi_axes);

// What a circle encloses.
std::shared_ptr<const Patch> disk_patch(const Conic& circle, const Vector& normal);

// What a circle sweeps when it moves by `rise`, at right angles to its plane.
Surface tube_surface(const Conic& circle);
std::shared_ptr<const Patch> tube_patch(const Conic& circle, const Vector& rise);

}  // namespace ansatz::geometry
