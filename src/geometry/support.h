// A region resolved into pieces of space, all of one dimension, and a span of each further input.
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

  [[nodiscard]] int inputs() const { return leading_ + static_cast<int>(spans_.size()); }
  // How many of time and the parameters are free.
  [[nodiscard]] int free_spans() const;
  // Whether the rims of its pieces belong to it; those of an interface lie on the boundary.
  [[nodiscard]] bool closed() const { return !region_->interface; }
  // See geometry::measure().
  [[nodiscard]] double measure() const;

  // The spot with its outward normal, unless it is in a cover's waste.
  [[nodiscard]] std::optional<Spot> spot(const Piece& piece, const Vector& parameter) const;

  // No points yet, but the right columns with room for `count`.
  [[nodiscard]] Points columns(std::size_t count) const;
  // `shares` say how far along each free span the point lies, from 0 to 1.
  void append(Points& points, const Spot& spot, std::span<const double> shares) const;

 private:
  [[nodiscard]] std::optional<double> fixed(int input) const;
  bool add_span(const Interval& span);
  void resolve_time_ends();
  void resolve_space();
  void drop_repeated_points();

  const Region* region_;
  int dimension_;
  // The inputs that pieces give: space, or without it the time at the ends of its span.
  int leading_;
  std::optional<Selection> selection_;
  std::vector<Piece> pieces_;
  std::vector<Interval> spans_;  // of the other inputs; a single value where one is fixed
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
