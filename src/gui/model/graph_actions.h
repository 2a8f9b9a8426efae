// The commands of the canvas, with their shortcuts. They make up its context menu.
#pragma once

#include <QObject>

#include <functional>

#include "model/graph.h"

class QAction;
class QKeySequence;

namespace ansatz::gui {

class GraphEditor;
class GraphScene;
class GraphView;

class GraphActions final : public QObject {
  Q_OBJECT

 public:
  GraphActions(GraphEditor& editor, GraphScene& scene, GraphView& view);

  // Those that deserve a button.
  [[nodiscard]] const QList<QAction*>& tools() const { return tools_; }

  // A further command, after the edits in the menu.
  QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys,
               const std::function<void()>& command);

 signals:
  void refused(const QString& reason);

 private:
  void add_tool(const char* name, const QString& text, const QList<QKeySequence>& keys,
                const std::function<void()>& command);
  QAction* add_separator();
  void add_edits();
  void update_enabled();

  [[nodiscard]] model::Graph selected_piece() const;
  void remove_selection(const QString& text);
  void insert(const QString& text, const model::Graph& piece, QPointF corner);
  void paste();
  void select_all();
  void select_next(int step);

  GraphEditor& editor_;
  GraphScene& scene_;
  GraphView& view_;
  QList<QAction*> tools_;
  QList<QAction*> needing_nodes_;
  QAction* delete_ = nullptr;
  QAction* further_end_ = nullptr;  // the separator that further commands go before
};

}  // namespace ansatz::gui
