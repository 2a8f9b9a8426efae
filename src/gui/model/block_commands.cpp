#include "gui/model/block_commands.h"

#include <QAction>
#include <QInputDialog>

#include "gui/common/dialogs.h"
#include "gui/common/text.h"
#include "gui/model/block_edits.h"
#include "gui/model/graph_actions.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_scene.h"
#include "model/composition.h"

namespace ansatz::gui {

BlockCommands::BlockCommands(GraphEditor& editor, GraphScene& scene, GraphActions& actions,
                             QWidget* parent)
    : QObject(parent),
      group(actions.add("graph_group", tr("Group into a block"), {Qt::CTRL | Qt::Key_G},
                        [this] { group_selection(); })),
      ungroup(actions.add("graph_ungroup", tr("Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                          [this] { ungroup_selection(); })),
      open(actions.add("graph_open_block", tr("Open the block"), {Qt::Key_Return, Qt::Key_Enter},
                       [this] {
                         editor_.open({Sheet::Kind::block, selected_block().value()});
                       })),
      leave(actions.add("graph_leave_block", tr("Leave the block"), {Qt::ALT | Qt::Key_Left},
                        [this] { editor_.leave_block(); })),
      freeze(actions.add("graph_freeze", tr("Freeze"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                         [this] { toggle_frozen(); })),
      rename(actions.add("graph_rename_block", tr("Rename the block…"), {Qt::Key_F2},
                         [this] { ask_name(); })),
      remove(actions.add("graph_remove_block", tr("Delete the block"), {},
                         [this] { ask_to_remove(); })),
      editor_(editor),
      scene_(scene),
      window_(parent) {
  group->setIconText(tr("Group"));
  open->setIconText(tr("Open"));
  leave->setIconText(tr("Back"));
  rename->setIconText(tr("Rename…"));
  connect(&scene, &GraphScene::updated, this, &BlockCommands::update_enabled);
  update_enabled();
}

// Those that need a block are rare, and stay out of the menu until there is one.
void BlockCommands::update_enabled() {
  group->setEnabled(!scene_.selection().nodes.empty() &&
                    editor_.sheet().kind != Sheet::Kind::backward);
  ungroup->setVisible(selected_block().has_value());
  open->setVisible(selected_block().has_value());
  leave->setVisible(editor_.sheet().kind == Sheet::Kind::block);
  rename->setVisible(meant_block().has_value());
  remove->setVisible(meant_block().has_value());
  freeze->setEnabled(!freezable_nodes().empty());
  freeze->setText(freeze->isEnabled() && selection_is_frozen() ? tr("Unfreeze") : tr("Freeze"));
}

std::optional<std::string> BlockCommands::selected_block() const {
  const model::Positions nodes = scene_.selection().nodes;
  const std::string* name =
      nodes.size() == 1 ? used_block(editor_.graph().nodes[*nodes.begin()]) : nullptr;
  if (name == nullptr || find_named(editor_.network().blocks, *name) == nullptr) {
    return std::nullopt;
  }
  return *name;
}

std::optional<std::string> BlockCommands::meant_block() const {
  const std::optional<std::string> selected = selected_block();
  return !selected && editor_.sheet().kind == Sheet::Kind::block ? editor_.sheet().block : selected;
}

model::Positions BlockCommands::freezable_nodes() const {
  model::Positions nodes = scene_.selection().nodes;
  std::erase_if(nodes, [this](std::size_t node) {
    return core::find_property(editor_.graph().nodes[node].type().properties, "frozen") == nullptr;
  });
  return nodes;
}

bool BlockCommands::selection_is_frozen() const {
  return std::ranges::all_of(
      freezable_nodes(), [this](std::size_t node) { return editor_.graph().nodes[node]->frozen; });
}

void BlockCommands::group_selection() {
  const model::Positions nodes = scene_.selection().nodes;
  const std::string name = free_block_name(editor_.network(), "block");
  std::size_t node = 0;
  if (editor_.edit(tr("Group into a block"), [&](model::Graph& graph) {
        node = model::group_into_block(graph, nodes, name);
      })) {
    scene_.select({.nodes = {node}});
  }
}

void BlockCommands::ungroup_selection() {
  const std::size_t node = *scene_.selection().nodes.begin();
  std::set<std::string> others;
  for (const model::Node& other : editor_.graph().nodes) {
    others.insert(other->id);
  }
  others.erase(editor_.graph().nodes[node]->id);
  if (!editor_.edit(tr("Ungroup a block"),
                    [node](model::Graph& graph) { model::ungroup_block(graph, node); })) {
    return;
  }
  GraphSelection freed;
  for (std::size_t index = 0; index < editor_.graph().nodes.size(); ++index) {
    if (!others.contains(editor_.graph().nodes[index]->id)) {
      freed.nodes.insert(index);
    }
  }
  scene_.select(freed);
}

void BlockCommands::toggle_frozen() {
  const bool frozen = !selection_is_frozen();
  const model::Positions nodes = freezable_nodes();
  editor_.edit(frozen ? tr("Freeze nodes") : tr("Unfreeze nodes"), [&](model::Graph& graph) {
    for (const std::size_t node : nodes) {
      graph.nodes[node]->frozen = frozen;
    }
  });
}

void BlockCommands::ask_name() {
  const std::string old = meant_block().value();
  auto* dialog = new QInputDialog(window_);
  dialog->setObjectName("block_name");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Rename Block"));
  dialog->setLabelText(tr("Name of the block:"));
  dialog->setTextValue(to_qt(old));
  connect(dialog, &QInputDialog::textValueSelected, this, [this, old](const QString& text) {
    const std::string name = to_std(text.trimmed());
    if (name == old) {
      return;
    }
    editor_.edit_network(tr("Rename a block"), [&](model::Graph& network) {
      if (const core::Text fault = block_name_fault(network, name); !fault.empty()) {
        throw core::InputError(fault);
      }
      rename_block(network, old, name);
    });
  });
  dialog->open();
}

void BlockCommands::ask_to_remove() {
  const std::string name = meant_block().value();
  const auto drop = [this, name] {
    editor_.edit_network(tr("Delete a block"),
                         [&name](model::Graph& network) { remove_block(network, name); });
  };
  const std::size_t uses = block_uses(editor_.network(), name);
  if (uses == 0) {
    drop();
    return;
  }
  confirm(window_, tr("Delete the block \"%1\"?").arg(to_qt(name)),
          tr("The nodes that use it go too: %1 in all. Undo brings them back.").arg(uses),
          tr("Delete"), drop);
}

}  // namespace ansatz::gui
