#include "geometry/assembly.h"

namespace ansatz::geometry {
namespace {

// Steps off a surface are this many tolerances long, to clear all that coincide with it.
constexpr double clearance = 3;

Side opposite(Side side) {
  return static_cast<Side>(2 - static_cast<int>(side));
}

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
  // Boundaries that coincide may enclose nothing, as across the mouth of a flush notch. Look at
  // the 2, 8 or 26 neighbours.
  const int neighbours = dimension_ == 1 ? 3 : dimension_ == 2 ? 9 : 27;
  for (int index = 0; index < neighbours; ++index) {
    Vector near = point;
    for (int axis = 0, digits = index; axis < dimension_; ++axis, digits /= 3) {
      near[axis] += (digits % 3 - 1) * clearance * tolerance_;
    }
    if (relate({near, near}, node) == Side::inside) {
      return true;
    }
  }
  return false;
}

bool Assembly::on_face(const Vector& point, std::size_t face) const {
  return touches({point, point}, faces_[face].bounds, tolerance_) &&
         faces_[face].face.surfaces[0].distance(point) <= tolerance_;
}

int Assembly::orientation(const Spot& spot, std::size_t face) const {
  const auto inside_at = [&](double step, Side own) {
    const Vector near = spot.point + step * tolerance_ * spot.normal;
    const Side side = combine(0, [&](std::size_t solid) {
      if (solid == faces_[face].solid) {
        return own;
      }
      return relate_solid({near, near}, solid) == Side::outside ? Side::outside : Side::inside;
    });
    return side == Side::inside ? 1 : 0;
  };
  return inside_at(-clearance, Side::inside) - inside_at(clearance, Side::outside);
}

Side Assembly::relate_boundary(const Cell& cell, const Vector& normal, std::size_t face) const {
  const auto side_at = [&](double step, Side own) {
    const Vector shift = step * tolerance_ * normal;
    return combine(0, [&](std::size_t solid) {
      return solid == faces_[face].solid
                 ? own
                 : relate_solid({cell.min + shift, cell.max + shift}, solid);
    });
  };
  const Side behind = side_at(-clearance, Side::inside);
  const Side ahead = side_at(clearance, Side::outside);
  if (behind == Side::border || ahead == Side::border) {
    return Side::border;
  }
  return behind == ahead ? Side::outside : Side::inside;
}

}  // namespace ansatz::geometry
