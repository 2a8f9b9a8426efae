#include "gui/runs/runs_page.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/runs/difference_view.h"
#include "gui/runs/queue_view.h"
#include "gui/runs/run_queue.h"
#include "gui/runs/run_report.h"
#include "gui/runs/run_table.h"
#include "gui/runs/run_text.h"
#include "gui/training/session.h"
#include "run/reuse.h"
#include "ui_runs_page.h"

namespace ansatz::gui {

RunsPage::RunsPage(Document& document, Session& session, RunQueue& queue, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::RunsPage>()),
      table_(new RunTable(this)),
      sorted_(new QSortFilterProxyModel(this)),
      curves_(new OverlayView),
      differences_(new DifferenceView),
      report_(new RunReport(session, this)) {
  ui_->setupUi(this);
  ui_->runs_tabs->addTab(curves_, tr("Curves"));
  ui_->runs_tabs->addTab(differences_, tr("Differences"));
  const int queue_tab = ui_->runs_tabs->addTab(new QueueView(queue), tr("Queue"));
  ui_->runs_rows->setSizes({3600, 6400});
  set_up_table();
  set_up_commands();

  connect(&queue, &RunQueue::changed, this, [this, &queue, queue_tab] {
    const std::size_t count = queue.entries().size();
    ui_->runs_tabs->setTabText(queue_tab, count == 0 ? tr("Queue") : tr("Queue (%1)").arg(count));
  });
  connect(ui_->runs_tabs, &QTabWidget::currentChanged, this, &RunsPage::compare_selected);
  connect(&reload_timer_, &QTimer::timeout, this, &RunsPage::reload);
  connect(&session, &Session::run_changed, this, [this] {
    const std::optional<run::RunFolder>& current = session_.folder();
    // Runs that are being compared stay selected while a queue trains others.
    if (current && (selection_.size() < 2 || !session_.training()) &&
        std::ranges::count(selection_, current->path, &run::RunFolder::path) == 0) {
      selection_ = {*current};
      restore_selection();
    }
    reload();
  });
  connect(&session, &Session::state_changed, this, &RunsPage::update_buttons);
  connect(&document, &Document::run_moved, this, &RunsPage::reload);
  update_buttons();
}

RunsPage::~RunsPage() = default;

void RunsPage::set_up_table() {
  QTableView* view = ui_->runs_table;
  sorted_->setSourceModel(table_);
  sorted_->setSortRole(RunTable::sort_role);
  sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);
  view->setModel(sorted_);
  view->sortByColumn(RunTable::date, Qt::DescendingOrder);
  view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
  view->horizontalHeader()->setResizeContentsPrecision(20);
  connect(table_, &RunTable::modelReset, this, [this] {
    fit_columns();
    restore_selection();
  });
  connect(table_, &RunTable::loaded, this, [this] {
    compare_selected();
    update_buttons();
  });
  connect(table_, &RunTable::not_written, this, [this](const QString& reason) {
    show_message(this, QMessageBox::Warning, tr("The note could not be saved."), reason);
  });
  connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &RunsPage::follow_selection);
  connect(view, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
    if (!cell.flags().testFlag(Qt::ItemIsEditable)) {
      emit results_wanted();
    }
  });
}

void RunsPage::set_up_commands() {
  ui_->runs_results->setIcon(icon("results"));
  ui_->runs_continue->setIcon(icon("resume"));
  ui_->runs_reuse->setIcon(icon("undo"));
  ui_->runs_delete->setIcon(icon("remove"));
  auto* menu = new QMenu(this);
  ui_->runs_reuse->setMenu(menu);
  QAction* restore = menu->addAction(tr("&Restore Its Settings"), this, [this] {
    const run::RunFolder run = table_->folder(current_row());
    reuse(tr("Restore a run's settings"),
          tr("The project now has the settings of run %1.").arg(run_name(run)),
          [run, folder = document_.folder()] { return run::restored_project(run, folder); });
  });
  QAction* const start_from = menu->addAction(tr("&Start from Its Weights"), this, [this] {
    const run::RunFolder run = table_->folder(current_row());
    reuse(tr("Start from a run"),
          tr("The next run starts from the weights of run %1.").arg(run_name(run)),
          [run, project = document_.project(), folder = document_.folder()] {
            return run::started_from(run, project, folder);
          });
  });
  restore->setObjectName("restore_settings");
  start_from->setObjectName("start_from_weights");
  connect(ui_->runs_results, &QPushButton::clicked, this, &RunsPage::results_wanted);
  connect(ui_->runs_continue, &QPushButton::clicked, this, &RunsPage::continue_current);
  connect(ui_->runs_merge, &QPushButton::clicked, this, [this] {
    ask_folder(this,
               {.title = tr("Run to Merge With"), .start = run::runs_folder(document_.file())},
               [this](const std::filesystem::path& other, int) { session_.merge({other}); });
  });
  connect(ui_->runs_delete, &QPushButton::clicked, this, &RunsPage::delete_selected);
}

void RunsPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  reload();
  reload_timer_.start(std::chrono::seconds(2));
}

void RunsPage::hideEvent(QHideEvent* event) {
  Page::hideEvent(event);
  reload_timer_.stop();
}

void RunsPage::reload() {
  const bool editing = ui_->runs_table->isPersistentEditorOpen(ui_->runs_table->currentIndex());
  if (isVisible() && !editing) {
    table_->load(document_.file());
  }
}

