#include "gui/plots/map_overlay.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace ansatz::gui {

QPointF MapOverlay::place(const post::Point& point) const {
  return to_screen.map(QPointF(point[0], point[1]));
}

QPolygonF MapOverlay::place(const post::Polyline& line) const {
  QPolygonF polygon;
  for (const post::Point& point : line) {
    polygon.append(place(point));
  }
  return polygon;
}

QColor MapOverlay::ink_over(double value) const {
  const bool light = std::isnan(value) || qGray(colour_of(value).rgb()) > 140;
  return light ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 215);
}

QColor MapOverlay::ink_at(const post::Grid& map, const post::Point& point) const {
  const auto in_nodes = [&](std::size_t axis) {
    const geometry::Interval& span = map.spans.at(axis);
    return (map.size - 1) * (point.at(axis) - span.min) / (span.max - span.min);
  };
  return ink_over(map.between(in_nodes(0), in_nodes(1)));
}

void MapOverlay::draw_head(const QPointF& tip, const QPointF& from, double size) const {
  const QPointF back = (from - tip) * size / std::max(QLineF(from, tip).length(), 1e-9);
  const QPointF side = 0.45 * QPointF(-back.y(), back.x());
  QPainterPath head;
  head.addPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
  painter.fillPath(head, painter.pen().color());
}

void MapOverlay::draw_contours(const std::vector<post::Contour>& contours) const {
  std::vector<std::pair<QRectF, double>> labels;
  for (const post::Contour& contour : contours) {
    painter.setPen(QPen(ink_over(contour.level), 1));
    const QSizeF size =
        painter.fontMetrics().size(0, QString::number(contour.level)) + QSize(4, -2);
    for (const post::Polyline& line : contour.lines) {
      const QPolygonF polygon = place(line);
      painter.drawPolyline(polygon);
      if (polygon.boundingRect().width() + polygon.boundingRect().height() < 3 * size.width()) {
        continue;
      }
      // A label goes to the first of these places that is free.
      for (const double share : {0.5, 0.3, 0.7, 0.15, 0.85}) {
        QRectF room({}, size);
        room.moveCenter(polygon[static_cast<qsizetype>(share * static_cast<double>(line.size()))]);
        if (frame.contains(room) && std::ranges::none_of(labels, [&](const auto& other) {
              return other.first.adjusted(-6, -4, 6, 4).intersects(room);
            })) {
          labels.emplace_back(room, contour.level);
          break;
        }
      }
    }
  }
  for (const auto& [room, level] : labels) {
    painter.fillRect(room, colour_of(level));
    painter.setPen(ink_over(level));
    painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, QString::number(level));
  }
}

// In stretches, each in the ink that suits what lies beneath it.
void MapOverlay::draw_streamline(const post::Grid& map, const post::Polyline& line) const {
  constexpr qsizetype points_between_heads = 72;
  const QPolygonF polygon = place(line);
  qsizetype start = 0;
  painter.setPen(QPen(ink_at(map, line[0]), 1));
  for (qsizetype index = 1; index < polygon.size(); ++index) {
    if (index % points_between_heads == std::min(polygon.size(), points_between_heads) / 2) {
      draw_head(polygon[index], polygon[index - 1], 7);
    }
    const QColor fitting = ink_at(map, line[index]);
    if (fitting != painter.pen().color() || index + 1 == polygon.size()) {
      painter.drawPolyline(polygon.mid(start, index - start + 1));
      painter.setPen(QPen(fitting, 1));
      start = index;
    }
  }
}

// Painting over, unlike clipping, also works in SVG.
void MapOverlay::draw_rim(const std::vector<post::Polyline>& outline) const {
  QPainterPath rim;
  for (const post::Polyline& loop : outline) {
    rim.addPolygon(place(loop));
    rim.closeSubpath();
  }
  QPainterPath outside = rim;
  outside.addRect(frame.adjusted(-1, -1, 1, 1));
  painter.fillPath(outside, ground);
  painter.strokePath(rim, QPen(ink, 1));
}

void MapOverlay::draw_cut(const post::Cut& cut) const {
  const QLineF line(place(cut.from), place(cut.to));
  painter.setPen(QPen(Qt::white, 3.5));
  painter.drawLine(line);
  draw_head(line.p2(), line.p1(), 14);
  painter.setPen(QPen(Qt::black, 1.5));
  painter.drawLine(line);
  draw_head(line.p2(), line.p1(), 10);
}

void MapOverlay::draw(const post::Picture& picture, const std::optional<post::Cut>& cut) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setBrush(Qt::NoBrush);
  for (const post::Polyline& line : picture.streamlines) {
    draw_streamline(picture.map, line);
  }
  for (const post::Arrow& arrow : picture.arrows) {
    const QPointF half =
        (place(post::Point{arrow.at[0] + arrow.along[0], arrow.at[1] + arrow.along[1]}) -
         place(arrow.at)) *
        0.6;
    const QLineF shaft(place(arrow.at) - half, place(arrow.at) + half);
    painter.setPen(QPen(ink_at(picture.map, arrow.at), 1));
    painter.drawLine(shaft);
    draw_head(shaft.p2(), shaft.p1(), std::clamp(0.5 * shaft.length(), 3.0, 7.0));
  }
  draw_contours(picture.contours);
  if (!picture.outline.empty()) {
    draw_rim(picture.outline);
  }
  if (cut) {
    draw_cut(*cut);
  }
}

}  // namespace ansatz::gui
