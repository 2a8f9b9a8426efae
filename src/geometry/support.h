// A region resolved into pieces of space, all of one dimension, and a stretch or moments of time.
#pragma once

#include "geometry/piece.h"
#include "geometry/region.h"

namespace ansatz::geometry {

class Support {
 public:
  // The region must outlive it.
  explicit Support(const Region& region);

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] int piece_dimension() const { return pieces_[0].cells[0].dimension(); }
  // Negative if it holds no point.
  [[nodiscard]] int free_dimensions() const;
  // Points that are closer than this are the same.
  [[nodiscard]] double tolerance() const;

  // Null unless time is a free dimension.
  [[nodiscard]] const Interval* duration() const;
  // The times of a region without a duration; a single zero where there is no time at all.
  [[nodiscard]] const std::vector<double>& moments() const { return moments_; }

  // The spot with its outward normal, unless it is in a cover's waste.
  [[nodiscard]] std::optional<Spot> spot(const Piece& piece, const Vector& parameter) const;

  // No points yet, but the right columns with room for `count`.
  [[nodiscard]] Points columns(std::size_t count) const;
  void append(Points& points, const Spot& spot, double time) const;

 private:
  [[nodiscard]] std::optional<double> fixed(int input) const;
  void resolve_time();
  void resolve_space();

  const Region* region_;
  int dimension_;
  std::optional<Selection> selection_;
  std::vector<Piece> pieces_;
  std::vector<double> moments_;
};

// Counts the tries at finding points, and throws InputError when nearly all of them fail.
class Patience {
 public:
  void count(bool accepted) {
    left_ += accepted ? tries_per_point : -1;
    if (left_ < 0) {
      give_up();
    }
  }

 private:
  [[noreturn]] static void give_up();

  static constexpr std::int64_t tries_per_point = 2000;
  std::int64_t left_ = 1000 * tries_per_point;
};

}  // namespace ansatz::geometry
