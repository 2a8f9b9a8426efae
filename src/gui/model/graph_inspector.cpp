#include "gui/model/graph_inspector.h"

#include <QAction>
#include <QScrollBar>
#include <QTimer>

#include "gui/common/text.h"
#include "gui/model/block_edits.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_node_item.h"
#include "gui/model/graph_scene.h"
#include "gui/model/import_text.h"
#include "gui/model/node_form.h"
#include "run/recording.h"
#include "ui_graph_inspector.h"

namespace ansatz::gui {

GraphInspector::GraphInspector(GraphEditor& editor, GraphScene& scene)
    : ui_(std::make_unique<Ui::GraphInspector>()), editor_(editor), scene_(scene) {
  ui_->setupUi(this);
  ui_->model_heading->set_tone(Tone::text);
  connect(&scene, &GraphScene::updated, this, &GraphInspector::refresh);
  connect(ui_->model_remove_loose, &QPushButton::clicked, this, [this] {
    editor_.remove(tr("Remove loose edges"), {}, model::loose_edges(editor_.graph()));
  });
  connect(ui_->model_remove, &QPushButton::clicked, this, [this] {
    const GraphSelection selection = scene_.selection();
    editor_.remove(tr("Delete from the network"), selection.nodes, selection.edges);
  });
  refresh();
}

GraphInspector::~GraphInspector() = default;

void GraphInspector::focus_on(const std::string& path) {
  if (form_ != nullptr) {
    form_->focus_on(path);
    // Once the new form has been laid out.
    QTimer::singleShot(0, this, [this] {
      if (QWidget* control = focusWidget()) {
        ui_->model_scroll->ensureWidgetVisible(control);
      }
    });
  }
}

void GraphInspector::offer(Scope scope, QAction* command) {
  auto* button = new QPushButton(this);
  button->setObjectName(command->objectName() + "_button");
  connect(button, &QPushButton::clicked, command, &QAction::trigger);
  ui_->commands->addWidget(button);
  offers_.push_back({scope, command, button});
  refresh();
}

void GraphInspector::show_offers(Scope scope) {
  for (const Offer& each : offers_) {
    each.button->setText(each.command->iconText());
    each.button->setToolTip(each.command->text());
    each.button->setVisible(each.scope == scope && each.command->isEnabled());
  }
}

void GraphInspector::show_recording(std::shared_ptr<const run::Recording> recording) {
  recording_ = std::move(recording);
  if (editor_.sheet().kind != Sheet::Kind::block) {
    block_uses_.clear();
  }
  refresh();
}

void GraphInspector::note_block_uses(const GraphSelection& selection) {
  for (std::size_t node = 0; node < editor_.graph().nodes.size(); ++node) {
    const std::string* block = used_block(editor_.graph().nodes[node]);
    if (block != nullptr && (selection.nodes.contains(node) || !block_uses_.contains(*block))) {
      block_uses_[*block] = recorded_name(node);
    }
  }
}

std::string GraphInspector::recorded_name(std::size_t node) const {
  const std::string& id = editor_.graph().nodes[node]->id;
  const auto use = block_uses_.find(editor_.sheet().block);
  return use == block_uses_.end() ? id : use->second + "." + id;
}

void GraphInspector::show_recording_of(std::size_t node) {
  const Sheet::Kind kind = editor_.sheet().kind;
  const std::string name = recorded_name(node);
  const QString step = QString::number(recording_->step);
  const bool placed = kind != Sheet::Kind::block || block_uses_.contains(editor_.sheet().block);
  const auto& nodes =
      kind == Sheet::Kind::backward ? recording_->backward_nodes : recording_->nodes;
  ui_->model_recording->show_node(kind == Sheet::Kind::block
                                      ? tr("Recorded in step %1, at %2").arg(step, to_qt(name))
                                      : tr("Recorded in step %1").arg(step),
                                  placed ? find_named(nodes, name) : nullptr);
}

void GraphInspector::refresh() {
  const GraphSelection selection = scene_.selection();
  const bool one_node = selection.nodes.size() == 1;
  const bool nothing = selection.nodes.empty() && selection.edges.empty();
  if (form_ != nullptr && !(one_node && selection.nodes.contains(form_->node()))) {
    std::exchange(form_, nullptr)->retire();
    ui_->model_scroll->verticalScrollBar()->setValue(0);
  }
  note_block_uses(selection);
  const bool in_block = editor_.sheet().kind == Sheet::Kind::block;
  show_offers(one_node   ? Scope::node
              : !nothing ? Scope::selection
              : in_block ? Scope::block
                         : Scope::network);
  ui_->model_recording->setVisible(one_node && recording_ && !editor_.derived());
  ui_->model_about->setVisible(one_node ? ui_->model_recording->isHidden() : nothing && recording_);
  ui_->model_gestures->setVisible(nothing);
  ui_->model_remove->setVisible(!nothing && !one_node);
  ui_->model_remove_loose->setVisible(nothing && !model::loose_edges(editor_.graph()).empty());
  if (one_node) {
    show_node(*selection.nodes.begin());
  } else if (nothing) {
    show_network();
  } else {
    show_selection(selection);
  }
}

void GraphInspector::show_network() {
  const Sheet& sheet = editor_.sheet();
  const model::Signature& signature = editor_.signature();
  const auto count = [this](std::size_t number) { return locale().toString(qulonglong{number}); };
  QList<std::pair<QString, QString>> facts{{tr("Nodes"), count(editor_.graph().nodes.size())}};
  if (sheet.kind == Sheet::Kind::block) {
    ui_->model_heading->setText(tr("Block"));
    facts.prepend({tr("Name"), to_qt(sheet.block)});
    facts.append({tr("Uses"), count(block_uses(editor_.network(), sheet.block))});
  } else {
    ui_->model_heading->setText(sheet.kind == Sheet::Kind::backward ? tr("Backward graph")
                                                                    : tr("Network"));
    facts.prepend({tr("Outputs"), ports_text(signature.outputs, signature.output_ports)});
    facts.prepend({tr("Inputs"), ports_text(signature.inputs, signature.input_ports)});
    facts.append({tr("Parameters"), count(editor_.parameter_count())});
    if (!editor_.network().weights.empty()) {
      facts.append({tr("Starting weights"), to_qt(editor_.network().weights)});
    }
  }
  show_facts(facts);
  if (recording_) {
    ui_->model_about->setText(
        tr("Step %1 had a loss of %2. Click a node to see its input, output and gradient.")
            .arg(recording_->step)
            .arg(recording_->loss, 0, 'g', 4));
  }
  // Those that have no place on the canvas.
  core::Diagnostics faults = editor_.faults("model");
  for (const std::size_t edge : model::loose_edges(editor_.graph())) {
    std::ranges::copy(editor_.faults(editor_.sheet().edge_path(edge)), std::back_inserter(faults));
  }
  show_faults(faults);
}

void GraphInspector::show_node(std::size_t node) {
  const core::Type& type = editor_.graph().nodes[node].type();
  const model::NodeSummary& summary = editor_.summary(node);
  ui_->model_heading->setText(translated(type.label));
  ui_->model_about->setText(translated(type.help));
  QList<std::pair<QString, QString>> facts{
      {tr("Output shape"), node_shape_text(summary, editor_.on_data())},
      {tr("Parameters"), locale().toString(qulonglong{summary.parameters})}};
  if (summary.frozen > 0) {
    facts.append({tr("Frozen weights"), locale().toString(qulonglong{summary.frozen})});
  }
  show_facts(facts);
  if (recording_) {
    show_recording_of(node);
  }
  // The form shows the others under their editors.
  const std::string path = editor_.sheet().node_path(node);
  core::Diagnostics faults = editor_.faults(path);
  std::erase_if(faults, [&path](const core::Diagnostic& fault) {
    return fault.place.path != path && fault.place.path != core::child(path, "position");
  });
  show_faults(faults);
  if (form_ == nullptr) {
    form_ = new NodeForm(editor_, node, this);
    ui_->form_slot->addWidget(form_);
    form_->show();
  }
  form_->refresh();
}

void GraphInspector::show_selection(const GraphSelection& selection) {
  if (selection.nodes.empty() && selection.edges.size() == 1) {
    const model::Edge& edge = editor_.graph().edges[*selection.edges.begin()];
    ui_->model_heading->setText(tr("Edge"));
    show_facts({{tr("From"), graph_source_text(edge)}, {tr("To"), to_qt(edge.to)}});
    show_faults(editor_.faults(editor_.sheet().edge_path(*selection.edges.begin())));
    return;
  }
  qulonglong parameters = 0;
  for (const std::size_t node : selection.nodes) {
    parameters += editor_.summary(node).parameters;
  }
  ui_->model_heading->setText(tr("Selection"));
  show_facts({{tr("Nodes"), locale().toString(qulonglong{selection.nodes.size()})},
              {tr("Edges"), locale().toString(qulonglong{selection.edges.size()})},
              {tr("Parameters"), locale().toString(parameters)}});
  show_faults({});
}

void GraphInspector::show_facts(const QList<std::pair<QString, QString>>& facts) {
  QGridLayout& grid = *ui_->facts;
  for (int row = 0; row < std::max<int>(facts.size(), grid.count() / 2); ++row) {
    for (const int column : {0, 1}) {
      if (grid.itemAtPosition(row, column) == nullptr) {
        auto* cell = new Note({}, column == 0 ? Tone::muted : Tone::text, this);
        // A long name must not widen the inspector.
        cell->setMinimumWidth(1);
        grid.addWidget(cell, row, column);
      }
      auto* cell = static_cast<Note*>(grid.itemAtPosition(row, column)->widget());
      cell->setText(column == 0 ? facts.value(row).first : facts.value(row).second);
      cell->setVisible(row < facts.size());
    }
  }
}

void GraphInspector::show_faults(const core::Diagnostics& faults) {
  constexpr std::size_t most_shown = 6;
  QStringList lines;
  for (std::size_t fault = 0; fault < std::min(faults.size(), most_shown); ++fault) {
    lines << translated(faults[fault].message);
  }
  ui_->model_faults->setText(lines.join('\n'));
  ui_->model_faults->set_tone(core::has_errors(faults) ? Tone::error : Tone::warning);
  ui_->model_faults->setVisible(!faults.empty());
}

}  // namespace ansatz::gui
