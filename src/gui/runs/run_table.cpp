#include "gui/runs/run_table.h"

#include <QFileInfo>
#include <QFontMetrics>
#include <QtConcurrentRun>

#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "train/progress_text.h"

namespace ansatz::gui {
namespace {

// Beside the two losses there is room for two more. These are wanted most, in this order.
constexpr std::size_t most_listed_metrics = 4;
constexpr std::array telling_metrics{"P@1",
                                     "P@3",
                                     "P@5",
                                     "relative_l2_error",
                                     "test_accuracy",
                                     "test_r2",
                                     "test_f1",
                                     "test_rmse",
                                     "validation_accuracy",
                                     "validation_r2",
                                     "train_accuracy",
                                     "train_r2"};

// The metric of that name, or else those that stand for it with several targets.
std::vector<std::string> metrics_named(const core::Named<double>& metrics,
                                       const std::string& name) {
  std::vector<std::string> parts;
  for (const auto& [metric, value] : metrics) {
    if (metric == name) {
      return {name};
    }
    if (metric.starts_with(name + "/")) {
      parts.push_back(metric);
    }
  }
  return parts;
}

QVariant run_column_alignment(int column) {
  return (Qt::AlignVCenter | (column < RunTable::steps ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

}  // namespace

RunTable::RunTable(QObject* parent) : QAbstractTableModel(parent) {
  connect(&reading_, &QFutureWatcherBase::finished, this, [this] {
    beginResetModel();
    rows_ = reading_.result();
    choose_metrics();
    endResetModel();
  });
  choose_metrics();
}

void RunTable::load(const std::filesystem::path& project_file) {
  reading_.setFuture(QtConcurrent::run(&RunTable::read_rows, project_file));
}

std::vector<RunTable::Row> RunTable::read_rows(const std::filesystem::path& project_file) {
  std::vector<Row> rows;
  for (const run::RunFolder& folder : run::list_runs(project_file)) {
    Row& row = rows.emplace_back(Row{folder, QFileInfo(to_qt(folder.summary())).lastModified()});
    try {
      row.summary = run::read_summary(folder);
    } catch (const core::Error& fault) {
      row.fault = translated(fault.diagnostics());
    }
  }
  std::ranges::reverse(rows);
  return rows;
}

void RunTable::choose_metrics() {
  const bool on_labels = std::ranges::any_of(rows_, [](const Row& row) {
    return row.summary && !metrics_named(row.summary->metrics, "labels").empty();
  });
  metrics_ = {"train_loss", on_labels ? "labels" : "test_loss"};
  for (const char* wanted : telling_metrics) {
    for (const Row& row : rows_) {
      if (!row.summary) {
        continue;
      }
      for (const std::string& metric : metrics_named(row.summary->metrics, wanted)) {
        if (metrics_.size() < most_listed_metrics && std::ranges::count(metrics_, metric) == 0) {
          metrics_.push_back(metric);
        }
      }
    }
  }
}

bool RunTable::has_verdicts() const {
  return std::ranges::any_of(
      rows_, [](const Row& row) { return row.summary && row.summary->trusted.has_value(); });
}

int RunTable::row_of(const run::RunFolder& folder) const {
  const auto found =
      std::ranges::find(rows_, folder.path, [](const Row& row) { return row.folder.path; });
  return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int RunTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : first_metric + static_cast<int>(metrics_.size());
}

QString RunTable::cell_text(const Row& row, int column) const {
  if (column == name) {
    return run_name(row.folder);
  }
  if (column == date) {
    return row.written.toString("yyyy-MM-dd HH:mm");
  }
  if (column == status) {
    return row.summary ? status_text(row.summary->status) : tr("Unreadable");
  }
  if (!row.summary) {
    return {};
  }
  if (column == trusted) {
    return !row.summary->trusted ? "–" : *row.summary->trusted ? tr("Yes") : tr("No");
  }
  if (column == steps) {
    return QString::number(row.summary->steps);
  }
  if (column == time) {
    return to_qt(train::duration_text(row.summary->seconds));
  }
  for (const auto& [metric, value] : row.summary->metrics) {
    if (metric == metrics_.at(column - first_metric)) {
      return metric_digits(metric, value);
    }
  }
  return "–";
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  const Row& row = rows_.at(index.row());
  const bool marked = index.column() == trusted && row.summary && row.summary->trusted.has_value();
  switch (role) {
    case Qt::DisplayRole:
      return cell_text(row, index.column());
    case Qt::DecorationRole:
      return marked ? trust_icon(*row.summary->trusted) : QVariant();
    case Qt::ToolTipRole:
      return plain_tooltip(!row.summary
                               ? row.fault
                               : translated(marked ? row.summary->verdict : row.summary->reason));
    case Qt::SizeHintRole:
      // Room between the columns.
      return QFontMetrics(QFont()).size(0, cell_text(row, index.column()) + "MM");
    case Qt::TextAlignmentRole:
      return run_column_alignment(index.column());
    case Qt::ForegroundRole:
      if (index.column() == status) {
        return color(row.summary ? status_tone(row.summary->status) : Tone::error);
      }
      return {};
    default:
      return {};
  }
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
    return run_column_alignment(section);
  }
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
    return {};
  }
  const QStringList titles{tr("Run"),     tr("Date"),  tr("Status"),
                           tr("Trusted"), tr("Steps"), tr("Time")};
  return section < first_metric ? titles.at(section)
                                : metric_label(metrics_.at(section - first_metric));
}

}  // namespace ansatz::gui
