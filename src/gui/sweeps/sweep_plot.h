// A figure of a sweep's members against each of its settings, side by side.
#pragma once

#include <QWidget>

#include "run/sweep_results.h"

namespace ansatz::gui {

class SweepPlot final : public QWidget {
  Q_OBJECT

 public:
  // Further settings would be too narrow to read.
  static constexpr std::size_t most_settings = 6;

  explicit SweepPlot(QWidget* parent = nullptr);

  // A sweep with no setting is drawn against its seeds.
  void show_figure(const run::SweepResults& results, const std::string& figure, bool logarithmic);
  [[nodiscard]] int dots() const;

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui
