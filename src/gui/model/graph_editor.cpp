#include "gui/model/graph_editor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/descriptor.h"
#include "gui/common/consequences.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/graph_style.h"

namespace ansatz::gui {
namespace {

model::LayoutSizes graph_layout_sizes(const model::Graph& graph) {
  model::LayoutSizes sizes{.node_width = graph_style::node_width, .gap = graph_style::node_gap};
  for (const model::Node& node : graph.nodes) {
    sizes.node_heights.push_back(graph_style::node_height(*node));
  }
  return sizes;
}

void place_graph_nodes(model::Graph& graph, const std::vector<model::Corner>& corners) {
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    graph.nodes[node]->position = {std::round(corners[node].x), std::round(corners[node].y)};
  }
}

// Maps each input's range to [-1, 1], if the problem's shape and time span are sound.
void normalise_plain_inputs(model::PlainNetwork& plain, const problem::Equations& equations) {
  // Without its domains and reference, compiling a problem reads no file.
  const problem::Equations outline{.space = equations.space,
                                   .shape = equations.shape,
                                   .time = equations.time,
                                   .parameters = equations.parameters};
  core::Diagnostics ignored;
  const std::vector<geometry::Interval> bounds = problem::compile(outline, {}, ignored).bounds;
  const auto has_length = [](const geometry::Interval& range) { return range.max > range.min; };
  if (bounds.size() != equations.inputs().size() || !std::ranges::all_of(bounds, has_length)) {
    return;
  }
  for (const auto [min, max] : bounds) {
    plain.factor.push_back(2 / (max - min));
    plain.offset.push_back((-max - min) / (max - min));
  }
}

}  // namespace

std::string graph_node_path(std::size_t node) {
  return core::child("model.nodes", node);
}

std::string graph_edge_path(std::size_t edge) {
  return core::child("model.edges", edge);
}

QString graph_source_text(const model::Edge& edge) {
  return to_qt(edge.output.empty() ? edge.from : edge.from + " · " + edge.output);
}

std::string graph_owner_path(const std::string& path) {
  for (const std::string_view list : {"model.nodes.", "model.edges."}) {
    if (path.starts_with(list)) {
      return path.substr(0, path.find('.', list.size()));
    }
  }
  return "model";
}

GraphEditor::GraphEditor(Document& document, QObject* parent)
    : QObject(parent), document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    recipe_graph_ = {};
    document_was_replaced_ = true;
  });
  connect(&document, &Document::changed, this, &GraphEditor::follow_document);
  connect(&document, &Document::check_finished, this, &GraphEditor::follow_check);
  follow_check();
}

bool GraphEditor::automatic() const {
  return !document_.project().model;
}

bool GraphEditor::blocked() const {
  return automatic() && graph_.nodes.empty() && core::has_errors(document_.checked().diagnostics);
}

bool GraphEditor::has_exact_conditions() const {
  return std::ranges::any_of(document_.project().equations().conditions,
                             &problem::Condition::exact);
}

QPointF GraphEditor::corner(std::size_t node) const {
  return {corners_[node].x, corners_[node].y};
}

std::size_t GraphEditor::parameter_count() const {
  if (lowered_.network) {
    return lowered_.network->parameter_count;
  }
  std::size_t count = 0;
  for (const model::NodeSummary& node : lowered_.nodes) {
    count += node.parameters;
  }
  return count;
}

core::Diagnostics GraphEditor::faults(const std::string& owner) const {
  const auto found = faults_.find(owner);
  return found == faults_.end() ? core::Diagnostics() : found->second;
}

void GraphEditor::follow_document() {
  refresh();
  if (std::exchange(document_was_replaced_, false)) {
    emit replaced();
  }
}

void GraphEditor::follow_check() {
  const auto& job = document_.checked().job;
  if (automatic() && document_.check_is_current()) {
    recipe_graph_ = job ? automatic_network(*job) : model::Graph();
  }
  const bool is_new = automatic() && recipe_graph_ != graph_;
  refresh();
  if (is_new) {
    emit replaced();
  }
}

void GraphEditor::refresh() {
  const project::Project& project = document_.project();
  const model::Graph& source = project.model ? *project.model : recipe_graph_;
  signature_ = project::signature_of(project);
  lowered_ = model::lower(source, signature_);
  const bool fits = model::size_fault(source.nodes.size(), source.edges.size()).empty();
  graph_ = fits ? source : model::Graph();
  corners_ = model::complete_layout(graph_, graph_layout_sizes(graph_));
  collect_faults();
  emit changed();
}

// The document's check comes a moment later, and repeats most of what is found here at once.
void GraphEditor::collect_faults() {
  faults_.clear();
  if (automatic()) {
    return;
  }
  core::Diagnostics all;
  core::check_limits(core::schema_of<model::Graph>(), core::to_value(graph_), "model", all);
  all.insert(all.end(), lowered_.diagnostics.begin(), lowered_.diagnostics.end());
  if (document_.check_is_current()) {
    const core::Diagnostics& checked = document_.checked().diagnostics;
    all.insert(all.end(), checked.begin(), checked.end());
  }
  std::ranges::stable_sort(all, {}, &core::Diagnostic::severity);
  std::set<std::pair<std::string, std::string>> seen;
  for (const core::Diagnostic& fault : all) {
    if (core::is_within(fault.place.path, "model") &&
        seen.emplace(fault.place.path, fault.message.str()).second) {
      faults_[graph_owner_path(fault.place.path)].push_back(fault);
    }
  }
}

bool GraphEditor::refuse(const core::Text& fault) {
  if (!fault.empty()) {
    emit refused(translated(fault));
  }
  return !fault.empty();
}

void GraphEditor::edit(const QString& text, const std::function<void(model::Graph&)>& change,
                       const QString& merge_key) {
  // A network that is too large to show must not be replaced by an edit of the empty canvas.
  if (const auto& own = document_.project().model;
      own && refuse(model::size_fault(own->nodes.size(), own->edges.size()))) {
    return;
  }
  // Every node is pinned where it is shown, or the edit would make the layout jump.
  model::Graph graph = graph_;
  place_graph_nodes(graph, corners_);
  change(graph);
  if (!refuse(model::size_fault(graph.nodes.size(), graph.edges.size()))) {
    document_.edit(
        text, [&graph](project::Project& project) { project.model = graph; }, merge_key);
  }
}

void GraphEditor::replace(const QString& text, const std::optional<model::Graph>& graph) {
  document_.edit(text, [&graph](project::Project& project) { project.model = graph; });
  emit replaced();
}

model::Positions GraphEditor::insert(const QString& text, const model::Graph& piece,
                                     QPointF corner) {
  if (piece.nodes.empty() || refuse(model::size_fault(piece.nodes.size(), piece.edges.size()))) {
    return {};
  }
  std::vector<model::Corner> corners = model::complete_layout(piece, graph_layout_sizes(piece));
  const double left = std::ranges::min(corners, {}, &model::Corner::x).x;
  const double top = std::ranges::min(corners, {}, &model::Corner::y).y;
  for (model::Corner& each : corners) {
    each = {each.x - left + corner.x(), each.y - top + corner.y()};
  }
  model::Graph placed = piece;
  place_graph_nodes(placed, corners);

  const std::size_t before = graph_.nodes.size();
  model::Positions added;
  edit(text, [&](model::Graph& graph) { added = model::insert(graph, placed); });
  return graph_.nodes.size() > before ? added : model::Positions();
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
  if (!refuse(model::connection_fault(graph_, edge))) {
    edit(tr("Connect nodes"), [&edge](model::Graph& graph) { model::connect(graph, edge); });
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
  if (automatic()) {
    return;
  }
  model::LayoutSizes sizes = graph_layout_sizes(graph_);
  sizes.view_width = view.width();
  sizes.view_height = view.height();
  edit(tr("Arrange nodes"), [&sizes](model::Graph& graph) {
    place_graph_nodes(graph, model::layered_layout(graph, sizes));
  });
}

void GraphEditor::build_plain(model::PlainNetwork plain) {
  plain.outputs = std::max(1, static_cast<int>(signature_.outputs.size()));
  normalise_plain_inputs(plain, document_.project().equations());
  replace(tr("Build a plain network"), model::plain_graph(plain));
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
  if (graph_.nodes.empty()) {
    start_blank();
  } else {
    edit(tr("Edit the automatic network"), [](model::Graph& /*graph*/) {});
  }
}

void GraphEditor::make_automatic() {
  replace(tr("Use the automatic network"), std::nullopt);
}

}  // namespace ansatz::gui
