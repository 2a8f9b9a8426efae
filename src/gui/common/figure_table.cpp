#include "gui/common/figure_table.h"

#include <QHeaderView>

#include "gui/common/text.h"

namespace ansatz::gui {

void style_figure_table(QTableView& table) {
  table.setEditTriggers(QAbstractItemView::NoEditTriggers);
  table.setSelectionBehavior(QAbstractItemView::SelectRows);
  table.setSelectionMode(QAbstractItemView::SingleSelection);
  table.setAlternatingRowColors(true);
  table.setShowGrid(false);
  table.setWordWrap(false);
  table.setTabKeyNavigation(false);
  table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 7);
  table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  table.verticalHeader()->setHighlightSections(false);
  table.horizontalHeader()->setHighlightSections(false);
  table.horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
  table.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void fill_figure_table(QTableWidget& table, const std::vector<QStringList>& rows,
                       Qt::AlignmentFlag side) {
  table.clearContents();
  table.setRowCount(static_cast<int>(rows.size()));
  for (int row = 0; row < table.rowCount(); ++row) {
    for (int column = 0; column < rows[row].size(); ++column) {
      auto* const cell = new QTableWidgetItem(rows[row][column]);
      cell->setToolTip(plain_tooltip(cell->text()));
      cell->setTextAlignment(side | Qt::AlignVCenter);
      table.setItem(row, column, cell);
    }
  }
}

int whole_height(const QTableView& table) {
  return table.horizontalHeader()->sizeHint().height() + table.verticalHeader()->length() +
         2 * table.frameWidth();
}

}  // namespace ansatz::gui