void RunsPage::fit_columns() {
  QHeaderView* header = ui_->runs_table->horizontalHeader();
  header->setSectionHidden(RunTable::trusted, !table_->has_verdicts());
  ui_->runs_table->resizeColumnsToContents();
  for (const int column : {int{RunTable::name}, int{RunTable::status}}) {
    header->resizeSection(column, std::clamp(header->sectionSize(column), 84, 200));
  }
}

std::vector<int> RunsPage::selected_rows() const {
  std::vector<int> rows;
  for (const QModelIndex& index : ui_->runs_table->selectionModel()->selectedRows()) {
    rows.push_back(sorted_->mapToSource(index).row());
  }
  std::ranges::sort(rows);
  return rows;
}

int RunsPage::current_row() const {
  const std::vector<int> rows = selected_rows();
  const int row = sorted_->mapToSource(ui_->runs_table->currentIndex()).row();
  return std::ranges::count(rows, row) > 0 ? row : rows.empty() ? -1 : rows.back();
}

void RunsPage::restore_selection() {
  const QScopedValueRollback guard(restoring_, true);
  QItemSelectionModel& chosen = *ui_->runs_table->selectionModel();
  QItemSelection rows;
  for (const run::RunFolder& run : selection_) {
    const QModelIndex index = sorted_->mapFromSource(table_->index(table_->row_of(run), 0));
    rows.select(index, index);
    if (session_.folder() && session_.folder()->path == run.path) {
      chosen.setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    }
  }
  chosen.select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RunsPage::follow_selection() {
  if (restoring_) {
    return;
  }
  selection_.clear();
  for (const int row : selected_rows()) {
    selection_.push_back(table_->folder(row));
  }
  // The view sets its current row after its selection.
  QTimer::singleShot(0, this, [this] {
    const int row = current_row();
    const bool shown = !session_.busy() && session_.folder() && row >= 0 &&
                       table_->row_of(*session_.folder()) == row && !table_->is_live(row);
    // Opening would stop the run in progress.
    if (row >= 0 && !shown && !session_.training()) {
      session_.open(table_->folder(row));
    }
    update_buttons();
  });
  compare_selected();
}

void RunsPage::compare_selected() {
  std::vector<NamedRun> runs;
  for (const int row : selected_rows()) {
    runs.push_back({table_->folder(row), table_->label(row)});
  }
  if (curves_->isVisible()) {
    curves_->set_runs(runs);
  } else if (differences_->isVisible()) {
    differences_->set_runs(runs);
  }
}

void RunsPage::update_buttons() {
  const int row = current_row();
  const std::vector<int> rows = selected_rows();
  const bool current = row >= 0 && session_.folder() && table_->row_of(*session_.folder()) == row;
  const bool any_live =
      std::ranges::any_of(rows, [this](int each) { return table_->is_live(each); });
  ui_->runs_results->setEnabled(current);
  ui_->runs_continue->setEnabled(current && session_.can_resume());
  ui_->runs_reuse->setEnabled(rows.size() == 1);
  ui_->runs_merge->setVisible(session_.on_labels());
  ui_->runs_merge->setEnabled(current && session_.can_evaluate());
  ui_->runs_delete->setEnabled(row >= 0 && !session_.training() && !any_live);

  QString hint = tr("The selected run is shown under Training and Results.");
  if (session_.training()) {
    hint = tr("Other runs can be shown once training has ended.");
  } else if (table_->rowCount() == 0) {
    hint = tr("There is no run yet. Press Train to start one.");
  } else if (rows.size() > OverlayView::most_runs) {
    hint = tr("The first %1 are compared.").arg(OverlayView::most_runs);
  } else if (!document_.has_file()) {
    hint = tr("Save the project to keep its runs.");
  }
  ui_->runs_hint->setText(hint);
}

void RunsPage::continue_current() {
  auto* dialog = new QInputDialog(this);
  dialog->setObjectName("continue_dialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Continue the Run"));
  dialog->setLabelText(tr("Train on for at most so many seconds:"));
  dialog->setOkButtonText(tr("Continue"));
  dialog->setIntRange(1, 10'000'000);
  dialog->setIntValue(60);
  connect(dialog, &QInputDialog::intValueSelected, this, [this](int seconds) {
    session_.continue_for(seconds);
    emit training_wanted();
  });
  dialog->open();
}

void RunsPage::reuse(const QString& text, const QString& remark,
                     const std::function<project::Project()>& change) {
  const auto changed = std::make_shared<project::Project>();
  attempt_with_bar(
      this, tr("Reading the run…"), tr("The run could not be reused."),
      [changed, change] { *changed = change(); },
      [this, changed, text, remark] {
        document_.edit(text, [&](project::Project& project) { project = *changed; });
        emit remarked(remark);
      });
}

void RunsPage::delete_selected() {
  const std::vector<run::RunFolder> doomed = selection_;
  confirm(this,
          doomed.size() == 1 ? tr("Delete run %1?").arg(run_name(doomed[0]))
                             : tr("Delete these %1 runs?").arg(doomed.size()),
          tr("Weights, history and log are removed for good."), tr("Delete"), [this, doomed] {
            session_.clear();
            const auto remove = [doomed] {
              for (const run::RunFolder& run : doomed) {
                std::filesystem::remove_all(run.path);
              }
            };
            attempt_in_background(this, tr("The run could not be deleted."), remove, [this](bool) {
              if (!session_.busy()) {
                session_.open_latest();
              }
            });
          });
}

}  // namespace ansatz::gui
