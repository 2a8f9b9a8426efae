#include "gui/runs/runs_page.h"

#include <QScopedValueRollback>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/runs/run_report.h"
#include "gui/runs/run_table.h"
#include "gui/runs/run_text.h"
#include "gui/training/session.h"
#include "ui_runs_page.h"

namespace ansatz::gui {

RunsPage::RunsPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::RunsPage>()),
      table_(new RunTable(this)),
      report_(new RunReport(session, this)) {
  ui_->setupUi(this);
  ui_->runs_results->setIcon(icon("results"));
  ui_->runs_resume->setIcon(icon("resume"));
  ui_->runs_delete->setIcon(icon("remove"));
  ui_->runs_table->setModel(table_);
  QHeaderView* header = ui_->runs_table->horizontalHeader();
  header->setSectionResizeMode(QHeaderView::ResizeToContents);

  connect(table_, &RunTable::modelReset, this, [this, header] {
    header->setSectionResizeMode(RunTable::status, QHeaderView::Stretch);
    header->setSectionHidden(RunTable::trusted, !table_->has_verdicts());
    select_current();
  });
  connect(ui_->runs_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &RunsPage::open_selected);
  connect(ui_->runs_table, &QTableView::doubleClicked, this, &RunsPage::results_wanted);
  connect(ui_->runs_results, &QPushButton::clicked, this, &RunsPage::results_wanted);
  connect(ui_->runs_resume, &QPushButton::clicked, this, &RunsPage::resume_wanted);
  connect(ui_->runs_merge, &QPushButton::clicked, this, [this] {
    ask_folder(this,
               {.title = tr("Run to Merge With"), .start = run::runs_folder(document_.file())},
               [this](const std::filesystem::path& other, int) { session_.merge({other}); });
  });
  connect(ui_->runs_delete, &QPushButton::clicked, this, &RunsPage::delete_selected);
  connect(&session, &Session::run_changed, this, &RunsPage::reload);
  connect(&session, &Session::state_changed, this, &RunsPage::update_buttons);
  connect(&document, &Document::run_moved, this, &RunsPage::reload);
  update_buttons();
}

RunsPage::~RunsPage() = default;

// The command line may have added runs meanwhile.
void RunsPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  reload();
}

void RunsPage::reload() {
  if (isVisible()) {
    table_->load(document_.file());
  }
}

int RunsPage::selected_row() const {
  return ui_->runs_table->selectionModel()->selectedRows().value(0).row();
}

void RunsPage::select_current() {
  if (session_.folder()) {
    const QScopedValueRollback guard(following_, true);
    ui_->runs_table->selectRow(table_->row_of(*session_.folder()));
  }
  update_buttons();
}

void RunsPage::open_selected() {
  const int row = selected_row();
  // Opening would stop the run in progress.
  if (row >= 0 && !following_ && !session_.training()) {
    session_.open(table_->folder(row));
  }
  update_buttons();
}

void RunsPage::update_buttons() {
  const int row = selected_row();
  const bool current = row >= 0 && session_.folder() && table_->row_of(*session_.folder()) == row;
  ui_->runs_results->setEnabled(current);
  ui_->runs_resume->setEnabled(current && session_.can_resume());
  ui_->runs_merge->setVisible(session_.on_labels());
  ui_->runs_merge->setEnabled(current && session_.can_evaluate());
  ui_->runs_delete->setEnabled(row >= 0 && !session_.training());
  QString hint = tr("The selected run is shown under Training and Results.");
  if (session_.training()) {
    hint = tr("Other runs can be shown once training has ended.");
  } else if (table_->rowCount() == 0) {
    hint = tr("There is no run yet. Press Train to start one.");
  } else if (!document_.has_file()) {
    hint = tr("Save the project to keep its runs.");
  }
  ui_->runs_hint->setText(hint);
}

void RunsPage::delete_selected() {
  const run::RunFolder doomed = table_->folder(selected_row());
  confirm(this, tr("Delete run %1?").arg(run_name(doomed)),
          tr("Its weights, history and log are removed for good."), tr("Delete"), [this, doomed] {
            session_.clear();
            attempt_in_background(
                this, tr("The run could not be deleted."),
                [doomed] { std::filesystem::remove_all(doomed.path); },
                [this](bool) {
                  if (!session_.busy()) {
                    session_.open_latest();
                  }
                });
          });
}

}  // namespace ansatz::gui
