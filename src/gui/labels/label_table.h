// How each label's training went, in any order. Labels that arrive are merged into that order.
#pragma once

#include <QAbstractTableModel>

#include <span>

#include "multilabel/label.h"

namespace ansatz::gui {

class LabelTable final : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column {
    label,
    positives,
    outcome,
    iterations,
    nonzeros,
    loss_before,
    loss_after,
    gradient_before,
    gradient_after,
    start_time,
    solve_time,
    cull_time,
    thread,
    columns
  };

  using QAbstractTableModel::QAbstractTableModel;

  void clear();
  void append(std::span<const multilabel::LabelReport> reports);

  [[nodiscard]] const multilabel::LabelReport& report(int row) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;
  // The column -1 is the order of arrival.
  void sort(int column, Qt::SortOrder order) override;

 private:
  // The rows before `first` are in order already.
  void arrange(std::size_t first);

  std::vector<multilabel::LabelReport> reports_;
  // By row: the key to sort by in the upper half, and the report's position in the lower.
  std::vector<std::uint64_t> rows_;
  int sorted_by_ = -1;
  Qt::SortOrder order_ = Qt::AscendingOrder;
};

}  // namespace ansatz::gui
