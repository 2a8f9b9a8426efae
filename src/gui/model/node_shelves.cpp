#include "gui/model/node_shelves.h"

#include "gui/common/text.h"
#include "gui/model/block_edits.h"
#include "gui/model/graph_editor.h"
#include "gui/model/node_palette.h"
#include "model/composition.h"
#include "model/wiring.h"

namespace ansatz::gui {
namespace {

NodeShelf shelf_of_blocks(const GraphEditor& editor) {
  NodeShelf shelf{NodePalette::tr("Blocks")};
  const std::set<std::string> around = editor.sheet().kind == Sheet::Kind::block
                                           ? blocks_around(editor.network(), editor.sheet().block)
                                           : std::set<std::string>();
  const model::Wiring wiring(editor.graph());
  for (const auto& entry : editor.network().blocks) {
    const std::string& name = entry.first;
    NodeOffer offer{model::Node("block"), to_qt(name), to_qt(name),
                    NodePalette::tr("This block once more, with weights of its own."),
                    around.contains(name) ? NodePalette::tr("A block cannot hold itself.") : ""};
    offer.node->id = wiring.find(name) ? model::free_id(editor.graph(), name + "_") : name;
    offer.node.as<model::BlockNode>()->block = name;
    shelf.offers.push_back(offer);

    const auto owner = std::ranges::find_if(editor.graph().nodes, [&name](const model::Node& node) {
      const auto* use = node.as<model::BlockNode>();
      return use != nullptr && use->block == name && use->weights_of.empty();
    });
    if (owner != editor.graph().nodes.end()) {
      offer.node.as<model::BlockNode>()->weights_of = (*owner)->id;
      offer.name = offer.label = NodePalette::tr("%1, shared").arg(to_qt(name));
      offer.help = NodePalette::tr("This block once more, with the same weights as \"%1\".")
                       .arg(to_qt((*owner)->id));
      shelf.offers.push_back(offer);
    }
  }
  return shelf;
}

QString node_obstacle(const GraphEditor& editor, const model::Node& node) {
  const bool backward = editor.sheet().kind == Sheet::Kind::backward;
  if (node.as<model::GradientNode>() != nullptr && !backward) {
    return NodePalette::tr("It belongs in the backward graph of a problem on data.");
  }
  if (node->group() == model::Group::ends && backward) {
    return NodePalette::tr("It belongs in the forward graph.");
  }
  if (!editor.on_data() && !node->suits_equations()) {
    return NodePalette::tr("It is for problems on data: an equation's derivatives cannot pass it.");
  }
  return {};
}

}  // namespace

std::vector<NodeShelf> node_shelves(const GraphEditor& editor) {
  std::vector<std::pair<model::Group, QString>> groups{
      {model::Group::gradients, NodePalette::tr("Gradients")},
      {model::Group::ends, NodePalette::tr("Ends")},
      {model::Group::layers, NodePalette::tr("Layers")},
      {model::Group::images, NodePalette::tr("Images, signals")},
      {model::Group::regularisers, NodePalette::tr("Regularisers")},
      {model::Group::combinations, NodePalette::tr("Combinations")},
      {model::Group::activations, NodePalette::tr("Activations")},
      {model::Group::analog, NodePalette::tr("Analog")}};
  if (editor.sheet().kind == Sheet::Kind::backward) {
    // They are what a gradient is mostly passed through.
    std::rotate(groups.begin() + 1, groups.end() - 1, groups.end());
  }
  std::vector<NodeShelf> shelves{shelf_of_blocks(editor)};
  for (const auto& [group, title] : groups) {
    NodeShelf& shelf = shelves.emplace_back(NodeShelf{title});
    for (const core::Type& type : model::NodeKind::family()) {
      if (static_cast<const model::NodeKind&>(*type.initial).group() == group &&
          type.name != "block") {
        const model::Node node(type.name);
        shelf.offers.push_back({node, to_qt(type.name), translated(type.label),
                                translated(type.help), node_obstacle(editor, node)});
      }
    }
  }
  return shelves;
}

}  // namespace ansatz::gui
