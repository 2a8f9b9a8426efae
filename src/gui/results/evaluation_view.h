// The session's latest evaluation: its metrics, a picture of one target, and the worst samples.
#pragma once

#include <QWidget>

#include "gui/training/session.h"

namespace Ui {
class EvaluationView;
}

namespace ansatz::gui {

class EvaluationView final : public QWidget {
  Q_OBJECT

 public:
  explicit EvaluationView(Session& session, QWidget* parent = nullptr);
  ~EvaluationView() override;

 private:
  void refresh();
  void show_target();
  void show_metrics(const run::TargetEvaluation& target);
  void show_worst(std::size_t target);

  Session& session_;
  std::unique_ptr<Ui::EvaluationView> ui_;
  std::shared_ptr<const Evaluated> shown_;
};

}  // namespace ansatz::gui
