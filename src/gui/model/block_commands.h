// The canvas's commands for blocks, and for freezing what is selected.
#pragma once

#include <QObject>

#include <optional>

#include "model/editing.h"

class QAction;

namespace ansatz::gui {

class GraphActions;
class GraphEditor;
class GraphScene;

class BlockCommands final : public QObject {
  Q_OBJECT

 public:
  // They join the canvas's other commands, and their questions open over `parent`.
  BlockCommands(GraphEditor& editor, GraphScene& scene, GraphActions& actions, QWidget* parent);

  QAction* const group;
  QAction* const ungroup;
  QAction* const open;
  QAction* const leave;
  QAction* const freeze;
  // Of the block that is open, or else of the one that the selected node uses.
  QAction* const rename;
  QAction* const remove;

 private:
  void update_enabled();
  [[nodiscard]] std::optional<std::string> selected_block() const;
  [[nodiscard]] std::optional<std::string> meant_block() const;
  [[nodiscard]] model::Positions freezable_nodes() const;
  [[nodiscard]] bool selection_is_frozen() const;

  void group_selection();
  void ungroup_selection();
  void toggle_frozen();
  void ask_name();
  void ask_to_remove();

  GraphEditor& editor_;
  GraphScene& scene_;
  QWidget* window_;
};

}  // namespace ansatz::gui
