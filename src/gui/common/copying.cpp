#include "gui/common/copying.h"

#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>
#include <QTreeView>

#include "gui/common/text.h"
#include "io/table.h"

namespace ansatz::gui {
namespace {

struct Copying {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Copying)
};

const QHeaderView& column_header(const QAbstractItemView& view) {
  const auto* tree = qobject_cast<const QTreeView*>(&view);
  return tree != nullptr ? *tree->header()
                         : *static_cast<const QTableView&>(view).horizontalHeader();
}

// An item view takes Ctrl+C for its current cell, unless the key goes to the action first.
class CopyKeyFilter final : public QObject {
 public:
  using QObject::QObject;

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    return event->type() == QEvent::ShortcutOverride &&
           static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy);
  }
};

void copy_table(const QAbstractItemView& view) {
  std::string text;
  for (const QStringList& row : table_cells(view)) {
    for (const QString& cell : row) {
      bool number = false;
      cell.toDouble(&number);
      text += (number ? to_std(cell) : io::csv_cell(to_std(cell))) + '\t';
    }
    text.back() = '\n';
  }
  QApplication::clipboard()->setText(to_qt(text));
}

}  // namespace

std::vector<QStringList> table_cells(const QAbstractItemView& view) {
  const QAbstractItemModel& model = *view.model();
  const QHeaderView& header = column_header(view);
  const auto* table = qobject_cast<const QTableView*>(&view);
  const bool titled_rows = table != nullptr && !table->verticalHeader()->isHidden();
  std::vector<QStringList> rows;
  const auto add_row = [&](const QVariant& title, const auto& cell_at) {
    QStringList& row = rows.emplace_back(titled_rows ? 1 : 0, title.toString());
    for (int column = 0; column < header.count(); ++column) {
      if (!header.isSectionHidden(column)) {
        row.append(cell_at(column).toString().simplified());
      }
    }
  };
  const std::function<void(const QModelIndex&)> add_below = [&](const QModelIndex& parent) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
      add_row(model.headerData(row, Qt::Vertical),
              [&](int column) { return model.index(row, column, parent).data(); });
      if (table == nullptr) {
        add_below(model.index(row, 0, parent));
      }
    }
  };
  if (header.count() > 0) {
    if (!header.isHidden()) {
      add_row({}, [&](int column) { return model.headerData(column, Qt::Horizontal); });
    }
    add_below({});
  }
  return rows;
}

void offer_copy(QWidget& widget, const QString& text, const std::function<void()>& copy) {
  auto* action = new QAction(text, &widget);
  action->setObjectName("copy");
  action->setShortcut(QKeySequence::Copy);
  action->setShortcutContext(Qt::WidgetShortcut);
  QObject::connect(action, &QAction::triggered, &widget, copy);
  widget.addAction(action);
  widget.setContextMenuPolicy(Qt::ActionsContextMenu);
  widget.installEventFilter(new CopyKeyFilter(&widget));
  if (widget.focusPolicy() != Qt::WheelFocus) {
    widget.setFocusPolicy(Qt::StrongFocus);
  }
}

void offer_table_copies(QWidget& root) {
  for (QAbstractItemView* view : root.findChildren<QAbstractItemView*>()) {
    const bool tabular = view->inherits("QTableView") || view->inherits("QTreeView");
    if (tabular && view->actions().isEmpty() && !view->dragEnabled()) {
      offer_copy(*view, Copying::tr("&Copy Table"), [view] { copy_table(*view); });
    }
  }
}

void offer_picture_copy(QWidget& widget) {
  offer_copy(widget, Copying::tr("&Copy Picture"),
             [&widget] { QApplication::clipboard()->setPixmap(widget.grab()); });
}

std::string png_bytes(const QImage& image) {
  QBuffer file;
  image.save(&file, "PNG");
  return file.data().toStdString();
}

}  // namespace ansatz::gui
