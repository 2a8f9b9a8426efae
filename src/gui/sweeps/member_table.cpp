#include "gui/sweeps/member_table.h"

#include <cmath>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "project/settings.h"

namespace ansatz::gui {

void MemberTable::set_results(std::shared_ptr<const run::SweepResults> results, bool live) {
  std::vector<std::string> figures;
  QStringList titles;
  if (results) {
    figures = results->telling_figures();
    titles.append(tr("Run"));
    std::ranges::transform(results->plan.keys, std::back_inserter(titles), brief_key);
    titles << tr("Seed") << tr("Status");
    std::ranges::transform(figures, std::back_inserter(titles), figure_label);
  }
  const bool same_cells =
      results && titles == titles_ && rowCount() == std::ssize(results->summaries);
  if (!same_cells) {
    beginResetModel();
  }
  results_ = std::move(results);
  figures_ = std::move(figures);
  titles_ = titles;
  live_ = live;
  if (same_cells) {
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
  } else {
    endResetModel();
  }
}

int MemberTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() || !results_ ? 0 : static_cast<int>(results_->summaries.size());
}

int MemberTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(titles_.size());
}

QVariant MemberTable::status_data(const std::optional<run::Summary>& summary, int role) const {
  const bool running = summary && summary->status == run::Status::running && live_;
  if (role == Qt::ForegroundRole) {
    return color(running ? Tone::accent : summary ? status_tone(summary->status) : Tone::muted);
  }
  if (role == Qt::DisplayRole || role == sort_role) {
    return running ? tr("Running") : summary ? status_text(summary->status) : tr("Waiting");
  }
  return {};
}

QVariant MemberTable::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  const run::Member& member = results_->plan.members[index.row()];
  const std::optional<run::Summary>& summary = results_->summaries[index.row()];
  const int after_keys = index.column() - 1 - static_cast<int>(member.values.size());
  if (role == Qt::TextAlignmentRole) {
    return (Qt::AlignRight | Qt::AlignVCenter).toInt();
  }
  if (role == Qt::ToolTipRole && summary && summary->status == run::Status::failed) {
    return plain_tooltip(translated(summary->reason));
  }
  if (after_keys == 1) {
    return status_data(summary, role);
  }
  if (role != Qt::DisplayRole && role != sort_role) {
    return {};
  }
  if (after_keys > 1) {
    const std::string& name = figures_.at(after_keys - 2);
    const std::optional<double> value = results_->figure(index.row(), name);
    return role == sort_role ? QVariant(value.value_or(HUGE_VAL))
                             : QVariant(value ? figure_digits(name, *value) : "–");
  }
  const core::Value value = index.column() == 0 ? core::Value(index.row() + 1)
                            : after_keys == 0   ? core::Value(member.seed)
                                                : member.values[index.column() - 1];
  return role == sort_role && value.is<double>() ? QVariant(value.as<double>())
                                                 : to_qt(project::setting_text(value));
}

QVariant MemberTable::headerData(int section, Qt::Orientation orientation, int role) const {
  return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles_.value(section)
                                                                  : QVariant();
}

}  // namespace ansatz::gui
