// A solution's picture with its controls: the field, the error, and for more than two inputs the
// plane and the slice. Pictures are made on a worker, and only while the view can be seen.
#pragma once

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

#include "gui/training/picture_plot.h"

class QSlider;

namespace Ui {
class SolutionView;
}

namespace ansatz::gui {

class SolutionView final : public QWidget {
  Q_OBJECT

 public:
  explicit SolutionView(QWidget* parent = nullptr);
  ~SolutionView() override;

  // Null shows a hint. A `live` solution is one of a stream of snapshots: it is drawn coarser, and
  // no more often than leaves the processor to the trainer. The latest is always drawn in the end.
  void set_solution(std::shared_ptr<const run::Solution> solution, bool live = false);

  // What is on show; null for nothing.
  [[nodiscard]] const std::shared_ptr<const LabelledPicture>& picture() const { return picture_; }
  // Whether that is the picture of the present solution and controls.
  [[nodiscard]] bool settled() const { return !stale_ && !evaluating_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Outcome {
    std::shared_ptr<const LabelledPicture> picture;
    QString fault;
  };

  struct Slice {
    QWidget* row;
    QSlider* slider;
  };

  void fit_controls();
  void add_slice(std::size_t input);
  void take_choice();
  [[nodiscard]] run::PictureRequest request() const;
  void evaluate();
  void take_outcome();
  void show_outcome(const Outcome& outcome);
  void update_caption();

  std::unique_ptr<::Ui::SolutionView> ui_;
  std::vector<Slice> slices_;  // by input, if there are more than two
  std::shared_ptr<const run::Solution> solution_;
  std::shared_ptr<const LabelledPicture> picture_;
  bool live_ = false;
  bool stale_ = false;
  bool evaluating_ = false;
  QFutureWatcher<Outcome> evaluation_;
  std::shared_ptr<const run::Job> evaluated_job_;
  QElapsedTimer evaluation_time_;
  QTimer rest_;
};

}  // namespace ansatz::gui
