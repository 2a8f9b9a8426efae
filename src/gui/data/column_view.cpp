#include "gui/data/column_view.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

#include "gui/common/theme.h"

namespace ansatz::gui {
namespace {

// Gives the cells that can be changed an arrow or a tick box.
class ColumnDelegate final : public QStyledItemDelegate {
 public:
  explicit ColumnDelegate(ColumnModel* columns) : QStyledItemDelegate(columns), columns_(columns) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    const QRect cell = option.rect;
    if (index.row() == ColumnModel::role_row) {
      const bool selected = option.state.testFlag(QStyle::State_Selected);
      arrow_.paint(painter, {cell.right() - 18, cell.center().y() - 6, 14, 14}, Qt::AlignCenter,
                   selected ? QIcon::Selected : QIcon::Normal);
    } else if (index.row() == ColumnModel::empty_row) {
      painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, color(Tone::muted));
    }
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (index.row() == ColumnModel::role_row) {
      option->font.setBold(true);
    } else if (index.row() == ColumnModel::category_row && !columns_->is_text(index.column())) {
      option->features |= QStyleOptionViewItem::HasCheckIndicator;
      option->checkState = columns_->is_category(index.column()) ? Qt::Checked : Qt::Unchecked;
    }
  }

 private:
  const ColumnModel* columns_;
  QIcon arrow_ = icon("down");
};

}  // namespace

ColumnView::ColumnView(Document& document, QWidget* parent)
    : QTableView(parent), columns_(new ColumnModel(document, this)) {
  setObjectName("data_columns");
  setAccessibleName(tr("Columns and first rows of the table"));
  setModel(columns_);
  setItemDelegate(new ColumnDelegate(columns_));
  setTabKeyNavigation(false);
  setWordWrap(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setMinimumSectionSize(1);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  QHeaderView* names = horizontalHeader();
  names->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  names->setTextElideMode(Qt::ElideRight);
  names->setResizeContentsPrecision(4 * ColumnModel::first_sample_row);
  names->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(names, &QWidget::customContextMenuRequested, this, [this, names](const QPoint& place) {
    offer_roles(names->logicalIndexAt(place), names->mapToGlobal(place));
  });
  connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
    // With Shift or Ctrl, a click selects.
    if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) {
      change_cell(cell);
    }
  });
}

void ColumnView::show_table(std::shared_ptr<const data::TablePreview> table) {
  // Measuring takes time, so columns far out of sight keep the usual width.
  constexpr int most_fitted = 100;
  constexpr int least_width = 96;
  constexpr int most_width = 200;
  columns_->show_table(std::move(table));
  for (int column = 0; column < std::min(columns_->columnCount(), most_fitted); ++column) {
    const int width =
        std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    setColumnWidth(column, std::clamp(width + 10, least_width, most_width));
  }
}

std::vector<int> ColumnView::columns_with(int column) const {
  std::set<int> selected;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int each = range.left(); each <= range.right(); ++each) {
      selected.insert(each);
    }
  }
  return selected.contains(column) ? std::vector(selected.begin(), selected.end())
                                   : std::vector{column};
}

void ColumnView::change_cell(const QModelIndex& cell) {
  if (cell.row() == ColumnModel::role_row) {
    offer_roles(cell.column(), viewport()->mapToGlobal(visualRect(cell).bottomLeft()));
  } else if (cell.row() == ColumnModel::category_row) {
    columns_->set_categories(columns_with(cell.column()), !columns_->is_category(cell.column()));
  }
}

void ColumnView::offer_roles(int column, const QPoint& place) {
  if (column < 0) {
    return;
  }
  const std::vector<int> chosen = columns_with(column);
  auto* menu = new QMenu(this);
  menu->setObjectName("column_menu");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  // Its columns are those of this table.
  connect(columns_, &ColumnModel::modelAboutToBeReset, menu, &QMenu::close);
  auto* roles = new QActionGroup(menu);
  for (const ColumnRole role :
       {ColumnRole::input, ColumnRole::target, ColumnRole::both, ColumnRole::ignored}) {
    QAction* action = menu->addAction(ColumnModel::role_label(role), this,
                                      [this, chosen, role] { columns_->set_role(chosen, role); });
    action->setCheckable(true);
    roles->addAction(action)->setChecked(role == columns_->role_of(column));
  }
  menu->addSeparator();
  QAction* category = menu->addAction(tr("Category"));
  category->setCheckable(true);
  category->setChecked(columns_->is_category(column));
  category->setEnabled(!columns_->is_text(column));
  connect(category, &QAction::triggered, this,
          [this, chosen](bool on) { columns_->set_categories(chosen, on); });
  menu->popup(place);
  menu->setActiveAction(roles->checkedAction());
}

void ColumnView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (currentIndex().isValid() && currentIndex().row() <= ColumnModel::category_row &&
      (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter ||
       key == Qt::Key_F2)) {
    change_cell(currentIndex());
  } else {
    QTableView::keyPressEvent(event);
  }
}

void ColumnView::contextMenuEvent(QContextMenuEvent* event) {
  offer_roles(
      event->reason() == QContextMenuEvent::Mouse ? columnAt(event->x()) : currentIndex().column(),
      event->globalPos());
}

}  // namespace ansatz::gui
