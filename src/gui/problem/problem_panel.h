// The editors of one row of the problem's tree, as the inspector shows them.
#pragma once

#include <QWidget>

#include "gui/common/value_editor.h"
#include "problem/equations.h"

class QVBoxLayout;

namespace ansatz::gui {

class Document;
class FormComboBox;
class Note;
class PropertyForm;

// Most editors come from the descriptors. The others are for edits with consequences elsewhere: a
// new name follows to where it is used, and a new dimension or type keeps what it can.
class ProblemPanel : public QWidget {
  Q_OBJECT

 public:
  ProblemPanel(Document& document, std::string row, const QString& heading, QWidget* parent);

  void focus_on(const std::string& path);
  // Brings it up to date with the document, as long as that still has its row.
  void refresh();
  void show_faults();

  // What follows builds it, from top to bottom.
  void add(QWidget* widget);
  Note* add_hint(const QString& text);
  void add_form(const std::string& path, const std::vector<std::string>& keys = {});
  FormComboBox* add_box(const QString& label, const std::string& object_name);
  // Shows what `read` gives, and reports to `write`, which may refuse a value with InputError.
  void add_editor(const EditedField& field, const std::string& path,
                  const std::function<core::Value()>& read,
                  const std::function<void(problem::Equations&, const core::Value&)>& write);
  void add_name_editor(
      const core::Property& property,
      const std::function<std::vector<std::string>(const problem::Equations&)>& all,
      const std::function<void(problem::Equations&, const std::string&)>& rename);
  void add_browse_button(const std::string& path, std::function<void()> browse);
  // One that asks for a table, and puts its name at `path`.
  void add_table_button(const std::string& path);
  // Of a domain's table, or without a domain of the reference.
  void add_column_mapping(std::optional<std::size_t> domain);
  // A tick box for each name that `read` gives. A click on one goes to `toggle`.
  void add_tick_list(const std::string& object_name, const QString& accessible_name,
                     const std::function<core::Named<bool>()>& read,
                     const std::function<void(const std::string&)>& toggle);
  void on_refresh(std::function<void()> action) { refreshers_.push_back(std::move(action)); }

  void edit(const QString& text, const std::function<void(problem::Equations&)>& change);
  [[nodiscard]] const problem::Equations& problem() const;
  [[nodiscard]] const std::string& row() const { return row_; }

 private:
  Document& document_;
  std::string row_;
  QVBoxLayout* column_;
  Note* faults_;  // those that no editor shows
  std::vector<std::pair<std::string, PropertyForm*>> forms_;
  std::vector<std::pair<std::string, ValueEditor*>> editors_;
  std::vector<std::function<void()>> refreshers_;
};

}  // namespace ansatz::gui
