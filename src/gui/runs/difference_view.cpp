#include "gui/runs/difference_view.h"

#include <QHeaderView>
#include <QVBoxLayout>

#include "gui/common/figure_table.h"
#include "gui/common/note.h"
#include "gui/common/text.h"
#include "run/reuse.h"

namespace ansatz::gui {

DifferenceView::DifferenceView(QWidget* parent)
    : QWidget(parent), table_(new QTableWidget(this)), hint_(new Note(this)) {
  table_->setObjectName("runs_differences");
  table_->setAccessibleName(tr("Settings that differ"));
  style_figure_table(*table_);
  table_->verticalHeader()->hide();
  table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table_->horizontalHeader()->setResizeContentsPrecision(30);
  table_->hide();
  hint_->setObjectName("differences_hint");
  hint_->setAlignment(Qt::AlignCenter);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 4);
  column->addWidget(table_, 1);
  column->addWidget(hint_);
}

void DifferenceView::set_runs(std::vector<NamedRun> runs) {
  runs.resize(std::min(runs.size(), OverlayView::most_runs));
  outcome_.request([runs = std::move(runs)] { return compare(runs); });
}

DifferenceView::Outcome DifferenceView::compare(const std::vector<NamedRun>& runs) {
  constexpr std::size_t most_rows = 500;
  if (runs.size() < 2) {
    return {.remark = tr("Select two or more runs to see what differs. Ctrl+click adds one.")};
  }
  Outcome outcome{{tr("Setting")}};
  std::vector<run::RunFolder> folders;
  for (const NamedRun& run : runs) {
    folders.push_back(run.folder);
    outcome.header.append(run.label);
  }
  std::vector<run::Difference> differences;
  outcome.remark = fault_of([&] { differences = run::differences(folders); });
  if (differences.size() > most_rows) {
    outcome.remark = tr("More that are not listed: %1").arg(differences.size() - most_rows);
    differences.resize(most_rows);
  } else if (differences.empty() && outcome.remark.isEmpty()) {
    outcome.remark = tr("These runs have the same settings and data.");
  }
  for (const run::Difference& difference : differences) {
    QStringList& row = outcome.rows.emplace_back(translated(difference.label));
    for (const std::optional<core::Text>& value : difference.values) {
      row.append(value ? translated(*value) : "–");
    }
  }
  return outcome;
}

void DifferenceView::show_outcome() {
  const auto& [header, rows, remark] = outcome_.result();
  table_->setColumnCount(static_cast<int>(header.size()));
  table_->setHorizontalHeaderLabels(header);
  fill_figure_table(*table_, rows, Qt::AlignLeft);
  if (!header.isEmpty()) {
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  }
  table_->setVisible(!rows.empty());
  hint_->setText(remark);
  hint_->setVisible(!remark.isEmpty());
}

}  // namespace ansatz::gui
