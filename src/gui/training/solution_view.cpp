#include "gui/training/solution_view.h"

#include <QSlider>
#include <QtConcurrentRun>

#include "gui/common/text.h"
#include "ui_solution_view.h"

namespace ansatz::gui {
namespace {

constexpr int slice_notches = 100;

double slice_position(const geometry::Interval& span, const QSlider& slider) {
  return std::lerp(span.min, span.max, static_cast<double>(slider.value()) / slice_notches);
}

}  // namespace

SolutionView::SolutionView(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<::Ui::SolutionView>()) {
  ui_->setupUi(this);
  ui_->picture_pages->setBackgroundRole(QPalette::Base);
  rest_.setSingleShot(true);
  connect(&rest_, &QTimer::timeout, this, &SolutionView::evaluate);
  connect(&evaluation_, &QFutureWatcherBase::finished, this, &SolutionView::take_outcome);
  connect(ui_->picture_field, &QComboBox::currentIndexChanged, this, &SolutionView::take_choice);
  connect(ui_->picture_plane, &QComboBox::currentIndexChanged, this, &SolutionView::take_choice);
  connect(ui_->picture_error, &QCheckBox::clicked, this, &SolutionView::take_choice);
  connect(ui_->picture_plot, &PicturePlot::pointer_moved, this, &SolutionView::update_caption);
  fit_controls();
  show_outcome({});
}

SolutionView::~SolutionView() {
  evaluation_.waitForFinished();
}

void SolutionView::set_solution(std::shared_ptr<const run::Solution> solution, bool live) {
  if (solution == solution_ && live == live_) {
    return;
  }
  const bool same_job = solution && solution_ && solution->job == solution_->job;
  solution_ = std::move(solution);
  live_ = live;
  stale_ = solution_ != nullptr;
  if (!same_job) {
    fit_controls();
  }
  if (!solution_) {
    show_outcome({});
  }
  if (!live || !same_job) {
    rest_.stop();
  }
  evaluate();
}

void SolutionView::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  evaluate();
}

// Choices that still make sense are kept, since the next run is mostly of the same problem.
void SolutionView::fit_controls() {
  ui_->picture_controls->setEnabled(solution_ != nullptr);
  ui_->picture_slices->setVisible(false);
  if (!solution_) {
    ui_->picture_plane->hide();
    return;
  }
  const problem::Equations& equations = solution_->job->system.equations;
  const std::vector<std::string> inputs = equations.inputs();
  const QSignalBlocker quiet_field(ui_->picture_field);
  const QSignalBlocker quiet_plane(ui_->picture_plane);
  const QString field = ui_->picture_field->currentText();
  const QString plane = ui_->picture_plane->currentText();
  ui_->picture_field->clear();
  ui_->picture_plane->clear();
  for (const std::string& name : equations.fields) {
    ui_->picture_field->addItem(to_qt(name));
  }
  const bool line = run::is_line(solution_->job->system);
  for (int up = 1; !line && up < std::ssize(inputs); ++up) {
    for (int across = 0; across < up; ++across) {
      ui_->picture_plane->addItem(to_qt(inputs[across] + " – " + inputs[up]), QPoint(across, up));
    }
  }
  ui_->picture_field->setCurrentIndex(std::max(ui_->picture_field->findText(field), 0));
  ui_->picture_plane->setCurrentIndex(std::max(ui_->picture_plane->findText(plane), 0));

  const bool sliced = inputs.size() > (line ? 1 : 2);
  std::vector<int> notches;
  for (const Slice& slice : std::exchange(slices_, {})) {
    notches.push_back(slice.slider->value());
    delete slice.row;
  }
  for (std::size_t input = 0; sliced && input < inputs.size(); ++input) {
    add_slice(input);
    const QSignalBlocker quiet(slices_[input].slider);
    slices_[input].slider->setValue(notches.size() == inputs.size() ? notches[input]
                                                                    : slice_notches / 2);
  }
  ui_->picture_plane->setVisible(sliced && !line);
  ui_->picture_slices->setVisible(sliced);
  take_choice();
}

void SolutionView::add_slice(std::size_t input) {
  const QString name = to_qt(solution_->job->system.equations.inputs()[input]);
  auto* const row = new QWidget(ui_->picture_slices);
  auto* const label = new QLabel(row);
  label->setTextFormat(Qt::PlainText);
  label->setFixedWidth(fontMetrics().horizontalAdvance(name.left(12) + " = -0.000000"));
  auto* const slider = new QSlider(Qt::Horizontal, row);
  slider->setObjectName("picture_slice_" + name);
  slider->setAccessibleName(tr("Slice at %1").arg(name));
  slider->setRange(0, slice_notches);
  auto* const layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->addWidget(label);
  layout->addWidget(slider);
  ui_->picture_slices->layout()->addWidget(row);
  connect(slider, &QSlider::valueChanged, this, &SolutionView::take_choice);
  slices_.push_back({row, slider});
}

