#include "gui/model/block_edits.h"

#include "gui/model/graph_sheet.h"
#include "model/composition.h"
#include "model/drawings.h"

namespace ansatz::gui {
namespace {

model::Positions nodes_using_block(const model::Drawing& drawing, const std::string& name) {
  model::Positions nodes;
  for (const std::size_t node : model::positions_of<model::BlockNode>(drawing)) {
    if (*used_block(drawing.nodes[node]) == name) {
      nodes.insert(node);
    }
  }
  return nodes;
}

// Where its nodes lie on the canvas makes no other block of it.
model::Drawing without_positions(model::Drawing drawing) {
  for (model::Node& node : drawing.nodes) {
    node->position.clear();
  }
  return drawing;
}

}  // namespace

const std::string* used_block(const model::Node& node) {
  const auto* use = node.as<model::BlockNode>();
  return use == nullptr ? nullptr : &use->block;
}

std::size_t block_uses(const model::Graph& network, const std::string& name) {
  std::size_t count = nodes_using_block(network, name).size();
  for (const auto& [other, drawing] : network.blocks) {
    count += nodes_using_block(drawing, name).size();
  }
  return count + (network.backward ? nodes_using_block(*network.backward, name).size() : 0);
}

std::set<std::string> blocks_around(const model::Graph& network, const std::string& name) {
  std::set<std::string> around{name};
  for (std::vector<std::string> open{name}; !open.empty();) {
    const std::string inner = open.back();
    open.pop_back();
    for (const auto& [outer, drawing] : network.blocks) {
      if (!nodes_using_block(drawing, inner).empty() && around.insert(outer).second) {
        open.push_back(outer);
      }
    }
  }
  return around;
}

std::string free_block_name(const model::Graph& network, const std::string& stem) {
  int number = 1;
  while (find_named(network.blocks, stem + std::to_string(number)) != nullptr) {
    ++number;
  }
  return stem + std::to_string(number);
}

core::Text block_name_fault(const model::Graph& network, const std::string& name) {
  if (name.empty() || name.find('.') != std::string::npos) {
    return core::tr("A block needs a name, and one without a dot.");
  }
  if (find_named(network.blocks, name) != nullptr) {
    return core::tr("Another block is called \"%1\"; choose a different name.").with(name);
  }
  return {};
}

void rename_block(model::Graph& network, const std::string& old, const std::string& name) {
  for (model::Drawing* drawing : model::drawings_of(network)) {
    for (const std::size_t node : nodes_using_block(*drawing, old)) {
      drawing->nodes[node].as<model::BlockNode>()->block = name;
    }
  }
  for (auto& entry : network.blocks) {
    entry.first = entry.first == old ? name : entry.first;
  }
}

void remove_block(model::Graph& network, const std::string& name) {
  for (model::Drawing* drawing : model::drawings_of(network)) {
    model::remove(*drawing, nodes_using_block(*drawing, name));
  }
  std::erase_if(network.blocks, [&name](const auto& entry) { return entry.first == name; });
}

void separate_blocks(model::Graph& piece, const model::Graph& network) {
  const auto clashes = [&network](const auto& entry) {
    const model::Drawing* own = find_named(network.blocks, entry.first);
    return own != nullptr && without_positions(*own) != without_positions(entry.second);
  };
  model::Graph taken;
  taken.blocks = network.blocks;
  taken.blocks.insert(taken.blocks.end(), piece.blocks.begin(), piece.blocks.end());
  // A new name changes the blocks that use it, which may then clash in their turn.
  for (auto found = std::ranges::find_if(piece.blocks, clashes); found != piece.blocks.end();
       found = std::ranges::find_if(piece.blocks, clashes)) {
    const std::string old = found->first;
    const std::string name = free_block_name(taken, old + "_");
    taken.blocks.emplace_back(name, model::Drawing());
    rename_block(piece, old, name);
  }
}

}  // namespace ansatz::gui
