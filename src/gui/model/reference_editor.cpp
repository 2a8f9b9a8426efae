#include "gui/model/reference_editor.h"

#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/model/block_edits.h"
#include "gui/model/graph_editor.h"
#include "model/composition.h"
#include "model/stored.h"

namespace ansatz::gui {
namespace {

std::vector<std::string> stored_node_ids(const std::filesystem::path& file) {
  std::vector<std::string> ids;
  try {
    const std::shared_ptr<const model::Network> stored = model::read_stored(file);
    for (const model::Tap& tap : stored->taps) {
      if (!tap.inputs.empty() && !tap.outputs.empty()) {
        ids.push_back(tap.node);
      }
    }
    // The model of an equation has no taps.
    for (const model::Primitive& primitive : stored->primitives) {
      if (stored->taps.empty() && !primitive.node.empty() && !primitive.operands.empty() &&
          (ids.empty() || ids.back() != primitive.node)) {
        ids.push_back(primitive.node);
      }
    }
  } catch (const core::InputError&) {
    // The node's own fault says why.
    return {};
  }
  return ids;
}

template <class Predicate>
std::vector<std::string> node_ids_where(const model::Drawing& drawing, const Predicate& wanted) {
  std::vector<std::string> ids;
  for (const model::Node& node : drawing.nodes) {
    if (wanted(node)) {
      ids.push_back(node->id);
    }
  }
  return ids;
}

}  // namespace

const std::vector<std::string>& reference_keys() {
  static const std::vector<std::string> keys{"block", "weights_of", "until", "of"};
  return keys;
}

ReferenceChoices reference_choices(const GraphEditor& editor, std::size_t node,
                                   const std::string& key) {
  const model::Node& own = editor.graph().nodes[node];
  if (const auto* trained = own.as<model::TrainedNode>()) {
    return {ReferenceEditor::tr("its end"),
            stored_node_ids(editor.signature().folder / trained->file)};
  }
  if (key == "weights_of") {
    return {ReferenceEditor::tr("its own"),
            node_ids_where(editor.graph(), [&own](const model::Node& other) {
              const auto* use = other.as<model::BlockNode>();
              return use != nullptr && &other != &own && use->block == *used_block(own) &&
                     use->weights_of.empty();
            })};
  }
  ReferenceChoices choices{ReferenceEditor::tr("choose…")};
  if (key == "block") {
    for (const auto& [name, drawing] : editor.network().blocks) {
      choices.names.push_back(name);
    }
    return choices;
  }
  const bool of_an_output = own.as<model::LossGradientNode>() != nullptr;
  choices.names = node_ids_where(editor.network(), [of_an_output](const model::Node& other) {
    return (other.type().name == "output") == of_an_output && other.type().name != "input";
  });
  return choices;
}

ReferenceEditor::ReferenceEditor(const EditedField& field, QWidget* parent)
    : ValueEditor(field, parent), box_(new FormComboBox(this)) {
  add_label();
  add_control(box_);
  connect(box_, &QComboBox::activated, this,
          [this] { report(to_std(box_->currentData().toString())); });
}

void ReferenceEditor::refresh() {
  const std::string name = value().is_null() ? "" : value().as<std::string>();
  ReferenceChoices wanted = choices_;
  // A draft may name what is not there.
  if (!name.empty() && std::ranges::count(wanted.names, name) == 0) {
    wanted.names.push_back(name);
  }
  if (wanted != listed_) {
    listed_ = std::move(wanted);
    box_->clear();
    box_->add_choice(listed_.none, "");
    for (const std::string& each : listed_.names) {
      box_->add_choice(to_qt(each), to_qt(each));
    }
  }
  box_->setObjectName(to_qt(path()));
  box_->setCurrentIndex(name.empty() ? 0 : box_->findData(to_qt(name)));
}

}  // namespace ansatz::gui
