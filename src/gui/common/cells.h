// The size of a cell in a list with columns but no grid.
#pragma once

#include <QFontMetrics>

namespace ansatz::gui {

inline QSize roomy_cell(const QFontMetrics& letters, const QString& text) {
  return letters.size(Qt::TextSingleLine, text) + QSize(22, 6);
}

}  // namespace ansatz::gui
