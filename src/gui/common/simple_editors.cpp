#include "gui/common/simple_editors.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QUuid>

#include "gui/common/text.h"
#include "gui/common/typed_value.h"

namespace ansatz::gui {

FormComboBox::FormComboBox(QWidget* parent) : QComboBox(parent) {
  setFocusPolicy(Qt::StrongFocus);
}

void FormComboBox::add_choice(const QString& label, const QString& name, const QString& help) {
  addItem(label, name);
  setItemData(count() - 1, plain_tooltip(help), Qt::ToolTipRole);
}

void FormComboBox::wheelEvent(QWheelEvent* event) {
  event->ignore();
}

FlagValueEditor::FlagValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent), box_(new QCheckBox(this)) {
  add_label();
  add_control(box_);
  connect(box_, &QCheckBox::clicked, this, [this](bool on) { report(on); });
}

void FlagValueEditor::refresh() {
  box_->setObjectName(to_qt(path()));
  box_->setChecked(value() == core::Value(true));
}

ChoiceValueEditor::ChoiceValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent), box_(new FormComboBox(this)) {
  if (field.schema->optional) {
    box_->add_choice(field.unset, "");
    choices_.emplace_back();
  }
  if (field.schema->form == core::Form::flag) {
    box_->add_choice(tr("Yes"), "true");
    box_->add_choice(tr("No"), "false");
    choices_.insert(choices_.end(), {true, false});
  }
  for (const core::Choice& choice : field.schema->choices) {
    box_->add_choice(translated(choice.label), to_qt(choice.name));
    choices_.emplace_back(choice.name);
  }
  add_label();
  add_control(box_);
  connect(box_, &QComboBox::currentIndexChanged, this,
          [this](int index) { report(choices_.at(index)); });
}

void ChoiceValueEditor::refresh() {
  box_->setObjectName(to_qt(path()));
  const QSignalBlocker quiet(box_);
  box_->setCurrentIndex(static_cast<int>(std::ranges::find(choices_, value()) - choices_.begin()));
}

TypedValueEditor::TypedValueEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent) {
  add_label();
  if (is_typed_in_lines(*field.schema)) {
    constexpr int visible_lines = 6;
    lines_ = new QPlainTextEdit(this);
    lines_->setPlaceholderText(tr("One point a line, such as 0.5, 1"));
    lines_->setAccessibleName(field.label);
    lines_->setTabChangesFocus(true);
    lines_->setUndoRedoEnabled(false);
    lines_->setLineWrapMode(QPlainTextEdit::NoWrap);
    lines_->setFixedHeight((visible_lines + 1) * fontMetrics().lineSpacing());
    static_cast<QBoxLayout*>(layout())->insertWidget(1, lines_);
    setFocusProxy(lines_);
    connect(lines_, &QPlainTextEdit::textChanged, this,
            [this] { take_text(lines_->toPlainText()); });
  } else {
    line_ = new QLineEdit(this);
    line_->setPlaceholderText(field.unset);
    line_->setMaxLength(std::numeric_limits<int>::max());
    add_control(line_);
    connect(line_, &QLineEdit::textChanged, this, &TypedValueEditor::take_text);
  }
  focusProxy()->installEventFilter(this);
}

void TypedValueEditor::refresh() {
  focusProxy()->setObjectName(to_qt(path()));
  if (std::exchange(shown_, value()) != value() && !reporting_) {
    rewrite_text();
  }
}

void TypedValueEditor::rewrite_text() {
  typing_.reset();
  set_typing_fault({});
  const QString text = typed_text(value());
  const QSignalBlocker quiet(focusProxy());
  if (lines_ != nullptr) {
    lines_->setPlainText(text);
  } else if (line_->text() != text) {
    line_->setText(text);
    line_->setCursorPosition(line_->hasFocus() ? static_cast<int>(text.size()) : 0);
  }
}

void TypedValueEditor::take_text(const QString& text) {
  if (!typing_) {
    // A blank member is missing from its record, but has to be reported in its own form.
    const bool missing = value().is_null() && !field().schema->optional;
    typing_ = {missing ? fresh_value(*field().schema) : value(), QUuid::createUuid().toString()};
  }
  core::Value typed = typing_->before;
  try {
    core::Value read = read_typed(*field().schema, text);
    if (check_) {
      check_(read);
    }
    typed = std::move(read);
    set_typing_fault({});
  } catch (const core::InputError& error) {
    set_typing_fault(tr("Not applied: %1").arg(translated(error.diagnostics())));
  }
  const QScopedValueRollback undisturbed(reporting_, true);
  report(typed, typing_->merge_key);
}

bool TypedValueEditor::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::FocusOut && typing_ && !has_typing_fault()) {
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
      rewrite_text();
    }
  }
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
    return ValueEditor::eventFilter(watched, event);
  }
  const auto* key = static_cast<QKeyEvent*>(event);
  const bool undo = key->matches(QKeySequence::Undo);
  if (has_typing_fault() && (undo || key->key() == Qt::Key_Escape)) {
    // The document has none of this text, so there is only the text to take back.
    if (event->type() == QEvent::KeyPress) {
      rewrite_text();
    }
    event->accept();
    return true;
  }
  if (undo || key->matches(QKeySequence::Redo)) {
    // Past the control's own history, on to the window or the form.
    event->ignore();
    return true;
  }
  return false;
}

}  // namespace ansatz::gui
