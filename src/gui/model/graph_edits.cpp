// The edits of a GraphEditor.
#include <algorithm>
#include <cmath>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/block_edits.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_style.h"
#include "gui/model/plain_network.h"

namespace ansatz::gui {
namespace {

void place_graph_nodes(model::Graph& graph, const std::vector<model::Corner>& corners) {
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    graph.nodes[node]->position = {std::round(corners[node].x), std::round(corners[node].y)};
  }
}

void require_drawable_size(const model::Drawing* drawing) {
  const core::Text fault = drawing == nullptr
                               ? core::Text()
                               : model::size_fault(drawing->nodes.size(), drawing->edges.size());
  if (!fault.empty()) {
    throw core::InputError(fault);
  }
}

}  // namespace

bool GraphEditor::refuse(const core::Text& fault) {
  if (!fault.empty()) {
    emit refused(translated(fault));
  }
  return !fault.empty();
}

bool GraphEditor::edit_network(const QString& text, const Change& change,
                               const QString& merge_key) {
  model::Graph edited = network_;
  try {
    // A network that is too large to show must not be replaced by an edit of the empty canvas.
    require_drawable_size(automatic() ? nullptr : &*document_.project().model);
    change(edited);
  } catch (const core::InputError& error) {
    refuse(error.diagnostics().front().message);
    return false;
  }
  document_.edit(
      text, [&edited](project::Project& project) { project.model = edited; }, merge_key);
  return true;
}

bool GraphEditor::edit(const QString& text, const Change& change, const QString& merge_key) {
  if (!derivation_fault_.isEmpty()) {
    emit refused(derivation_fault_);
    return false;
  }
  const auto change_sheet = [&](model::Graph& whole) {
    require_drawable_size(find_drawing(whole, sheet()));
    // Every node is pinned where it is shown, or the edit would make the layout jump.
    model::Graph graph = graph_;
    place_graph_nodes(graph, corners_);
    change(graph);
    require_drawable_size(&graph);
    put_sheet(whole, sheet(), std::move(graph));
  };
  return edit_network(text, change_sheet, merge_key);
}

void GraphEditor::replace(const QString& text, const std::optional<model::Graph>& network) {
  open({});
  document_.edit(text, [&network](project::Project& project) { project.model = network; });
  emit replaced();
}

model::Positions GraphEditor::insert(const QString& text, model::Graph piece, QPointF corner) {
  if (piece.nodes.empty() || refuse(model::size_fault(piece.nodes.size(), piece.edges.size()))) {
    return {};
  }
  std::vector<model::Corner> corners = model::complete_layout(piece, layout_sizes(piece, piece));
  const double left = std::ranges::min(corners, {}, &model::Corner::x).x;
  const double top = std::ranges::min(corners, {}, &model::Corner::y).y;
  for (model::Corner& each : corners) {
    each = {each.x - left + corner.x(), each.y - top + corner.y()};
  }
  place_graph_nodes(piece, corners);
  separate_blocks(piece, network_);

  model::Positions added;
  const bool made = edit(text, [&](model::Graph& graph) { added = model::insert(graph, piece); });
  return made ? added : model::Positions();
}

model::Graph GraphEditor::extract(const model::Positions& nodes) const {
  model::Graph graph = graph_;
  place_graph_nodes(graph, corners_);
  return model::extract(graph, nodes);
}

void GraphEditor::remove(const QString& text, const model::Positions& nodes,
                         const model::Positions& edges) {
  if (!nodes.empty() || !edges.empty()) {
    edit(text, [&](model::Graph& graph) { model::remove(graph, nodes, edges); });
  }
}

void GraphEditor::link(const model::Edge& edge) {
  if (!refuse(connection_fault(edge))) {
    edit(tr("Connect nodes"), [&](model::Graph& graph) { model::connect(network_, graph, edge); });
  } else if (const model::Positions cycle = cycle_through(edge); !cycle.empty()) {
    emit cycle_refused(cycle);
  }
}

void GraphEditor::swap_edges(std::size_t first, std::size_t second) {
  edit(tr("Reorder inputs"),
       [&](model::Graph& graph) { std::swap(graph.edges[first], graph.edges[second]); });
}

void GraphEditor::rename(std::size_t node, const std::string& id, const QString& merge_key) {
  if (id != graph_.nodes[node]->id && !refuse(model::rename_fault(graph_, node, id))) {
    edit(
        tr("Rename node"), [&](model::Graph& graph) { model::rename(graph, node, id); }, merge_key);
  }
}

void GraphEditor::configure(const QString& text, std::size_t node, model::Node options,
                            const QString& merge_key) {
  if (options == graph_.nodes[node]) {
    return;
  }
  const auto change = [&](model::Graph& graph) {
    options->id = graph.nodes[node]->id;
    options->position = graph.nodes[node]->position;
    graph.nodes[node] = options;
  };
  edit(text, change, merge_key);
}

void GraphEditor::move(const std::map<std::size_t, QPointF>& corners, const QString& merge_key) {
  if (corners.empty()) {
    return;
  }
  const auto change = [&corners](model::Graph& graph) {
    for (const auto& [node, place] : corners) {
      graph.nodes[node]->position = {std::round(place.x()), std::round(place.y())};
    }
  };
  edit(tr("Move nodes"), change, merge_key);
}

void GraphEditor::arrange(QSizeF view) {
  // An automatic network is laid out already, and arranging it is no reason to fix it.
  if (automatic() || derived()) {
    return;
  }
  model::LayoutSizes sizes = layout_sizes(graph_, network_);
  sizes.view_width = view.width();
  sizes.view_height = view.height();
  edit(tr("Arrange nodes"), [&sizes](model::Graph& graph) {
    place_graph_nodes(graph, model::layered_layout(graph, sizes));
  });
}

void GraphEditor::allow_loops(bool allowed) {
  edit_network(allowed ? tr("Allow loops") : tr("Forbid loops"),
               [allowed](model::Graph& graph) { graph.loops = allowed; });
}

void GraphEditor::build_plain(const model::PlainNetwork& plain) {
  if (const QString reason = missing_data(); !reason.isEmpty()) {
    emit refused(reason);
    return;
  }
  replace(tr("Build a plain network"), plain_network(plain, document_.project(), signature_));
}

void GraphEditor::start_blank() {
  // Room between them for a few layers.
  constexpr double distance = 2 * (graph_style::node_width + graph_style::node_gap);
  model::Graph graph{{.nodes = {model::Node("input"), model::Node("output")}}};
  graph.nodes[0]->id = "in";
  graph.nodes[1]->id = "out";
  place_graph_nodes(graph, {{0, 0}, {distance, 240}});
  replace(tr("Start a blank network"), graph);
}

void GraphEditor::adopt() {
  if (graph_.nodes.empty() && !derived()) {
    start_blank();
  } else {
    edit(derived() ? tr("Generate the backward graph") : tr("Edit the automatic network"),
         [](model::Graph& /*graph*/) {});
  }
}

void GraphEditor::make_automatic() {
  if (sheet().kind != Sheet::Kind::backward) {
    replace(tr("Use the automatic network"), std::nullopt);
    return;
  }
  edit_network(tr("Derive the backward pass"), [](model::Graph& graph) { graph.backward.reset(); });
  emit replaced();
}

}  // namespace ansatz::gui
