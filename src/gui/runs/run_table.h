// A project's runs as a table, with those of its sweeps. Their summaries are read on a worker.
#pragma once

#include <QAbstractTableModel>
#include <QDateTime>

#include "gui/common/latest.h"
#include "run/folder.h"

namespace ansatz::gui {

class RunTable final : public QAbstractTableModel {
  Q_OBJECT

 public:
  // The note follows the metrics. It and the name can be edited.
  enum Column { number, name, date, status, trusted, steps, time, first_metric };
  static constexpr int sort_role = Qt::UserRole;

  explicit RunTable(QObject* parent = nullptr);

  // The model is reset only if runs or columns have come or gone.
  void load(const std::filesystem::path& project_file);

  [[nodiscard]] const run::RunFolder& folder(int row) const { return rows_.at(row).folder; }
  // "003", or with its name "003 wider".
  [[nodiscard]] QString label(int row) const;
  [[nodiscard]] bool is_live(int row) const { return rows_.at(row).live; }
  // -1 if it is not listed.
  [[nodiscard]] int row_of(const run::RunFolder& folder) const;
  // Whether any run has a verdict, which only equations get.
  [[nodiscard]] bool has_verdicts() const;
  [[nodiscard]] int note_column() const { return first_metric + static_cast<int>(metrics_.size()); }

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  void loaded();
  void not_written(const QString& reason);

 private:
  struct Row {
    run::RunFolder folder;
    QDateTime written;
    bool live = false;
    std::optional<run::Summary> summary;
    run::Notes notes;
    QString fault;  // why there is no summary
  };

  static std::vector<Row> read_rows(const std::filesystem::path& project_file);
  void take_rows();
  [[nodiscard]] std::optional<double> figure(const Row& row, int column) const;
  [[nodiscard]] QString cell_text(const Row& row, int column) const;
  [[nodiscard]] QVariant alignment(int column) const;

  std::vector<Row> rows_;
  std::vector<std::string> metrics_;  // from the column first_metric on
  Latest<std::vector<Row>> reading_{[this] { take_rows(); }};
};

}  // namespace ansatz::gui
