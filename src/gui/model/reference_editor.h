// The editor of a node's option that names something else: a block, another node, or a node of a
// trained model. It offers what there is.
#pragma once

#include "gui/common/value_editor.h"

namespace ansatz::gui {

class FormComboBox;
class GraphEditor;

struct ReferenceChoices {
  QString none;  // what the empty name means
  std::vector<std::string> names;
  bool operator==(const ReferenceChoices&) const = default;
};

// The keys of such options.
const std::vector<std::string>& reference_keys();

ReferenceChoices reference_choices(const GraphEditor& editor, std::size_t node,
                                   const std::string& key);

class ReferenceEditor final : public ValueEditor {
  Q_OBJECT

 public:
  ReferenceEditor(const EditedField& field, QWidget* parent);

  // They appear with the next show_value().
  void set_choices(ReferenceChoices choices) { choices_ = std::move(choices); }

 private:
  void refresh() override;

  FormComboBox* box_;
  ReferenceChoices choices_;
  ReferenceChoices listed_;
};

}  // namespace ansatz::gui
