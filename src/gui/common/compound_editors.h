// The editors of a PropertyForm that are made of other editors.
#pragma once

#include "gui/common/value_editor.h"

class QToolButton;

namespace ansatz::gui {

class FormComboBox;

// A record, or a variant with a box for its type.
class RecordValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  RecordValueEditor(const EditedField& field, QWidget* parent);

 private:
  void refresh() override;
  void add_type_box();
  void add_members();

  FormComboBox* type_box_ = nullptr;
  const core::Properties* properties_ = nullptr;
  std::vector<std::string> shown_keys_;  // one for each part
};

class ListValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  ListValueEditor(const EditedField& field, QWidget* parent);

 private:
  struct Buttons {
    QToolButton* up;
    QToolButton* down;
    QToolButton* remove;
  };

  void refresh() override;
  void add_element();
  [[nodiscard]] core::Value::List elements() const;

  QToolButton* add_;
  std::vector<Buttons> buttons_;
};

// Values under names of the user's choice.
class NamedValueEditor final : public ValueEditor {
  Q_OBJECT

 public:
  NamedValueEditor(const EditedField& field, QWidget* parent);

 private:
  struct Entry {
    ValueEditor* name;
    QToolButton* remove;
  };

  void refresh() override;
  void add_entry();
  [[nodiscard]] core::Value::Object members() const;

  QToolButton* add_;
  std::vector<Entry> entries_;
};

}  // namespace ansatz::gui
