#include "gui/model/graph_sheet.h"

#include <utility>

#include "gui/model/block_edits.h"

namespace ansatz::gui {

std::string Sheet::path() const {
  if (kind == Kind::block) {
    return core::child("model.blocks", block);
  }
  return kind == Kind::backward ? "model.backward" : "model";
}

std::string Sheet::node_path(std::size_t node) const {
  return core::child(path() + ".nodes", node);
}

std::string Sheet::edge_path(std::size_t edge) const {
  return core::child(path() + ".edges", edge);
}

std::string Sheet::owner_of(const std::string& inner) const {
  for (const std::string& list : {path() + ".nodes.", path() + ".edges."}) {
    if (inner.starts_with(list)) {
      return inner.substr(0, inner.find('.', list.size()));
    }
  }
  return "model";
}

Sheet sheet_of(const model::Graph& network, const std::string& path) {
  Sheet found;
  if (core::is_within(path, "model.backward")) {
    found.kind = Sheet::Kind::backward;
  }
  // A name in a draft may hold a dot, so the longest that fits is meant.
  for (const auto& [name, drawing] : network.blocks) {
    const Sheet block{Sheet::Kind::block, name};
    if (name.size() >= found.block.size() && core::is_within(path, block.path())) {
      found = block;
    }
  }
  return found;
}

const model::Drawing* find_drawing(const model::Graph& network, const Sheet& sheet) {
  if (sheet.kind == Sheet::Kind::block) {
    return find_named(network.blocks, sheet.block);
  }
  if (sheet.kind == Sheet::Kind::backward) {
    return network.backward ? &*network.backward : nullptr;
  }
  return &network;
}

model::Graph take_sheet(const model::Graph& network, const Sheet& sheet) {
  if (sheet.kind == Sheet::Kind::forward) {
    return network;
  }
  model::Graph graph;
  graph.blocks = network.blocks;
  graph.loops = network.loops;
  if (const model::Drawing* drawing = find_drawing(network, sheet)) {
    static_cast<model::Drawing&>(graph) = *drawing;
  }
  return graph;
}

void put_sheet(model::Graph& network, const Sheet& sheet, model::Graph graph) {
  if (sheet.kind == Sheet::Kind::forward) {
    network = std::move(graph);
    return;
  }
  core::Named<model::Drawing> before = std::exchange(network.blocks, std::move(graph.blocks));
  model::Drawing drawing{std::move(graph.nodes), std::move(graph.edges)};
  if (sheet.kind == Sheet::Kind::backward) {
    network.backward = std::move(drawing);
  } else if (model::Drawing* block = find_named(network.blocks, sheet.block)) {
    *block = std::move(drawing);
  }
  for (auto& entry : before) {
    if (find_named(network.blocks, entry.first) == nullptr &&
        block_uses(network, entry.first) > 0) {
      network.blocks.push_back(std::move(entry));
    }
  }
}

std::vector<model::NodeSummary> sheet_summaries(const model::Lowered& lowered, const Sheet& sheet) {
  if (sheet.kind == Sheet::Kind::block) {
    const auto* nodes = find_named(lowered.block_nodes, sheet.block);
    return nodes == nullptr ? std::vector<model::NodeSummary>() : *nodes;
  }
  return sheet.kind == Sheet::Kind::backward ? lowered.backward_nodes : lowered.nodes;
}

}  // namespace ansatz::gui
