// Tables and pictures on their way to the clipboard.
#pragma once

#include <QStringList>

#include <vector>

class QAbstractItemView;
class QImage;
class QWidget;

namespace ansatz::gui {

// The visible cells of a table or a tree, row by row, after its header if that is shown.
std::vector<QStringList> table_cells(const QAbstractItemView& view);

// Gives the widget an entry in its context menu, which Ctrl+C triggers too while it has the focus.
void offer_copy(QWidget& widget, const QString& text, const std::function<void()>& copy);
// For every table and tree below `root`. They are copied as text with tabs, in which a spreadsheet
// finds no formula.
void offer_table_copies(QWidget& root);
// For a widget that paints a picture of its own.
void offer_picture_copy(QWidget& widget);

std::string png_bytes(const QImage& image);

}  // namespace ansatz::gui
