#include "gui/model/graph_route.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <vector>

namespace ansatz::gui {
namespace {

constexpr double route_stub = 18;       // straight out of a port, before the first bend
constexpr double route_clearance = 18;  // between a lane and the cards beside it
constexpr double route_bend = 10;
constexpr double route_track_gap = 8;

// The cards that reach strictly between two values of x, from the lowest on the canvas up.
std::vector<QRectF> cards_between(double left, double right, std::span<const QRectF> cards) {
  std::vector<QRectF> between;
  for (const QRectF& card : cards) {
    if (card.right() > left && card.left() < right) {
      between.push_back(card);
    }
  }
  std::ranges::sort(between, std::greater(), &QRectF::top);
  return between;
}

// Takes the curve for a smoothstep, which it resembles closely enough.
bool curve_crosses(QPointF from, QPointF to, const QRectF& card) {
  const auto height_at = [&](double x) {
    const double t = std::clamp((x - from.x()) / (to.x() - from.x()), 0.0, 1.0);
    return std::lerp(from.y(), to.y(), t * t * (3 - 2 * t));
  };
  const double entry = height_at(card.left());
  const double exit = height_at(card.right());
  return std::max(entry, exit) > card.top() && std::min(entry, exit) < card.bottom();
}

QPainterPath rounded_polyline(std::vector<QPointF> points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  const auto towards = [](QPointF corner, QPointF other) {
    const QLineF leg(corner, other);
    return leg.pointAt(std::min(0.5, route_bend / leg.length()));
  };
  QPainterPath path(points.front());
  for (std::size_t corner = 1; corner + 1 < points.size(); ++corner) {
    path.lineTo(towards(points[corner], points[corner - 1]));
    path.quadTo(points[corner], towards(points[corner], points[corner + 1]));
  }
  path.lineTo(points.back());
  return path;
}

}  // namespace

QPainterPath graph_curve(QPointF from, QPointF to) {
  const QPointF pull(std::max(route_stub, std::abs(to.x() - from.x()) / 2), 0);
  QPainterPath path(from);
  path.cubicTo(from + pull, to - pull, to);
  return path;
}

QPainterPath graph_route(QPointF from, QPointF to, std::span<const QRectF> cards, int track) {
  const bool forward = to.x() > from.x();
  const double exit = from.x() + route_stub + track * route_track_gap / 2;
  const double entry = to.x() - route_stub - track * route_track_gap / 2;
  const double clearance = route_clearance + track * route_track_gap;
  const std::vector<QRectF> obstacles =
      forward ? cards_between(from.x(), to.x(), cards) : cards_between(entry, exit, cards);
  const auto crossed = [&](const QRectF& card) { return curve_crosses(from, to, card); };
  if (forward && std::ranges::none_of(obstacles, crossed)) {
    return graph_curve(from, to);
  }
  double lane = forward ? std::min(from.y(), to.y()) : std::max(from.y(), to.y());
  for (const QRectF& card : obstacles) {
    if (lane > card.top() - clearance && lane < card.bottom() + clearance) {
      lane = card.top() - clearance;
    }
  }
  return rounded_polyline(
      {from, {exit, from.y()}, {exit, lane}, {entry, lane}, {entry, to.y()}, to});
}

}  // namespace ansatz::gui
