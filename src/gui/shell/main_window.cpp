#include "gui/shell/main_window.h"

#include <QCloseEvent>
#include <QSettings>
#include <QUndoStack>

#include "gui/common/copying.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/data/data_page.h"
#include "gui/labels/classifier_page.h"
#include "gui/labels/label_data_page.h"
#include "gui/labels/label_training_page.h"
#include "gui/model/model_page.h"
#include "gui/problem/problem_page.h"
#include "gui/results/results_page.h"
#include "gui/runs/runs_page.h"
#include "gui/shell/activity_view.h"
#include "gui/shell/dropped_files.h"
#include "gui/shell/manual.h"
#include "gui/shell/package_commands.h"
#include "gui/shell/preference_menus.h"
#include "gui/shell/training_commands.h"
#include "gui/shell/window_layout.h"
#include "gui/sweeps/sweeps_page.h"
#include "gui/training/training_page.h"
#include "run/live.h"
#include "ui_main_window.h"

namespace ansatz::gui {

MainWindow::MainWindow()
    : ui_(std::make_unique<Ui::MainWindow>()),
      strip_(new StepStrip(this)),
      activity_(new ActivityView(session_, this)) {
  // Numbers have a decimal point here, as they do in equations and files.
  setLocale(QLocale::c());
  ui_->setupUi(this);
  ui_->step_bar->addWidget(strip_);
  ui_->tool_bar->addWidget(activity_);
  wire_pages();
  wire_files();
  wire_commands();
  wire_view();
  restore_layout(*this);
  wire_drops();
  show_step(WorkStep::start);
}

// The widgets go before the document and session that they watch, and pages before inspectors.
MainWindow::~MainWindow() {
  document_.disconnect(this);
  session_.disconnect(this);
  delete ui_->pages;
  delete ui_->inspectors;
  delete activity_;
}

Page* MainWindow::add_page(Page* page) {
  ui_->pages->addWidget(page);
  if (QWidget* inspector = page->inspector()) {
    ui_->inspectors->addWidget(inspector);
  }
  return page;
}

void MainWindow::wire_pages() {
  auto* results = new ResultsPage(document_, session_, this);
  auto* runs = new RunsPage(document_, session_, queue_, this);
  auto* sweeps = new SweepsPage(document_, session_, this);
  auto* model = new ModelPage(document_, this);
  problem_page_ = add_page(new ProblemPage(document_, this));
  data_page_ = add_page(new DataPage(document_, this));
  network_pages_ = {{WorkStep::model, add_page(model)},
                    {WorkStep::training, add_page(new TrainingPage(document_, session_, this))}};
  label_pages_ = {{WorkStep::problem, add_page(new LabelDataPage(document_, this))},
                  {WorkStep::model, add_page(new ClassifierPage(document_, this))},
                  {WorkStep::training, add_page(new LabelTrainingPage(document_, session_, this))}};
  pages_ = {{WorkStep::results, add_page(results)},
            {WorkStep::runs, add_page(runs)},
            {WorkStep::sweeps, add_page(sweeps)}};
  show_kind();

  const auto announce = [this](const std::filesystem::path& file) {
    activity_->announce(tr("Saved %1").arg(to_qt(file)));
  };
  connect(results, &ResultsPage::written, this, announce);
  connect(&files_, &ProjectFiles::written, this, announce);
  connect(ui_->action_export, &QAction::triggered, results, &ResultsPage::export_model);
  connect(runs, &RunsPage::results_wanted, this, [this] { show_step(WorkStep::results); });
  connect(runs, &RunsPage::training_wanted, this, [this] { show_step(WorkStep::training); });
  connect(runs, &RunsPage::remarked, activity_, &ActivityView::announce);
  connect(sweeps, &SweepsPage::results_wanted, this, [this] { show_step(WorkStep::results); });
  connect(strip_, &StepStrip::chosen, this, &MainWindow::show_step);
  connect(ui_->problems, &FaultList::chosen, this, &MainWindow::reveal);
  connect(&document_, &Document::replaced, this, [this] {
    show_kind();
    show_step(WorkStep::problem);
  });
  connect(&document_, &Document::changed, this, &MainWindow::show_kind);
  connect(&session_, &Session::run_changed, model,
          [this, model] { model->show_recording(session_.recording()); });
  connect(&document_, &Document::check_finished, this, &MainWindow::show_faults);
  connect(&session_, &Session::state_changed, this, &MainWindow::show_run);
  show_run();
}

void MainWindow::wire_files() {
  connect(ui_->action_new, &QAction::triggered, &files_, &ProjectFiles::create);
  for (QAction* action : ui_->data_menu->actions()) {
    const std::string type = to_std(action->objectName().remove("action_new_"));
    connect(action, &QAction::triggered, this, [this, type] { files_.create_from_data(type); });
  }
  ui_->gallery->set_data_menu(ui_->data_menu);
  connect(ui_->action_open, &QAction::triggered, &files_, &ProjectFiles::ask_and_open);
  connect(ui_->action_save, &QAction::triggered, this, [this] { files_.save(); });
  connect(ui_->action_save_as, &QAction::triggered, this, [this] { files_.save_as(); });
  auto* packages = new PackageCommands(document_, files_, *this);
  connect(ui_->action_pack, &QAction::triggered, packages, &PackageCommands::pack);
  connect(ui_->action_unpack, &QAction::triggered, packages, &PackageCommands::unpack);
  connect(ui_->action_quit, &QAction::triggered, this, &QWidget::close);
  connect(ui_->gallery, &Gallery::new_chosen, &files_, &ProjectFiles::create);
  connect(ui_->gallery, &Gallery::open_chosen, &files_, &ProjectFiles::ask_and_open);
  connect(ui_->gallery, &Gallery::example_chosen, &files_, &ProjectFiles::open_example);
  connect(ui_->gallery, &Gallery::file_chosen, &files_, &ProjectFiles::open);
  // Queued, since the change may come from a click on the very list.
  connect(&files_, &ProjectFiles::recent_changed, this, &MainWindow::show_recent,
          Qt::QueuedConnection);
  connect(&document_, &Document::changed, this, &MainWindow::show_title);
  connect(&document_, &Document::file_state_changed, this, &MainWindow::show_title);
  show_recent();
  show_title();
}

void MainWindow::wire_commands() {
  QUndoStack* stack = document_.undo_stack();
  connect(ui_->action_undo, &QAction::triggered, stack, &QUndoStack::undo);
  connect(ui_->action_redo, &QAction::triggered, stack, &QUndoStack::redo);
  connect(stack, &QUndoStack::canUndoChanged, ui_->action_undo, &QAction::setEnabled);
  connect(stack, &QUndoStack::canRedoChanged, ui_->action_redo, &QAction::setEnabled);
  connect(stack, &QUndoStack::indexChanged, this, [this, stack] {
    ui_->action_undo->setText(tr("&Undo %1").arg(plain_caption(stack->undoText())).trimmed());
    ui_->action_redo->setText(tr("&Redo %1").arg(plain_caption(stack->redoText())).trimmed());
  });
  ui_->action_redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

  for (QAction* action : ui_->tool_bar->actions()) {
    if (auto* button = qobject_cast<QToolButton*>(ui_->tool_bar->widgetForAction(action))) {
      const QString name = action->objectName().remove("action_");
      const bool labelled = ui_->training_menu->actions().contains(action);
      action->setIcon(icon(name, action == ui_->action_train ? Tone::accent : Tone::text));
      action->setToolTip(action->toolTip() + " (" +
                         action->shortcut().toString(QKeySequence::NativeText) + ")");
      button->setObjectName("tool_" + name);
      button->setToolButtonStyle(labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
  }

  auto* commands = new TrainingCommands(document_, session_, queue_,
                                        {.train = ui_->action_train,
                                         .queue = ui_->action_queue,
                                         .pause = ui_->action_pause,
                                         .stop = ui_->action_stop,
                                         .resume = ui_->action_resume,
                                         .step = ui_->action_step},
                                        *this);
  connect(commands, &TrainingCommands::started, this, [this] {
    show_step(WorkStep::training);
    ui_->log_dock->raise();
  });
  connect(commands, &TrainingCommands::queued, this, [this](std::size_t count) {
    activity_->announce(tr("Queued, in place %1.").arg(count));
  });
  connect(commands, &TrainingCommands::stepped, this, [this] { show_step(WorkStep::model); });
  connect(commands, &TrainingCommands::place_chosen, this, &MainWindow::reveal);
}

void MainWindow::wire_view() {
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
  tabifyDockWidget(ui_->problems_dock, ui_->log_dock);
  for (QDockWidget* dock : {ui_->inspector_dock, ui_->problems_dock, ui_->log_dock}) {
    dock->setTitleBarWidget(new QWidget(dock));
  }
  resizeDocks({ui_->inspector_dock}, {320}, Qt::Horizontal);
  resizeDocks({ui_->problems_dock, ui_->log_dock}, {100, 100}, Qt::Vertical);
  connect(ui_->action_docks, &QAction::toggled, this, [this] { show_step(step_); });

  ui_->action_docks->setChecked(QSettings().value("show_docks", true).toBool());
  add_preference_menus(*ui_->view_menu);

  connect(ui_->action_manual, &QAction::triggered, this, &MainWindow::show_manual);
  connect(ui_->action_about, &QAction::triggered, this, [this] {
    show_message(this, QMessageBox::NoIcon, "Ansatz " + QApplication::applicationVersion(),
                 tr("A workbench for training models without code.\nFree software under the GNU "
                    "General Public License, version 3 or later.") +
                     "\n\n" + tr("The German and Chinese texts are model-translated."));
  });
  offer_table_copies(*this);
}

void MainWindow::wire_drops() {
  auto* drops = new DroppedFiles(document_, files_, *this);
  connect(drops, &DroppedFiles::place_changed, this, &MainWindow::reveal);
  connect(drops, &DroppedFiles::model_dropped, this, [this](const std::filesystem::path& file) {
    if (auto* page = qobject_cast<ModelPage*>(pages_.at(WorkStep::model))) {
      show_step(WorkStep::model);
      page->take_file(file);
    } else {
      activity_->announce(tr("A multi-label problem has no network."));
    }
  });
  connect(drops, &DroppedFiles::run_dropped, this, [this](const std::filesystem::path& folder) {
    if (session_.training()) {
      activity_->announce(tr("Other runs can be shown once training has ended."));
    } else {
      session_.open({folder});
      show_step(run::is_live({folder}) ? WorkStep::training : WorkStep::results);
    }
  });
}

void MainWindow::show_manual() {
  constexpr std::array pages{"window.md",  "problems.md", "models.md", "training.md",
                             "results.md", "runs.md",     "sweeps.md"};
  const project::Project& project = document_.project();
  const bool posing = step_ >= WorkStep::problem && step_ <= WorkStep::training;
  if (manual_ == nullptr) {
    manual_ = new Manual(this);
  }
  manual_->show_page(posing && project.labels() != nullptr ? "multilabel.md"
                     : step_ == WorkStep::problem && !project.on_equations()
                         ? "data.md"
                         : pages.at(static_cast<std::size_t>(step_)));
  manual_->show();
  manual_->raise();
  manual_->activateWindow();
}

void MainWindow::show_kind() {
  const project::Project& project = document_.project();
  network_pages_[WorkStep::problem] = project.on_equations() ? problem_page_ : data_page_;
  bool changed = false;
  for (const auto& [step, page] : project.labels() != nullptr ? label_pages_ : network_pages_) {
    changed |= std::exchange(pages_[step], page) != page;
  }
  if (changed) {
    strip_->set_on_data(!project.on_equations());
    show_step(step_);
  }
}

void MainWindow::show_step(WorkStep step) {
  step_ = step;
  strip_->button(step).setChecked(true);
  Page* page = step == WorkStep::start ? nullptr : pages_.at(step);
  QWidget* inspector = page == nullptr ? nullptr : page->inspector();
  ui_->pages->setCurrentWidget(page == nullptr ? static_cast<QWidget*>(ui_->gallery) : page);
  if (inspector != nullptr) {
    ui_->inspectors->setCurrentWidget(inspector);
  }
  ui_->inspector_dock->setVisible(inspector != nullptr);
  for (QDockWidget* dock : {ui_->problems_dock, ui_->log_dock}) {
    dock->setVisible(page != nullptr && ui_->action_docks->isChecked());
  }
  show_faults();
}

void MainWindow::reveal(const std::string& path) {
  const bool beside_rows =
      document_.project().labels() != nullptr && core::is_within(path, "training.split");
  if (const WorkStep step = beside_rows ? WorkStep::problem : step_of(path); step != step_) {
    show_step(step);
  }
  pages_.at(step_)->reveal(path);
}

void MainWindow::show_faults() {
  // The blank project behind the gallery is not yet the user's, so it is not marked.
  if (!document_.check_is_current() ||
      (step_ == WorkStep::start && document_.project() == project::Project())) {
    return;
  }
  const core::Diagnostics& faults = document_.checked().diagnostics;
  if (ui_->problems->count() == 0 && !faults.empty()) {
    ui_->problems_dock->raise();
  }
  strip_->show_faults(faults);
  ui_->problems->show_faults(faults);
  ui_->problems_dock->setWindowTitle(faults.empty() ? tr("Problems")
                                                    : tr("Problems (%1)").arg(faults.size()));
}

void MainWindow::show_run() {
  using Mark = StepButton::Mark;
  const bool failed = session_.summary() && session_.summary()->status == run::Status::failed;
  const bool doubtful = session_.summary() && session_.summary()->trusted == false;
  const Mark ready = !session_.solution() || session_.live() ? Mark::none
                     : doubtful                              ? Mark::warning
                                                             : Mark::ready;
  strip_->button(WorkStep::results).set_mark(failed ? Mark::faulty : ready);
  strip_->button(WorkStep::runs).set_mark(session_.folder() ? Mark::ready : Mark::none);
  ui_->action_export->setEnabled(session_.can_evaluate());
}

void MainWindow::show_title() {
  // Doubled, "[*]" stands for itself.
  setWindowTitle(document_.name().replace("[*]", "[*][*]") + " [*]");
  setWindowModified(document_.modified());
}

void MainWindow::show_recent() {
  const QStringList files = ProjectFiles::recent();
  ui_->gallery->show_recent(files);
  ui_->recent_menu->clear();
  ui_->recent_menu->setEnabled(!files.isEmpty());
  for (const QString& file : files) {
    ui_->recent_menu->addAction(plain_caption(file), this,
                                [this, file] { files_.open(to_path(file)); });
  }
  ui_->recent_menu->addSeparator();
  ui_->recent_menu->addAction(tr("&Clear List"), &files_, &ProjectFiles::clear_recent);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (std::exchange(settled_, false) || !files_.work_at_stake()) {
    save_layout(*this);
    QSettings().setValue("show_docks", ui_->action_docks->isChecked());
    event->accept();
    return;
  }
  event->ignore();
  files_.settle([this] {
    settled_ = true;
    close();
  });
}

}  // namespace ansatz::gui
