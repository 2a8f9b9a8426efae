// What is drawn over a colour map: contours, arrows, streamlines, the shape's rim and the cut.
#pragma once

#include <QPainter>

#include "post/picture.h"

namespace ansatz::gui {

struct MapOverlay {
  QPainter& painter;
  QTransform to_screen;
  QRectF frame;
  QColor ground;  // of the plot, with which all outside the shape is painted over
  QColor ink;
  std::function<QColor(double value)> colour_of;

  void draw(const post::Picture& picture, const std::optional<post::Cut>& cut) const;

 private:
  [[nodiscard]] QPointF place(const post::Point& point) const;
  [[nodiscard]] QPolygonF place(const post::Polyline& line) const;
  // Black or white, whichever stands out against the map at that value.
  [[nodiscard]] QColor ink_over(double value) const;
  [[nodiscard]] QColor ink_at(const post::Grid& map, const post::Point& point) const;
  void draw_head(const QPointF& tip, const QPointF& from, double size) const;
  void draw_contours(const std::vector<post::Contour>& contours) const;
  void draw_streamline(const post::Grid& map, const post::Polyline& line) const;
  void draw_rim(const std::vector<post::Polyline>& outline) const;
  void draw_cut(const post::Cut& cut) const;
};

}  // namespace ansatz::gui
