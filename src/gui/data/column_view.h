// The preview of a table, in which each column's role and category are set by mouse or keyboard.
#pragma once

#include <QTableView>

#include "gui/data/column_model.h"

namespace ansatz::gui {

// Its menus are named "column_menu".
class ColumnView final : public QTableView {
  Q_OBJECT

 public:
  explicit ColumnView(Document& document, QWidget* parent = nullptr);

  void show_table(std::shared_ptr<const data::TablePreview> table);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  // The selected columns if `column` is one of them, and else itself.
  [[nodiscard]] std::vector<int> columns_with(int column) const;
  void change_cell(const QModelIndex& cell);
  void offer_roles(int column, const QPoint& place);

  ColumnModel* columns_;
};

}  // namespace ansatz::gui
