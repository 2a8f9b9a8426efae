// The interior or the true boundary of an assembly, narrowed to some of its parts.
#pragma once

#include "geometry/assembly.h"

namespace ansatz::geometry {

// A patch that may hold points of a selection, and on the boundary the face that it comes from.
struct Candidate {
  std::shared_ptr<const Patch> patch;
  std::size_t face = 0;
};

class Selection {
 public:
  // No parts means all of them. Unknown names pick nothing.
  Selection(const Assembly& assembly, bool boundary, std::span<const std::string> parts);

  [[nodiscard]] const Assembly& assembly() const { return *assembly_; }
  [[nodiscard]] bool boundary() const { return boundary_; }
  [[nodiscard]] std::vector<Candidate> candidates() const;

  // 0 for a spot that is not selected; else 1, or -1 where its normal points into the shape.
  // Where selected faces coincide, the spot belongs to the first.
  [[nodiscard]] int accept(const Candidate& candidate, const Spot& spot) const;

  // Whether the image of some parameters is all selected (`inside`), or none of it (`outside`).
  [[nodiscard]] Side relate(const Candidate& candidate, const Cell& parameters) const;

 private:
  [[nodiscard]] bool claimed_earlier(const Candidate& candidate, const Vector& point) const;

  const Assembly* assembly_;
  bool boundary_;
  std::vector<bool> faces_;
  std::vector<std::size_t> nodes_;  // none: the whole interior
  bool nothing_ = false;
};

}  // namespace ansatz::geometry
