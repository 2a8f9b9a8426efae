// Losses or metrics over steps, with the unknowns in a second frame below. It follows the run until
// the user zooms or pans, and fits the values in view until the user zooms those too.
#pragma once

#include <QWidget>

#include "geometry/geometry.h"
#include "gui/training/curve_series.h"

namespace ansatz::gui {

class CurvePlot final : public QWidget {
  Q_OBJECT

 public:
  enum class Axis { steps, loss, unknowns };  // metrics lie along `loss`

  // It reads `curves` whenever it draws.
  explicit CurvePlot(const Curves& curves, QWidget* parent = nullptr);

  void set_series(const std::vector<CurveSeries>& series);
  void set_logarithmic(Axis axis, bool logarithmic);
  void reset_view();
  void redraw();

  [[nodiscard]] geometry::Interval range(Axis axis) const;
  // The steps in view that are marked for a NaN or an infinity.
  [[nodiscard]] const std::vector<double>& marked_steps() const;
  // The step under the mouse, if that is over the plot.
  [[nodiscard]] std::optional<double> pointed_step() const;

 signals:
  void pointer_moved();

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui
