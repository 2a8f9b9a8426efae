// The wavy line under the faulty stretch of a typed equation or formula.
#pragma once

#include <QWidget>

#include "core/diagnostic.h"

class QLineEdit;

namespace ansatz::gui {

// Lies over a line edit, and lets the mouse through.
class FaultUnderline final : public QWidget {
  Q_OBJECT

 public:
  explicit FaultUnderline(QLineEdit& line);

  // `place` counts characters of the text without its leading blanks. Column 0 clears it.
  void mark(const core::Place& place);
  // What is underlined; empty also for a fault at the end of the text.
  [[nodiscard]] QString marked_text() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  [[nodiscard]] int left_of(qsizetype position) const;

  QLineEdit& line_;
  qsizetype start_ = 0;
  qsizetype end_ = 0;
};

// Marks each line edit below `root` whose object name is the path of a diagnostic with a column.
void underline_faults(const QWidget& root, const core::Diagnostics& diagnostics);

}  // namespace ansatz::gui
