// A Model page beside its inspector, in a window of their own. The page's suites derive from it.
#pragma once

#include <QtWidgets>

#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/model/draw_network.h"
#include "gui/model/graph_node_item.h"
#include "gui/model/graph_scene.h"
#include "gui/model/graph_view.h"
#include "gui/model/model_page.h"
#include "io/json.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

namespace hand = model_gestures;

constexpr auto model_page_project = R"({"format": 1, "problem": {
  "type": "equations", "space": ["x", "y"], "fields": ["u"],
  "shape": {"type": "box", "name": "plate", "min": [0, 1], "max": [4, 2]},
  "domains": [{"name": "inside", "on": "interior", "sampling": {"type": "grid", "points": 16}},
              {"name": "walls", "on": "boundary", "sampling": {"type": "grid", "points": 16}}],
  "conditions": [{"name": "poisson", "domain": "inside", "equation": "lap(u) = 1"},
                 {"name": "walls", "domain": "walls", "equation": "u = 0"}]}})";

constexpr auto model_page_chain = R"({
  "nodes": [{"id": "in", "type": "input"},
            {"id": "hidden", "type": "dense", "units": 8, "activation": "tanh"},
            {"id": "head", "type": "dense", "units": 1}, {"id": "out", "type": "output"}],
  "edges": [{"from": "in", "to": "hidden"}, {"from": "hidden", "to": "head"},
            {"from": "head", "to": "out"}]})";

class ModelBench {
 protected:
  // Opens the problem above with the chain above.
  void set_up();
  void tear_down();

  void open(const char* network, const char* project = model_page_project);
  // Twenty rows in which y follows from a and b.
  void open_table(const char* network);
  // Grey pictures of 6 × 8 pixels in three classes.
  void open_images(const char* network, bool reconstruct = false);
  void await_check();
  // The faults of the project, once it has been checked.
  std::string errors();

  // Picks entries of the More menu, each within the last.
  void pick(const QStringList& entries);
  // Waits until a dialog is on show. Throws std::runtime_error if none comes.
  QDialog& dialog(const QString& name);
  void name_file(const std::filesystem::path& file);
  // Presses the button of that name in the message on show, or else OK, and returns its text.
  std::string dismiss(const QString& button = {});
  // Once a dialog has gone.
  void activate();
  // Picks the entry with that data, with the arrow keys.
  void choose(const QString& name, const QString& entry);
  bool is_shown(const QString& name);
  void select(const QStringList& ids);

  ModelPage& page() { return *page_; }
  GraphView& view() { return hand::canvas(page()); }
  QUndoStack& history() { return *document_->undo_stack(); }
  const model::Graph& graph() { return document_->project().model.value(); }
  const NodeCaption& card(const QString& id) { return hand::node(page(), id).caption(); }
  QPointF corner(const QString& id) { return hand::node(page(), id).pos(); }
  model::Positions selected() { return view().graph_scene().selection().nodes; }
  const core::Value& saved(const std::string& path) { return document_->value().at(path); }

  std::string shown(const QString& name) {
    return hand::control(page(), name).property("text").toString().toStdString();
  }

  QString edges() { return edges(graph()); }
  static QString edges(const model::Drawing& drawing) {
    QStringList all;
    for (const model::Edge& edge : drawing.edges) {
      all << QString::fromStdString(edge.from + (edge.output.empty() ? "" : ":") + edge.output +
                                    ">" + edge.to);
    }
    return all.join(' ');
  }

  void press(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
    view().setFocus();
    QTest::keyClick(&view(), key, keys);
  }

  std::unique_ptr<testing::ScratchFolder> folder_;
  std::unique_ptr<Document> document_;
  std::unique_ptr<QWidget> window_;
  ModelPage* page_ = nullptr;
};

}  // namespace ansatz::gui
