#include "gui/common/compound_editors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "core/descriptor.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"

namespace ansatz::gui {
namespace {

QToolButton* small_form_button(const QString& picture, const QString& text, QWidget* parent) {
  auto* button = new QToolButton(parent);
  button->setIcon(icon(picture));
  button->setIconSize({14, 14});
  button->setText(text);
  button->setToolTip(text);
  button->setAutoRaise(true);
  return button;
}

QToolButton* form_add_button(QWidget* parent) {
  QToolButton* button = small_form_button("add", ValueEditor::tr("Add"), parent);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setToolTip({});
  return button;
}

}  // namespace

RecordValueEditor::RecordValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent) {
  if (field.schema->form == core::Form::record) {
    if (field.keys.empty()) {
      add_heading();
    }
  } else if (field.keys.empty() || std::ranges::count(field.keys, "type") > 0) {
    add_type_box();
  }
}

void RecordValueEditor::add_type_box() {
  type_box_ = new FormComboBox(this);
  if (field().schema->optional) {
    type_box_->add_choice(field().unset, "");
  }
  for (const core::Type& type : field().schema->family()) {
    type_box_->add_choice(translated(type.label), to_qt(type.name), translated(type.help));
  }
  add_label();
  add_control(type_box_);
  connect(type_box_, &QComboBox::currentIndexChanged, this, [this] {
    const core::Type* type =
        core::find_type(field().schema->family(), to_std(type_box_->currentData().toString()));
    report(type == nullptr ? core::Value() : retyped_value(*type, value()));
  });
}

void RecordValueEditor::add_members() {
  for (const core::Property& property : *properties_) {
    if (!field().keys.empty() && std::ranges::count(field().keys, property.key) == 0) {
      continue;
    }
    shown_keys_.push_back(property.key);
    connect(add_part(EditedField::of(property)), &ValueEditor::edited, this,
            [this, key = property.key](const ValueEdit& edit) {
              core::Value record = value();
              record.set(key, edit.value);
              emit edited({record, edit.text, edit.merge_key});
            });
  }
}

void RecordValueEditor::refresh() {
  if (type_box_ != nullptr) {
    const core::Value& type = value().at("type");
    const QSignalBlocker quiet(type_box_);
    type_box_->setObjectName(to_qt(core::child(path(), "type")));
    type_box_->setCurrentIndex(type.is_null() ? 0
                                              : type_box_->findData(to_qt(type.as<std::string>())));
  }
  const core::Properties* properties = value().is_null() && field().schema->optional
                                           ? nullptr
                                           : core::properties_of(*field().schema, value());
  if (std::exchange(properties_, properties) != properties) {
    keep_parts(0);
    shown_keys_.clear();
    if (properties_ != nullptr) {
      add_members();
    }
  }
  for (std::size_t index = 0; index < shown_keys_.size(); ++index) {
    const std::string& key = shown_keys_[index];
    parts()[index]->show_value(core::child(path(), key), value().at(key));
  }
}

ListValueEditor::ListValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent), add_(form_add_button(this)) {
  add_heading();
  add_below(add_);
  connect(add_, &QToolButton::clicked, this, [this] {
    core::Value::List list = elements();
    list.push_back(fresh_value(this->field().schema->element()));
    emit edited({list, tr("Add to %1").arg(this->field().label)});
  });
}

core::Value::List ListValueEditor::elements() const {
  return value().is_null() ? core::Value::List() : value().as<core::Value::List>();
}

void ListValueEditor::add_element() {
  const std::size_t index = parts().size();
  ValueEditor* part =
      add_part({.schema = &field().schema->element(), .label = tr("No. %1").arg(index + 1)});
  connect(part, &ValueEditor::edited, this, [this, index](const ValueEdit& edit) {
    core::Value::List list = elements();
    list.at(index) = edit.value;
    emit edited({list, edit.text, edit.merge_key});
  });

  const Buttons buttons{.up = small_form_button("up", tr("Move up"), part),
                        .down = small_form_button("down", tr("Move down"), part),
                        .remove = small_form_button("remove", tr("Remove"), part)};
  // A type's name needs the room more than the number does.
  part->row()->setStretch(0, part->row()->count() > 1 ? 0 : 1);
  auto* tight = new QHBoxLayout;
  tight->setSpacing(0);
  for (QToolButton* button : {buttons.up, buttons.down, buttons.remove}) {
    tight->addWidget(button);
  }
  part->row()->addLayout(tight);
  const auto swap_with = [this, index](std::size_t other) {
    core::Value::List list = elements();
    std::swap(list.at(index), list.at(other));
    emit edited({list, tr("Reorder %1").arg(field().label)});
  };
  connect(buttons.up, &QToolButton::clicked, this, [=] { swap_with(index - 1); });
  connect(buttons.down, &QToolButton::clicked, this, [=] { swap_with(index + 1); });
  connect(buttons.remove, &QToolButton::clicked, this, [this, index] {
    core::Value::List list = elements();
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    emit edited({list, tr("Remove from %1").arg(field().label)});
  });
  buttons_.push_back(buttons);
}

