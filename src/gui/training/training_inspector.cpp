#include "gui/training/training_inspector.h"

#include <QBoxLayout>
#include <QLineEdit>

#include "gui/common/document.h"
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

}  // namespace

TrainingInspector::TrainingInspector(Document& document, QWidget* parent)
    : QScrollArea(parent),
      simple_(new PropertyForm(document)),
      compound_(new PropertyForm(document)) {
  setObjectName("training_inspector");
  setAccessibleName(tr("Training settings"));
  setFrameShape(QFrame::NoFrame);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  auto* const content = new QWidget;
  auto* const column = new QVBoxLayout(content);
  column->addWidget(simple_);
  column->addWidget(compound_);
  column->addStretch();
  setWidget(content);
  simple_->bind("training", training_keys(false));
  compound_->bind("training", training_keys(true));
  // Without a size, automatic stages on data train in batches all the same.
  connect(&document, &Document::check_finished, this, [this, &document] {
    const auto& job = document.checked().job;
    const bool chosen =
        job && job->project.training.batch_size && !document.project().training.batch_size;
    const core::Property& size = *core::find_property(train::Settings::properties(), "batch_size");
    findChild<QLineEdit*>("training.batch_size")
        ->setPlaceholderText(chosen ? tr("automatic: %1").arg(*job->project.training.batch_size)
                                    : translated(size.unset));
  });
}

void TrainingInspector::focus_on(const std::string& path) {
  const bool simple = std::ranges::any_of(training_keys(false), [&](const std::string& key) {
    return core::is_within(path, core::child("training", key));
  });
  (simple ? simple_ : compound_)->focus_on(path);
}

}  // namespace ansatz::gui
