// The drawings of one network. The canvas shows one of them at a time.
#pragma once

#include <algorithm>
#include <string>

#include "model/network.h"

namespace ansatz::gui {

struct Sheet {
  enum class Kind { forward, backward, block };

  Kind kind = Kind::forward;
  std::string block;  // its name

  // "model", "model.backward" or "model.blocks.NAME".
  [[nodiscard]] std::string path() const;
  [[nodiscard]] std::string node_path(std::size_t node) const;
  [[nodiscard]] std::string edge_path(std::size_t edge) const;
  // The path of its node or edge that `inner` lies within, or else "model".
  [[nodiscard]] std::string owner_of(const std::string& inner) const;
  bool operator==(const Sheet&) const = default;
};

// The one that a diagnostic's path lies within.
Sheet sheet_of(const model::Graph& network, const std::string& path);

// Null if the network lacks it.
const model::Drawing* find_drawing(const model::Graph& network, const Sheet& sheet);

// The sheet as a graph that model/editing.h can work on, with the network's blocks. It has no nodes
// if the network lacks that sheet.
model::Graph take_sheet(const model::Graph& network, const Sheet& sheet);

// The reverse. A block that the graph has dropped stays if another sheet uses it.
void put_sheet(model::Graph& network, const Sheet& sheet, model::Graph graph);

// What lowering found out about the sheet's nodes; nothing for a block that is not in use.
std::vector<model::NodeSummary> sheet_summaries(const model::Lowered& lowered, const Sheet& sheet);

// The value under a name, or null.
template <class List>
auto* find_named(List& list, const std::string& name) {
  const auto found =
      std::ranges::find_if(list, [&name](const auto& entry) { return entry.first == name; });
  return found == list.end() ? nullptr : &found->second;
}

}  // namespace ansatz::gui
