#include "geometry/selection.h"

namespace ansatz::geometry {

Selection::Selection(const Assembly& assembly, Stratum stratum, std::span<const std::string> parts)
    : assembly_(&assembly), stratum_(stratum), claims_(assembly.faces().size()) {
  std::vector<const Assembly::Part*> left_out;
  for (const std::string& name : parts) {
    if (const Assembly::Part* part = assembly.find_part(name)) {
      claim_faces(*part, true);
    } else if (const Assembly::Part* excluded = assembly.find_excluded(name)) {
      left_out.push_back(excluded);
    }
  }
  if (left_out.size() == parts.size()) {
    claim_faces({0, 0, claims_.size()}, false);
  }
  for (const Assembly::Part* part : left_out) {
    excluded_.push_back(part->node);
    for (std::size_t face = part->first_face; face < part->end_face; ++face) {
      claims_[face].reset();
    }
  }
}

void Selection::claim_faces(const Assembly::Part& part, bool named) {
  nodes_.push_back(part.node);
  for (std::size_t face = part.first_face; face < part.end_face; ++face) {
    if (stratum_ != Stratum::interfaces) {
      claims_[face] = {face, 0};
    } else if (!claims_[face]) {
      const std::size_t leaf = assembly_->leaves()[assembly_->faces()[face].solid];
      // A named whole has no boundary within itself, so it stands for its primitives.
      claims_[face] = {claimed_++, named && part.node != 0 ? part.node : leaf};
    }
  }
}

std::vector<Candidate> Selection::candidates() const {
  std::vector<Candidate> candidates;
  if (on_faces()) {
    for (std::size_t face = 0; face < claims_.size(); ++face) {
      if (claims_[face]) {
        candidates.push_back({assembly_->faces()[face].face.patch, face});
      }
    }
    return candidates;
  }
  if (nodes_.empty()) {
    return {};
  }
  Cell room = assembly_->nodes()[nodes_[0]].bounds;
  for (const std::size_t node : nodes_) {
    room = hull(room, assembly_->nodes()[node].bounds);
  }
  room = overlap(room, assembly_->bounds());
  if (room.dimension() == assembly_->dimension()) {
    candidates.push_back({cell_patch(room)});
  }
  return candidates;
}

const Solid* Selection::whole_solid() const {
  if (on_faces() || nodes_.size() != 1 || !excluded_.empty()) {
    return nullptr;
  }
  const Assembly::Node& node = assembly_->nodes()[nodes_[0]];
  const bool whole = nodes_[0] == 0 || assembly_->relate(node.bounds) == Side::inside ||
                     (assembly_->nodes()[0].operation == Compound::Operation::unite &&
                      std::ranges::count(assembly_->nodes()[0].members, nodes_[0]) > 0);
  return whole && node.members.empty() ? &assembly_->solid(node.first_solid) : nullptr;
}

int Selection::orientation(const Spot& spot, std::size_t face) const {
  if (stratum_ == Stratum::interfaces && !assembly_->buries(spot, face)) {
    return 0;
  }
  return assembly_->orientation(spot, face, claims_[face]->node);
}

int Selection::accept(const Candidate& candidate, const Spot& spot) const {
  if (on_faces()) {
    const int sign = orientation(spot, candidate.face);
    return sign == 0 || claimed_earlier(candidate, spot.point) ? 0 : sign;
  }
  const auto holds = [&](std::size_t node) { return assembly_->contains(spot.point, node); };
  const auto picks = [&](std::size_t node) { return node == 0 || holds(node); };
  return holds(0) && std::ranges::any_of(nodes_, picks) && std::ranges::none_of(excluded_, holds)
             ? 1
             : 0;
}

bool Selection::claimed_earlier(const Candidate& candidate, const Vector& point) const {
  const std::size_t own = assembly_->faces()[candidate.face].solid;
  const std::size_t end = stratum_ == Stratum::interfaces ? assembly_->leaves().size() : own + 1;
  // The faces of one primitive share only their rims, which matter only in a slice.
  const bool sliced = candidate.patch->parameters().dimension() < assembly_->dimension() - 1;
  for (std::size_t solid = 0; solid < end; ++solid) {
    if ((solid == own && !sliced) ||
        assembly_->relate_solid({point, point}, solid) != Side::border) {
      continue;
    }
    const Assembly::Node& node = assembly_->nodes()[assembly_->leaves()[solid]];
    for (std::size_t face = node.first_face; face < node.end_face; ++face) {
      if (!claims_[face] || claims_[face]->rank >= claims_[candidate.face]->rank) {
        continue;
      }
      for (const Vector& normal : assembly_->normals_on(point, face)) {
        if (orientation({point, normal}, face) != 0) {
          return true;
        }
      }
    }
  }
  return false;
}

// Whether a face with a better claim may coincide with the candidate's within a cell.
bool Selection::contested(const Candidate& candidate, const Cell& cell) const {
  const std::vector<Assembly::PlacedFace>& faces = assembly_->faces();
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (claims_[face] && claims_[face]->rank < claims_[candidate.face]->rank &&
        faces[face].solid != faces[candidate.face].solid &&
        touches(cell, faces[face].bounds, assembly_->tolerance()) &&
        assembly_->relate_solid(cell, faces[face].solid) == Side::border) {
      return true;
    }
  }
  return false;
}

Side Selection::relate(const Candidate& candidate, const Cell& parameters) const {
  Cell cell = candidate.patch->enclose(parameters);
  if (on_faces()) {
    if (assembly_->faces()[candidate.face].face.carrier() == nullptr) {
      // Facets may lie in any side of the cell, so what only touches the cell counts too.
      const Vector margin = 8 * assembly_->tolerance() * Vector{1, 1, 1};
      cell = {cell.min - margin, cell.max + margin};
    }
    const Vector normal = candidate.patch->at(parameters.center()).normal;
    const auto [behind, ahead] =
        assembly_->relate_sides(cell, normal, candidate.face, claims_[candidate.face]->node);
    Side side = behind == ahead ? Side::outside : Side::inside;
    if (behind == Side::border || ahead == Side::border) {
      side = Side::border;
    }
    if (stratum_ == Stratum::interfaces) {
      const auto [under, over] = assembly_->relate_sides(cell, normal, candidate.face, 0);
      side = std::min({side, under, over});
    }
    return side == Side::inside && contested(candidate, cell) ? Side::border : side;
  }
  Side picked = Side::outside;
  for (const std::size_t node : nodes_) {
    picked = std::max(picked, node == 0 ? Side::inside : assembly_->relate(cell, node));
  }
  for (const std::size_t node : excluded_) {
    picked = std::min(picked, opposite(assembly_->relate(cell, node)));
  }
  return std::min(picked, assembly_->relate(cell));
}

}  // namespace ansatz::geometry
