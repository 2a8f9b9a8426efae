// The rows in each split, and how they are spread over a target's classes or values.
#pragma once

#include <QWidget>

#include <memory>

#include "gui/data/overview.h"

class QComboBox;

namespace ansatz::gui {

class Note;

// Bars of a Balance, stacked by split. The pointer reads out each.
class BalanceChart final : public QWidget {
  Q_OBJECT

 public:
  explicit BalanceChart(QWidget* parent = nullptr);

  void show_balance(Balance balance);
  [[nodiscard]] const Balance& balance() const { return balance_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  [[nodiscard]] double pitch() const;

  Balance balance_;
};

// The counts are named "data_rows_train" and so on.
class SplitView final : public QWidget {
  Q_OBJECT

 public:
  explicit SplitView(QWidget* parent = nullptr);

  void show_overview(std::shared_ptr<const DataOverview> overview);

 private:
  void show_target();

  std::shared_ptr<const DataOverview> overview_;
  data::ByPart<Note*> counts_{};
  QComboBox* target_;
  Note* summary_;
  BalanceChart* chart_;
};

}  // namespace ansatz::gui
