#include "gui/results/solution_view.h"

#include <QLineEdit>
#include <QtConcurrentRun>

#include "gui/common/text.h"
#include "gui/formulas/formula_assist.h"
#include "ui_solution_view.h"

namespace ansatz::gui {

SolutionView::SolutionView(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<::Ui::SolutionView>()) {
  ui_->setupUi(this);
  ui_->picture_pages->setBackgroundRole(QPalette::Base);
  ui_->picture_fault->set_tone(Tone::error);
  ui_->picture_cut->show_cuts();
  ui_->picture_field->setCompleter(nullptr);
  ui_->picture_field->lineEdit()->setObjectName("picture_quantity");
  assist_ = new FormulaAssist(*ui_->picture_field->lineEdit());
  rest_.setSingleShot(true);
  connect(&rest_, &QTimer::timeout, this, &SolutionView::evaluate);
  connect(&evaluation_, &QFutureWatcherBase::finished, this, &SolutionView::take_outcome);
  connect(ui_->picture_field, &QComboBox::currentTextChanged, this, &SolutionView::take_choice);
  connect(ui_->picture_plane, &QComboBox::currentIndexChanged, this, &SolutionView::take_choice);
  connect(ui_->picture_slices, &SliceBar::changed, this, &SolutionView::take_choice);
  for (const auto& [box, other] : {std::pair(ui_->picture_error, ui_->picture_spread),
                                   std::pair(ui_->picture_spread, ui_->picture_error)}) {
    connect(box, &QCheckBox::clicked, this, [this, rival = other] {
      rival->setChecked(false);
      take_choice();
    });
  }
  for (const PicturePlot* plot : {ui_->picture_plot, ui_->picture_cut}) {
    connect(plot, &PicturePlot::pointer_moved, this, &SolutionView::update_caption);
  }
  set_solutions(nullptr);
}

SolutionView::~SolutionView() {
  ui_->picture_slices->disconnect(this);
  evaluation_.waitForFinished();
}

PicturePlot& SolutionView::plot() const {
  return *ui_->picture_plot;
}

void SolutionView::set_solution(const std::shared_ptr<const run::Solution>& solution, bool live) {
  if (std::exchange(single_, solution) != solution || live != live_) {
    set_solutions(
        solution ? std::make_shared<const std::vector<run::Solution>>(1, *solution) : nullptr,
        live);
  }
}

void SolutionView::set_solutions(Solutions solutions, bool live) {
  const bool same_job =
      solutions && solutions_ && solutions->front().job == solutions_->front().job;
  solutions_ = std::move(solutions);
  live_ = live;
  stale_ = solutions_ != nullptr;
  ui_->picture_controls->setEnabled(solutions_ != nullptr);
  ui_->picture_spread->setVisible(solutions_ && solutions_->size() > 1);
  if (!solutions_) {
    ui_->picture_plane->hide();
    ui_->picture_slices->hide();
    picture_.reset();
    show_outcome({});
  } else if (!same_job) {
    offer_quantities();
    offer_planes();
    ui_->picture_slices->set_inputs(system());
    take_choice();
  } else if (!live) {
    rest_.stop();
  }
  evaluate();
}

void SolutionView::set_options(const PictureOptions& options) {
  options_ = options;
  take_choice();
}

void SolutionView::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  evaluate();
}

// Choices that still make sense are kept, since the next run is mostly of the same problem.
void SolutionView::offer_quantities() {
  QComboBox& box = *ui_->picture_field;
  const QSignalBlocker quiet(box);
  const QString before = box.currentText();
  box.clear();
  for (const post::Offer& offer : post::offered_quantities(system())) {
    const bool residual = offer.kind == post::Offer::Kind::residual;
    box.addItem(residual ? tr("residual of %1").arg(to_qt(offer.name)) : to_qt(offer.name),
                to_qt(offer.text));
  }
  const auto parse = [&] { static_cast<void>(post::Quantity(system(), to_std(before))); };
  if (box.findText(before) >= 0) {
    box.setCurrentIndex(box.findText(before));
  } else if (fault_of(parse).isEmpty()) {
    box.setEditText(before);
  }
  assist_->set_scope(editing_scope(system().equations));
}

void SolutionView::offer_planes() {
  QComboBox& box = *ui_->picture_plane;
  const QSignalBlocker quiet(box);
  const QString before = box.currentText();
  const std::vector<std::string> inputs = system().equations.inputs();
  box.clear();
  for (int up = 1; up < std::ssize(inputs); ++up) {
    for (int across = 0; across < up; ++across) {
      box.addItem(to_qt(inputs[across] + " – " + inputs[up]), QPoint(across, up));
    }
  }
  // With one coordinate beside the parameters, a curve is what one expects.
  const int usual = inputs.size() == system().equations.parameters.size() + 1 ? box.count() : 0;
  for (int along = 0; along < std::ssize(inputs); ++along) {
    box.addItem(tr("along %1").arg(to_qt(inputs[along])), QPoint(along, along));
  }
  const bool same_inputs =
      picture_ && picture_->job->system.equations.inputs() == inputs && box.findText(before) >= 0;
  box.setCurrentIndex(same_inputs ? box.findText(before) : usual);
  box.setVisible(inputs.size() > 1);
}

