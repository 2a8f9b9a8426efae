#include "gui/formulas/math_box.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ansatz::gui {

MathBox& MathBox::append(const MathBox& other, double raised) {
  place(other, {width, -raised});
  return *this;
}

MathBox& MathBox::append_space(double space) {
  width += space;
  return *this;
}

void MathBox::place(const MathBox& other, const QPointF& at) {
  for (const Run& run : other.runs) {
    runs.push_back({run.text, run.font, run.at + at});
  }
  for (const QPolygonF& stroke : other.strokes) {
    strokes.push_back(stroke.translated(at));
  }
  width = std::max(width, at.x() + other.width);
  ascent = std::max(ascent, other.ascent - at.y());
  descent = std::max(descent, other.descent + at.y());
}

void MathBox::paint(QPainter& painter) const {
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.setPen(QPen(painter.pen().color(), 0.95, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  for (const Run& run : runs) {
    painter.setFont(run.font);
    painter.drawText(run.at, run.text);
  }
  for (const QPolygonF& stroke : strokes) {
    painter.drawPolyline(stroke);
  }
}

double script_size(double size) {
  return std::max(0.72 * size, 8.0);
}

MathBox math_text(const QString& text, double size, bool italic) {
  QFont font("DejaVu Serif");
  font.setStyleHint(QFont::Serif);
  font.setPixelSize(static_cast<int>(std::lround(size)));
  font.setItalic(italic);
  font.setHintingPreference(QFont::PreferNoHinting);
  return {QFontMetricsF(font).horizontalAdvance(text) + (italic ? 0.06 * size : 0),
          0.76 * size,
          0.22 * size,
          {{text, font, {}}}};
}

MathBox math_fraction(const MathBox& above, const MathBox& below, double size) {
  const double axis = -0.31 * size;
  const double gap = 0.12 * size;
  const double width = std::max(above.width, below.width) + 4 * gap;
  MathBox box{.width = width,
              .strokes = {QPolygonF(QList<QPointF>{{gap, axis}, {width - gap, axis}})}};
  box.place(above, {(width - above.width) / 2, axis - gap - above.descent});
  box.place(below, {(width - below.width) / 2, axis + gap + below.ascent});
  return box;
}

MathBox math_power(MathBox base, const MathBox& exponent, double size) {
  base.append(exponent, std::max(base.ascent - 0.42 * size, exponent.descent + 0.15 * size));
  return base;
}

MathBox math_index(MathBox base, const MathBox& index, double size) {
  base.append(index, -0.2 * size);
  return base;
}

MathBox math_root(const MathBox& inner, double size) {
  const double top = -inner.ascent - 0.14 * size;
  const double hook = inner.descent - 0.45 * size;
  const double end = 0.75 * size + inner.width;
  MathBox box{.width = end,
              .ascent = 1 - top,
              .strokes = {QPolygonF({{0.05 * size, hook + 0.08 * size},
                                     {0.16 * size, hook},
                                     {0.34 * size, inner.descent},
                                     {0.6 * size, top},
                                     {end, top}})}};
  box.place(inner, {0.68 * size, 0});
  return box;
}

MathBox math_fenced(const MathBox& inner, double size, Fence fence) {
  constexpr int steps = 12;
  const double top = -inner.ascent - 0.04 * size;
  const double bottom = inner.descent + 0.02 * size;
  const double bulge = fence == Fence::bars ? 0 : 0.1 * size + 0.07 * inner.height();
  const double side = bulge + 0.2 * size;
  MathBox box{inner.width + 2 * side, -top, bottom, {}, {{}, {}}};
  for (int step = 0; step <= steps; ++step) {
    const double away = std::abs(2.0 * step / steps - 1);
    const double x = 0.12 * size + bulge * (fence == Fence::round ? away * away : away);
    const double y = std::lerp(top, bottom, static_cast<double>(step) / steps);
    box.strokes[0].append({x, y});
    box.strokes[1].append({box.width - x, y});
  }
  box.place(inner, {side, 0});
  return box;
}

}  // namespace ansatz::gui