void ListValueEditor::refresh() {
  const core::Value::List list = elements();
  keep_parts(list.size());
  buttons_.resize(parts().size());
  while (parts().size() < list.size()) {
    add_element();
  }
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::string element = core::child(path(), index);
    parts()[index]->show_value(element, list[index]);
    const Buttons& buttons = buttons_[index];
    buttons.up->setObjectName(to_qt(core::child(element, "up")));
    buttons.down->setObjectName(to_qt(core::child(element, "down")));
    buttons.remove->setObjectName(to_qt(core::child(element, "remove")));
    buttons.up->setEnabled(index > 0);
    buttons.down->setEnabled(index + 1 < list.size());
  }
  add_->setObjectName(to_qt(core::child(path(), "add")));
  add_->setVisible(!value().is_null() || !field().schema->optional);
}

NamedValueEditor::NamedValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent), add_(form_add_button(this)) {
  add_heading();
  add_below(add_);
  connect(add_, &QToolButton::clicked, this, [this] {
    // Names are keys, so there can be only one that is still empty.
    if (value().find("") == nullptr) {
      core::Value::Object object = members();
      object.emplace_back("", fresh_value(this->field().schema->element()));
      emit edited({object, tr("Add to %1").arg(this->field().label)});
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (value().as<core::Value::Object>()[index].first.empty()) {
        entries_[index].name->setFocus();
      }
    }
  });
}

core::Value::Object NamedValueEditor::members() const {
  return value().is_null() ? core::Value::Object() : value().as<core::Value::Object>();
}

void NamedValueEditor::add_entry() {
  const std::size_t index = parts().size();
  ValueEditor* part = add_part({.schema = &field().schema->element()});
  auto* name =
      new TypedValueEditor({.schema = &core::schema_of<std::string>(), .unset = tr("name")}, part);
  QToolButton* remove = small_form_button("remove", tr("Remove"), part);
  part->row()->insertWidget(0, name, 3);
  part->row()->insertWidget(1, new QLabel("=", part));
  part->row()->addWidget(remove);

  name->set_check([this, index](const core::Value& typed) {
    const core::Value* taken = value().find(typed.as<std::string>());
    if (taken != nullptr && taken != &value().as<core::Value::Object>()[index].second) {
      throw core::InputError(
          core::tr("\"%1\" is in the list already").with(typed.as<std::string>()));
    }
  });
  connect(name, &ValueEditor::edited, this, [this, index](const ValueEdit& edit) {
    core::Value::Object object = members();
    object.at(index).first = edit.value.as<std::string>();
    report(object, edit.merge_key);
  });
  connect(part, &ValueEditor::edited, this, [this, index](const ValueEdit& edit) {
    core::Value::Object object = members();
    object.at(index).second = edit.value;
    report(object, edit.merge_key);
  });
  connect(remove, &QToolButton::clicked, this, [this, index] {
    core::Value::Object object = members();
    object.erase(object.begin() + static_cast<std::ptrdiff_t>(index));
    emit edited({object, tr("Remove from %1").arg(field().label)});
  });
  entries_.push_back({name, remove});
}

void NamedValueEditor::refresh() {
  const core::Value::Object object = members();
  keep_parts(object.size());
  entries_.resize(parts().size());
  while (parts().size() < object.size()) {
    add_entry();
  }
  for (std::size_t index = 0; index < object.size(); ++index) {
    const auto& [name, member] = object[index];
    const std::string entry = core::child(path(), index);
    parts()[index]->show_value(core::child(path(), name), member);
    entries_[index].name->show_value(core::child(entry, "name"), name);
    entries_[index].remove->setObjectName(to_qt(core::child(entry, "remove")));
  }
  add_->setObjectName(to_qt(core::child(path(), "add")));
  add_->setVisible(!value().is_null() || !field().schema->optional);
}

}  // namespace ansatz::gui
