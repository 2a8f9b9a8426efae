// The pieces of a PropertyForm. An editor shows one value and reports a new one; an editor with
// parts puts each part's report into its own value, so only the form touches the document.
#pragma once

#include <QWidget>

#include <functional>
#include <string>
#include <vector>

#include "core/schema.h"

class QHBoxLayout;
class QVBoxLayout;

namespace ansatz::gui {

class Note;

// What is edited.
struct EditedField {
  const core::Schema* schema = nullptr;
  QString label;
  QString help;
  QString unset;
  bool outermost = false;         // its parts are not indented, and it needs no heading
  std::vector<std::string> keys;  // the parts to show; empty for all

  static EditedField of(const core::Property& property);
};

struct ValueEdit {
  core::Value value;
  QString text;  // of the undo step
  QString merge_key;
};

// Laid out as a row of label and control, then its faults, then its parts.
class ValueEditor : public QWidget {
  Q_OBJECT

 public:
  void show_value(const std::string& path, const core::Value& value);

  // Shows those within its path, each under the innermost editor that it concerns.
  void show_faults(const core::Diagnostics& diagnostics);

  // The control for `target`, or for its nearest ancestor; null if it lies outside.
  [[nodiscard]] QWidget* control_for(const std::string& target);

  [[nodiscard]] const EditedField& field() const { return field_; }
  [[nodiscard]] QHBoxLayout* row() const { return row_; }

  // Takes it out of sight at once, and deletes it when the event that it may be handling is over.
  void retire();

 signals:
  void edited(const ValueEdit& edit);

 protected:
  ValueEditor(EditedField field, QWidget* parent);

  // Brings the widgets up to date with path() and value().
  virtual void refresh() = 0;

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const core::Value& value() const { return value_; }
  [[nodiscard]] const std::vector<ValueEditor*>& parts() const { return parts_; }

  void add_label();
  void add_control(QWidget* control);
  // A bold label, or for an optional value a check box that sets and unsets it.
  void add_heading();
  void add_below(QWidget* widget);
  ValueEditor* add_part(const EditedField& field);
  void keep_parts(std::size_t count);

  void report(const core::Value& value, const QString& merge_key = {});

  // Why the typed text is not a value; it hides the diagnostics until it is cleared.
  void set_typing_fault(const QString& fault);
  [[nodiscard]] bool has_typing_fault() const { return !typing_fault_.isEmpty(); }

 private:
  void update_note();

  EditedField field_;
  std::string path_;
  core::Value value_;
  QHBoxLayout* row_;
  QVBoxLayout* body_;
  Note* note_;
  std::vector<ValueEditor*> parts_;
  std::function<void()> refresh_heading_;
  core::Diagnostics faults_;
  QString typing_fault_;
};

ValueEditor* make_value_editor(const EditedField& field, QWidget* parent);

// What a new value starts as. It is never null.
core::Value fresh_value(const core::Schema& schema);

// A variant of `type`, which keeps what it can of `old`.
core::Value retyped_value(const core::Type& type, const core::Value& old);

}  // namespace ansatz::gui
