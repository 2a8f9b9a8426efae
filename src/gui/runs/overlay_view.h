// One curve of each of several runs, with the choice of that curve and of the axes.
#pragma once

#include "gui/common/latest.h"
#include "gui/runs/overlay_plot.h"

namespace Ui {
class OverlayView;
}

namespace ansatz::gui {

struct NamedRun {
  run::RunFolder folder;
  QString label;
};

class OverlayView final : public QWidget {
  Q_OBJECT

 public:
  // As many as there are colours.
  static constexpr std::size_t most_runs = 10;

  explicit OverlayView(QWidget* parent = nullptr);
  ~OverlayView() override;

  // Their histories are read on a worker, unless they are on show and have not grown.
  void set_runs(std::vector<NamedRun> runs);

 private:
  struct Loaded {
    NamedRun run;
    std::uintmax_t bytes = 0;
    std::shared_ptr<const RunCurves> curves;
  };

  void offer_series();
  void draw();

  std::unique_ptr<Ui::OverlayView> ui_;
  Latest<std::vector<Loaded>> loaded_{[this] { offer_series(); }};
};

}  // namespace ansatz::gui
