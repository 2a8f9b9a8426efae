#include "gui/common/property_form.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTimer>
#include <QUndoStack>

#include "core/descriptor.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/value_editor.h"

namespace ansatz::gui {
namespace {

// Without a schema if the path leads nowhere.
EditedField project_field_at(const core::Value& project, const std::string& path) {
  EditedField field{.schema = &core::schema_of<project::Project>()};
  const core::Value* value = &project;
  for (const QString& step : to_qt(path).split('.', Qt::SkipEmptyParts)) {
    const std::string key = to_std(step);
    if (field.schema->element != nullptr && value->find(key) != nullptr) {
      field = {.schema = &field.schema->element(), .label = PropertyForm::tr("Type")};
    } else {
      const core::Properties* properties = value->is_null() && field.schema->optional
                                               ? nullptr
                                               : core::properties_of(*field.schema, *value);
      const core::Property* property =
          properties == nullptr ? nullptr : core::find_property(*properties, key);
      if (property == nullptr) {
        return {};
      }
      field = EditedField::of(*property);
    }
    value = &value->at(key);
  }
  return field;
}

// Editors come and go, so Qt's order of creation is not the order on the screen.
void chain_tab_order(QLayout& layout, QWidget*& previous) {
  for (int index = 0; index < layout.count(); ++index) {
    QLayoutItem* item = layout.itemAt(index);
    QWidget* widget = item->widget();
    if (item->layout() != nullptr) {
      chain_tab_order(*item->layout(), previous);
    } else if (qobject_cast<ValueEditor*>(widget) != nullptr) {
      chain_tab_order(*widget->layout(), previous);
    } else if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
      if (previous != nullptr) {
        QWidget::setTabOrder(previous, widget);
      }
      previous = widget;
    }
  }
}

}  // namespace

PropertyForm::PropertyForm(Document& document, QWidget* parent)
    : QWidget(parent), document_(document) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setAlignment(Qt::AlignTop);
  connect(&document, &Document::changed, this, &PropertyForm::refresh);
  connect(&document, &Document::check_finished, this, &PropertyForm::show_faults);
  connect(&document, &Document::replaced, this, &PropertyForm::drop_editor);
}

void PropertyForm::bind(const std::string& path, const std::vector<std::string>& keys) {
  if (path_ != path || keys_ != keys) {
    drop_editor();
    path_ = path;
    keys_ = keys;
    refresh();
  }
}

void PropertyForm::unbind() {
  drop_editor();
  path_.reset();
}

void PropertyForm::drop_editor() {
  if (editor_ != nullptr) {
    layout()->removeWidget(editor_);
    std::exchange(editor_, nullptr)->retire();
  }
}

void PropertyForm::refresh() {
  EditedField field = path_ ? project_field_at(document_.value(), *path_) : EditedField();
  if (editor_ != nullptr && editor_->field().schema != field.schema) {
    drop_editor();
  }
  if (field.schema == nullptr) {
    return;
  }
  if (editor_ == nullptr) {
    field.outermost = true;
    field.keys = keys_;
    editor_ = make_value_editor(field, this);
    layout()->addWidget(editor_);
    editor_->show();
    connect(editor_, &ValueEditor::edited, this, [this](const ValueEdit& edit) {
      document_.set(edit.text, *path_, edit.value, edit.merge_key);
    });
  }
  editor_->show_value(*path_, document_.value().at(*path_));
  if (document_.check_is_current()) {
    show_faults();
  }
  QWidget* previous = nullptr;
  chain_tab_order(*layout(), previous);
}

void PropertyForm::show_faults() {
  if (editor_ != nullptr) {
    editor_->show_faults(document_.checked().diagnostics);
  }
}

void PropertyForm::focus_on(const std::string& path) {
  QWidget* control = editor_ == nullptr ? nullptr : editor_->control_for(path);
  if (control == nullptr) {
    return;
  }
  control->setFocus();
  for (QWidget* above = parentWidget(); above != nullptr; above = above->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(above)) {
      // An inspector that has just been shown is laid out first.
      QTimer::singleShot(0, control, [area, control] { area->ensureWidgetVisible(control); });
    }
  }
}

void PropertyForm::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Undo)) {
    document_.undo_stack()->undo();
  } else if (event->matches(QKeySequence::Redo)) {
    document_.undo_stack()->redo();
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace ansatz::gui
