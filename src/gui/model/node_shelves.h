// What the palette offers for the sheet on the canvas.
#pragma once

#include <QString>

#include <vector>

#include "model/graph.h"

namespace ansatz::gui {

class GraphEditor;

struct NodeOffer {
  model::Node node;
  QString name;  // as a project file spells it
  QString label;
  QString help;
  QString obstacle;  // why it cannot be used here; empty if it can
  bool operator==(const NodeOffer&) const = default;
};

struct NodeShelf {
  QString title;
  std::vector<NodeOffer> offers;
  bool operator==(const NodeShelf&) const = default;
};

// The network's blocks, and then every type of node by its group.
std::vector<NodeShelf> node_shelves(const GraphEditor& editor);

}  // namespace ansatz::gui
