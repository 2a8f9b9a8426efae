// A QCustomPlot that takes its colours and fonts from the widget's palette. Only the .cpp files of
// plots include this header, since qcustomplot.h is slow to compile.
#pragma once

#include <qcustomplot.h>

namespace ansatz::gui {

class ThemedPlot : public QCustomPlot {
 public:
  explicit ThemedPlot(QWidget* parent);

 protected:
  // Sets the colours of what a subclass draws, after the palette has changed.
  virtual void recolour() = 0;

  // Styles every axis of the layout, and calls recolour().
  void apply_theme();
  void style_axis(QCPAxis& axis) const;

  // Chooses as many ticks as fit the axis at `spacing` pixels apart.
  static void space_ticks(QCPAxis& axis, int pixels, int spacing);
  static void set_logarithmic(QCPAxis& axis, bool logarithmic);

  void changeEvent(QEvent* event) override;
};

}  // namespace ansatz::gui
