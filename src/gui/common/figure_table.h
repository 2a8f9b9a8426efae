// Small tables of figures that can be read and selected, but not edited.
#pragma once

#include <QTableWidget>

namespace ansatz::gui {

// Also for a QTableView with a model of its own.
void style_figure_table(QTableView& table);

// Replaces the cells, which are plain text.
void fill_figure_table(QTableWidget& table, const std::vector<QStringList>& rows,
                       Qt::AlignmentFlag side = Qt::AlignRight);

// The height at which the table needs no scroll bar.
int whole_height(const QTableView& table);

}  // namespace ansatz::gui
