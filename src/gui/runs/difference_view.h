// The settings in which several runs differ, with a column for each run.
#pragma once

#include "gui/runs/overlay_view.h"

class QTableWidget;

namespace ansatz::gui {

class Note;

// The table is named "runs_differences".
class DifferenceView final : public QWidget {
  Q_OBJECT

 public:
  explicit DifferenceView(QWidget* parent = nullptr);

  void set_runs(std::vector<NamedRun> runs);

 private:
  struct Outcome {
    QStringList header;
    std::vector<QStringList> rows;
    QString remark;
  };

  static Outcome compare(const std::vector<NamedRun>& runs);
  void show_outcome();

  QTableWidget* table_;
  Note* hint_;
  Latest<Outcome> outcome_{[this] { show_outcome(); }};
};

}  // namespace ansatz::gui
