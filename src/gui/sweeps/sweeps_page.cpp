#include "gui/sweeps/sweeps_page.h"

#include <QScrollArea>
#include <QSortFilterProxyModel>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/figure_table.h"
#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "gui/sweeps/member_table.h"
#include "gui/sweeps/sweep_form.h"
#include "gui/training/session.h"
#include "io/folder_lock.h"
#include "project/settings.h"
#include "ui_sweeps_page.h"

namespace ansatz::gui {
namespace {

// A picture costs a pass through each.
constexpr std::size_t most_pictured_seeds = 32;

// Null if there is none that can be read.
Solutions solutions_of_runs(const std::vector<std::filesystem::path>& runs) {
  std::vector<run::Solution> solutions;
  for (const std::filesystem::path& run : runs) {
    faults_of([&] { solutions.push_back(run::load_solution({run})); });
  }
  return solutions.empty()
             ? nullptr
             : std::make_shared<const std::vector<run::Solution>>(std::move(solutions));
}

}  // namespace

SweepsPage::SweepsPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::SweepsPage>()),
      members_(new MemberTable(this)),
      sorted_(new QSortFilterProxyModel(this)),
      solutions_([this] { ui_->sweeps_solution->set_solutions(solutions_.result()); }) {
  ui_->setupUi(this);
  auto* form = new SweepForm(document, session);
  auto* area = new QScrollArea(this);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(form);
  inspector_ = area;
  ui_->sweeps_resume->setIcon(icon("resume"));
  ui_->sweeps_delete->setIcon(icon("remove"));
  ui_->sweeps_rows->setSizes({3000, 7000});
  sorted_->setSourceModel(members_);
  sorted_->setSortRole(MemberTable::sort_role);
  style_figure_table(*ui_->sweeps_table);
  style_figure_table(*ui_->sweeps_scatter);
  ui_->sweeps_table->setModel(sorted_);
  ui_->sweeps_table->verticalHeader()->hide();
  ui_->sweeps_table->setSortingEnabled(true);
  ui_->sweeps_table->sortByColumn(0, Qt::AscendingOrder);
  ui_->sweeps_scatter->setHorizontalHeaderLabels({tr("Figure"), tr("Mean"), tr("Deviation")});
  ui_->sweeps_scatter->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

  connect(form, &SweepForm::started, this, [this] { wanted_.clear(); });
  connect(ui_->sweeps_choice, &QComboBox::activated, this, [this](int index) {
    wanted_ = reading_.result().sweeps.at(index).path;
    reload();
  });
  connect(ui_->sweeps_resume, &QPushButton::clicked, this,
          [this] { session_.resume_sweep(reading_.result().shown); });
  connect(ui_->sweeps_delete, &QPushButton::clicked, this, &SweepsPage::delete_shown);
  connect(ui_->sweeps_metric, &QComboBox::currentIndexChanged, this, [this] {
    const QString name = ui_->sweeps_metric->currentData().toString();
    ui_->sweeps_log->setChecked(!name.startsWith("unknown/") &&
                                name.contains(QRegularExpression("loss|error|residual")));
    draw_figure();
  });
  connect(ui_->sweeps_log, &QCheckBox::clicked, this, &SweepsPage::draw_figure);
  connect(ui_->sweeps_tabs, &QTabWidget::currentChanged, this, &SweepsPage::show_seeds);
  connect(ui_->sweeps_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          &SweepsPage::show_seeds);
  connect(ui_->sweeps_table, &QTableView::activated, this, [this] {
    if (!session_.training() && reading_.result().results->summaries[selected_member()]) {
      session_.open(reading_.result().shown.member(selected_member()));
      emit results_wanted();
    }
  });
  connect(&reload_timer_, &QTimer::timeout, this, &SweepsPage::reload);
  connect(&session, &Session::run_changed, this, &SweepsPage::reload);
  connect(&session, &Session::state_changed, this, &SweepsPage::reload);
  show_reading();
}

