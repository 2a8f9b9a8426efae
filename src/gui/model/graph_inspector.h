// The Model page's inspector: the selected node, or else the selection, or else the whole network.
#pragma once

#include <QWidget>

#include <map>
#include <memory>
#include <string>

#include "core/diagnostic.h"

class QPushButton;

namespace Ui {
class GraphInspector;
}

namespace ansatz::run {
struct Recording;
}  // namespace ansatz::run

namespace ansatz::gui {

class GraphEditor;
class GraphScene;
class NodeForm;
struct GraphSelection;

class GraphInspector final : public QWidget {
  Q_OBJECT

 public:
  GraphInspector(GraphEditor& editor, GraphScene& scene);
  ~GraphInspector() override;

  // What must be selected for a command to get a button. It must be enabled too.
  enum class Scope { network, block, node, selection };
  // The button is named as the command is, with "_button" after it.
  void offer(Scope scope, QAction* command);

  // Null for none.
  void show_recording(std::shared_ptr<const run::Recording> recording);

  // Puts the cursor in an editor of the selected node.
  void focus_on(const std::string& path);

 private:
  struct Offer {
    Scope scope;
    QAction* command;
    QPushButton* button;
  };

  void refresh();
  void show_offers(Scope scope);
  void note_block_uses(const GraphSelection& selection);
  // "hidden1", or "encoder.hidden1" within a block.
  [[nodiscard]] std::string recorded_name(std::size_t node) const;
  void show_recording_of(std::size_t node);
  void show_network();
  void show_node(std::size_t node);
  void show_selection(const GraphSelection& selection);
  void show_facts(const QList<std::pair<QString, QString>>& facts);
  void show_faults(const core::Diagnostics& faults);

  std::unique_ptr<Ui::GraphInspector> ui_;
  GraphEditor& editor_;
  GraphScene& scene_;
  NodeForm* form_ = nullptr;
  std::vector<Offer> offers_;
  std::shared_ptr<const run::Recording> recording_;
  // By block, the use whose recording it shows: the one that was selected last.
  std::map<std::string, std::string> block_uses_;
};

}  // namespace ansatz::gui
