// The options of a SolutionView's picture: colours, range, contours, the vector and the cut.
#pragma once

#include <QWidget>

#include "gui/results/solution_view.h"

namespace Ui {
class PlotPanel;
}

namespace ansatz::gui {

class PlotPanel final : public QWidget {
  Q_OBJECT

 public:
  explicit PlotPanel(SolutionView& view, QWidget* parent = nullptr);
  ~PlotPanel() override;

 private:
  void follow_picture();
  // Fills in a vector and a cut that suit the plane on show.
  void suggest(const LabelledPicture& shown);
  void show_cut(const post::Cut& cut);
  void apply();

  SolutionView& view_;
  std::unique_ptr<Ui::PlotPanel> ui_;
  std::vector<FormulaAssist*> assists_;
  QStringList suggested_for_;  // the plane's inputs, and the fields
};

}  // namespace ansatz::gui
