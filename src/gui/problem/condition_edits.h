// Edits that add a domain together with its conditions.
#pragma once

#include "geometry/geometry.h"
#include "gui/problem/families.h"

namespace ansatz::gui {

// Gives a face of the geometry a domain of its own, with the offer's equations. If the offer is
// whole, other boundary domains give the face up, and one that is left with none goes with its
// conditions. Returns the position of the first new condition.
std::size_t set_face_condition(problem::Equations& problem, const geometry::Geometry& geometry,
                               std::size_t face, const BoundaryOffer& offer);

// Adds a table domain on the file `name`, which has the columns `headers`, and a condition for each
// field that has a column. If none has, the condition is left for the user to type.
void add_measurements(problem::Equations& problem, const std::string& name,
                      const std::vector<std::string>& headers);

}  // namespace ansatz::gui
