// The integral, mean and extremes of what a SolutionView shows, or of another quantity.
#pragma once

#include <QWidget>

#include "gui/common/latest.h"
#include "post/statistics.h"

namespace Ui {
class MeasurePanel;
}

namespace ansatz::gui {

class FormulaAssist;
class SolutionView;

class MeasurePanel final : public QWidget {
  Q_OBJECT

 public:
  explicit MeasurePanel(const SolutionView& view, QWidget* parent = nullptr);
  ~MeasurePanel() override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Outcome {
    post::Statistics statistics;
    QString fault;
  };

  void offer_extents();
  void measure();
  void show_outcome();

  const SolutionView& view_;
  std::unique_ptr<Ui::MeasurePanel> ui_;
  FormulaAssist* assist_ = nullptr;
  std::shared_ptr<const run::Job> job_;
  std::vector<post::Extent> extents_;
  Latest<Outcome> outcome_{[this] { show_outcome(); }};
};

}  // namespace ansatz::gui