SweepsPage::~SweepsPage() = default;

void SweepsPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  reload();
  reload_timer_.start(std::chrono::seconds(2));
}

void SweepsPage::hideEvent(QHideEvent* event) {
  Page::hideEvent(event);
  reload_timer_.stop();
}

SweepsPage::Reading SweepsPage::read(const std::filesystem::path& project_file,
                                     const std::filesystem::path& wanted) {
  Reading reading{run::list_sweeps(project_file)};
  if (!reading.sweeps.empty()) {
    const bool listed = std::ranges::count(reading.sweeps, wanted, &run::SweepFolder::path) > 0;
    reading.shown = listed ? run::SweepFolder{wanted} : reading.sweeps.back();
    reading.live = io::is_locked(reading.shown.path);
    reading.fault = fault_of([&] {
      reading.results =
          std::make_shared<const run::SweepResults>(run::read_sweep_results(reading.shown));
    });
  }
  return reading;
}

void SweepsPage::reload() {
  if (isVisible()) {
    reading_.request([file = document_.file(), wanted = wanted_] { return read(file, wanted); });
  }
}

void SweepsPage::show_reading() {
  const Reading& reading = reading_.result();
  QStringList names;
  for (const run::SweepFolder& sweep : reading.sweeps) {
    names.append(to_qt(sweep.path.filename()));
  }
  if (ui_->sweeps_choice->property("names") != names) {
    ui_->sweeps_choice->setProperty("names", names);
    ui_->sweeps_choice->clear();
    ui_->sweeps_choice->addItems(names);
  }
  ui_->sweeps_choice->setCurrentText(to_qt(reading.shown.path.filename()));
  for (QWidget* command : std::initializer_list<QWidget*>{ui_->sweeps_choice, ui_->sweeps_resume,
                                                          ui_->sweeps_delete}) {
    command->setVisible(!names.isEmpty());
  }
  ui_->sweeps_hint->setVisible(!reading.results);
  ui_->sweeps_rows->setVisible(reading.results != nullptr);
  show_status();

  std::string state = reading.shown.path.string() + (reading.live ? "+" : "-");
  for (std::size_t member = 0; reading.results && member < reading.results->summaries.size();
       ++member) {
    const std::optional<run::Summary>& summary = reading.results->summaries[member];
    state +=
        summary ? core::number_text(summary->seconds) + (run::has_ended(summary) ? "." : ",") : " ";
  }
  if (std::exchange(drawn_, state) != state) {
    members_->set_results(reading.results, reading.live);
    offer_figures();
    show_seeds();
  }
}

void SweepsPage::show_status() {
  const Reading& reading = reading_.result();
  std::ptrdiff_t ended = 0;
  std::ptrdiff_t failed = 0;
  const std::ptrdiff_t all = reading.results ? std::ssize(reading.results->summaries) : 0;
  for (std::ptrdiff_t member = 0; member < all; ++member) {
    const std::optional<run::Summary>& summary = reading.results->summaries[member];
    ended += run::has_ended(summary) ? 1 : 0;
    failed += summary && summary->status == run::Status::failed ? 1 : 0;
  }
  QString status =
      (reading.live ? tr("Training. Runs ended: %1 of %2.") : tr("Runs ended: %1 of %2."))
          .arg(ended)
          .arg(all);
  if (failed > 0) {
    status += " " + tr("Failed: %1. Point at one to see why.").arg(failed);
  }
  ui_->sweeps_status->set_tone(reading.fault.isEmpty() ? Tone::muted : Tone::error);
  ui_->sweeps_status->setText(reading.results ? status : reading.fault);
  ui_->sweeps_resume->setEnabled(ended < all && !reading.live && session_.can_start());
  ui_->sweeps_delete->setEnabled(!reading.live && !session_.training());
}

