#include "gui/data/column_model.h"

#include <QPalette>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"

namespace ansatz::gui {

ColumnModel::ColumnModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {
  connect(&document, &Document::changed, this, [this] {
    read_source();
    if (columnCount() > 0) {
      emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
      emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
  });
}

void ColumnModel::show_table(std::shared_ptr<const data::TablePreview> table) {
  beginResetModel();
  table_ = std::move(table);
  names_.clear();
  if (table_) {
    std::ranges::transform(table_->columns, std::back_inserter(names_), &data::ColumnPreview::name);
  }
  read_source();
  endResetModel();
}

void ColumnModel::read_source() {
  const data::Source* source = document_.project().source();
  const auto* table = source != nullptr ? source->as<data::TableSource>() : nullptr;
  const data::TableSource blank;
  const data::TableSource& listed = table != nullptr ? *table : blank;
  roles_ = column_roles(listed, names_);
  categories_ = listed.categories;
}

QString ColumnModel::role_label(ColumnRole role) {
  const QStringList labels{tr("Input"), tr("Target"), tr("Input and target"), tr("Ignored")};
  return labels.at(static_cast<int>(role));
}

bool ColumnModel::is_category(int column) const {
  return is_text(column) || std::ranges::count(categories_, names_.at(column)) > 0;
}

void ColumnModel::edit_source(const QString& text,
                              const std::function<void(data::TableSource&)>& change) {
  document_.edit(text, [&](project::Project& project) {
    if (project.source() != nullptr && project.source()->as<data::TableSource>() != nullptr) {
      change(*project.source()->as<data::TableSource>());
    }
  });
}

void ColumnModel::set_role(const std::vector<int>& columns, ColumnRole role) {
  std::vector<std::string> chosen;
  for (const int column : columns) {
    if (role_of(column) != role) {
      chosen.push_back(names_.at(column));
    }
  }
  edit_source(tr("Change a column’s role"),
              [&](data::TableSource& source) { set_column_role(source, names_, chosen, role); });
}

void ColumnModel::set_categories(const std::vector<int>& columns, bool category) {
  std::vector<std::string> chosen;
  for (const int column : columns) {
    if (!is_text(column)) {
      chosen.push_back(names_.at(column));
    }
  }
  edit_source(tr("Change the categories"),
              [&](data::TableSource& source) { set_category(source, chosen, category); });
}

int ColumnModel::rowCount(const QModelIndex& parent) const {
  return columnCount(parent) == 0
             ? 0
             : first_sample_row + static_cast<int>(table_->columns.front().cells.size());
}

int ColumnModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

QString ColumnModel::cell_text(int row, int column) const {
  const data::ColumnPreview& shown = table_->columns.at(column);
  switch (row) {
    case role_row:
      return role_label(role_of(column));
    case category_row:
      return is_category(column) ? tr("Yes") : tr("No");
    case range_row:
      if (shown.empty_cells == table_->rows) {
        return "–";
      }
      return shown.text ? tr("text")
                        : tr("%1 to %2").arg(shown.min, 0, 'g', 6).arg(shown.max, 0, 'g', 6);
    case distinct_row:
      return QString::number(shown.distinct);
    case empty_row:
      return QString::number(shown.empty_cells);
    default:
      return to_qt(shown.cells.at(row - first_sample_row));
  }
}

QVariant ColumnModel::cell_colour(int row, int column) const {
  const ColumnRole role = role_of(column);
  if (role == ColumnRole::ignored || (row == category_row && is_text(column))) {
    return color(Tone::muted);
  }
  if (row == empty_row && table_->columns.at(column).empty_cells > 0) {
    return color(Tone::warning);
  }
  const bool marked = role != ColumnRole::input && (row == role_row || row >= first_sample_row);
  return marked ? color(Tone::accent) : QVariant();
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  const int row = index.row();
  const int column = index.column();
  switch (role) {
    case Qt::DisplayRole:
      return cell_text(row, column);
    case Qt::ToolTipRole:
      if (row == category_row) {
        return plain_tooltip(is_text(column)
                                 ? tr("Text always names classes.")
                                 : tr("Whether its numbers are codes for classes, not amounts."));
      }
      return plain_tooltip(row == role_row ? tr("Click to change it. To change several columns at "
                                                "once, select them and use the right button.")
                                           : cell_text(row, column));
    case Qt::ForegroundRole:
      return cell_colour(row, column);
    case Qt::BackgroundRole:
      return row < first_sample_row ? QPalette().color(QPalette::Window) : QVariant();
    case Qt::TextAlignmentRole:
      return (Qt::AlignVCenter |
              (row <= category_row || is_text(column) ? Qt::AlignLeft : Qt::AlignRight))
          .toInt();
    default:
      return {};
  }
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Vertical) {
    const QStringList titles{tr("Role"), tr("Category"), tr("Range"), tr("Distinct"), tr("Empty")};
    return role == Qt::DisplayRole
               ? titles.value(section, QString::number(section - first_sample_row + 1))
               : QVariant();
  }
  if (section < 0 || section >= columnCount()) {
    return {};
  }
  switch (role) {
    case Qt::DisplayRole:
      return to_qt(names_[section]);
    case Qt::ToolTipRole:
      return plain_tooltip(to_qt(names_[section]));
    case Qt::ForegroundRole:
      return cell_colour(role_row, section);
    default:
      return {};
  }
}

}  // namespace ansatz::gui
