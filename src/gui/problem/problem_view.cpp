#include "gui/problem/problem_view.h"

#include <QString>

#include <numbers>

namespace ansatz::gui {

ProblemView::Kind ProblemView::kind_of(const problem::Equations& problem) {
  switch (problem.space.size()) {
    case 0:
      return problem.time ? Kind::line : Kind::nothing;
    case 1:
      return problem.time ? Kind::strip : Kind::line;
    case 2:
      return Kind::plane;
    case 3:
      return Kind::solid;
    default:
      return Kind::nothing;
  }
}

int ProblemView::axes() const {
  constexpr std::array counts{0, 1, 2, 2, 3};
  return counts.at(static_cast<int>(kind_));
}

void ProblemView::fit(Kind kind, const geometry::Cell& bounds) {
  kind_ = kind;
  zoom_ = 1;
  center_ = bounds.center();
  size_ = bounds.max - bounds.min;
  if (kind == Kind::solid) {
    size_ = {0.85 * length(size_), 0.85 * length(size_)};
  }
  // A draft may be flat, reversed, or beyond what a shape may be.
  for (int axis = 0; axis < 2; ++axis) {
    center_[axis] = std::abs(center_[axis]) < 1e100 ? center_[axis] : 0;
    const double size = std::abs(size_[axis]);
    const double least = std::max(1e-100, 1e-12 * std::abs(center_[axis]));
    size_[axis] = size > least && size < 1e100 ? size : std::max(1.0, std::abs(center_[axis]));
  }
  set_lanes(lanes_);
}

void ProblemView::set_lanes(std::size_t lanes) {
  lanes_ = lanes;
  if (kind_ == Kind::line) {
    size_[1] = std::max(static_cast<double>(lanes), 4.0);
    center_[1] = -static_cast<double>(lanes) / 2;
  }
}

void ProblemView::zoom(const QPointF& about, double factor) {
  const geometry::Vector held = to_world(about);
  zoom_ = std::clamp(zoom_ * factor, 0.02, 2000.0);
  if (kind_ != Kind::solid) {
    pan(about - to_screen(held));
  }
}

void ProblemView::pan(const QPointF& pixels) {
  const double right = pixels.x() / scale(0);
  const double up = kind_ == Kind::line ? 0 : -pixels.y() / scale(1);
  for (int axis = 0; axis < geometry::max_dimension; ++axis) {
    const QPointF along = direction(geometry::Vector::unit(axis));
    center_[axis] -= right * along.x() - up * along.y();
  }
}

void ProblemView::turn(const QPointF& pixels) {
  constexpr double radians_per_pixel = 0.01;
  constexpr double upright = std::numbers::pi / 2;
  yaw_ -= radians_per_pixel * pixels.x();
  pitch_ = std::clamp(pitch_ + radians_per_pixel * pixels.y(), -upright, upright);
}

QPointF ProblemView::direction(const geometry::Vector& vector) const {
  if (kind_ != Kind::solid) {
    return {vector[0], -vector[1]};
  }
  const double right = std::cos(yaw_) * vector[0] + std::sin(yaw_) * vector[1];
  const double away = std::cos(yaw_) * vector[1] - std::sin(yaw_) * vector[0];
  return {right, -std::cos(pitch_) * vector[2] - std::sin(pitch_) * away};
}

QPointF ProblemView::to_screen(const geometry::Vector& point) const {
  // Qt's rasteriser takes long over coordinates far beyond any screen.
  constexpr double far = 1e7;
  const QPointF offset = direction(point - center_);
  return frame_.center() + QPointF(std::clamp(offset.x() * scale(0), -far, far),
                                   std::clamp(offset.y() * scale(1), -far, far));
}

std::pair<geometry::Vector, geometry::Vector> ProblemView::sight(const QPointF& pixel) const {
  const geometry::Vector right{std::cos(yaw_), std::sin(yaw_), 0};
  const geometry::Vector away{-std::sin(yaw_), std::cos(yaw_), 0};
  const geometry::Vector up =
      std::cos(pitch_) * geometry::Vector::unit(2) + std::sin(pitch_) * away;
  const QPointF offset = (pixel - frame_.center()) / scale(0);
  return {center_ + offset.x() * right - offset.y() * up, cross(up, right)};
}

geometry::Vector ProblemView::to_world(const QPointF& pixel) const {
  const QPointF offset = pixel - frame_.center();
  return {center_[0] + offset.x() / scale(0), center_[1] - offset.y() / scale(1)};
}

double ProblemView::scale(int axis) const {
  constexpr double margins = 56;
  const double across = std::max(frame_.width() - margins, margins) / size_[0];
  const double upward = std::max(frame_.height() - margins, margins) / size_[1];
  if (kind_ == Kind::line || kind_ == Kind::strip) {
    return axis == 0 ? zoom_ * across : kind_ == Kind::line ? upward : zoom_ * upward;
  }
  return zoom_ * std::min(across, upward);
}

double ProblemView::step(int axis, double pixels) const {
  const double least = pixels / scale(axis);
  const double decade = std::pow(10.0, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * decade >= least) {
      return multiple * decade;
    }
  }
  return 10 * decade;
}

geometry::Vector ProblemView::snapped(const geometry::Vector& point, double pixels) const {
  geometry::Vector near;
  for (int axis = 0; axis < 2; ++axis) {
    const double unit = step(axis, pixels);
    // Adding zero turns -0 into 0.
    near[axis] = QString::number(std::round(point[axis] / unit) * unit, 'g', 14).toDouble() + 0.0;
  }
  return near;
}

}  // namespace ansatz::gui
