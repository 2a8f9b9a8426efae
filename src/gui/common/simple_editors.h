// The editors of a PropertyForm that have one control and no parts.
#pragma once

#include <QComboBox>

#include <optional>

#include "gui/common/value_editor.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace ansatz::gui {

// A box that lets the wheel scroll the form that it is in.
class FormComboBox final : public QComboBox {
  Q_OBJECT

 public:
  explicit FormComboBox(QWidget* parent = nullptr);

  void add_choice(const QString& label, const QString& name, const QString& help = {});

 protected:
  void wheelEvent(QWheelEvent* event) override;
};

class FlagValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  FlagValueEditor(const EditedField& field, QWidget* parent);

 private:
  void refresh() override;

  QCheckBox* box_;
};

// Also for an optional flag.
class ChoiceValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  ChoiceValueEditor(const EditedField& field, QWidget* parent);

 private:
  void refresh() override;

  FormComboBox* box_;
  std::vector<core::Value> choices_;
};

// Reports at each key. While the text is no value, the value from before the typing stands.
class TypedValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  TypedValueEditor(const EditedField& field, QWidget* parent);

  // Has the last word on a value that is about to be reported, by throwing InputError.
  void set_check(std::function<void(const core::Value&)> check) { check_ = std::move(check); }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Typing {
    core::Value before;
    QString merge_key;
  };

  void refresh() override;
  void take_text(const QString& text);
  void rewrite_text();

  QLineEdit* line_ = nullptr;
  QPlainTextEdit* lines_ = nullptr;
  std::function<void(const core::Value&)> check_;
  core::Value shown_;
  std::optional<Typing> typing_;
  bool reporting_ = false;
};

}  // namespace ansatz::gui
