// A shape's tree of solids, which answers for points and cells of the combined shape.
#pragma once

#include <map>

#include "geometry/solid.h"

namespace ansatz::geometry {

class Assembly {
 public:
  // A primitive or a compound. Its solids and its faces are consecutive.
  struct Node {
    Compound::Operation operation = Compound::Operation::unite;
    std::vector<std::size_t> members;  // none for a primitive
    std::size_t first_solid = 0;
    std::size_t first_face = 0;
    std::size_t end_face = 0;
    Cell bounds;
  };

  struct PlacedFace {
    Face face;
    std::string part;  // its name in a domain's `parts`; empty if its primitive has no name
    std::size_t solid = 0;
    Cell bounds;
  };

  // What a name in `parts` picks.
  struct Part {
    std::size_t node = 0;
    std::size_t first_face = 0;
    std::size_t end_face = 0;
  };

  // Null, with diagnostics, if the shape is faulty.
  static std::unique_ptr<Assembly> build(const Shape& shape, const Site& site);

  [[nodiscard]] int dimension() const { return dimension_; }
  // Surfaces that are closer than this coincide.
  [[nodiscard]] double tolerance() const { return tolerance_; }
  // The whole shape is the first.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  // The nodes of the primitives, by solid.
  [[nodiscard]] const std::vector<std::size_t>& leaves() const { return leaves_; }
  [[nodiscard]] const std::vector<PlacedFace>& faces() const { return faces_; }
  [[nodiscard]] const std::vector<std::string>& part_names() const { return part_names_; }
  [[nodiscard]] const Part* find_part(const std::string& name) const;
  // The part that "-name" leaves out.
  [[nodiscard]] const Part* find_excluded(const std::string& name) const;
  [[nodiscard]] const Solid& solid(std::size_t index) const { return *solids_[index]; }

  [[nodiscard]] const Cell& bounds() const { return nodes_[0].bounds; }
  void tighten(const Cell& bounds) { nodes_[0].bounds = overlap(nodes_[0].bounds, bounds); }

  [[nodiscard]] Side relate(const Cell& cell, std::size_t node = 0) const;
  [[nodiscard]] Side relate_solid(const Cell& cell, std::size_t solid) const;
  // Whether the point is inside or on the true boundary.
  [[nodiscard]] bool contains(const Vector& point, std::size_t node = 0) const;
  // The face's own normals at a point: none off it, and several where its facets meet.
  [[nodiscard]] std::vector<Vector> normals_on(const Vector& point, std::size_t face) const;

  // For a spot on a face: 1 if its normal points out of the node, -1 if into it, and 0 if the
  // face is no boundary there.
  [[nodiscard]] int orientation(const Spot& spot, std::size_t face, std::size_t node = 0) const;
  // Whether the whole shape lies all around a spot on a face.
  [[nodiscard]] bool buries(const Spot& spot, std::size_t face) const;
  // For a cell around a piece of a face: where a node has what is just behind it, and just ahead.
  [[nodiscard]] std::pair<Side, Side> relate_sides(const Cell& cell, const Vector& normal,
                                                   std::size_t face, std::size_t node) const;

 private:
  bool add(const Shape& shape, const Site& site, int depth);
  bool add_primitive(const Primitive& primitive, const Site& site);
  bool add_compound(const Compound& compound, const Site& site, int depth);
  bool add_part(const std::string& name, const Part& part, const Site& site);
  bool choose_tolerance(const Site& site);
  void shave_bounds();

  template <class SideOfSolid>
  Side combine(std::size_t node, const SideOfSolid& side_of) const;

  [[nodiscard]] bool inside_beside(const Spot& spot, std::size_t face, std::size_t node,
                                   Side own) const;
  // Whether some of the 2, 8 or 26 points around one lies on that side of a node.
  [[nodiscard]] bool has_neighbour(const Vector& point, std::size_t node, Side side) const;

  int dimension_ = 0;
  double tolerance_ = 0;
  bool over_limit_ = false;
  std::vector<Node> nodes_;
  std::vector<std::size_t> leaves_;
  std::vector<std::unique_ptr<Solid>> solids_;
  std::vector<PlacedFace> faces_;
  std::vector<std::string> part_names_;
  std::map<std::string, Part> parts_;
};

}  // namespace ansatz::geometry
