// Maps a problem's coordinates onto the canvas, and back.
#pragma once

#include <QRectF>

#include "problem/equations.h"

namespace ansatz::gui {

class ProblemView {
 public:
  enum class Kind {
    nothing,
    line,   // one input, and a lane for each domain
    strip,  // one coordinate and time, each with its own scale
    plane,  // two coordinates, seen along time
    solid,  // three coordinates in parallel projection, seen along time
  };

  static Kind kind_of(const problem::Equations& problem);

  [[nodiscard]] Kind kind() const { return kind_; }
  // How many of the inputs it shows.
  [[nodiscard]] int axes() const;
  // The part of the widget within the axes.
  [[nodiscard]] const QRectF& frame() const { return frame_; }

  void set_frame(const QRectF& frame) { frame_ = frame; }
  void fit(Kind kind, const geometry::Cell& bounds);
  // How many lanes a line has.
  void set_lanes(std::size_t lanes);
  void zoom(const QPointF& about, double factor);
  void pan(const QPointF& pixels);
  void turn(const QPointF& pixels);

  [[nodiscard]] QPointF to_screen(const geometry::Vector& point) const;
  // A direction on the screen; a unit vector that lies in its plane has length 1.
  [[nodiscard]] QPointF direction(const geometry::Vector& vector) const;
  // Of a solid: a point that is shown at the pixel, and the direction in which one looks.
  [[nodiscard]] std::pair<geometry::Vector, geometry::Vector> sight(const QPointF& pixel) const;
  // Not for a solid.
  [[nodiscard]] geometry::Vector to_world(const QPointF& pixel) const;

  // Pixels per unit.
  [[nodiscard]] double scale(int axis) const;
  // The least of 1, 2, 5, 10, ... that is at least so many pixels long.
  [[nodiscard]] double step(int axis, double pixels) const;
  // To the nearest multiple of step(), as a short decimal.
  [[nodiscard]] geometry::Vector snapped(const geometry::Vector& point, double pixels) const;

 private:
  Kind kind_ = Kind::nothing;
  QRectF frame_{0, 0, 1, 1};
  geometry::Vector center_;
  geometry::Vector size_{1, 1};
  std::size_t lanes_ = 0;
  double zoom_ = 1;
  double yaw_ = 0.55;
  double pitch_ = 0.4;
};

}  // namespace ansatz::gui
