#include "gui/results/slice_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

#include <cmath>
#include <numeric>

#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/common/typed_value.h"

namespace ansatz::gui {
namespace {

constexpr int slice_notches = 100;

}  // namespace

SliceBar::SliceBar(QWidget* parent) : QWidget(parent), play_(new QToolButton(this)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  play_->setObjectName("picture_play");
  play_->setAutoRaise(true);
  play_->hide();
  set_playing(false);
  connect(play_, &QToolButton::clicked, this, [this] {
    set_playing(!playing());
    emit changed();
  });
  connect(&clock_, &QTimer::timeout, this, [this] {
    QSlider& slider = *rows_.at(time_.value()).slider;
    slider.setValue((slider.value() + 1) % (slice_notches + 1));
  });
}

void SliceBar::set_inputs(const problem::System& system) {
  set_playing(false);
  play_->setParent(this);
  const std::vector<Row> before = std::exchange(rows_, {});
  const std::vector<std::string> names = system.equations.inputs();
  time_ = system.equations.time_input();
  for (std::size_t input = 0; input < names.size(); ++input) {
    const geometry::Interval& span = system.bounds[input];
    const auto same = std::ranges::find_if(before, [&](const Row& row) {
      return row.name == names[input] && row.span.min == span.min && row.span.max == span.max;
    });
    add_row({names[input], span,
             same != before.end() ? same->value : std::midpoint(span.min, span.max)});
  }
  for (const Row& row : before) {
    delete row.widget;
  }
}

void SliceBar::add_row(Row row) {
  const std::size_t input = rows_.size();
  const QString name = to_qt(row.name);
  row.widget = new QWidget(this);
  auto* label = new Note(name + " =", Tone::text, row.widget);
  label->setWordWrap(false);
  label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  label->setMinimumWidth(fontMetrics().horizontalAdvance("MM ="));
  row.number = new QLineEdit(row.widget);
  row.number->setObjectName("picture_value_" + name);
  row.number->setAccessibleName(tr("Value of %1").arg(name));
  row.number->setFixedWidth(fontMetrics().horizontalAdvance("-0.00000000"));
  row.slider = new QSlider(Qt::Horizontal, row.widget);
  row.slider->setObjectName("picture_slice_" + name);
  row.slider->setAccessibleName(tr("Slice at %1").arg(name));
  row.slider->setRange(0, slice_notches);
  auto* line = new QHBoxLayout(row.widget);
  line->setContentsMargins({});
  line->addWidget(label);
  line->addWidget(row.number);
  line->addWidget(row.slider);
  if (input == time_) {
    line->addWidget(play_);
    play_->show();
    setTabOrder(row.slider, play_);
  }
  layout()->addWidget(row.widget);
  rows_.push_back(row);
  show_value(input, row.value);

  connect(row.slider, &QSlider::valueChanged, this, [this, input, span = row.span](int notch) {
    show_value(input, std::lerp(span.min, span.max, static_cast<double>(notch) / slice_notches));
    emit changed();
  });
  connect(row.slider, &QSlider::sliderReleased, this, &SliceBar::changed);
  connect(row.number, &QLineEdit::editingFinished, this, [this, input] {
    const Row& typed = rows_[input];
    if (typed.number->isModified()) {
      const double value = typed_number(typed.number->text()).value_or(typed.value);
      show_value(input, std::clamp(value, typed.span.min, typed.span.max));
      emit changed();
    }
  });
}

void SliceBar::show_value(std::size_t input, double value) {
  Row& row = rows_[input];
  row.value = value;
  row.number->setText(QString::number(value, 'g', 6));
  const QSignalBlocker quiet(row.slider);
  row.slider->setValue(static_cast<int>(
      std::lround(slice_notches * (value - row.span.min) / (row.span.max - row.span.min))));
}

void SliceBar::set_plane(std::size_t across, std::size_t up) {
  for (std::size_t input = 0; input < rows_.size(); ++input) {
    rows_[input].widget->setVisible(input != across && input != up);
  }
  if (time_ == across || time_ == up) {
    set_playing(false);
  }
  setVisible(rows_.size() > (across == up ? 1U : 2U));
}

std::vector<double> SliceBar::values() const {
  std::vector<double> all(rows_.size());
  std::ranges::transform(rows_, all.begin(), &Row::value);
  return all;
}

bool SliceBar::moving() const {
  return playing() ||
         std::ranges::any_of(rows_, [](const Row& row) { return row.slider->isSliderDown(); });
}

void SliceBar::set_playing(bool playing) {
  if (playing) {
    clock_.start(std::chrono::milliseconds(50));
  } else {
    clock_.stop();
  }
  play_->setIcon(icon(playing ? "pause" : "train"));
  play_->setText(playing ? tr("Pause") : tr("Play in time"));
  play_->setToolTip(play_->text());
}

void SliceBar::hideEvent(QHideEvent* /*event*/) {
  if (playing()) {
    set_playing(false);
    emit changed();
  }
}

}  // namespace ansatz::gui
