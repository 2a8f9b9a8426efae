// Draws a problem: axes, the shape, its primitives, and the domains' points and normals.
#pragma once

#include <QPainter>
#include <QPalette>

#include "gui/problem/problem_preview.h"
#include "gui/problem/problem_view.h"
#include "gui/problem/shape_edits.h"

namespace ansatz::gui {

struct ProblemPainter {
  QPainter& painter;
  const QPalette& palette;
  const ProblemView& view;
  const problem::Equations& problem;
  const ProblemPreview& preview;
  const std::string& selection;  // a path; what it names stands out

  void draw_axes() const;
  void draw_shape() const;
  void draw_domains() const;
  // Of the selected primitive in a plane.
  void draw_handles() const;
  void draw_edge(const geometry::Outline& edge, const QColor& ink, double width) const;
  // The rim of a primitive that is being drawn.
  void draw_sketch(const std::vector<geometry::Vector>& rim, bool closed) const;

 private:
  [[nodiscard]] bool shape_selected() const { return core::is_within(selection, root_shape_path); }
  void draw_scale(int axis) const;
  void draw_triad() const;
  void draw_domain(std::size_t domain, double opacity) const;
};

QPolygonF screen_polygon(const ProblemView& view, const std::vector<geometry::Vector>& points);

// None unless the path is that of a primitive in a plane.
std::vector<geometry::Handle> handles_at(const problem::Equations& problem,
                                         const std::string& path);

}  // namespace ansatz::gui
