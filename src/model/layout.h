// Where nodes go on a canvas: in layers from left to right, wrapped into rows like text.
#pragma once

#include <vector>

#include "model/graph.h"

namespace ansatz::model {

// A node's top left corner.
struct Corner {
  double x = 0;
  double y = 0;
  bool operator==(const Corner&) const = default;
};

struct LayoutSizes {
  double node_width = 150;
  std::vector<double> node_heights;  // by node
  double gap = 40;                   // between nodes; twice this between rows
  double view_width = 640;           // of the view that the result should fit
  double view_height = 400;
};

// By node. No two nodes overlap, and within a row every edge points right, but for those
// that close a cycle or lead into a delay node.
std::vector<Corner> layered_layout(const Drawing& drawing, const LayoutSizes& sizes);

// By node: its own position if it has one, else a place in a layered layout below those that do.
std::vector<Corner> complete_layout(const Drawing& drawing, const LayoutSizes& sizes);

}  // namespace ansatz::model
