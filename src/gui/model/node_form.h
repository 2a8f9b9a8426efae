// The editors of one node: its id, its type and options, and the edges that lead to it. They are
// named as a PropertyForm's are, but edit through the GraphEditor, because an automatic network is
// not in the document and an id takes its edges along.
#pragma once

#include <QWidget>

#include <map>
#include <string>
#include <vector>

class QComboBox;
class QListWidget;
class QToolButton;
class QVBoxLayout;

namespace ansatz::gui {

class GraphEditor;
class ReferenceEditor;
class TypedValueEditor;
class ValueEditor;

class NodeForm final : public QWidget {
  Q_OBJECT

 public:
  NodeForm(GraphEditor& editor, std::size_t node, QWidget* parent);

  [[nodiscard]] std::size_t node() const { return node_; }
  void refresh();

  // Puts the cursor in the editor of `path`, or else in that of the first option.
  void focus_on(const std::string& path);

  // Takes it out of sight at once, and deletes it when the event that it may be handling is over.
  void retire();

 private:
  void add_editors();
  ValueEditor* add_options(const std::vector<std::string>& keys);
  void add_reference(const std::string& key);
  void add_inputs();
  void refresh_references();
  void show_optional_editors();
  void set_tab_order();
  // Those that the node's type has.
  [[nodiscard]] std::vector<ValueEditor*> editors() const;
  void refresh_inputs();
  void update_buttons();
  void move_input(int step);

  GraphEditor& editor_;
  std::size_t node_;
  TypedValueEditor* id_ = nullptr;
  ValueEditor* type_ = nullptr;
  std::map<std::string, ReferenceEditor*> references_;  // by key
  QVBoxLayout* reference_column_ = nullptr;
  ValueEditor* options_ = nullptr;
  ValueEditor* transforms_ = nullptr;  // and penalties
  ValueEditor* rule_ = nullptr;
  ValueEditor* formula_ = nullptr;
  QWidget* inputs_box_;
  QListWidget* inputs_;
  QComboBox* sources_;
  QToolButton* up_ = nullptr;
  QToolButton* down_ = nullptr;
  QToolButton* remove_ = nullptr;
  std::vector<std::size_t> edges_;  // by row of inputs_
};

}  // namespace ansatz::gui
