// Draws the progress bars: the whole run's on top, and below it a list that scrolls, of the kept
// bars and then the live ones. Only the lines in view are put into words.
#pragma once

#include <QAbstractScrollArea>

#include "train/progress.h"

namespace ansatz::gui {

class ProgressView final : public QAbstractScrollArea {
  Q_OBJECT

 public:
  explicit ProgressView(QWidget* parent = nullptr);

  // The live bars stay in view unless the user has scrolled back.
  void show_progress(const train::ProgressState& state, const std::deque<train::Bar>& kept,
                     std::size_t stages);

  // Shown while there is no bar.
  void set_hint(const QString& hint);

  // The words of the lines in view, from the top.
  [[nodiscard]] QStringList lines_in_view() const;

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  // A training bar's metrics take a line of their own.
  struct Slot {
    std::size_t bar = 0;  // among the kept bars, and then the live ones
    bool metrics = false;
  };

  struct Line {
    QString label;  // empty for a line of metrics, which has no bar
    std::optional<double> fraction;
    train::Bar::State state = train::Bar::State::running;
    double elapsed = 0;
    QString figures;
  };

  [[nodiscard]] const train::Bar& bar_at(std::size_t index) const;
  [[nodiscard]] std::vector<Line> visible_lines() const;
  [[nodiscard]] int line_height() const;
  [[nodiscard]] int list_capacity() const;
  void fit_scroll_bar();
  void draw_line(QPainter& painter, const Line& line, QRect row) const;
  void draw_gauge(QPainter& painter, const Line& line, const QRectF& track) const;

  train::ProgressState state_;
  std::deque<train::Bar> kept_;
  std::size_t stages_ = 0;
  std::vector<Slot> slots_;
  int first_live_ = 0;  // of the slots
  int followed_ = 0;    // where the scroll bar stands unless the user moves it
  QString hint_;
  QFont figures_font_;
};

}  // namespace ansatz::gui
