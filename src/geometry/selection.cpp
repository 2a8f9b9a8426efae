#include "geometry/selection.h"

namespace ansatz::geometry {

Selection::Selection(const Assembly& assembly, bool boundary, std::span<const std::string> parts)
    : assembly_(&assembly), boundary_(boundary), faces_(assembly.faces().size(), parts.empty()) {
  for (const std::string& name : parts) {
    if (const Assembly::Part* part = assembly.find_part(name)) {
      nodes_.push_back(part->node);
      for (std::size_t face = part->first_face; face < part->end_face; ++face) {
        faces_[face] = true;
      }
    }
  }
  nothing_ = nodes_.empty() && !parts.empty();
}

std::vector<Candidate> Selection::candidates() const {
  std::vector<Candidate> candidates;
  if (boundary_) {
    for (std::size_t face = 0; face < faces_.size(); ++face) {
      if (faces_[face]) {
        candidates.push_back({assembly_->faces()[face].face.patch, face});
      }
    }
    return candidates;
  }
  Cell room = assembly_->nodes()[nodes_.empty() ? 0 : nodes_[0]].bounds;
  for (const std::size_t node : nodes_) {
    room = hull(room, assembly_->nodes()[node].bounds);
  }
  room = overlap(room, assembly_->bounds());
  if (!nothing_ && room.dimension() == assembly_->dimension()) {
    candidates.push_back({cell_patch(room)});
  }
  return candidates;
}

int Selection::accept(const Candidate& candidate, const Spot& spot) const {
  if (boundary_) {
    const int orientation = assembly_->orientation(spot, candidate.face);
    return orientation == 0 || claimed_earlier(candidate, spot.point) ? 0 : orientation;
  }
  const auto holds = [&](std::size_t node) { return assembly_->contains(spot.point, node); };
  return holds(0) && (nodes_.empty() || std::ranges::any_of(nodes_, holds)) ? 1 : 0;
}

bool Selection::claimed_earlier(const Candidate& candidate, const Vector& point) const {
  const std::vector<Assembly::PlacedFace>& faces = assembly_->faces();
  const std::size_t own = faces[candidate.face].solid;
  // The faces of one primitive share only their rims, which matter only in a slice.
  const bool sliced = candidate.patch->parameters().dimension() < assembly_->dimension() - 1;
  for (std::size_t solid = 0; solid < own + (sliced ? 1 : 0); ++solid) {
    if (assembly_->relate_solid({point, point}, solid) != Side::border) {
      continue;
    }
    const Assembly::Node& node = assembly_->nodes()[assembly_->leaves()[solid]];
    for (std::size_t face = node.first_face; face < std::min(node.end_face, candidate.face);
         ++face) {
      if (faces_[face] && assembly_->on_face(point, face) &&
          assembly_->orientation({point, faces[face].face.surfaces[0].normal_at(point)}, face) !=
              0) {
        return true;
      }
    }
  }
  return false;
}

Side Selection::relate(const Candidate& candidate, const Cell& parameters) const {
  const Cell cell = candidate.patch->enclose(parameters);
  if (boundary_) {
    const Vector normal = candidate.patch->at(parameters.center()).normal;
    return assembly_->relate_boundary(cell, normal, candidate.face);
  }
  Side picked = nodes_.empty() ? Side::inside : Side::outside;
  for (const std::size_t node : nodes_) {
    picked = std::max(picked, assembly_->relate(cell, node));
  }
  return std::min(picked, assembly_->relate(cell));
}

}  // namespace ansatz::geometry
