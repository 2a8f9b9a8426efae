// Checks a shape and builds its Assembly.
#include "geometry/assembly.h"

namespace ansatz::geometry {

std::unique_ptr<Assembly> Assembly::build(const Shape& shape, const Site& site) {
  auto assembly = std::make_unique<Assembly>();
  assembly->dimension_ = site.dimension();
  if (!assembly->add(shape, site, 0) || !assembly->choose_tolerance(site)) {
    return nullptr;
  }
  assembly->shave_bounds();
  return assembly;
}

bool Assembly::add(const Shape& shape, const Site& site, int depth) {
  if (over_limit_) {
    return false;
  }
  const std::size_t node = nodes_.size();
  nodes_.push_back({.first_solid = solids_.size(), .first_face = faces_.size()});
  if (!shape->name.empty() && !add_part(shape->name, {}, site)) {
    return false;
  }
  const auto* compound = shape.as<Compound>();
  const bool sound = compound != nullptr ? add_compound(*compound, site, depth)
                                         : add_primitive(*shape.as<Primitive>(), site);
  nodes_[node].end_face = faces_.size();
  if (!shape->name.empty()) {
    parts_[shape->name] = {node, nodes_[node].first_face, faces_.size()};
  }
  return sound;
}

bool Assembly::add_primitive(const Primitive& primitive, const Site& site) {
  std::unique_ptr<Solid> solid = primitive.compile(site);
  if (solid == nullptr) {
    return false;
  }
  std::vector<Face> faces = solid->faces(site.space);
  if (solids_.size() == max_primitives || faces_.size() + faces.size() > max_faces) {
    site.fault("", core::tr("a shape may have %1 primitives with %2 faces in all; simplify it")
                       .with(max_primitives, max_faces));
    over_limit_ = true;
    return false;
  }
  const std::size_t node = nodes_.size() - 1;
  bool sound = true;
  for (Face& face : faces) {
    std::string part = primitive.name;
    if (!part.empty() && !face.name.empty()) {
      part += "." + face.name;
      sound = sound && add_part(part, {node, faces_.size(), faces_.size() + 1}, site);
    }
    const Cell bounds = face.patch->bounds();
    faces_.push_back({std::move(face), std::move(part), solids_.size(), bounds});
  }
  nodes_[node].bounds = solid->bounds();
  leaves_.push_back(node);
  solids_.push_back(std::move(solid));
  return sound;
}

bool Assembly::add_compound(const Compound& compound, const Site& site, int depth) {
  if (depth == max_nesting) {
    site.fault("", core::tr("shapes may be nested %1 deep; list more of them in one compound")
                       .with(max_nesting));
    over_limit_ = true;
    return false;
  }
  if (compound.of.empty()) {
    site.fault("of", core::tr("there is nothing to combine; add a shape"));
    return false;
  }
  const std::size_t node = nodes_.size() - 1;
  nodes_[node].operation = compound.operation;
  bool sound = true;
  for (std::size_t index = 0; index < compound.of.size(); ++index) {
    const std::size_t member = nodes_.size();
    const std::string path = core::child(core::child(site.path, "of"), index);
    if (!add(compound.of[index], {site.space, path, site.diagnostics, site.folder}, depth + 1)) {
      sound = false;
      continue;
    }
    nodes_[node].members.push_back(member);
    Cell& bounds = nodes_[node].bounds;
    if (index == 0) {
      bounds = nodes_[member].bounds;
    } else if (compound.operation == Compound::Operation::unite) {
      bounds = hull(bounds, nodes_[member].bounds);
    } else if (compound.operation == Compound::Operation::intersect) {
      bounds = overlap(bounds, nodes_[member].bounds);
    }
  }
  return sound;
}

bool Assembly::add_part(const std::string& name, const Part& part, const Site& site) {
  if (!parts_.emplace(name, part).second) {
    site.fault("name", core::tr("the name \"%1\" is used twice; rename one of them").with(name));
    return false;
  }
  part_names_.push_back(name);
  return true;
}

// The tolerance is far below the thinnest primitive, and some 50 roundings above the largest
// coordinate, so that 0.1 + 0.2 is flush with 0.3.
bool Assembly::choose_tolerance(const Site& site) {
  double thinnest = max_magnitude;
  double largest = 0;
  for (const std::size_t leaf : leaves_) {
    const Cell& bounds = nodes_[leaf].bounds;
    for (int axis = 0; axis < dimension_; ++axis) {
      thinnest = std::min(thinnest, bounds.extent(axis));
      largest = std::max({largest, -bounds.min[axis], bounds.max[axis]});
    }
  }
  if (thinnest < 1e-11 * largest || thinnest < 1 / max_magnitude) {
    site.fault("", core::tr("a size of %1 is lost in rounding beside coordinates up to %2; move "
                            "the origin nearer, or change the unit of length")
                       .with(thinnest, largest));
    return false;
  }
  tolerance_ = std::max(1e-10 * thinnest, 1e-14 * largest);
  return true;
}

// Takes off the layers that a difference has cut away whole.
void Assembly::shave_bounds() {
  Cell& bounds = nodes_[0].bounds;
  for (int axis = 0; axis < dimension_; ++axis) {
    for (const std::size_t leaf : leaves_) {
      const Cell cutter = nodes_[leaf].bounds;
      Cell below = bounds;
      below.max[axis] = cutter.max[axis];
      if (!below.flat(axis) && cutter.max[axis] < bounds.max[axis] &&
          relate(below) == Side::outside) {
        bounds.min[axis] = cutter.max[axis];
      }
      Cell above = bounds;
      above.min[axis] = cutter.min[axis];
      if (!above.flat(axis) && cutter.min[axis] > bounds.min[axis] &&
          relate(above) == Side::outside) {
        bounds.max[axis] = cutter.min[axis];
      }
    }
  }
}

}  // namespace ansatz::geometry
