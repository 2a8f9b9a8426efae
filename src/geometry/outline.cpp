#include "geometry/outline.h"

#include <map>
#include <set>

#include "geometry/piece.h"

namespace ansatz::geometry {
namespace {

constexpr double chords_per_circle = 180;

Outline trace(const Assembly& assembly, const Piece& piece) {
  const Patch& patch = *piece.candidate.patch;
  const Cell& cell = piece.cells[0];
  Outline outline{piece.candidate.face, assembly.faces()[piece.candidate.face].part};
  outline.points.push_back(patch.at(cell.min).point);
  if (cell.dimension() == 0) {
    return outline;
  }
  const double share = cell.measure() / patch.parameters().measure();
  const int chords = patch.round() ? static_cast<int>(std::ceil(chords_per_circle * share)) : 1;
  for (int chord = 1; chord < chords; ++chord) {
    const Vector parameter = cell.min + static_cast<double>(chord) / chords * (cell.max - cell.min);
    outline.points.push_back(patch.at(parameter).point);
  }
  outline.points.push_back(patch.at(cell.max).point);
  const Vector along = outline.points[1] - outline.points[0];
  const Vector outward = piece.orientation * patch.at(cell.min).normal;
  if (outward[0] * along[1] < outward[1] * along[0]) {
    std::ranges::reverse(outline.points);
  }
  return outline;
}

// The curves along which a face of a solid shape meets the flat faces that touch it, each with
// that other face; and for a round face three sections through its centre, each with itself, as
// are its own wires.
std::vector<std::pair<Candidate, std::size_t>> wires_of(const Assembly& assembly,
                                                        const Candidate& whole) {
  const Assembly::PlacedFace& own = assembly.faces()[whole.face];
  std::vector<std::pair<Candidate, std::size_t>> wires;
  wires.reserve(own.face.wires.size());
  for (const auto& wire : own.face.wires) {
    wires.push_back({{wire, whole.face}, whole.face});
  }
  for (std::size_t face = 0; face < assembly.faces().size(); ++face) {
    const Cell& other = assembly.faces()[face].bounds;
    const bool circles = face == whole.face && whole.patch->round();
    for (int axis = 0; axis < max_dimension && touches(own.bounds, other, assembly.tolerance());
         ++axis) {
      if (!circles && !other.flat(axis)) {
        continue;
      }
      for (const auto& curve :
           whole.patch->slice(axis, other.center()[axis], assembly.tolerance())) {
        if (curve->parameters().dimension() == 1) {
          wires.push_back({{curve, whole.face}, face});
        }
      }
    }
  }
  return wires;
}

std::vector<Outline> wire_frame(const Selection& selection) {
  const Assembly& assembly = selection.assembly();
  std::vector<Outline> frame;
  for (const Candidate& whole : selection.candidates()) {
    for (const auto& [wire, other] : wires_of(assembly, whole)) {
      for (const Cell& stretch : stretches_of(selection, wire)) {
        const Spot spot = wire.patch->at(stretch.center());
        if (!assembly.normals_on(spot.point, other).empty() && assembly.contains(spot.point) &&
            assembly.orientation(spot, wire.face) != 0) {
          frame.push_back(trace(assembly, {wire, {stretch}, 1}));
        }
      }
    }
  }
  return frame;
}

double distance_to_chord(const Vector& point, const Vector& from, const Vector& to) {
  const Vector along = to - from;
  const double share = from == to ? 0 : dot(point - from, along) / dot(along, along);
  return length(from + std::clamp(share, 0.0, 1.0) * along - point);
}

std::set<std::size_t> picked_faces(const Assembly& assembly, std::span<const std::string> parts) {
  std::set<std::size_t> faces;
  if (!parts.empty()) {
    for (const Candidate& candidate : Selection(assembly, Stratum::boundary, parts).candidates()) {
      faces.insert(candidate.face);
    }
  }
  return faces;
}

}  // namespace

std::vector<Outline> outlines(const Geometry& geometry, std::span<const std::string> parts) {
  const Selection selection(geometry.assembly(), Stratum::boundary, parts);
  if (geometry.dimension() == max_dimension) {
    return wire_frame(selection);
  }
  std::vector<Outline> traced;
  for (const Candidate& candidate : selection.candidates()) {
    for (const Piece& piece : pieces_of(selection, candidate)) {
      traced.push_back(trace(geometry.assembly(), piece));
    }
  }
  return traced;
}

std::optional<std::size_t> nearest_outline(std::span<const Outline> outlines, const Vector& point,
                                           double reach) {
  std::optional<std::size_t> nearest;
  for (std::size_t index = 0; index < outlines.size(); ++index) {
    const std::vector<Vector>& points = outlines[index].points;
    for (std::size_t end = 0; end < points.size(); ++end) {
      const double distance = distance_to_chord(point, points[end == 0 ? 0 : end - 1], points[end]);
      if (distance < reach) {
        reach = distance;
        nearest = index;
      }
    }
  }
  return nearest;
}

// Each outline goes on with the one that starts nearest to its end, until that is the loop's own.
std::vector<std::vector<Vector>> closed_loops(std::span<const Outline> outlines) {
  std::multimap<double, const Outline*> unused;  // by the first coordinate of the start
  for (const Outline& outline : outlines) {
    unused.emplace(outline.points.front()[0], &outline);
  }
  std::vector<std::vector<Vector>> loops;
  while (!unused.empty()) {
    std::vector<Vector>& loop = loops.emplace_back();
    for (auto next = unused.begin(); next != unused.end();) {
      loop.insert(loop.end(), next->second->points.begin(), next->second->points.end());
      unused.erase(next);
      next = unused.end();
      const Vector end = loop.back();
      double gap = length(loop.front() - end);
      const auto consider = [&](auto candidate) {
        if (const double distance = length(candidate->second->points[0] - end); distance < gap) {
          gap = distance;
          next = candidate;
        }
      };
      const auto middle = unused.lower_bound(end[0]);
      for (auto right = middle; right != unused.end() && right->first - end[0] < gap; ++right) {
        consider(right);
      }
      for (auto left = middle; left != unused.begin() && end[0] - std::prev(left)->first < gap;) {
        consider(--left);
      }
    }
  }
  return loops;
}

std::vector<std::string> faces_in(const Geometry& geometry, std::span<const std::string> parts) {
  std::vector<std::string> names;
  for (const std::size_t face : picked_faces(geometry.assembly(), parts)) {
    if (const std::string& name = geometry.assembly().faces()[face].part; !name.empty()) {
      names.push_back(name);
    }
  }
  return names;
}

std::vector<std::string> shortest_parts(const Geometry& geometry,
                                        std::span<const std::string> parts) {
  const Assembly& assembly = geometry.assembly();
  std::set<std::size_t> left = picked_faces(assembly, parts);
  std::vector<std::string> names;
  // A primitive's name comes before those of its faces.
  for (const std::string& name : assembly.part_names()) {
    const Assembly::Part& part = *assembly.find_part(name);
    const auto first = left.lower_bound(part.first_face);
    const auto end = left.lower_bound(part.end_face);
    if (assembly.nodes()[part.node].members.empty() &&
        static_cast<std::size_t>(std::distance(first, end)) == part.end_face - part.first_face) {
      left.erase(first, end);
      names.push_back(name);
    }
  }
  return names;
}

}  // namespace ansatz::geometry
