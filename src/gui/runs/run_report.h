// The current run in figures: how it ended, its unknowns and its metrics.
#pragma once

#include <QTreeWidget>

#include "core/value.h"

namespace ansatz::gui {

class Note;
class Session;

class RunReport final : public QWidget {
  Q_OBJECT

 public:
  explicit RunReport(Session& session, QWidget* parent = nullptr);

  [[nodiscard]] const QTreeWidget& figures() const { return *figures_; }

 private:
  void refresh();
  QTreeWidgetItem* add_group(const QString& title);
  void add_residuals(const core::Named<double>& metrics);
  void add_metrics(const QString& title, const core::Named<double>& metrics);

  Session& session_;
  Note* heading_;
  Note* reason_;
  QTreeWidget* figures_;
};

}  // namespace ansatz::gui
