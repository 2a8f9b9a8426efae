#include "gui/problem/problem_painter.h"

#include <QPainterPath>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/problem/domain_edits.h"

namespace ansatz::gui {
namespace {

QColor translucent_ink(QColor ink, double opacity) {
  ink.setAlphaF(static_cast<float>(opacity));
  return ink;
}

geometry::Vector shown_coordinates(const std::vector<std::vector<double>>& columns, std::size_t row,
                                   int axes) {
  geometry::Vector point;
  for (int axis = 0; axis < axes && axis < std::ssize(columns); ++axis) {
    point[axis] = columns[axis][row];
  }
  return point;
}

}  // namespace

QPolygonF screen_polygon(const ProblemView& view, const std::vector<geometry::Vector>& points) {
  QPolygonF polygon;
  for (const geometry::Vector& point : points) {
    polygon.append(view.to_screen(point));
  }
  return polygon;
}

std::vector<geometry::Handle> handles_at(const problem::Equations& problem,
                                         const std::string& path) {
  const geometry::Shape* shape = shape_at(problem, path);
  if (shape == nullptr || problem.space.size() != 2 || plane_contour(*shape).empty()) {
    return {};
  }
  return shape->as<geometry::Primitive>()->handles();
}

void ProblemPainter::draw_axes() const {
  if (view.kind() == ProblemView::Kind::solid) {
    draw_triad();
    return;
  }
  for (int axis = 0; axis < view.axes(); ++axis) {
    draw_scale(axis);
  }
}

void ProblemPainter::draw_scale(int axis) const {
  const QRectF& frame = view.frame();
  const double step = view.step(axis, axis == 0 ? 56 : 36);
  const double first = std::ceil(view.to_world(frame.bottomLeft())[axis] / step);
  const double last = view.to_world(frame.topRight())[axis] / step;
  const double line = painter.fontMetrics().height();
  const QString name = to_qt(problem.inputs().at(axis));
  for (int tick = 0; first + tick <= last && tick < 200; ++tick) {
    const double value = (first + tick) * step + 0.0;
    const QPointF at = view.to_screen(value * geometry::Vector::unit(axis));
    const double across = std::floor(axis == 0 ? at.x() : at.y()) + 0.5;
    painter.setPen(translucent_ink(color(Tone::muted), value == 0 ? 0.35 : 0.13));
    painter.drawLine(axis == 0 ? QLineF(across, frame.top(), across, frame.bottom())
                               : QLineF(frame.left(), across, frame.right(), across));
    painter.setPen(color(Tone::muted));
    const QString number = QString::number(value, 'g', 8);
    const double half = painter.fontMetrics().horizontalAdvance(number) / 2.0;
    const double end = frame.right() - painter.fontMetrics().horizontalAdvance(name) - 12;
    if (axis == 0 && across > half && across + half < end) {
      painter.drawText(QRectF(across - 50, frame.bottom() + 2, 100, line), Qt::AlignCenter, number);
    } else if (axis == 1 && across > frame.top() + 1.6 * line) {
      painter.drawText(QRectF(0, across - line / 2, frame.left() - 5, line),
                       Qt::AlignRight | Qt::AlignVCenter, number);
    }
  }
  painter.setPen(color(Tone::text));
  painter.drawText(axis == 0 ? QRectF(0, frame.bottom() + 2, frame.right() - 6, line)
                             : QRectF(0, frame.top() + 2, frame.left() - 5, line),
                   Qt::AlignRight, name);
}

void ProblemPainter::draw_triad() const {
  const QPointF origin = view.frame().bottomLeft() + QPointF(44, -40);
  for (int axis = 0; axis < view.axes(); ++axis) {
    const QPointF along = view.direction(geometry::Vector::unit(axis));
    painter.setPen(QPen(color(Tone::muted), 1.3));
    painter.drawLine(origin, origin + 26 * along);
    painter.drawText(QRectF(origin + 35 * along - QPointF(40, 10), QSizeF(80, 20)), Qt::AlignCenter,
                     to_qt(problem.space.at(axis)));
  }
}

void ProblemPainter::draw_shape() const {
  const ShapePreview& shape = preview.shape();
  QPainterPath body;
  for (const std::vector<geometry::Vector>& loop : shape.loops) {
    body.addPolygon(screen_polygon(view, loop));
    body.closeSubpath();
  }
  painter.fillPath(body, translucent_ink(color(Tone::muted), 0.14));
  if (view.kind() == ProblemView::Kind::plane) {
    // Dashes are slow to draw, and many of them only clutter.
    constexpr std::size_t most_dashed = 60;
    const std::vector<PlacedShape> shapes = shapes_of(problem);
    for (const PlacedShape& placed : shapes) {
      if (shapes.size() > most_dashed && placed.path != selection) {
        continue;
      }
      const bool chosen = shape_selected() && core::is_within(placed.path, selection);
      painter.setPen(QPen(chosen ? color(Tone::accent) : translucent_ink(color(Tone::muted), 0.6),
                          1, Qt::DashLine));
      painter.drawPolygon(screen_polygon(view, plane_contour(*placed.shape)));
    }
  } else {
    painter.strokePath(body, translucent_ink(color(Tone::muted), 0.6));
  }
  for (std::size_t edge = 0; edge < shape.edges.size(); ++edge) {
    const bool chosen = shape_selected() && core::is_within(shape.owners[edge], selection);
    draw_edge(shape.edges[edge], color(chosen ? Tone::accent : Tone::text), chosen ? 2 : 1.2);
  }
  const std::optional<std::size_t> domain = domain_at(problem, selection);
  if (domain && shape.geometry && problem.domains[*domain].on == problem::On::boundary) {
    std::vector<std::string> names;
    std::ranges::transform(shape.edges, std::back_inserter(names), &geometry::Outline::part);
    const std::vector<bool> picked = parts_picked(problem.domains[*domain], *shape.geometry, names);
    for (std::size_t edge = 0; edge < picked.size(); ++edge) {
      if (picked[edge] || problem.domains[*domain].parts.empty()) {
        draw_edge(shape.edges[edge], translucent_ink(series_color(*domain), 0.35), 7);
      }
    }
  }
}

void ProblemPainter::draw_edge(const geometry::Outline& edge, const QColor& ink,
                               double width) const {
  painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
  painter.drawPolyline(screen_polygon(view, edge.points));
}

void ProblemPainter::draw_domains() const {
  const std::optional<std::size_t> chosen = domain_at(problem, selection);
  const std::size_t count = std::min(problem.domains.size(), preview.domains().size());
  for (std::size_t domain = 0; domain < count; ++domain) {
    if (domain != chosen) {
      draw_domain(domain, chosen ? 0.3 : shape_selected() ? 0.45 : 0.85);
    }
  }
  if (chosen && *chosen < count) {
    draw_domain(*chosen, 1);
  }
}

void ProblemPainter::draw_domain(std::size_t domain, double opacity) const {
  const geometry::Points& points = preview.domains()[domain].points;
  const QColor ink = translucent_ink(series_color(domain), opacity);
  geometry::Vector lane;
  if (view.kind() == ProblemView::Kind::line) {
    lane[1] = -1.0 - static_cast<double>(domain);
    painter.setPen(translucent_ink(ink, std::max(opacity, 0.6)));
    painter.drawText(QPointF(view.frame().left() + 6, view.to_screen(lane).y() - 9),
                     to_qt(problem.domains[domain].name));
  }
  if (points.coordinates.size() != problem.inputs().size()) {
    return;
  }
  QPolygonF dots;
  for (std::size_t row = 0; row < points.size(); ++row) {
    dots.append(view.to_screen(shown_coordinates(points.coordinates, row, view.axes()) + lane));
  }
  if (!points.normals.empty()) {
    const double most_normals = view.axes() == 3 ? 300 : 96;
    constexpr double normal_pixels = 13;
    const double share = most_normals / static_cast<double>(dots.size());
    QList<QLineF> normals;
    for (qsizetype row = 0; row < dots.size(); ++row) {
      // A fixed stride would keep one side only: neighbours in a sequence alternate between them.
      if (std::fmod(static_cast<double>(row) * 0.6180339887498949, 1) < share) {
        const geometry::Vector normal = shown_coordinates(points.normals, row, view.axes());
        normals.append({dots[row], dots[row] + normal_pixels * view.direction(normal)});
      }
    }
    painter.setPen(QPen(translucent_ink(ink, 0.7 * opacity), 1));
    painter.drawLines(normals);
  }
  // Stamping one picture is many times faster than filling a circle for each point.
  const double radius = dots.size() > 1500 ? 1.1 : dots.size() > 40 ? 1.7 : 3.2;
  const double ratio = painter.device()->devicePixelRatio();
  QPixmap stamp((QSizeF(8, 8) * ratio).toSize());
  stamp.setDevicePixelRatio(ratio);
  stamp.fill(Qt::transparent);
  QPainter stamper(&stamp);
  stamper.setRenderHint(QPainter::Antialiasing);
  stamper.setPen(Qt::NoPen);
  stamper.setBrush(ink);
  stamper.drawEllipse(QPointF(4, 4), radius, radius);
  stamper.end();
  for (const QPointF& dot : dots) {
    painter.drawPixmap(dot - QPointF(4, 4), stamp);
  }
}

void ProblemPainter::draw_handles() const {
  painter.setPen(QPen(color(Tone::accent), 1.3));
  painter.setBrush(palette.base());
  for (const geometry::Handle& handle : handles_at(problem, selection)) {
    const QPointF at = view.to_screen(handle.point);
    if (handle.adds_vertex || handle.turns) {
      const double radius = handle.turns ? 4.5 : 3;
      painter.drawEllipse(at, radius, radius);
    } else {
      painter.drawRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)));
    }
  }
  painter.setBrush(Qt::NoBrush);
}

void ProblemPainter::draw_sketch(const std::vector<geometry::Vector>& rim, bool closed) const {
  const QPolygonF polygon = screen_polygon(view, rim);
  QPainterPath path;
  path.addPolygon(polygon);
  if (closed) {
    path.closeSubpath();
  }
  painter.fillPath(path, translucent_ink(color(Tone::accent), 0.12));
  painter.strokePath(path, QPen(color(Tone::accent), 1.5));
  if (!closed) {
    painter.setPen(QPen(color(Tone::accent), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(polygon);
  }
}

}  // namespace ansatz::gui
