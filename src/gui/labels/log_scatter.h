// Dots on two logarithmic axes. Those that would fall on one spot are kept once, so it redraws as
// quickly for a million labels as for a thousand.
#pragma once

#include <QWidget>

namespace ansatz::gui {

class LogScatter final : public QWidget {
  Q_OBJECT

 public:
  LogScatter(const QString& across, const QString& up, QWidget* parent = nullptr);

  void clear();
  // A pair that is not positive and finite has no place on the axes.
  void add(double across, double up);
  void redraw();

  [[nodiscard]] std::size_t dots() const;

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui
