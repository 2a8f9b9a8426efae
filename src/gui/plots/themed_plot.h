// A QCustomPlot that takes its colours and fonts from the widget's palette. Only the .cpp files of
// plots include this header, since qcustomplot.h is slow to compile.
#pragma once

#include <qcustomplot.h>

#include "gui/plots/pyramid.h"

namespace ansatz::gui {

class ThemedPlot : public QCustomPlot {
 public:
  // Its context menu copies and saves it.
  explicit ThemedPlot(QWidget* parent);

  // Makes it all that `owner` shows.
  void fill(QWidget& owner);
  // In the light theme, at another size.
  void paint_for_paper(QCPPainter& painter, const QSize& size);

 protected:
  // Sets the colours of what a subclass draws, after the palette has changed.
  virtual void recolour() = 0;

  // Styles every axis of the layout, and calls recolour().
  void apply_theme();
  void style_axis(QCPAxis& axis) const;
  [[nodiscard]] QColor line_colour(std::size_t index) const;
  // Has `paint` called over the plottables that there are so far, in figures too.
  void add_painting(std::function<void(QPainter&)> paint);

  // Chooses as many ticks as fit the axis at `spacing` pixels apart.
  static void space_ticks(QCPAxis& axis, int pixels, int spacing);
  static void set_logarithmic(QCPAxis& axis, bool logarithmic);
  static bool is_logarithmic(const QCPAxis& axis) {
    return axis.scaleType() == QCPAxis::stLogarithmic;
  }
  // Shows `extent` with a little air, if anything of it can be shown.
  static void fit_values(QCPAxis& axis, const ValueExtent& extent);
  // The axis's range, cut into a column for each pixel.
  [[nodiscard]] std::vector<double> column_edges(const QCPAxis& axis) const;
  // Noise fills a band, which looks the same without antialiasing and draws far faster.
  void choose_antialiasing(QCPGraph& graph) const;

  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
};

}  // namespace ansatz::gui
