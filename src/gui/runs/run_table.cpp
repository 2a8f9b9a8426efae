#include "gui/runs/run_table.h"

#include <QFileInfo>
#include <QIcon>

#include <cmath>
#include <set>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "run/live.h"
#include "run/sweep.h"
#include "train/progress_text.h"

namespace ansatz::gui {

RunTable::RunTable(QObject* parent) : QAbstractTableModel(parent) {}

void RunTable::load(const std::filesystem::path& project_file) {
  reading_.request([project_file] { return read_rows(project_file); });
}

std::vector<RunTable::Row> RunTable::read_rows(const std::filesystem::path& project_file) {
  std::vector<run::RunFolder> folders = run::list_runs(project_file);
  for (const run::SweepFolder& sweep : run::list_sweeps(project_file)) {
    for (const auto& member : run::folders_with(sweep.path, run::RunFolder().summary())) {
      folders.push_back({member});
    }
  }
  std::vector<Row> rows;
  for (const run::RunFolder& folder : folders) {
    Row& row = rows.emplace_back(
        Row{folder, QFileInfo(to_qt(folder.summary())).lastModified(), run::is_live(folder)});
    row.fault = fault_of([&] {
      row.summary = run::read_summary(folder);
      row.notes = run::read_notes(folder);
    });
  }
  return rows;
}

void RunTable::take_rows() {
  constexpr std::size_t most_listed_metrics = 3;
  const std::vector<Row>& read = reading_.result();
  std::set<std::string> names;
  for (const Row& row : read) {
    for (const auto& [metric, value] : row.summary.value_or(run::Summary()).metrics) {
      names.insert(metric);
    }
  }
  std::vector<std::string> metrics =
      run::telling_metrics(std::vector(names.begin(), names.end()), most_listed_metrics);
  const auto path_of = [](const Row& row) { return row.folder.path; };
  if (metrics != metrics_ || !std::ranges::equal(rows_, read, {}, path_of, path_of)) {
    beginResetModel();
    rows_ = read;
    metrics_ = std::move(metrics);
    endResetModel();
  }
  for (int row = 0; row < rowCount(); ++row) {
    const Row& now = read[row];
    if (Row& old = rows_[row];
        old.written != now.written || old.live != now.live || old.notes != now.notes) {
      old = now;
      emit dataChanged(index(row, 0), index(row, note_column()));
    }
  }
  emit loaded();
}

QString RunTable::label(int row) const {
  return (run_name(folder(row)) + " " + to_qt(rows_.at(row).notes.name)).simplified();
}

bool RunTable::has_verdicts() const {
  return std::ranges::any_of(
      rows_, [](const Row& row) { return row.summary && row.summary->trusted.has_value(); });
}

int RunTable::row_of(const run::RunFolder& folder) const {
  const auto found =
      std::ranges::find_if(rows_, [&](const Row& row) { return row.folder.path == folder.path; });
  return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int RunTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : note_column() + 1;
}

std::optional<double> RunTable::figure(const Row& row, int column) const {
  if (!row.summary || column < steps || column == note_column()) {
    return std::nullopt;
  }
  if (column < first_metric) {
    return column == steps ? static_cast<double>(row.summary->steps) : row.summary->seconds;
  }
  for (const auto& [metric, value] : row.summary->metrics) {
    if (metric == metrics_.at(column - first_metric)) {
      return value;
    }
  }
  return std::nullopt;
}

QString RunTable::cell_text(const Row& row, int column) const {
  if (column == name || column == note_column()) {
    return to_qt(column == name ? row.notes.name : row.notes.note);
  }
  if (column == number) {
    return run_name(row.folder);
  }
  if (column == date) {
    return row.written.toString("yyyy-MM-dd HH:mm");
  }
  if (!row.summary) {
    return column == status ? tr("Unreadable") : QString();
  }
  if (column == status) {
    return row.live ? tr("Running") : status_text(row.summary->status);
  }
  if (column == trusted) {
    return !row.summary->trusted ? "–" : *row.summary->trusted ? tr("Yes") : tr("No");
  }
  const std::optional<double> value = figure(row, column);
  return !value            ? "–"
         : column == steps ? QString::number(row.summary->steps)
         : column == time  ? to_qt(train::duration_text(*value))
                           : metric_digits(metrics_.at(column - first_metric), *value);
}

QVariant RunTable::alignment(int column) const {
  const bool words = column < steps || column == note_column();
  return (Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  const Row& row = rows_.at(index.row());
  const int column = index.column();
  const bool marked = column == trusted && row.summary && row.summary->trusted.has_value();
  switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
      return cell_text(row, column);
    case sort_role:
      if (column == number || column == date) {
        return column == date ? QVariant(row.written) : index.row();
      }
      if (column >= steps && column != note_column()) {
        const double value = figure(row, column).value_or(NAN);
        return std::isnan(value) ? HUGE_VAL : value;
      }
      return cell_text(row, column);
    case Qt::DecorationRole:
      return marked ? trust_icon(*row.summary->trusted) : QVariant();
    case Qt::ToolTipRole:
      if (flags(index).testFlag(Qt::ItemIsEditable)) {
        return plain_tooltip(
            (cell_text(row, column) + "\n" + tr("Double-click or press F2 to edit.")).trimmed());
      }
      return plain_tooltip(!row.summary
                               ? row.fault
                               : translated(marked ? row.summary->verdict : row.summary->reason));
    case Qt::TextAlignmentRole:
      return alignment(column);
    case Qt::ForegroundRole:
      if (column == status) {
        return color(row.live      ? Tone::accent
                     : row.summary ? status_tone(row.summary->status)
                                   : Tone::error);
      }
      return {};
    default:
      return {};
  }
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
    return alignment(section);
  }
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
    return {};
  }
  const QStringList titles{tr("Run"),     tr("Name"),  tr("Date"), tr("Status"),
                           tr("Trusted"), tr("Steps"), tr("Time")};
  return section < first_metric     ? titles.at(section)
         : section >= note_column() ? tr("Note")
                                    : metric_label(metrics_.at(section - first_metric));
}

Qt::ItemFlags RunTable::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(
      Qt::ItemIsEditable, index.column() == name || index.column() == note_column());
}

bool RunTable::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
    return false;
  }
  Row& row = rows_.at(index.row());
  run::Notes notes = row.notes;
  (index.column() == name ? notes.name : notes.note) = to_std(value.toString());
  if (const QString fault = fault_of([&] { run::write_notes(row.folder, notes); });
      !fault.isEmpty()) {
    emit not_written(fault);
    return false;
  }
  row.notes = notes;
  // What is being read may be from before this.
  reading_.clear();
  emit dataChanged(index, index);
  emit loaded();
  return true;
}

}  // namespace ansatz::gui
