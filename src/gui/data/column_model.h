// A table's first rows, below a few rows that say what each column is and holds.
#pragma once

#include <QAbstractTableModel>

#include <memory>

#include "data/preview.h"
#include "gui/data/column_roles.h"

namespace ansatz::gui {

class Document;

class ColumnModel final : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Row { role_row, category_row, range_row, distinct_row, empty_row, first_sample_row };

  explicit ColumnModel(Document& document, QObject* parent = nullptr);

  // Null for none.
  void show_table(std::shared_ptr<const data::TablePreview> table);

  [[nodiscard]] static QString role_label(ColumnRole role);
  [[nodiscard]] ColumnRole role_of(int column) const { return roles_.at(column); }
  [[nodiscard]] bool is_text(int column) const { return table_->columns.at(column).text; }
  [[nodiscard]] bool is_category(int column) const;

  // Each is one undo step. Text is a category whatever it is told.
  void set_role(const std::vector<int>& columns, ColumnRole role);
  void set_categories(const std::vector<int>& columns, bool category);

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;

 private:
  void read_source();
  void edit_source(const QString& text, const std::function<void(data::TableSource&)>& change);
  [[nodiscard]] QString cell_text(int row, int column) const;
  [[nodiscard]] QVariant cell_colour(int row, int column) const;

  Document& document_;
  std::shared_ptr<const data::TablePreview> table_;
  std::vector<std::string> names_;
  std::vector<ColumnRole> roles_;
  std::vector<std::string> categories_;
};

}  // namespace ansatz::gui