void SolutionView::take_choice() {
  const problem::System& system = solution_->job->system;
  const run::Truth truth = run::truth_of(system, ui_->picture_field->currentIndex());
  ui_->picture_error->setEnabled(truth != run::Truth::none);
  ui_->picture_error->setChecked(ui_->picture_error->isChecked() && truth != run::Truth::none);
  ui_->picture_error->setToolTip(
      truth == run::Truth::none      ? tr("The error needs an exact formula or a reference table.")
      : truth == run::Truth::formula ? tr("The distance from the exact formula.")
                                     : tr("The distance from the reference table, at its points."));
  const run::PictureRequest chosen = request();
  for (std::size_t input = 0; input < slices_.size(); ++input) {
    slices_[input].row->setVisible(input != chosen.across && input != chosen.up);
    slices_[input].row->findChild<QLabel*>()->setText(to_qt(system.equations.inputs()[input]) +
                                                      " = " +
                                                      QString::number(chosen.at[input], 'g', 4));
  }
  stale_ = true;
  rest_.stop();
  evaluate();
}

run::PictureRequest SolutionView::request() const {
  const problem::System& system = solution_->job->system;
  const QPoint plane = ui_->picture_plane->currentData().toPoint();
  const int map_nodes = live_ ? 129 : 257;
  run::PictureRequest chosen{.field = static_cast<std::size_t>(ui_->picture_field->currentIndex()),
                             .error = ui_->picture_error->isChecked(),
                             .across = static_cast<std::size_t>(plane.x()),
                             .up = static_cast<std::size_t>(plane.y()),
                             .resolution = run::is_line(system) ? 801 : map_nodes};
  for (std::size_t input = 0; input < slices_.size(); ++input) {
    chosen.at.push_back(slice_position(system.bounds[input], *slices_[input].slider));
  }
  return chosen;
}

void SolutionView::evaluate() {
  if (!stale_ || evaluating_ || rest_.isActive() || !isVisible()) {
    return;
  }
  stale_ = false;
  evaluating_ = true;
  evaluated_job_ = solution_->job;
  evaluation_time_.start();
  evaluation_.setFuture(QtConcurrent::run([solution = solution_, chosen = request()]() -> Outcome {
    try {
      return {.picture = std::make_shared<const LabelledPicture>(
                  LabelledPicture{run::picture_of(*solution, chosen), chosen, solution->job})};
    } catch (const core::Error& error) {
      return {.fault = translated(error.diagnostics())};
    } catch (const std::exception& error) {
      return {.fault = QString::fromUtf8(error.what())};
    }
  }));
}

void SolutionView::take_outcome() {
  evaluating_ = false;
  const bool wanted = solution_ && solution_->job == evaluated_job_;
  evaluated_job_.reset();
  if (wanted) {
    show_outcome(evaluation_.result());
  }
  // Resting for many times the cost keeps the picture to a small share of one core. A choice that
  // the user has made meanwhile does not wait.
  if (wanted && live_ && picture_ && picture_->request == request()) {
    rest_.start(static_cast<int>(std::clamp<qint64>(15 * evaluation_time_.elapsed(), 100, 3000)));
  }
  evaluate();
}

void SolutionView::show_outcome(const Outcome& outcome) {
  picture_ = outcome.picture;
  ui_->picture_hint->setText(outcome.fault.isEmpty() ? tr("The solution appears here.")
                                                     : outcome.fault);
  ui_->picture_pages->setCurrentIndex(picture_ ? 1 : 0);
  ui_->picture_plot->show_picture(picture_);
  update_caption();
}

void SolutionView::update_caption() {
  QString caption = ui_->picture_plot->read_out();
  const bool broken = caption.isEmpty() && picture_ && picture_->picture.non_finite > 0;
  if (broken) {
    caption = tr("Not finite at %n point(s)", nullptr, picture_->picture.non_finite);
  } else if (caption.isEmpty() && picture_ && !picture_->picture.range) {
    caption = tr("Nothing lies in this slice");
  } else if (caption.isEmpty() && picture_ && !picture_->request.at.empty() &&
             picture_->picture.at != picture_->request.at) {
    QStringList moved;
    for (std::size_t input = 0; input < picture_->request.at.size(); ++input) {
      if (picture_->picture.at[input] != picture_->request.at[input]) {
        moved.append(to_qt(picture_->job->system.equations.inputs()[input]) + " = " +
                     QString::number(picture_->picture.at[input], 'g', 4));
      }
    }
    caption = tr("Nearest reference points: %1").arg(moved.join(", "));
  }
  ui_->picture_caption->set_tone(broken ? Tone::error : Tone::muted);
  ui_->picture_caption->setText(caption);
}

}  // namespace ansatz::gui
