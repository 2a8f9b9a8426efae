// The Training page of a multi-label project: the labels that are done, in plots and a table.
#pragma once

#include <QTimer>

#include "gui/common/page.h"
#include "gui/training/session.h"

class QPushButton;

namespace ansatz::gui {

class LabelTable;
class LogScatter;
class Note;
class ProgressView;
class SettingsPane;

class LabelTrainingPage final : public Page {
  Q_OBJECT

 public:
  LabelTrainingPage(Document& document, Session& session, QWidget* parent = nullptr);

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void start_from_run();
  void show_state();
  void refresh();

  Document& document_;
  Session& session_;
  Note* status_;
  LogScatter* losses_;
  LogScatter* times_;
  LabelTable* table_;
  ProgressView* bars_;
  SettingsPane* inspector_;
  QPushButton* warm_start_;
  std::shared_ptr<const run::Job> shown_job_;
  QTimer refresh_timer_;
};

}  // namespace ansatz::gui
