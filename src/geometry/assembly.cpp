#include "geometry/assembly.h"

namespace ansatz::geometry {
namespace {

// Steps off a surface are this many tolerances long, to clear all that coincide with it.
constexpr double clearance = 3;

}  // namespace

template <class SideOfSolid>
Side Assembly::combine(std::size_t node, const SideOfSolid& side_of) const {
  const Node& parent = nodes_[node];
  if (parent.members.empty()) {
    return side_of(parent.first_solid);
  }
  const bool unites = parent.operation == Compound::Operation::unite;
  const Side settled = unites ? Side::inside : Side::outside;
  Side side = combine(parent.members[0], side_of);
  for (std::size_t index = 1; index < parent.members.size() && side != settled; ++index) {
    const Side member = combine(parent.members[index], side_of);
    if (parent.operation == Compound::Operation::subtract) {
      side = std::min(side, opposite(member));
    } else {
      side = unites ? std::max(side, member) : std::min(side, member);
    }
  }
  return side;
}

const Assembly::Part* Assembly::find_part(const std::string& name) const {
  const auto found = parts_.find(name);
  return found == parts_.end() ? nullptr : &found->second;
}

const Assembly::Part* Assembly::find_excluded(const std::string& name) const {
  return name.starts_with('-') ? find_part(name.substr(1)) : nullptr;
}

Side Assembly::relate_solid(const Cell& cell, std::size_t solid) const {
  return solids_[solid]->relate(cell, tolerance_);
}

Side Assembly::relate(const Cell& cell, std::size_t node) const {
  return combine(node, [&](std::size_t solid) { return relate_solid(cell, solid); });
}

bool Assembly::contains(const Vector& point, std::size_t node) const {
  int borders = 0;
  const Side side = combine(node, [&](std::size_t solid) {
    const Side own = relate_solid({point, point}, solid);
    borders += own == Side::border ? 1 : 0;
    return own;
  });
  if (side != Side::border || borders == 1) {
    return side != Side::outside;
  }
  // Boundaries that coincide may enclose nothing, as across the mouth of a flush notch.
  return has_neighbour(point, node, Side::inside);
}

bool Assembly::has_neighbour(const Vector& point, std::size_t node, Side side) const {
  const int neighbours = dimension_ == 1 ? 3 : dimension_ == 2 ? 9 : 27;
  for (int index = 0; index < neighbours; ++index) {
    Vector near = point;
    for (int axis = 0, digits = index; axis < dimension_; ++axis, digits /= 3) {
      near[axis] += (digits % 3 - 1) * clearance * tolerance_;
    }
    if (relate({near, near}, node) == side) {
      return true;
    }
  }
  return false;
}

std::vector<Vector> Assembly::normals_on(const Vector& point, std::size_t face) const {
  const PlacedFace& placed = faces_[face];
  if (!touches({point, point}, placed.bounds, tolerance_)) {
    return {};
  }
  const Surface* surface = placed.face.carrier();
  if (surface == nullptr) {
    return solids_[placed.solid]->facet_normals(point, tolerance_);
  }
  if (surface->distance(point) > tolerance_ ||
      relate_solid({point, point}, placed.solid) != Side::border) {
    return {};
  }
  return {surface->normal_at(point)};
}

// A step behind the face, where its own solid is `inside`, or a step ahead, where it is `outside`.
bool Assembly::inside_beside(const Spot& spot, std::size_t face, std::size_t node, Side own) const {
  const double step = own == Side::inside ? -clearance : clearance;
  const Vector near = spot.point + step * tolerance_ * spot.normal;
  const Side side = combine(node, [&](std::size_t solid) {
    if (solid == faces_[face].solid) {
      return own;
    }
    return relate_solid({near, near}, solid) == Side::outside ? Side::outside : Side::inside;
  });
  return side == Side::inside;
}

int Assembly::orientation(const Spot& spot, std::size_t face, std::size_t node) const {
  return (inside_beside(spot, face, node, Side::inside) ? 1 : 0) -
         (inside_beside(spot, face, node, Side::outside) ? 1 : 0);
}

bool Assembly::buries(const Spot& spot, std::size_t face) const {
  return inside_beside(spot, face, 0, Side::inside) &&
         inside_beside(spot, face, 0, Side::outside) &&
         (relate({spot.point, spot.point}) == Side::inside ||
          !has_neighbour(spot.point, 0, Side::outside));
}

std::pair<Side, Side> Assembly::relate_sides(const Cell& cell, const Vector& normal,
                                             std::size_t face, std::size_t node) const {
  const auto side_at = [&](double step, Side own) {
    const Vector shift = step * tolerance_ * normal;
    return combine(node, [&](std::size_t solid) {
      return solid == faces_[face].solid
                 ? own
                 : relate_solid({cell.min + shift, cell.max + shift}, solid);
    });
  };
  return {side_at(-clearance, Side::inside), side_at(clearance, Side::outside)};
}

}  // namespace ansatz::geometry
