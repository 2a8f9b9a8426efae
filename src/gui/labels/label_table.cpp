#include "gui/labels/label_table.h"

#include <algorithm>
#include <bit>
#include <boost/sort/spreadsort/integer_sort.hpp>

#include "gui/common/text.h"
#include "gui/common/theme.h"

namespace ansatz::gui {
namespace {

// None is negative.
double label_figure(const multilabel::LabelReport& report, int column) {
  switch (column) {
    case LabelTable::label:
      return report.label;
    case LabelTable::positives:
      return report.positives;
    case LabelTable::outcome:
      return static_cast<double>(report.outcome);
    case LabelTable::iterations:
      return report.iterations();
    case LabelTable::nonzeros:
      return report.nonzeros;
    case LabelTable::loss_before:
      return report.loss_before;
    case LabelTable::loss_after:
      return report.loss_after;
    case LabelTable::gradient_before:
      return report.gradient_before;
    case LabelTable::gradient_after:
      return report.gradient_after;
    case LabelTable::start_time:
      return 1e3 * report.start_seconds;
    case LabelTable::solve_time:
      return 1e3 * report.solve_seconds;
    case LabelTable::cull_time:
      return 1e3 * report.cull_seconds;
    case LabelTable::thread:
      return report.thread;
    default:
      return 0;
  }
}

QString label_cell(const multilabel::LabelReport& report, int column) {
  const double figure = label_figure(report, column);
  if (column == LabelTable::outcome) {
    return choice_label(report.outcome);
  }
  if (column <= LabelTable::nonzeros || column == LabelTable::thread) {
    return QString::number(figure, 'f', 0);
  }
  return column >= LabelTable::start_time ? QString::number(figure, 'f', 3)
                                          : QString::number(figure, 'g', 5);
}

}  // namespace

void LabelTable::clear() {
  beginResetModel();
  reports_.clear();
  rows_.clear();
  endResetModel();
}

void LabelTable::append(std::span<const multilabel::LabelReport> reports) {
  if (reports.empty()) {
    return;
  }
  const std::size_t first = rows_.size();
  beginInsertRows({}, static_cast<int>(first), static_cast<int>(first + reports.size() - 1));
  for (const multilabel::LabelReport& report : reports) {
    rows_.push_back(reports_.size());
    reports_.push_back(report);
  }
  endInsertRows();
  if (sorted_by_ >= 0) {
    arrange(first);
  }
}

const multilabel::LabelReport& LabelTable::report(int row) const {
  return reports_[static_cast<std::uint32_t>(rows_.at(row))];
}

int LabelTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LabelTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : columns;
}

QVariant LabelTable::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  const multilabel::LabelReport& shown = report(index.row());
  if (role == Qt::DisplayRole) {
    return label_cell(shown, index.column());
  }
  if (role == Qt::TextAlignmentRole) {
    return (Qt::AlignRight | Qt::AlignVCenter).toInt();
  }
  if (role == Qt::ToolTipRole && index.column() == iterations) {
    return tr("%1 dual sweeps, %2 Newton steps").arg(shown.sweeps).arg(shown.steps);
  }
  if (role == Qt::ForegroundRole && shown.outcome != multilabel::Outcome::converged) {
    return color(shown.outcome == multilabel::Outcome::failed ? Tone::error : Tone::warning);
  }
  return {};
}

QVariant LabelTable::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
    return {};
  }
  return QStringList{tr("Label"),       tr("Positive\nrows"),   tr("Outcome"),
                     tr("Iterations"),  tr("Weights\nkept"),    tr("Loss\nbefore"),
                     tr("Loss\nafter"), tr("Gradient\nbefore"), tr("Gradient\nafter"),
                     tr("Start\nms"),   tr("Solve\nms"),        tr("Cull\nms"),
                     tr("Thread")}
      .value(section);
}

void LabelTable::sort(int column, Qt::SortOrder order) {
  sorted_by_ = column;
  order_ = order;
  arrange(0);
}

void LabelTable::arrange(std::size_t first) {
  emit layoutAboutToBeChanged({}, VerticalSortHint);
  // The bits of floats that are not negative sort as their values do, with NaN last.
  const auto key_of = [this](std::uint32_t position) {
    const auto bits = std::bit_cast<std::uint32_t>(
        static_cast<float>(label_figure(reports_[position], sorted_by_)));
    return std::uint64_t{order_ == Qt::AscendingOrder ? bits : ~bits} << 32 | position;
  };
  const QModelIndexList held = persistentIndexList();
  std::vector<std::uint64_t> held_keys(held.size());
  std::ranges::transform(held, held_keys.begin(),
                         [&](const QModelIndex& index) { return key_of(rows_[index.row()]); });
  for (std::size_t position = first; position < rows_.size(); ++position) {
    rows_[position] = key_of(position);
  }
  boost::sort::spreadsort::integer_sort(rows_.begin() + first, rows_.end());
  std::inplace_merge(rows_.begin(), rows_.begin() + first, rows_.end());
  for (qsizetype k = 0; k < held.size(); ++k) {
    const auto row = std::ranges::lower_bound(rows_, held_keys[k]) - rows_.begin();
    changePersistentIndex(held[k], index(static_cast<int>(row), held[k].column()));
  }
  emit layoutChanged({}, VerticalSortHint);
}

}  // namespace ansatz::gui
