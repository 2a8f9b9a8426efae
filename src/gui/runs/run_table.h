// A project's runs as a table, the newest first. Their summaries are read on a worker.
#pragma once

#include <QAbstractTableModel>
#include <QDateTime>
#include <QFutureWatcher>

#include "run/folder.h"

namespace ansatz::gui {

class RunTable final : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column { name, date, status, trusted, steps, time, first_metric };

  explicit RunTable(QObject* parent = nullptr);

  // The model is reset when they have been read. An earlier request is dropped.
  void load(const std::filesystem::path& project_file);

  [[nodiscard]] const run::RunFolder& folder(int row) const { return rows_.at(row).folder; }
  // -1 if it is not listed.
  [[nodiscard]] int row_of(const run::RunFolder& folder) const;

  // Whether any run has a verdict, which only equations get.
  [[nodiscard]] bool has_verdicts() const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;

 private:
  struct Row {
    run::RunFolder folder;
    QDateTime written;
    std::optional<run::Summary> summary;
    QString fault;  // why there is no summary
  };

  static std::vector<Row> read_rows(const std::filesystem::path& project_file);
  void choose_metrics();
  [[nodiscard]] QString cell_text(const Row& row, int column) const;

  std::vector<Row> rows_;
  std::vector<std::string> metrics_;  // from the column first_metric on
  QFutureWatcher<std::vector<Row>> reading_;
};

}  // namespace ansatz::gui
