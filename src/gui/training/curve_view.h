// The curves with their controls, and a legend that reads out the values under the mouse, or else
// the latest.
#pragma once

#include <QWidget>

#include "gui/training/curve_plot.h"

namespace Ui {
class CurveView;
}

namespace ansatz::gui {

class CurveView final : public QWidget {
  Q_OBJECT

 public:
  enum class Subject { losses, metrics };

  // It reads `curves` whenever it draws.
  explicit CurveView(const Curves& curves, Subject subject = Subject::losses,
                     QWidget* parent = nullptr);
  ~CurveView() override;

  // What there is to draw; with none it shows a hint. A curve that the user has hidden stays hidden
  // if there is a new one of that name.
  void set_series(std::vector<CurveSeries> offered);

  // Catches up with the curves.
  void redraw();

 protected:
  void changeEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void take_legend();
  void style_legend();
  void read_out();

  const Curves& curves_;
  std::unique_ptr<::Ui::CurveView> ui_;
  CurvePlot* plot_;
  std::vector<CurveSeries> series_;  // by row of the legend
};

}  // namespace ansatz::gui
