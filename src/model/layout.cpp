#include "model/layout.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "model/drawings.h"
#include "model/editing.h"

namespace ansatz::model {
namespace {

// A network that fits the view at this zoom is not wrapped any further.
constexpr double legible_zoom = 0.8;
// Positions beyond this are drawn here, where a canvas's integer coordinates still work.
constexpr double farthest_position = 1e6;

struct Extent {
  double top = std::numeric_limits<double>::infinity();
  double bottom = -std::numeric_limits<double>::infinity();

  void cover(const Extent& other) {
    top = std::min(top, other.top);
    bottom = std::max(bottom, other.bottom);
  }
};

// Each node goes one layer after the last that feeds it. Edges that close a cycle do not count.
std::vector<std::vector<std::size_t>> layers_of(const Drawing& drawing, const Wiring& wiring) {
  std::vector<std::vector<std::size_t>> layers;
  std::vector<std::size_t> next_layer(drawing.nodes.size());  // 0 for a node not yet reached
  std::vector<std::size_t> unconnected_outputs;
  for (const std::size_t node : wiring.order()) {
    std::size_t layer = 0;
    for (const Link& link : wiring.incoming(node)) {
      layer = std::max(layer, next_layer[link.from]);
    }
    if (layer == 0 && drawing.nodes[node]->outputs().empty()) {
      unconnected_outputs.push_back(node);
      continue;
    }
    next_layer[node] = layer + 1;
    layers.resize(std::max(layers.size(), layer + 1));
    layers[layer].push_back(node);
  }
  if (!unconnected_outputs.empty()) {
    layers.push_back(unconnected_outputs);
  }
  return layers;
}

// Puts a layer's nodes as near as they can be to the mean height of those that feed them.
Extent stack_layer(std::vector<std::size_t> layer, const Wiring& wiring, const LayoutSizes& sizes,
                   std::vector<double>& middles) {
  for (const std::size_t node : layer) {
    double sum = 0;
    for (const Link& link : wiring.incoming(node)) {
      sum += middles[link.from];
    }
    middles[node] = sum / std::max<std::size_t>(wiring.incoming(node).size(), 1);
  }
  std::ranges::stable_sort(layer, {}, [&middles](std::size_t node) { return middles[node]; });

  double floor = -std::numeric_limits<double>::infinity();
  double pushed = 0;
  for (const std::size_t node : layer) {
    const double half = sizes.node_heights[node] / 2;
    const double middle = std::max(middles[node], floor + half);
    pushed += middle - middles[node];
    middles[node] = middle;
    floor = middle + half + sizes.gap;
  }
  Extent extent;
  for (const std::size_t node : layer) {
    const double half = sizes.node_heights[node] / 2;
    middles[node] -= pushed / layer.size();
    extent.cover({middles[node] - half, middles[node] + half});
  }
  return extent;
}

std::vector<Extent> rows_of(const std::vector<Extent>& layers, std::size_t columns) {
  std::vector<Extent> rows((layers.size() + columns - 1) / columns);
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    rows[layer / columns].cover(layers[layer]);
  }
  return rows;
}

// The layers per row that give the fewest rows at a legible zoom, or else the largest zoom.
std::size_t best_columns(const std::vector<Extent>& layers, const LayoutSizes& sizes) {
  std::size_t best = 1;
  double best_zoom = 0;
  for (std::size_t rows = 1; rows <= layers.size() && best_zoom < legible_zoom; ++rows) {
    const std::size_t columns = (layers.size() + rows - 1) / rows;
    double height = 0;
    for (const Extent& row : rows_of(layers, columns)) {
      height += row.bottom - row.top + 2 * sizes.gap;
    }
    const double width = columns * (sizes.node_width + sizes.gap);
    const double zoom = std::min(sizes.view_width / width, sizes.view_height / height);
    if (zoom > best_zoom) {
      best = columns;
      best_zoom = zoom;
    }
    if (zoom < sizes.view_width / width) {
      break;  // the height decides, and more rows only add to it
    }
  }
  return best;
}

}  // namespace

std::vector<Corner> layered_layout(const Drawing& drawing, const LayoutSizes& sizes) {
  const Wiring wiring = within_a_round(drawing, Wiring(drawing));
  const auto layers = layers_of(drawing, wiring);
  std::vector<double> middles(drawing.nodes.size());
  std::vector<Extent> extents;
  extents.reserve(layers.size());
  for (const std::vector<std::size_t>& layer : layers) {
    extents.push_back(stack_layer(layer, wiring, sizes, middles));
  }

  const std::size_t columns = best_columns(extents, sizes);
  std::vector<Corner> corners(drawing.nodes.size());
  std::size_t layer = 0;
  double row_top = 0;
  for (const Extent& row : rows_of(extents, columns)) {
    for (std::size_t column = 0; column < columns && layer < layers.size(); ++column, ++layer) {
      for (const std::size_t node : layers[layer]) {
        corners[node] = {column * (sizes.node_width + sizes.gap),
                         row_top + middles[node] - sizes.node_heights[node] / 2 - row.top};
      }
    }
    row_top += row.bottom - row.top + 2 * sizes.gap;
  }
  return corners;
}

std::vector<Corner> complete_layout(const Drawing& drawing, const LayoutSizes& sizes) {
  std::vector<Corner> corners(drawing.nodes.size());
  Positions unplaced;
  LayoutSizes unplaced_sizes = sizes;
  unplaced_sizes.node_heights.clear();
  std::optional<Corner> origin;
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    const std::vector<double>& position = drawing.nodes[node]->position;
    if (position.size() != 2) {
      unplaced.insert(node);
      unplaced_sizes.node_heights.push_back(sizes.node_heights[node]);
      continue;
    }
    corners[node] = {std::clamp(position[0], -farthest_position, farthest_position),
                     std::clamp(position[1], -farthest_position, farthest_position)};
    const Corner below{corners[node].x, corners[node].y + sizes.node_heights[node] + 2 * sizes.gap};
    origin = origin ? Corner{std::min(origin->x, below.x), std::max(origin->y, below.y)} : below;
  }

  const Corner shift = origin.value_or(Corner());
  auto node = unplaced.begin();
  for (const Corner& corner : layered_layout(extract(drawing, unplaced), unplaced_sizes)) {
    corners[*node++] = {shift.x + corner.x, shift.y + corner.y};
  }
  return corners;
}

}  // namespace ansatz::model
