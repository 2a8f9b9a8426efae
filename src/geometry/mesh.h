// Triangles in a tree of bounding boxes, so that those near a cell or along a ray are soon found.
#pragma once

#include "geometry/patch.h"

namespace ansatz::geometry {

struct Triangle {
  explicit Triangle(const std::array<Vector, 3>& vertices);

  std::array<Vector, 3> corners;
  Vector normal;  // of unit length, to either side
  double area = 0;

  [[nodiscard]] Cell bounds() const {
    return hull(hull(corners[0], corners[1]), {corners[2], corners[2]});
  }
  [[nodiscard]] Surface plane() const { return {corners[0], normal}; }
  // From that corner to the next.
  [[nodiscard]] std::shared_ptr<const Patch> side(int corner) const;
  // Exact for a point; for a cell, true may only mean near.
  [[nodiscard]] bool meets(const Cell& cell, double tolerance) const;
};

class Mesh {
 public:
  // At least one triangle, and each with some area. They are put in the order of the tree, in
  // which neighbours lie close together.
  explicit Mesh(std::vector<Triangle> triangles);

  [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
  [[nodiscard]] const Cell& bounds() const { return boxes_[1]; }
  // Around the triangles from `first` up to but without `end`, and perhaps a few more.
  [[nodiscard]] Cell bounds(std::size_t first, std::size_t end) const;

  // Calls `found(triangle)` for all that may touch a cell, until it returns true. True if it did.
  template <class Found>
  bool find(const Cell& cell, double tolerance, const Found& found) const {
    return find(root(), cell, tolerance, found);
  }

  // For a closed mesh, and a point that is farther from it than `clearance`.
  [[nodiscard]] bool encloses(const Vector& point, double clearance) const;
  // Turns each normal of a closed mesh out of what it encloses.
  void face_outward();

 private:
  // Some triangles in a row. The boxes of its halves are at twice its own position, and the next.
  struct Branch {
    std::size_t box = 1;
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] bool leaf() const { return end - first <= 4; }
    [[nodiscard]] Branch lower() const { return {2 * box, first, (first + end) / 2}; }
    [[nodiscard]] Branch upper() const { return {2 * box + 1, (first + end) / 2, end}; }
  };

  [[nodiscard]] Branch root() const { return {1, 0, triangles_.size()}; }
  void build(const Branch& branch);
  void widen(Cell& cell, const Branch& branch, std::size_t first, std::size_t end) const;

  template <class Found>
  bool find(const Branch& branch, const Cell& cell, double tolerance, const Found& found) const {
    if (!touches(boxes_[branch.box], cell, tolerance)) {
      return false;
    }
    if (branch.leaf()) {
      return std::any_of(triangles_.data() + branch.first, triangles_.data() + branch.end, found);
    }
    return find(branch.lower(), cell, tolerance, found) ||
           find(branch.upper(), cell, tolerance, found);
  }

  std::vector<Triangle> triangles_;
  std::vector<Cell> boxes_;
};

// The first parameter runs through the triangles by area, and the second across each.
std::shared_ptr<const Patch> mesh_patch(std::shared_ptr<const Mesh> mesh);

}  // namespace ansatz::geometry