void SweepsPage::offer_figures() {
  const std::shared_ptr<const run::SweepResults>& results = reading_.result().results;
  if (!results) {
    return;
  }
  std::vector<std::string> names = results->telling_figures();
  for (const std::string& name : results->figures()) {
    if (std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  FormComboBox& box = *ui_->sweeps_metric;
  // Until a run has ended there are only its steps and seconds, and choosing one says nothing.
  const QVariant before = box.count() > 2 ? box.currentData() : QVariant();
  const int known =
      static_cast<int>(std::ranges::find(names, to_std(before.toString())) - names.begin());
  {
    const QSignalBlocker quiet(box);
    box.clear();
    for (const std::string& name : names) {
      box.add_choice(figure_label(name), to_qt(name));
    }
    box.setCurrentIndex(known < box.count() ? known : -1);
  }
  if (box.currentIndex() < 0) {
    box.setCurrentIndex(0);
  } else {
    draw_figure();
  }
}

void SweepsPage::draw_figure() {
  if (const std::shared_ptr<const run::SweepResults>& results = reading_.result().results) {
    ui_->sweeps_plot->show_figure(*results, to_std(ui_->sweeps_metric->currentData().toString()),
                                  ui_->sweeps_log->isChecked());
  }
}

std::size_t SweepsPage::selected_member() const {
  return std::max(sorted_->mapToSource(ui_->sweeps_table->currentIndex()).row(), 0);
}

void SweepsPage::show_seeds() {
  const Reading& reading = reading_.result();
  if (!reading.results || ui_->sweeps_tabs->currentWidget() != ui_->seeds_tab ||
      selected_member() >= reading.results->summaries.size()) {
    return;
  }
  const run::SweepResults& results = *reading.results;
  const std::vector<std::vector<std::size_t>> groups = results.groups();
  const std::vector<std::size_t>& group = *std::ranges::find_if(
      groups, [this](const auto& members) { return members.back() >= selected_member(); });

  std::vector<QStringList> rows;
  for (const std::string& name : results.telling_figures()) {
    const run::Scatter scatter = results.scatter(group, name);
    rows.push_back({figure_label(name), scatter.count > 0 ? figure_digits(name, scatter.mean) : "–",
                    scatter.count > 1 ? figure_digits(name, scatter.deviation, true) : "–"});
  }
  fill_figure_table(*ui_->sweeps_scatter, rows);

  std::vector<std::filesystem::path> runs;
  for (const std::size_t member : group) {
    if (results.figure(member, "steps")) {
      runs.push_back(reading.shown.member(member).path);
    }
  }
  QStringList words;
  for (std::size_t key = 0; key < results.plan.keys.size(); ++key) {
    words.append(brief_key(results.plan.keys[key]) + " = " +
                 to_qt(project::setting_text(results.plan.members[group[0]].values[key])));
  }
  words.append(tr("seeds: %1").arg(runs.size()));
  ui_->sweeps_group->setText(
      words.join(",  ") +
      (groups.size() > 1 ? "\n" + tr("Select a run above for other settings.") : ""));
  runs.resize(results.plan.base.on_equations() ? std::min(runs.size(), most_pictured_seeds) : 0);
  ui_->sweeps_solution->setVisible(results.plan.base.on_equations());
  if (std::exchange(seeds_, runs) != runs) {
    solutions_.request([runs] { return solutions_of_runs(runs); });
  }
}

void SweepsPage::delete_shown() {
  const std::filesystem::path doomed = reading_.result().shown.path;
  confirm(this, tr("Delete %1?").arg(to_qt(doomed.filename())),
          tr("All its runs are removed for good."), tr("Delete"), [this, doomed] {
            if (session_.folder() && session_.folder()->path.parent_path() == doomed) {
              session_.clear();
            }
            seeds_.clear();
            attempt_in_background(
                this, tr("The sweep could not be deleted."),
                [doomed] { std::filesystem::remove_all(doomed); }, [this](bool) { reload(); });
          });
}

}  // namespace ansatz::gui
