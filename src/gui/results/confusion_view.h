// A confusion matrix, with a row for each actual class. Many classes are shown as a map without
// names, which a click enlarges to cells with counts that scroll under their names.
#pragma once

#include <QAbstractScrollArea>

#include <optional>

#include "run/evaluation.h"

namespace ansatz::gui {

class ConfusionView final : public QAbstractScrollArea {
  Q_OBJECT

 public:
  explicit ConfusionView(QWidget* parent = nullptr);

  void show_target(const run::TargetEvaluation& target);

  // Where a cell is drawn in the viewport.
  [[nodiscard]] QRectF cell_rect(int actual, int predicted) const;
  // The cell under the pointer in words, or else the most frequent mistake.
  [[nodiscard]] QString read_out() const;

 signals:
  void pointer_moved();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Cell {
    int actual = 0;
    int predicted = 0;
  };

  [[nodiscard]] int class_count() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] std::optional<Cell> cell_at(const QPointF& point) const;
  [[nodiscard]] QColor cell_colour(Cell cell) const;
  [[nodiscard]] QString cell_text(Cell cell) const;
  void lay_out();
  void toggle_zoom(Cell centre);
  void draw_cells(QPainter& painter) const;
  void draw_names(QPainter& painter) const;

  QStringList names_;
  std::vector<std::vector<std::size_t>> counts_;  // [actual][predicted]
  std::vector<std::size_t> totals_;               // by actual class
  std::optional<Cell> worst_;
  std::optional<Cell> pointed_;
  int name_width_ = 0;
  int count_width_ = 0;

  bool zoomed_ = false;
  bool zoomable_ = false;
  bool named_ = true;
  bool upright_ = true;  // the names above the columns
  QRectF grid_;          // the part of the viewport that cells are drawn in
  QSizeF pitch_;
};

}  // namespace ansatz::gui
