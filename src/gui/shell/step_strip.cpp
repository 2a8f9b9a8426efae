#include "gui/shell/step_strip.h"

#include <QBoxLayout>
#include <QPainter>

#include "gui/common/theme.h"

namespace ansatz::gui {

WorkStep step_of(const std::string& path) {
  if (core::is_within(path, "model") || core::is_within(path, "problem.classifier")) {
    return WorkStep::model;
  }
  return core::is_within(path, "training") || core::is_within(path, "problem.solver")
             ? WorkStep::training
             : WorkStep::problem;
}

void StepButton::set_mark(Mark mark) {
  const QStringList words{{}, tr("Ready"), tr("Has warnings"), tr("Has faults")};
  mark_ = mark;
  setAccessibleDescription(words.at(static_cast<int>(mark)));
  const QString name = text() + " (" + shortcut().toString(QKeySequence::NativeText) + ")";
  setToolTip(mark == Mark::none ? name : name + "\n" + accessibleDescription());
  update();
}

QSize StepButton::sizeHint() const {
  return {std::max(72, fontMetrics().horizontalAdvance(text()) + 16), fontMetrics().height() + 44};
}

void StepButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QColor ground = color(isChecked() ? Tone::accent : Tone::text);
  ground.setAlphaF(isChecked() ? 0.16F : 0.07F);
  painter.setBrush(isChecked() || underMouse() ? QBrush(ground) : QBrush());
  painter.setPen(hasFocus() ? QPen(color(Tone::accent)) : QPen(Qt::NoPen));
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

  const QRect picture(width() / 2 - 12, 9, 24, 24);
  icon().paint(&painter, picture);
  painter.setPen(color(isChecked() ? Tone::accent : Tone::text));
  painter.drawText(rect().adjusted(0, 36, 0, 0), Qt::AlignHCenter | Qt::AlignTop, text());

  if (mark_ != Mark::none) {
    constexpr std::array names{"", "ready", "warning", "error"};
    constexpr std::array tones{Tone::text, Tone::success, Tone::warning, Tone::error};
    const auto index = static_cast<std::size_t>(mark_);
    gui::icon(names.at(index), tones.at(index)).paint(&painter, picture.right() + 4, 4, 15, 15);
  }
}

StepStrip::StepStrip(QWidget* parent) : QWidget(parent) {
  const std::array<std::pair<QString, QString>, 7> steps{{{"start", tr("Start")},
                                                          {"problem", tr("Problem")},
                                                          {"model", tr("Model")},
                                                          {"training", tr("Training")},
                                                          {"results", tr("Results")},
                                                          {"runs", tr("Runs")},
                                                          {"sweeps", tr("Sweeps")}}};
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(2, 2, 2, 2);
  column->setSpacing(4);
  int number = 0;
  for (const auto& [name, label] : steps) {
    auto* button = new StepButton(this);
    button->setObjectName("step_" + name);
    button->setText(label);
    button->setIcon(icon(name));
    button->setShortcut(QKeySequence("Ctrl+" + QString::number(number)));
    button->setCheckable(true);
    button->setAttribute(Qt::WA_Hover);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    button->set_mark(StepButton::Mark::none);
    buttons_.addButton(button, number++);
    column->addWidget(button);
  }
  column->insertSpacing(1, 10);
  column->addStretch();
  connect(&buttons_, &QButtonGroup::idClicked, this,
          [this](int id) { emit chosen(static_cast<WorkStep>(id)); });
}

StepButton& StepStrip::button(WorkStep step) const {
  return *static_cast<StepButton*>(buttons_.button(static_cast<int>(step)));
}

void StepStrip::set_on_data(bool on_data) {
  StepButton& first = button(WorkStep::problem);
  // A new text takes a button's shortcut away.
  const QKeySequence keys = first.shortcut();
  first.setText(on_data ? tr("Data") : tr("Problem"));
  first.setShortcut(keys);
  first.setIcon(icon(on_data ? "data" : "problem"));
  first.set_mark(first.mark());
}

void StepStrip::show_faults(const core::Diagnostics& diagnostics) {
  using Mark = StepButton::Mark;
  for (const WorkStep step : {WorkStep::problem, WorkStep::model, WorkStep::training}) {
    Mark worst = Mark::ready;
    for (const core::Diagnostic& fault : diagnostics) {
      if (step_of(fault.place.path) == step) {
        worst =
            std::max(worst, fault.severity == core::Severity::error ? Mark::faulty : Mark::warning);
      }
    }
    button(step).set_mark(worst);
  }
}

}  // namespace ansatz::gui
