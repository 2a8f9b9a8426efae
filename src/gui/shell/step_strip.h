// The column of steps on the window's left, each with a mark for ready or faulty.
#pragma once

#include <QButtonGroup>
#include <QToolButton>

#include "core/diagnostic.h"

namespace ansatz::gui {

enum class WorkStep { start, problem, model, training, results, runs, sweeps };

// The step whose page edits what lies at a path of the project.
WorkStep step_of(const std::string& path);

class StepButton final : public QToolButton {
  Q_OBJECT

 public:
  enum class Mark { none, ready, warning, faulty };
  Q_ENUM(Mark)

  using QToolButton::QToolButton;

  [[nodiscard]] Mark mark() const { return mark_; }
  void set_mark(Mark mark);

  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Mark mark_ = Mark::none;
};

// The buttons are named "step_start", "step_problem" and so on.
class StepStrip final : public QWidget {
  Q_OBJECT

 public:
  explicit StepStrip(QWidget* parent = nullptr);

  [[nodiscard]] StepButton& button(WorkStep step) const;

  // The first step is called Problem for equations, and Data for data.
  void set_on_data(bool on_data);

  // Marks Problem, Model and Training.
  void show_faults(const core::Diagnostics& diagnostics);

 signals:
  void chosen(ansatz::gui::WorkStep step);

 private:
  QButtonGroup buttons_;
};

}  // namespace ansatz::gui
