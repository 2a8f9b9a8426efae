#include "gui/common/kind_button.h"

#include <QActionGroup>
#include <QMenu>

#include "gui/common/consequences.h"
#include "gui/common/document.h"
#include "gui/common/text.h"

namespace ansatz::gui {

KindButton::KindButton(Document& document, QWidget* parent) : QPushButton(parent) {
  setObjectName("problem_kind");
  setToolTip(tr("Replaces the problem with a blank one of another kind. Undo brings it back."));
  auto* kinds = new QMenu(this);
  auto* group = new QActionGroup(this);
  kinds->setToolTipsVisible(true);
  setMenu(kinds);
  const core::Property& problem = *core::find_property(project::Project::properties(), "problem");
  for (const core::Type& type : problem.schema->family()) {
    QAction* action = kinds->addAction(translated(type.label));
    action->setObjectName(to_qt("kind_" + type.name));
    action->setToolTip(plain_tooltip(translated(type.help)));
    action->setCheckable(true);
    group->addAction(action);
    const auto is_current = [&document, &type] {
      return document.value().at("problem.type") == core::Value(type.name);
    };
    const auto follow = [this, action, is_current] {
      if (is_current()) {
        action->setChecked(true);
        setText(tr("Kind: %1").arg(action->text()));
      }
    };
    follow();
    connect(&document, &Document::changed, this, follow);
    connect(action, &QAction::triggered, this, [&document, &type, is_current] {
      if (!is_current()) {
        document.edit(tr("Change the kind of problem"),
                      [&type](project::Project& project) { change_kind(project, type.name); });
      }
    });
  }
}

}  // namespace ansatz::gui
