#include "gui/training/training_page.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/results/solution_view.h"
#include "gui/runs/verdict_view.h"
#include "gui/training/curve_view.h"
#include "gui/training/progress_view.h"
#include "gui/training/recipe_view.h"
#include "gui/training/status_text.h"
#include "gui/training/training_inspector.h"

namespace ansatz::gui {
namespace {

constexpr int choices_tab = 0;
constexpr int progress_tab = 1;

}  // namespace

TrainingPage::TrainingPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      status_(new Note),
      tabs_(new QTabBar),
      curves_(new CurveView(session.curves())),
      metrics_(new CurveView(session.curves(), CurveView::Subject::metrics)),
      solution_(new SolutionView),
      bars_(new ProgressView),
      inspector_(new TrainingInspector(document, this)) {
  setObjectName("training_page");
  status_->setObjectName("training_status");
  status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  status_->setMinimumWidth(1);
  curves_->setObjectName("training_curves");
  metrics_->setObjectName("training_metrics");
  solution_->setObjectName("training_solution");
  bars_->setObjectName("training_bars");
  inspector_->hide();

  auto* const plots = new QSplitter(Qt::Horizontal);
  plots->addWidget(curves_);
  plots->addWidget(solution_);
  plots->addWidget(metrics_);
  plots->setSizes({5500, 4500, 5500});
  plots->setHandleWidth(8);
  auto* const rows = new QSplitter(Qt::Vertical);
  rows->addWidget(plots);
  rows->addWidget(bars_);
  rows->setStretchFactor(0, 1);
  rows->setCollapsible(0, false);
  rows->setHandleWidth(8);
  auto* const recipe = new RecipeView(document);
  auto* const views = new QStackedWidget;
  views->addWidget(recipe);
  views->addWidget(rows);
  tabs_->setObjectName("training_tabs");
  tabs_->setDrawBase(false);
  tabs_->setUsesScrollButtons(false);
  tabs_->addTab(tr("Choices"));
  tabs_->addTab(tr("Progress"));
  auto* const top = new QHBoxLayout;
  top->setSpacing(12);
  top->addWidget(tabs_, 0, Qt::AlignBottom);
  top->addWidget(status_, 1);
  auto* const column = new QVBoxLayout(this);
  column->addLayout(top);
  column->addWidget(new VerdictView(session, "training_verdict", this));
  column->addWidget(views, 1);
  connect(tabs_, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
  connect(recipe, &RecipeView::adopted, this, [this] { reveal("training.stages"); });

  refresh_timer_.setInterval(100);
  connect(&refresh_timer_, &QTimer::timeout, this, &TrainingPage::refresh);
  connect(&session, &Session::run_changed, this, &TrainingPage::show_run);
  connect(&session, &Session::state_changed, this, &TrainingPage::show_state);
  connect(&document, &Document::changed, this, &TrainingPage::show_status);
  connect(&document, &Document::changed, this, &TrainingPage::show_kind);
  show_run();
}

QWidget* TrainingPage::inspector() {
  return inspector_;
}

void TrainingPage::reveal(const std::string& path) {
  inspector_->focus_on(path);
}

void TrainingPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  QTimer::singleShot(0, this, &TrainingPage::refresh);
}

void TrainingPage::show_run() {
  // The end of a run leaves the user's zoom alone.
  if (shown_job_ != session_.job()) {
    shown_job_ = session_.job();
    const train::Legend legend = shown_job_ ? run::legend_of(*shown_job_) : train::Legend();
    curves_->set_series(shown_job_ ? loss_series(legend, session_.on_data())
                                   : std::vector<CurveSeries>());
    metrics_->set_series(metric_series(legend));
    tabs_->setCurrentIndex(shown_job_ ? progress_tab : choices_tab);
  }
  drawn_revision_.reset();
  show_kind();
  show_state();
}

// The run decides, since the project may have become one of another kind.
void TrainingPage::show_kind() {
  const bool on_data =
      session_.job() ? session_.on_data() : document_.project().source() != nullptr;
  solution_->setHidden(on_data);
  metrics_->setHidden(!on_data);
}

void TrainingPage::show_state() {
  if (session_.busy()) {
    refresh_timer_.start();
  } else {
    refresh_timer_.stop();
  }
  curves_rest_.setRemainingTime(0);
  show_status();
  refresh();
}

void TrainingPage::show_status() {
  status_->set_tone(training_status_tone(session_));
  status_->setText(training_status(session_));
  bars_->set_hint(document_.project().training.bars.refresh_rate == 0
                      ? tr("The bars are off: their refresh rate is 0.")
                      : tr("Progress bars appear here."));
}

void TrainingPage::refresh() {
  if (!isVisible()) {
    return;
  }
  const auto& job = session_.job();
  bars_->show_progress(
      session_.progress(), session_.kept_bars(),
      job && job->project.training.stages ? job->project.training.stages->size() : 1);
  solution_->set_solution(
      session_.on_data() || session_.on_labels() ? nullptr : session_.solution(),
      session_.live() && session_.state() != Session::State::paused);
  if (drawn_revision_ != session_.curves().revision && curves_rest_.hasExpired()) {
    drawn_revision_ = session_.curves().revision;
    QElapsedTimer cost;
    cost.start();
    curves_->redraw();
    if (metrics_->isVisible()) {
      metrics_->redraw();
    }
    // Resting for many times the cost leaves the processor to the trainer.
    curves_rest_.setRemainingTime(std::clamp<qint64>(60 * cost.elapsed(), 200, 1000));
  }
}

}  // namespace ansatz::gui
