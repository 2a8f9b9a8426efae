#include "gui/common/value_editor.h"

#include <QBoxLayout>
#include <QCheckBox>

#include "gui/common/compound_editors.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/common/typed_value.h"

namespace ansatz::gui {

EditedField EditedField::of(const core::Property& property) {
  return {.schema = property.schema,
          .label = translated(property.label),
          .help = translated(property.help),
          .unset = translated(property.unset)};
}

ValueEditor::ValueEditor(EditedField field, QWidget* parent)
    : QWidget(parent),
      field_(std::move(field)),
      row_(new QHBoxLayout),
      body_(new QVBoxLayout),
      note_(new Note(this)) {
  constexpr int gap = 5;
  constexpr int indent = 10;
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(gap);
  column->addLayout(row_);
  column->addWidget(note_);
  column->addLayout(body_);
  body_->setContentsMargins(field_.outermost ? 0 : indent, 0, 0, 0);
  note_->hide();
  // A long name in a message must not widen the form.
  note_->setMinimumWidth(1);
  if (!field_.outermost || is_typed(*field_.schema)) {
    setToolTip(plain_tooltip(field_.help));
  }
}

void ValueEditor::show_value(const std::string& path, const core::Value& value) {
  path_ = path;
  value_ = value;
  note_->setObjectName(to_qt(core::child(path, "fault")));
  if (refresh_heading_) {
    refresh_heading_();
  }
  refresh();
}

void ValueEditor::show_faults(const core::Diagnostics& diagnostics) {
  core::Diagnostics within;
  std::ranges::copy_if(diagnostics, std::back_inserter(within), [this](const auto& diagnostic) {
    return core::is_within(diagnostic.place.path, path_);
  });
  for (ValueEditor* part : parts_) {
    part->show_faults(within);
  }
  // With only some keys shown, the rest is another form's business.
  std::erase_if(within, [this](const core::Diagnostic& diagnostic) {
    return !field_.keys.empty() || std::ranges::any_of(parts_, [&](const ValueEditor* part) {
      return core::is_within(diagnostic.place.path, part->path_);
    });
  });
  faults_ = std::move(within);
  update_note();
}

void ValueEditor::set_typing_fault(const QString& fault) {
  typing_fault_ = fault;
  update_note();
}

void ValueEditor::update_note() {
  constexpr std::size_t most_shown = 3;
  QStringList lines;
  for (std::size_t index = 0; index < std::min(faults_.size(), most_shown); ++index) {
    lines.append(translated(faults_[index].message));
  }
  note_->setText(has_typing_fault() ? typing_fault_ : lines.join('\n'));
  note_->set_tone(has_typing_fault() || core::has_errors(faults_) ? Tone::error : Tone::warning);
  note_->setVisible(!note_->text().isEmpty());
}

QWidget* ValueEditor::control_for(const std::string& target) {
  if (!core::is_within(target, path_)) {
    return nullptr;
  }
  for (ValueEditor* part : parts_) {
    if (QWidget* control = part->control_for(target)) {
      return control;
    }
  }
  if (focusProxy() != nullptr || parts_.empty()) {
    return focusProxy();
  }
  return parts_.front()->control_for(parts_.front()->path_);
}

void ValueEditor::retire() {
  disconnect(this, &ValueEditor::edited, nullptr, nullptr);
  hide();
  for (QWidget* widget : findChildren<QWidget*>()) {
    widget->setObjectName("");
  }
  deleteLater();
}

void ValueEditor::add_label() {
  if (field_.label.isEmpty()) {
    return;
  }
  auto* label = new QLabel(field_.label, this);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  row_->addWidget(label, 4);
}

void ValueEditor::add_control(QWidget* control) {
  constexpr int least_width = 48;
  control->setMinimumWidth(least_width);
  control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  control->setAccessibleName(field_.label);
  row_->addWidget(control, 5);
  setFocusProxy(control);
}

void ValueEditor::add_heading() {
  QFont bold = font();
  bold.setBold(true);
  if (!field_.schema->optional) {
    if (!field_.outermost) {
      auto* heading = new Note(field_.label, Tone::text, this);
      heading->setFont(bold);
      row_->addWidget(heading, 1);
      row_->setContentsMargins(0, 4, 0, 0);
    }
    return;
  }
  auto* box = new QCheckBox(plain_caption(field_.label), this);
  auto* unset = new Note(field_.unset, Tone::muted, this);
  box->setFont(bold);
  row_->addWidget(box, 4);
  row_->addWidget(unset, 5);
  row_->setContentsMargins(0, 4, 0, 0);
  setFocusProxy(box);
  connect(box, &QCheckBox::clicked, this,
          [this](bool on) { report(on ? fresh_value(*field_.schema) : core::Value()); });
  refresh_heading_ = [this, box, unset] {
    box->setObjectName(to_qt(path_));
    box->setChecked(!value_.is_null());
    unset->setVisible(value_.is_null());
  };
}

void ValueEditor::add_below(QWidget* widget) {
  layout()->addWidget(widget);
}

ValueEditor* ValueEditor::add_part(const EditedField& field) {
  ValueEditor* part = make_value_editor(field, this);
  body_->addWidget(part);
  part->show();
  parts_.push_back(part);
  return part;
}

void ValueEditor::keep_parts(std::size_t count) {
  while (parts_.size() > count) {
    body_->removeWidget(parts_.back());
    parts_.back()->retire();
    parts_.pop_back();
  }
}

void ValueEditor::report(const core::Value& value, const QString& merge_key) {
  emit edited(
      {value, field_.label.isEmpty() ? QString() : tr("Change %1").arg(field_.label), merge_key});
}

ValueEditor* make_value_editor(const EditedField& field, QWidget* parent) {
  if (is_typed(*field.schema)) {
    return new TypedValueEditor(field, parent);
  }
  switch (field.schema->form) {
    case core::Form::flag:
      if (!field.schema->optional) {
        return new FlagValueEditor(field, parent);
      }
      [[fallthrough]];
    case core::Form::choice:
      return new ChoiceValueEditor(field, parent);
    case core::Form::list:
      return new ListValueEditor(field, parent);
    case core::Form::named:
      return new NamedValueEditor(field, parent);
    default:
      return new RecordValueEditor(field, parent);
  }
}

core::Value fresh_value(const core::Schema& schema) {
  switch (schema.form) {
    case core::Form::flag:
      return false;
    case core::Form::integer:
    case core::Form::number:
    case core::Form::formula:
      return 0;
    case core::Form::text:
      return "";
    case core::Form::choice:
      return schema.choices.front().name;
    case core::Form::list:
      return core::Value::List();
    case core::Form::variant:
      return retyped_value(schema.family().front(), {});
    default:
      break;
  }
  core::Value::Object members;
  if (schema.form == core::Form::record) {
    for (const core::Property& property : schema.properties()) {
      members.emplace_back(property.key, property.initial);
    }
  }
  return members;
}

core::Value retyped_value(const core::Type& type, const core::Value& old) {
  core::Value value = core::write_variant(type, *type.initial);
  for (const core::Property& property : type.properties) {
    if (const core::Value* kept = old.find(property.key)) {
      core::Diagnostics misfits;
      core::check_form(*property.schema, *kept, "", misfits);
      if (misfits.empty()) {
        value.set(property.key, *kept);
      }
    }
  }
  return value;
}

}  // namespace ansatz::gui
