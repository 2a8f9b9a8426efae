// Pieces of typeset mathematics, and the ways to put them together. A box's origin is the left end
// of its baseline, and y runs down.
#pragma once

#include <QFont>
#include <QPolygonF>

#include <vector>

class QPainter;

namespace ansatz::gui {

struct MathBox {
  struct Run {
    QString text;
    QFont font;
    QPointF at;
  };

  double width = 0;
  double ascent = 0;
  double descent = 0;
  std::vector<Run> runs;
  std::vector<QPolygonF> strokes;

  [[nodiscard]] double height() const { return ascent + descent; }
  // Puts `other` after it, with its baseline `raised`.
  MathBox& append(const MathBox& other, double raised = 0);
  MathBox& append_space(double space);
  void place(const MathBox& other, const QPointF& at);
  // In the painter's pen colour.
  void paint(QPainter& painter) const;
};

// `size` is that of the letters around, in pixels.
MathBox math_text(const QString& text, double size, bool italic = false);
MathBox math_fraction(const MathBox& above, const MathBox& below, double size);
MathBox math_power(MathBox base, const MathBox& exponent, double size);
MathBox math_index(MathBox base, const MathBox& index, double size);
MathBox math_root(const MathBox& inner, double size);

enum class Fence { round, bars, angles };
MathBox math_fenced(const MathBox& inner, double size, Fence fence = Fence::round);

// That of indices and exponents.
double script_size(double size);

}  // namespace ansatz::gui
