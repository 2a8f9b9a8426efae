#include "gui/training/training_inspector.h"

#include <QBoxLayout>
#include <QPushButton>

#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/property_form.h"
#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

std::vector<std::string> training_keys(bool compound) {
  std::vector<std::string> keys;
  for (const core::Property& property : train::Settings::properties()) {
    const core::Form form = property.schema->form;
    if ((form == core::Form::record || form == core::Form::list) == compound) {
      keys.push_back(property.key);
    }
  }
  return keys;
}

QString stage_in_words(const train::Stage& stage) {
  QStringList budgets;
  if (stage.epochs) {
    budgets.append(TrainingInspector::tr("%1 epochs").arg(*stage.epochs));
  }
  if (stage.steps) {
    budgets.append(TrainingInspector::tr("%1 steps").arg(*stage.steps));
  }
  if (stage.seconds) {
    budgets.append(TrainingInspector::tr("%1 s").arg(*stage.seconds, 0, 'g', 4));
  }
  const QString name = translated(stage.optimizer.type().label);
  return budgets.isEmpty() ? name : name + " (" + budgets.join(", ") + ")";
}

// What `chosen` has filled in, one line for each setting.
QStringList recipe_in_words(const train::Settings& given, const train::Settings& chosen) {
  QStringList lines;
  if (!given.stages && chosen.stages) {
    QStringList stages;
    std::ranges::transform(*chosen.stages, std::back_inserter(stages), stage_in_words);
    lines.append(stages.join(TrainingInspector::tr(", then ")));
  }
  if (!given.controllers && chosen.controllers) {
    for (const train::Controller& controller : *chosen.controllers) {
      lines.append(translated(controller.type().label));
    }
  }
  if (!given.precision && chosen.precision) {
    lines.append(translated(choices_of(*chosen.precision).at(int(*chosen.precision)).label));
  }
  if (!given.seconds && chosen.seconds) {
    lines.append(TrainingInspector::tr("time limit %1 s").arg(*chosen.seconds));
  }
  return lines;
}

}  // namespace

TrainingInspector::TrainingInspector(Document& document, QWidget* parent)
    : QScrollArea(parent),
      document_(document),
      simple_(new PropertyForm(document)),
      compound_(new PropertyForm(document)),
      recipe_(new Note),
      adopt_(new QPushButton(tr("Edit the automatic stages"))) {
  setObjectName("training_inspector");
  setAccessibleName(tr("Training settings"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  recipe_->setObjectName("training_recipe");
  adopt_->setObjectName("training_adopt");
  adopt_->setToolTip(
      tr("Writes the automatic choices into the project, where you can change them."));

  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  column->addWidget(recipe_);
  column->addWidget(adopt_);
  column->addWidget(simple_);
  column->addWidget(compound_);
  column->addStretch();
  setWidget(content);
  simple_->bind("training", training_keys(false));
  compound_->bind("training", training_keys(true));

  connect(&document, &Document::changed, this, &TrainingInspector::show_recipe);
  connect(&document, &Document::check_finished, this, &TrainingInspector::show_recipe);
  connect(adopt_, &QPushButton::clicked, this, &TrainingInspector::adopt_recipe);
  show_recipe();
}

void TrainingInspector::focus_on(const std::string& path) {
  const bool simple = std::ranges::any_of(training_keys(false), [&](const std::string& key) {
    return core::is_within(path, core::child("training", key));
  });
  (simple ? simple_ : compound_)->focus_on(path);
}

void TrainingInspector::show_recipe() {
  const train::Settings& given = document_.project().training;
  const auto& job = document_.checked().job;
  adopt_->setVisible(!given.stages);
  adopt_->setEnabled(job && document_.check_is_current());
  if (!document_.check_is_current()) {
    return;  // the old words stay for a moment, so that the form does not jump at each key
  }
  const QStringList lines = job ? recipe_in_words(given, job->project.training) : QStringList();
  recipe_->setText(!job              ? tr("The automatic choices show here once there is no fault.")
                   : lines.isEmpty() ? tr("Training runs as it is set out below.")
                                     : tr("Automatic: %1.").arg(lines.join("; ")));
}

// With stages of the user's own nothing else is added, so all that goes with them is copied too.
void TrainingInspector::adopt_recipe() {
  const train::Settings chosen = document_.checked().job->project.training;
  document_.edit(tr("Edit the automatic stages"), [&](project::Project& project) {
    project.training.stages = chosen.stages;
    project.training.controllers = chosen.controllers;
    project.training.precision = chosen.precision;
    project.training.seconds = chosen.seconds;
  });
  focus_on("training.stages");
}

}  // namespace ansatz::gui
