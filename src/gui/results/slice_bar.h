// A slider and a number for each input that a picture holds still, and a button that plays time.
#pragma once

#include <QTimer>
#include <QWidget>

#include "problem/system.h"

class QLineEdit;
class QSlider;
class QToolButton;

namespace ansatz::gui {

// For an input x they are named "picture_slice_x" and "picture_value_x"; the button "picture_play".
class SliceBar final : public QWidget {
  Q_OBJECT

 public:
  explicit SliceBar(QWidget* parent = nullptr);

  // An input that was there before, with the same bounds, keeps its value.
  void set_inputs(const problem::System& system);
  // Hides those two.
  void set_plane(std::size_t across, std::size_t up);
  [[nodiscard]] std::vector<double> values() const;

  // Whether more changes are about to follow.
  [[nodiscard]] bool moving() const;
  [[nodiscard]] bool playing() const { return clock_.isActive(); }

 signals:
  void changed();

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  struct Row {
    std::string name;
    geometry::Interval span;
    double value = 0;
    QWidget* widget = nullptr;
    QSlider* slider = nullptr;
    QLineEdit* number = nullptr;
  };

  void add_row(Row row);
  void show_value(std::size_t input, double value);
  void set_playing(bool playing);

  std::vector<Row> rows_;
  std::optional<std::size_t> time_;
  QToolButton* play_;
  QTimer clock_;
};

}  // namespace ansatz::gui
