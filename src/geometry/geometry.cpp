#include "geometry/geometry.h"

#include "geometry/piece.h"

namespace ansatz::geometry {
namespace {

// The box around the true boundary; none if there is no boundary.
std::optional<Cell> boundary_bounds(const Assembly& assembly) {
  const Selection boundary(assembly, Stratum::boundary, {});
  std::optional<Cell> bounds;
  for (const Candidate& candidate : boundary.candidates()) {
    for (const Piece& piece : pieces_of(boundary, candidate)) {
      for (const Cell& cell : piece.cells) {
        const Cell around = candidate.patch->enclose(cell);
        bounds = hull(bounds.value_or(around), around);
      }
    }
  }
  return bounds;
}

}  // namespace

std::shared_ptr<const Geometry> Geometry::compile(const Shape& shape,
                                                  std::span<const std::string> space,
                                                  const std::string& path,
                                                  core::Diagnostics& diagnostics,
                                                  const std::filesystem::path& folder) {
  const Site site{space, path, diagnostics, folder};
  if (space.empty() || site.dimension() > max_dimension) {
    site.fault("", core::tr("a shape needs 1, 2 or 3 coordinates of space, but there are %1")
                       .with(space.size()));
    return nullptr;
  }
  std::unique_ptr<Assembly> assembly = Assembly::build(shape, site);
  if (assembly == nullptr) {
    return nullptr;
  }
  const std::optional<Cell> bounds = boundary_bounds(*assembly);
  if (!bounds) {
    site.fault("", core::tr("nothing is left of the shape; a difference must leave some of its "
                            "first shape, and the shapes of an intersection must overlap"));
    return nullptr;
  }
  assembly->tighten(*bounds);
  auto geometry = std::make_shared<Geometry>();
  geometry->assembly_ = std::move(assembly);
  return geometry;
}

int Geometry::dimension() const {
  return assembly_->dimension();
}

std::vector<Interval> Geometry::bounds() const {
  std::vector<Interval> bounds(dimension());
  for (int axis = 0; axis < dimension(); ++axis) {
    bounds[axis] = {assembly_->bounds().min[axis], assembly_->bounds().max[axis]};
  }
  return bounds;
}

bool Geometry::contains(std::span<const double> point) const {
  return assembly_->contains(Vector::of(point.first(dimension())));
}

bool Geometry::knows_part(const std::string& name) const {
  return assembly_->find_part(name) != nullptr || assembly_->find_excluded(name) != nullptr;
}

std::vector<std::string> Geometry::part_names() const {
  return assembly_->part_names();
}

}  // namespace ansatz::geometry
