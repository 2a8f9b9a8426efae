// The interior of an assembly, its true boundary or the faces within it, narrowed to some parts.
#pragma once

#include "geometry/assembly.h"

namespace ansatz::geometry {

// A patch that may hold points of a selection, and on faces the one that it comes from.
struct Candidate {
  std::shared_ptr<const Patch> patch;
  std::size_t face = 0;
};

enum class Stratum { interior, boundary, interfaces };

class Selection {
 public:
  // No parts means all of them, and "-name" leaves one out. Unknown names pick nothing.
  Selection(const Assembly& assembly, Stratum stratum, std::span<const std::string> parts);

  [[nodiscard]] const Assembly& assembly() const { return *assembly_; }
  [[nodiscard]] Stratum stratum() const { return stratum_; }
  [[nodiscard]] bool on_faces() const { return stratum_ != Stratum::interior; }
  [[nodiscard]] std::vector<Candidate> candidates() const;
  // The primitive whose interior is just what is selected, if that is plain to see.
  [[nodiscard]] const Solid* whole_solid() const;

  // 0 for a spot that is not selected; else 1, or -1 where its normal must be turned round.
  // Where selected faces coincide, the spot belongs to the first.
  [[nodiscard]] int accept(const Candidate& candidate, const Spot& spot) const;

  // Whether the image of some parameters is all selected (`inside`), or none of it (`outside`).
  [[nodiscard]] Side relate(const Candidate& candidate, const Cell& parameters) const;

 private:
  struct Claim {
    std::size_t rank = 0;  // the lowest wins
    std::size_t node = 0;  // of which it must be boundary, and out of which its normal points
  };

  void claim_faces(const Assembly::Part& part, bool named);
  [[nodiscard]] int orientation(const Spot& spot, std::size_t face) const;
  [[nodiscard]] bool claimed_earlier(const Candidate& candidate, const Vector& point) const;
  [[nodiscard]] bool contested(const Candidate& candidate, const Cell& cell) const;

  const Assembly* assembly_;
  Stratum stratum_;
  std::vector<std::optional<Claim>> claims_;  // by face
  std::size_t claimed_ = 0;
  std::vector<std::size_t> nodes_;
  std::vector<std::size_t> excluded_;
};

}  // namespace ansatz::geometry
