// Predicted against actual numbers, about the diagonal on which they would agree.
#pragma once

#include <QWidget>

#include "run/evaluation.h"

namespace ansatz::gui {

class ParityPlot final : public QWidget {
  Q_OBJECT

 public:
  explicit ParityPlot(QWidget* parent = nullptr);

  void show_target(const run::TargetEvaluation& target);

  // Of the pairs, those that are finite.
  [[nodiscard]] std::size_t drawn_pairs() const;

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui
