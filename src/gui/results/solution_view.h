// A solution's picture with its controls: the quantity, the error, the plane and the slice.
// Pictures are made on a worker, and only while the view can be seen.
#pragma once

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

#include "gui/plots/picture_plot.h"

namespace Ui {
class SolutionView;
}

namespace ansatz::gui {

class FormulaAssist;

// One solution, or those of several seeds.
using Solutions = std::shared_ptr<const std::vector<run::Solution>>;

struct PictureOptions {
  post::PictureRequest extras;  // of which the range over time and what is drawn over maps count
  PictureStyle style;
};

class SolutionView final : public QWidget {
  Q_OBJECT

 public:
  explicit SolutionView(QWidget* parent = nullptr);
  ~SolutionView() override;

  // Null shows a hint. A `live` solution is one of a stream of snapshots: it is drawn coarser, and
  // no more often than leaves the processor to the trainer. The latest is always drawn in the end.
  void set_solution(const std::shared_ptr<const run::Solution>& solution, bool live = false);
  // Shows their mean or their spread.
  void set_solutions(Solutions solutions, bool live = false);
  void set_options(const PictureOptions& options);

  [[nodiscard]] const Solutions& solutions() const { return solutions_; }
  [[nodiscard]] const PictureOptions& options() const { return options_; }
  // What the controls ask for. There must be a solution.
  [[nodiscard]] post::PictureRequest request() const;
  // What is on show; null for nothing.
  [[nodiscard]] const std::shared_ptr<const LabelledPicture>& picture() const { return picture_; }
  // Whether that is the picture of the present solution and controls.
  [[nodiscard]] bool settled() const { return !stale_ && !evaluating_; }
  [[nodiscard]] PicturePlot& plot() const;

 signals:
  void picture_changed();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Outcome {
    std::shared_ptr<const LabelledPicture> picture;
    core::Diagnostics faults;
  };

  [[nodiscard]] const problem::System& system() const { return solutions_->front().job->system; }
  void offer_quantities();
  void offer_planes();
  void take_choice();
  void evaluate();
  void take_outcome();
  void show_outcome(const Outcome& outcome);
  void update_caption();

  std::unique_ptr<::Ui::SolutionView> ui_;
  FormulaAssist* assist_ = nullptr;
  std::shared_ptr<const run::Solution> single_;
  Solutions solutions_;
  PictureOptions options_;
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
