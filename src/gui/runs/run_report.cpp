#include "gui/runs/run_report.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <map>

#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "gui/runs/verdict_view.h"
#include "gui/training/session.h"
#include "train/progress_text.h"

namespace ansatz::gui {
namespace {

QTreeWidgetItem* add_figure(QTreeWidgetItem* group, const QString& label, const QString& value) {
  auto* row = new QTreeWidgetItem(group, {label, value});
  row->setToolTip(0, plain_tooltip(label));
  row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
  return row;
}

}  // namespace

RunReport::RunReport(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      heading_(new Note(this)),
      reason_(new Note(this)),
      figures_(new QTreeWidget(this)) {
  QFont bold = font();
  bold.setBold(true);
  heading_->setFont(bold);
  heading_->setObjectName("report_heading");
  reason_->setObjectName("report_reason");
  reason_->setMinimumWidth(1);
  figures_->setObjectName("report_figures");
  figures_->setAccessibleName(tr("Figures of the run"));
  figures_->setColumnCount(2);
  figures_->setHeaderHidden(true);
  figures_->setRootIsDecorated(false);
  figures_->setItemsExpandable(false);
  figures_->setIndentation(12);
  figures_->header()->setStretchLastSection(false);
  figures_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  figures_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  auto* column = new QVBoxLayout(this);
  column->addWidget(heading_);
  column->addWidget(reason_);
  column->addWidget(new VerdictView(session, "report_verdict", this));
  column->addWidget(figures_, 1);
  connect(&session, &Session::run_changed, this, &RunReport::refresh);
  connect(&session, &Session::state_changed, this, &RunReport::refresh);
  refresh();
}

void RunReport::refresh() {
  const std::optional<run::Summary>& summary = session_.summary();
  const QString activity = activity_text(session_);
  heading_->setText(activity.isEmpty() ? tr("No run yet") : activity);
  heading_->set_tone(summary && !session_.busy() ? status_tone(summary->status) : Tone::text);
  reason_->setText(summary ? translated(summary->reason)
                           : tr("Its figures appear here when a run ends."));
  figures_->clear();
  if (!summary) {
    return;
  }
  add_metrics(session_.task() == Session::Task::test ? tr("Tested now") : tr("Validated now"),
              session_.measured());
  if (!summary->unknowns.empty()) {
    QTreeWidgetItem* unknowns = add_group(tr("Unknowns"));
    for (const auto& [name, value] : summary->unknowns) {
      add_figure(unknowns, to_qt(name), QString::number(value, 'g', 8));
    }
  }
  add_residuals(summary->metrics);
  add_metrics(tr("Metrics"), summary->metrics);

  QTreeWidgetItem* effort = add_group(tr("Effort"));
  if (!session_.on_labels()) {
    add_figure(effort, tr("Steps"), QString::number(summary->steps));
    add_figure(effort, tr("Epochs"), QString::number(summary->epochs));
  }
  add_figure(effort, tr("Time"), to_qt(train::duration_text(summary->seconds)));
  QTreeWidgetItem* points =
      add_group(session_.on_data() || session_.on_labels() ? tr("Rows") : tr("Points"));
  for (const data::Part part : data::all_parts) {
    add_figure(points, part_label(part), QString::number(summary->rows[part]));
  }
  figures_->expandAll();
}

QTreeWidgetItem* RunReport::add_group(const QString& title) {
  auto* group = new QTreeWidgetItem(figures_, {title});
  group->setFont(0, heading_->font());
  group->setSizeHint(0, {0, fontMetrics().height() + 10});
  group->setFlags(Qt::ItemIsEnabled);
  return group;
}

void RunReport::add_residuals(const core::Named<double>& metrics) {
  constexpr std::string_view prefix = "relative_residual/";
  QTreeWidgetItem* group = nullptr;
  for (const auto& [name, value] : metrics) {
    if (!name.starts_with(prefix)) {
      continue;
    }
    if (group == nullptr) {
      group = add_group(tr("Relative residuals"));
      group->setToolTip(0, plain_tooltip(tr("Each condition's residual over the size of its terms, "
                                            "on points that the model never trained on.")));
    }
    add_figure(group, to_qt(name.substr(prefix.size())), metric_digits(value));
  }
}

void RunReport::add_metrics(const QString& title, const core::Named<double>& metrics) {
  if (metrics.empty()) {
    return;
  }
  QTreeWidgetItem* group = add_group(title);
  // "test_loss/walls" is a part of "test_loss". Of several targets' accuracies there is no whole.
  std::map<std::string, QTreeWidgetItem*> wholes;
  for (const auto& [name, value] : metrics) {
    const std::string whole = name.substr(0, name.find('/'));
    if (whole == "relative_residual") {
      continue;
    }
    QTreeWidgetItem*& row = wholes[whole];
    if (row == nullptr) {
      row = add_figure(group, metric_label(whole), {});
    }
    if (name == whole) {
      row->setText(1, metric_digits(name, value));
    } else {
      add_figure(row, to_qt(name.substr(whole.size() + 1)), metric_digits(name, value));
    }
  }
}

}  // namespace ansatz::gui
