#include "gui/labels/label_training_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>

#include "gui/common/document.h"
#include "gui/common/figure_table.h"
#include "gui/common/note.h"
#include "gui/labels/label_table.h"
#include "gui/labels/log_scatter.h"
#include "gui/labels/settings_pane.h"
#include "gui/training/progress_view.h"
#include "gui/training/status_text.h"

namespace ansatz::gui {
namespace {

QTableView* label_table_view(LabelTable& table) {
  auto* const view = new QTableView;
  view->setObjectName("labels_table");
  view->setAccessibleName(LabelTrainingPage::tr("Trained labels"));
  view->setModel(&table);
  style_figure_table(*view);
  view->verticalHeader()->hide();
  QHeaderView& header = *view->horizontalHeader();
  header.setSectionResizeMode(QHeaderView::Interactive);
  header.setSortIndicator(-1, Qt::AscendingOrder);
  view->setSortingEnabled(true);
  // Fitting the columns to their cells would read them all.
  const int digits = view->fontMetrics().horizontalAdvance("000000.0");
  for (int column = 0; column < LabelTable::columns; ++column) {
    header.resizeSection(column, std::max(header.sectionSizeHint(column),
                                          column == LabelTable::outcome ? 2 * digits : digits));
  }
  return view;
}

}  // namespace

LabelTrainingPage::LabelTrainingPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      status_(new Note),
      losses_(new LogScatter(tr("positive rows of a label"), tr("loss"))),
      times_(new LogScatter(tr("positive rows of a label"), tr("milliseconds"))),
      table_(new LabelTable(this)),
      bars_(new ProgressView),
      inspector_(new SettingsPane(document, this)),
      warm_start_(new QPushButton(tr("Start from the Current Run"))) {
  status_->setObjectName("labels_status");
  status_->setMinimumWidth(1);
  losses_->setObjectName("labels_losses");
  times_->setObjectName("labels_times");
  bars_->setObjectName("labels_bars");
  bars_->setFixedHeight(2 * fontMetrics().height() + 24);
  bars_->set_hint(tr("Progress bars appear here."));
  warm_start_->setObjectName("labels_warm_start");
  warm_start_->setToolTip(tr(
      "Makes the next run start from the weights of the one on show. The project must be saved."));
  inspector_->hide();
  inspector_->add_section(tr("Solver"), "problem.solver",
                          {"method", "tolerance", "iterations", "start", "start_model"});
  inspector_->add_widget(warm_start_);
  inspector_->add_section(tr("Range of labels"), "problem.solver", {"first_label", "label_count"});
  inspector_->add_section(tr("Run"), "training", {"seconds", "seed"});

  auto* const plots = new QSplitter(Qt::Horizontal);
  plots->addWidget(losses_);
  plots->addWidget(times_);
  plots->setHandleWidth(8);
  auto* const rows = new QSplitter(Qt::Vertical);
  rows->addWidget(plots);
  rows->addWidget(label_table_view(*table_));
  rows->setSizes({5000, 5000});
  rows->setHandleWidth(8);
  auto* const column = new QVBoxLayout(this);
  column->addWidget(status_);
  column->addWidget(rows, 1);
  column->addWidget(bars_);

  refresh_timer_.setInterval(200);
  connect(&refresh_timer_, &QTimer::timeout, this, &LabelTrainingPage::refresh);
  connect(warm_start_, &QPushButton::clicked, this, &LabelTrainingPage::start_from_run);
  connect(&session, &Session::run_changed, this, &LabelTrainingPage::show_state);
  connect(&session, &Session::state_changed, this, &LabelTrainingPage::show_state);
  connect(&document, &Document::file_state_changed, this, &LabelTrainingPage::show_state);
  show_state();
}

QWidget* LabelTrainingPage::inspector() {
  return inspector_;
}

void LabelTrainingPage::reveal(const std::string& path) {
  inspector_->focus_on(path);
}

void LabelTrainingPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  refresh();
}

void LabelTrainingPage::start_from_run() {
  document_.edit(tr("Start from a run"), [this](project::Project& project) {
    project.labels()->solver.start = multilabel::Start::model;
    project.labels()->solver.start_model = document_.name_for(session_.folder()->weights());
  });
}

void LabelTrainingPage::show_state() {
  if (session_.busy()) {
    refresh_timer_.start();
  } else {
    refresh_timer_.stop();
  }
  status_->set_tone(training_status_tone(session_));
  status_->setText(training_status(session_));
  warm_start_->setEnabled(session_.on_labels() && session_.can_evaluate() && document_.has_file());
  refresh();
}

void LabelTrainingPage::refresh() {
  if (!isVisible()) {
    return;
  }
  bars_->show_progress(session_.progress(), session_.kept_bars(), 1);
  const bool another = std::exchange(shown_job_, session_.job()) != session_.job();
  if (another) {
    table_->clear();
    losses_->clear();
    times_->clear();
  }
  const auto fresh = std::span(session_.labels()).subspan(table_->rowCount());
  if (fresh.empty() && !another) {
    return;
  }
  table_->append(fresh);
  for (const multilabel::LabelReport& report : fresh) {
    losses_->add(report.positives, report.loss_after);
    times_->add(report.positives, 1e3 * report.seconds());
  }
  losses_->redraw();
  times_->redraw();
}

}  // namespace ansatz::gui
