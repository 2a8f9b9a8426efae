// A multi-label model on a split or a file: its metrics, a row's top labels, and a label's top
// features.
#pragma once

#include <QWidget>

#include "gui/common/latest.h"
#include "gui/training/session.h"

namespace Ui {
class LabelResultsView;
}

namespace ansatz::gui {

class LabelResultsView final : public QWidget {
  Q_OBJECT

 public:
  explicit LabelResultsView(Session& session, QWidget* parent = nullptr);
  ~LabelResultsView() override;

 private:
  struct Features {
    QString caption;
    std::vector<QStringList> rows;
  };

  static Features features_of(const run::Solution& solution, std::uint32_t label);
  void refresh();
  void show_metrics();
  void show_row();
  void read_label();

  Session& session_;
  std::unique_ptr<Ui::LabelResultsView> ui_;
  std::shared_ptr<const Evaluated> shown_;
  std::shared_ptr<const run::Solution> solution_;
  Latest<Features> features_;
};

}  // namespace ansatz::gui
