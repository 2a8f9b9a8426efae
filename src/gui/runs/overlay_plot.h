// Curves of stored runs, drawn over each other.
#pragma once

#include <QWidget>

#include "gui/training/curve_series.h"
#include "run/folder.h"

namespace ansatz::gui {

struct RunCurves {
  Curves curves;
  std::vector<CurveSeries> series;  // those that have values
};

// Takes a while for a long run.
std::shared_ptr<const RunCurves> read_run_curves(const run::RunFolder& run);

struct OverlayLine {
  std::shared_ptr<const RunCurves> run;
  CurveSeries series;
  QString label;
};

struct OverlayOptions {
  QString name;  // of the values
  bool by_time = false;
  bool log_values = true;
  bool log_across = false;
  int smoothing = 0;  // pixels to either side; the raw curve stays, paler
};

// The wheel zooms, a drag pans, and a double click shows everything again.
class OverlayPlot final : public QWidget {
  Q_OBJECT

 public:
  explicit OverlayPlot(QWidget* parent = nullptr);

  void show_lines(std::vector<OverlayLine> lines, const OverlayOptions& options);
  // What is drawn of a line: raw, or else smoothed.
  [[nodiscard]] Outline drawn(int line, bool raw) const;

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui
