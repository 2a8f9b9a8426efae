// What the editor shows, and how that follows the document. Its edits are in graph_edits.cpp.
#include "gui/model/graph_editor.h"

#include <algorithm>
#include <utility>

#include "core/descriptor.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/graph_faults.h"
#include "gui/model/graph_style.h"
#include "model/composition.h"
#include "model/wiring.h"
#include "run/choices.h"

namespace ansatz::gui {
namespace {

bool fits_on_canvas(const model::Drawing& drawing) {
  return model::size_fault(drawing.nodes.size(), drawing.edges.size()).empty();
}

}  // namespace

QString graph_source_text(const model::Edge& edge) {
  return to_qt(edge.output.empty() ? edge.from : edge.from + " · " + edge.output);
}

GraphEditor::GraphEditor(Document& document, QObject* parent)
    : QObject(parent), document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    recipe_graph_ = {};
    trail_ = {Sheet()};
    view_is_new_ = true;
  });
  connect(&document, &Document::changed, this, &GraphEditor::refresh);
  connect(&document, &Document::check_finished, this, &GraphEditor::follow_check);
  follow_check();
}

bool GraphEditor::automatic() const {
  return !document_.project().model;
}

bool GraphEditor::blocked() const {
  return automatic() && network_.nodes.empty() && core::has_errors(document_.checked().diagnostics);
}

bool GraphEditor::has_exact_conditions() const {
  return std::ranges::any_of(document_.project().equations().conditions,
                             &problem::Condition::exact);
}

bool GraphEditor::on_data() const {
  return document_.project().source() != nullptr;
}

QString GraphEditor::missing_data() const {
  if (!on_data() || signature_.on_data()) {
    return {};
  }
  return document_.check_is_current() || core::has_errors(document_.checked().diagnostics)
             ? tr("The data cannot be read yet, so no shape is known. See the Data page.")
             : tr("Reading the data…");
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

void GraphEditor::open(const Sheet& wanted) {
  if (wanted == sheet()) {
    return;
  }
  const Sheet next = wanted;
  trail_.erase(next.kind == Sheet::Kind::block ? std::ranges::find(trail_, next) : trail_.begin(),
               trail_.end());
  trail_.push_back(next);
  view_is_new_ = true;
  show_sheet();
}

void GraphEditor::leave_block() {
  if (trail_.size() > 1) {
    trail_.pop_back();
    view_is_new_ = true;
    show_sheet();
  }
}

bool GraphEditor::derived() const {
  return sheet().kind == Sheet::Kind::backward && !network_.backward;
}

const model::NodeSummary& GraphEditor::summary(std::size_t node) const {
  return summaries_[node];
}

std::vector<std::string> GraphEditor::outputs(std::size_t node) const {
  return model::outputs_of(network_, *graph_.nodes[node]);
}

model::Inputs GraphEditor::inputs(std::size_t node) const {
  return model::inputs_of(network_, *graph_.nodes[node]);
}

QPointF GraphEditor::corner(std::size_t node) const {
  return {corners_[node].x, corners_[node].y};
}

core::Diagnostics GraphEditor::faults(const std::string& owner) const {
  const auto found = faults_.find(owner);
  return found == faults_.end() ? core::Diagnostics() : found->second;
}

core::Text GraphEditor::connection_fault(const model::Edge& edge) const {
  return model::connection_fault(network_, graph_, edge);
}

model::Positions GraphEditor::cycle_through(const model::Edge& edge) const {
  const model::Wiring wiring(graph_);
  const auto from = wiring.find(edge.from);
  const auto to = wiring.find(edge.to);
  if (!from || !to || inputs(*to) == model::Inputs::none ||
      std::ranges::count(graph_.edges, edge) > 0) {
    return {};
  }
  const std::vector<bool> leads_back = wiring.leading_to({*from});
  model::Positions cycle;
  for (std::vector<std::size_t> reached{*to}; !reached.empty();) {
    const std::size_t node = reached.back();
    reached.pop_back();
    if (leads_back[node] && cycle.insert(node).second) {
      for (const model::Link& onward : wiring.outgoing(node)) {
        reached.push_back(onward.to);
      }
    }
  }
  return cycle;
}

void GraphEditor::follow_check() {
  const auto& job = document_.checked().job;
  if (automatic() && document_.check_is_current()) {
    recipe_graph_ = job && job->project.model ? run::automatic_network(*job) : model::Graph();
  }
  view_is_new_ |= automatic() && recipe_graph_ != network_;
  refresh();
}

void GraphEditor::refresh() {
  const project::Project& project = document_.project();
  const model::Graph& source = project.model ? *project.model : recipe_graph_;
  signature_ = on_data() ? document_.checked().signature.value_or(model::Signature())
                         : project::signature_of(project);
  signature_.folder = document_.folder();
  lowered_ = lower(source);
  follow_sheets(std::exchange(network_, fits_on_canvas(source) ? source : model::Graph()));
  show_sheet();
}

model::Lowered GraphEditor::lower(model::Graph network) const {
  if (!missing_data().isEmpty()) {
    return {};
  }
  // They change no shape, and reading them is left to the document's check.
  network.weights.clear();
  return model::lower(network, signature_);
}

// An edit or an undo may rename a block that is open, or take a sheet away.
void GraphEditor::follow_sheets(const model::Graph& before) {
  for (Sheet& step : trail_) {
    if (step.kind == Sheet::Kind::block && find_drawing(network_, step) == nullptr &&
        before.blocks.size() == network_.blocks.size()) {
      for (std::size_t block = 0; block < before.blocks.size(); ++block) {
        if (before.blocks[block].first == step.block) {
          step.block = network_.blocks[block].first;
          break;
        }
      }
    }
  }
  const auto gone = std::ranges::find_if(trail_, [this](const Sheet& step) {
    return find_drawing(network_, step) == nullptr &&
           (step.kind != Sheet::Kind::backward || !on_data());
  });
  view_is_new_ |= gone != trail_.end();
  trail_.erase(gone, trail_.end());
  if (trail_.empty()) {
    trail_.emplace_back();
  }
}

void GraphEditor::show_sheet() {
  derivation_fault_ = derived() ? missing_data() : QString();
  graph_ = take_sheet(network_, sheet());
  summaries_ = sheet_summaries(lowered_, sheet());
  if (derived() && derivation_fault_.isEmpty()) {
    try {
      model::Graph both = network_;
      both.weights.clear();
      both.backward = model::derived_backward(both, signature_);
      graph_ = take_sheet(both, sheet());
      summaries_ = lower(both).backward_nodes;
    } catch (const core::InputError& error) {
      const QString pattern =
          lowered_.network ? tr("The automatic pass trains this network, but cannot be drawn: %1")
                           : tr("The backward graph cannot be derived: %1");
      derivation_fault_ = pattern.arg(translated(error.diagnostics().front().message));
    }
  }
  if (!fits_on_canvas(graph_)) {
    graph_ = {};
  }
  summaries_.resize(graph_.nodes.size());
  corners_ = model::complete_layout(graph_, layout_sizes(graph_, network_));
  collect_faults();
  const bool is_new = std::exchange(view_is_new_, false);
  emit changed();
  if (is_new) {
    emit replaced();
  }
}

model::LayoutSizes GraphEditor::layout_sizes(const model::Drawing& drawing,
                                             const model::Graph& network) {
  model::LayoutSizes sizes{.node_width = graph_style::node_width, .gap = graph_style::node_gap};
  sizes.node_heights.reserve(drawing.nodes.size());
  for (const model::Node& node : drawing.nodes) {
    sizes.node_heights.push_back(
        graph_style::node_height(model::outputs_of(network, *node).size()));
  }
  return sizes;
}

// The document's check comes a moment later, and repeats most of what is found here at once.
void GraphEditor::collect_faults() {
  faults_.clear();
  if (automatic()) {
    return;
  }
  core::Diagnostics all;
  core::check_limits(core::schema_of<model::Graph>(), core::to_value(network_), "model", all);
  all.insert(all.end(), lowered_.diagnostics.begin(), lowered_.diagnostics.end());
  if (document_.check_is_current()) {
    const core::Diagnostics& checked = document_.checked().diagnostics;
    all.insert(all.end(), checked.begin(), checked.end());
  }
  faults_ = faults_by_owner(network_, sheet(), std::move(all));
}

}  // namespace ansatz::gui
