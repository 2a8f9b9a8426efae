// The Training page: the automatic choices, and the current run with its curves, its solution or
// metrics, and its bars.
#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include "gui/common/page.h"
#include "gui/training/session.h"

class QTabBar;

namespace ansatz::gui {

class CurveView;
class Note;
class ProgressView;
class SolutionView;
class TrainingInspector;

class TrainingPage final : public Page {
  Q_OBJECT

 public:
  TrainingPage(Document& document, Session& session, QWidget* parent = nullptr);

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void show_run();
  void show_kind();
  void show_state();
  void show_status();
  void refresh();

  Document& document_;
  Session& session_;
  Note* status_;
  QTabBar* tabs_;
  CurveView* curves_;
  CurveView* metrics_;
  SolutionView* solution_;
  ProgressView* bars_;
  TrainingInspector* inspector_;

  std::shared_ptr<const run::Job> shown_job_;
  std::optional<std::size_t> drawn_revision_;  // of the curves
  QDeadlineTimer curves_rest_;
  QTimer refresh_timer_;
};

}  // namespace ansatz::gui
