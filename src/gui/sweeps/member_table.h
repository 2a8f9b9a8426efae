// The members of a sweep as a table: their settings, seed, status and most telling figures.
#pragma once

#include <QAbstractTableModel>

#include "run/sweep_results.h"

namespace ansatz::gui {

class MemberTable final : public QAbstractTableModel {
  Q_OBJECT

 public:
  static constexpr int sort_role = Qt::UserRole;

  using QAbstractTableModel::QAbstractTableModel;

  // `live`: the sweep is being trained. The model is reset only if rows or columns change.
  void set_results(std::shared_ptr<const run::SweepResults> results, bool live);

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;

 private:
  [[nodiscard]] QVariant status_data(const std::optional<run::Summary>& summary, int role) const;

  std::shared_ptr<const run::SweepResults> results_;
  std::vector<std::string> figures_;
  QStringList titles_;
  bool live_ = false;
};

}  // namespace ansatz::gui