void SolutionView::take_choice() {
  if (!solutions_) {
    return;
  }
  const QPoint plane = ui_->picture_plane->currentData().toPoint();
  ui_->picture_slices->set_plane(plane.x(), plane.y());

  post::Truth truth = post::Truth::none;
  if (fault_of([&] { truth = post::Quantity(system(), request().quantity).truth(); }).isEmpty()) {
    ui_->picture_error->setEnabled(truth != post::Truth::none);
    ui_->picture_error->setChecked(ui_->picture_error->isChecked() && truth != post::Truth::none);
    ui_->picture_error->setToolTip(
        truth == post::Truth::none ? tr("The error needs an exact formula or a reference table.")
        : truth == post::Truth::formula
            ? tr("The distance from the exact formula.")
            : tr("The distance from the reference table, at its points."));
  }
  stale_ = true;
  rest_.stop();
  evaluate();
}

post::PictureRequest SolutionView::request() const {
  const QComboBox& box = *ui_->picture_field;
  const int offered = box.findText(box.currentText());
  const QPoint plane = ui_->picture_plane->currentData().toPoint();
  const int map_nodes = live_ || ui_->picture_slices->moving() ? 129 : 257;
  post::PictureRequest chosen = options_.extras;
  chosen.quantity = to_std(offered < 0 ? box.currentText() : box.itemData(offered).toString());
  chosen.showing = ui_->picture_error->isChecked() ? post::Showing::error
                   : ui_->picture_spread->isChecked() && solutions_->size() > 1
                       ? post::Showing::spread
                       : post::Showing::value;
  chosen.across = plane.x();
  chosen.up = plane.y();
  chosen.at = ui_->picture_slices->values();
  chosen.resolution = plane.x() == plane.y() ? 801 : map_nodes;
  chosen.range_over_time = chosen.range_over_time || ui_->picture_slices->playing();
  return chosen;
}

void SolutionView::evaluate() {
  if (!stale_ || evaluating_ || rest_.isActive() || !isVisible()) {
    return;
  }
  stale_ = false;
  evaluating_ = true;
  evaluated_job_ = solutions_->front().job;
  evaluation_time_.start();
  evaluation_.setFuture(QtConcurrent::run(
      [solutions = solutions_, chosen = request(), name = ui_->picture_field->currentText()] {
        Outcome outcome;
        outcome.faults = faults_of([&] {
          outcome.picture = std::make_shared<const LabelledPicture>(LabelledPicture{
              post::picture_of(*solutions, chosen), chosen, solutions->front().job, name});
        });
        return outcome;
      }));
}

void SolutionView::take_outcome() {
  evaluating_ = false;
  const bool wanted = solutions_ && solutions_->front().job == evaluated_job_;
  evaluated_job_.reset();
  if (wanted) {
    show_outcome(evaluation_.result());
  }
  // Resting for many times the cost keeps the picture to a small share of one core. A choice that
  // the user has made meanwhile does not wait.
  if (wanted && live_ && picture_ && picture_->request == request()) {
    rest_.start(static_cast<int>(std::clamp<qint64>(40 * evaluation_time_.elapsed(), 200, 3000)));
  }
  evaluate();
}

// While an expression is half typed, the picture before it stays.
void SolutionView::show_outcome(const Outcome& outcome) {
  if (outcome.picture || (picture_ && picture_->job != solutions_->front().job)) {
    picture_ = outcome.picture;
  }
  const bool cut = picture_ && picture_->picture.is_map() && !picture_->picture.line.values.empty();
  ui_->picture_fault->setText(translated(outcome.faults));
  ui_->picture_fault->setVisible(!outcome.faults.empty());
  ui_->picture_pages->setCurrentIndex(picture_ ? 1 : 0);
  ui_->picture_cut->setVisible(cut);
  ui_->picture_cut->show_picture(cut ? picture_ : nullptr, options_.style);
  ui_->picture_plot->show_picture(picture_, options_.style);
  update_caption();
  emit picture_changed();
}

void SolutionView::update_caption() {
  QString caption = ui_->picture_plot->read_out() + ui_->picture_cut->read_out();
  const bool silent = caption.isEmpty() && picture_;
  const bool broken = silent && picture_->picture.non_finite > 0;
  if (broken) {
    caption = tr("Not finite at %n point(s)", nullptr, picture_->picture.non_finite);
  } else if (silent && !picture_->picture.range) {
    caption = tr("Nothing lies in this slice");
  } else if (silent && picture_->picture.at != picture_->request.at) {
    caption = tr("Nearest reference points: %1").arg(picture_->slice_text());
  }
  ui_->picture_caption->set_tone(broken ? Tone::error : Tone::muted);
  ui_->picture_caption->setText(caption);
}

}  // namespace ansatz::gui
