#include "gui/model/graph_actions.h"

#include <QAction>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/model/graph_clipboard.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "model/wiring.h"

namespace ansatz::gui {

GraphActions::GraphActions(GraphEditor& editor, GraphScene& scene, GraphView& view)
    : QObject(&view), editor_(editor), scene_(scene), view_(view) {
  view.setContextMenuPolicy(Qt::ActionsContextMenu);
  add_edits();
  add_separator();
  QAction* const further_end = add_separator();
  add("graph_select_all", tr("Select all"), {QKeySequence::SelectAll}, [this] { select_all(); });
  add("graph_next", tr("Select the next node"), {Qt::Key_PageDown}, [this] { select_next(1); });
  add("graph_previous", tr("Select the previous node"), {Qt::Key_PageUp},
      [this] { select_next(-1); });
  add_separator();
  add_tool("graph_arrange", tr("Arrange the nodes"), {Qt::CTRL | Qt::Key_L}, [this] {
    editor_.arrange(view_.viewport()->size());
    view_.fit();
  });
  add_tool("graph_zoom_out", tr("Zoom out"), {QKeySequence::ZoomOut}, [this] { view_.zoom_out(); });
  add_tool("graph_zoom_in", tr("Zoom in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
           [this] { view_.zoom_in(); });
  add_tool("graph_fit", tr("Show the whole network"), {Qt::Key_Home}, [this] { view_.fit(); });
  further_end_ = further_end;
  connect(&scene, &GraphScene::updated, this, &GraphActions::update_enabled);
  update_enabled();
}

void GraphActions::add_edits() {
  needing_nodes_ << add("graph_cut", tr("Cut"), {QKeySequence::Cut}, [this] {
    copy_graph(selected_piece(), editor_.signature().folder);
    remove_selection(tr("Cut nodes"));
  });
  needing_nodes_ << add("graph_copy", tr("Copy"), {QKeySequence::Copy},
                        [this] { copy_graph(selected_piece(), editor_.signature().folder); });
  add("graph_paste", tr("Paste"), {QKeySequence::Paste}, [this] { paste(); });
  needing_nodes_ << add("graph_duplicate", tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] {
    insert(tr("Duplicate nodes"), selected_piece(), scene_.corner_below_all());
  });
  delete_ = add("graph_delete", tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                [this] { remove_selection(tr("Delete from the network")); });
}

QAction* GraphActions::add(const char* name, const QString& text, const QList<QKeySequence>& keys,
                           const std::function<void()>& command) {
  auto* action = new QAction(text, this);
  action->setObjectName(name);
  action->setShortcuts(keys);
  action->setShortcutContext(Qt::WidgetShortcut);
  action->setShortcutVisibleInContextMenu(true);
  connect(action, &QAction::triggered, this, command);
  view_.insertAction(further_end_, action);
  return action;
}

void GraphActions::add_tool(const char* name, const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& command) {
  QAction* action = add(name, text, keys, command);
  action->setIcon(icon(name));
  action->setToolTip(tr("%1 (%2)").arg(text, keys.front().toString(QKeySequence::NativeText)));
  tools_ << action;
}

QAction* GraphActions::add_separator() {
  auto* separator = new QAction(this);
  separator->setSeparator(true);
  view_.addAction(separator);
  return separator;
}

void GraphActions::update_enabled() {
  const GraphSelection selection = scene_.selection();
  for (QAction* action : needing_nodes_) {
    action->setEnabled(!selection.nodes.empty());
  }
  delete_->setEnabled(!selection.nodes.empty() || !selection.edges.empty());
  for (QAction* action : tools_) {
    action->setEnabled(!scene_.nodes().empty());
  }
}

model::Graph GraphActions::selected_piece() const {
  return editor_.extract(scene_.selection().nodes);
}

void GraphActions::remove_selection(const QString& text) {
  const GraphSelection selection = scene_.selection();
  editor_.remove(text, selection.nodes, selection.edges);
}

void GraphActions::insert(const QString& text, const model::Graph& piece, QPointF corner) {
  scene_.select({.nodes = editor_.insert(text, piece, corner)});
  view_.bring_into_view(scene_.selected_cards());
}

void GraphActions::paste() {
  try {
    insert(tr("Paste nodes"), pasted_graph(editor_.signature().folder), view_.paste_corner());
  } catch (const core::InputError& error) {
    emit refused(tr("Nothing was pasted: %1").arg(translated(error.diagnostics().front().text())));
  }
}

void GraphActions::select_all() {
  GraphSelection all;
  for (std::size_t node = 0; node < scene_.nodes().size(); ++node) {
    all.nodes.insert(node);
  }
  scene_.select(all);
}

// In the order of evaluation, round and round.
void GraphActions::select_next(int step) {
  std::vector<std::size_t> order = model::Wiring(editor_.graph()).order();
  if (order.empty()) {
    return;
  }
  if (step < 0) {
    std::ranges::reverse(order);
  }
  const model::Positions selected = scene_.selection().nodes;
  const auto current = selected.empty() ? order.end() : std::ranges::find(order, *selected.begin());
  scene_.select({.nodes = {order.end() - current > 1 ? current[1] : order.front()}});
  view_.bring_into_view(scene_.selected_cards());
}

}  // namespace ansatz::gui
