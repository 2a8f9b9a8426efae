// The Model page's inspector: the selected node, or else the selection, or else the whole network.
#pragma once

#include <QWidget>

#include <memory>
#include <string>

#include "core/diagnostic.h"

namespace Ui {
class GraphInspector;
}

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

  // Puts the cursor in an editor of the selected node.
  void focus_on(const std::string& path);

 private:
  void refresh();
  void show_network();
  void show_node(std::size_t node);
  void show_selection(const GraphSelection& selection);
  void show_facts(const QList<std::pair<QString, QString>>& facts);
  void show_faults(const core::Diagnostics& faults);

  std::unique_ptr<Ui::GraphInspector> ui_;
  GraphEditor& editor_;
  GraphScene& scene_;
  NodeForm* form_ = nullptr;
};

}  // namespace ansatz::gui
