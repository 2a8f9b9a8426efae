// Edits of a problem's domains and conditions that keep the names between them right.
#pragma once

#include "geometry/geometry.h"
#include "problem/equations.h"

namespace ansatz::gui {

std::string domain_path(std::size_t domain);
// The domain whose path this is, if any.
std::optional<std::size_t> domain_at(const problem::Equations& problem, const std::string& path);
std::vector<std::string> domain_names(const problem::Equations& problem);

// These two append a domain. The usual one is the first that is missing of the interior, the
// boundary and the initial state; after those, another boundary.
void add_domain(problem::Equations& problem, problem::On on);
void add_usual_domain(problem::Equations& problem);

void rename_domain(problem::Equations& problem, std::size_t domain, const std::string& name);
// Drops what the new kind has no use for.
void set_domain_kind(problem::Domain& domain, problem::On on);
// Holds a coordinate at a value, or frees it. Listed points lose or regain it.
void hold_coordinate(problem::Equations& problem, std::size_t domain, const std::string& coordinate,
                     std::optional<double> value);

// Of each name, whether the domain's parts take it in.
std::vector<bool> parts_picked(const problem::Domain& domain, const geometry::Geometry& geometry,
                               const std::vector<std::string>& names);
void toggle_part(problem::Domain& domain, const geometry::Geometry& geometry,
                 const std::string& part);
// The same for a face of the geometry's assembly, whose primitive gets a name if it has none.
void toggle_face(problem::Equations& problem, std::size_t domain,
                 const geometry::Geometry& geometry, std::size_t face);

// Adds a point to a listed domain from its first coordinates; time is at its start, and
// a parameter in the middle of its range. If a listed point is within `reach` of it along each of
// them, removes that instead.
void toggle_point(problem::Equations& problem, std::size_t domain, std::span<const double> point,
                  std::span<const double> reach);

// Appends an empty condition: on the first domain that has none, else on `preferred`.
void add_condition(problem::Equations& problem, std::optional<std::size_t> preferred);

}  // namespace ansatz::gui
