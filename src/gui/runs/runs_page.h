// The project's runs, to compare and to take up again. The current one of the table is the
// session's, which Training and Results show.
#pragma once

#include <QTimer>

#include "gui/common/page.h"
#include "gui/runs/overlay_view.h"
#include "project/project.h"

class QSortFilterProxyModel;

namespace Ui {
class RunsPage;
}

namespace ansatz::gui {

class DifferenceView;
class Document;
class RunQueue;
class RunTable;
class Session;

// The entries of the Reuse menu are named "restore_settings" and "start_from_weights".
class RunsPage final : public Page {
  Q_OBJECT

 public:
  RunsPage(Document& document, Session& session, RunQueue& queue, QWidget* parent = nullptr);
  ~RunsPage() override;

  [[nodiscard]] QWidget* inspector() override { return report_; }

 signals:
  void results_wanted();
  void training_wanted();
  void remarked(const QString& remark);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void set_up_table();
  void set_up_commands();
  // Of the table's model. The current one is -1 unless it is selected.
  [[nodiscard]] std::vector<int> selected_rows() const;
  [[nodiscard]] int current_row() const;
  void reload();
  void fit_columns();
  void restore_selection();
  void follow_selection();
  void compare_selected();
  void update_buttons();

  void continue_current();
  // Makes the project what `change` returns on a worker, in one undo step.
  void reuse(const QString& text, const QString& remark,
             const std::function<project::Project()>& change);
  void delete_selected();

  Document& document_;
  Session& session_;
  std::unique_ptr<Ui::RunsPage> ui_;
  RunTable* table_;
  QSortFilterProxyModel* sorted_;
  OverlayView* curves_;
  DifferenceView* differences_;
  QWidget* report_;
  QTimer reload_timer_;  // the command line may be writing runs
  std::vector<run::RunFolder> selection_;
  bool restoring_ = false;  // the selection is being set, and not by the user
};

}  // namespace ansatz::gui
