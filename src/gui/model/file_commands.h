// The Model page's commands that read and write files: trained models, starting weights, ONNX
// models, and pictures of the graph.
#pragma once

#include <QObject>

#include <filesystem>
#include <functional>

#include "gui/model/borrowed_weights.h"

class QAction;
class QMenu;

namespace ansatz::gui {

class Document;
class GraphEditor;
class GraphScene;
class GraphView;

class FileCommands final : public QObject {
  Q_OBJECT

 public:
  FileCommands(Document& document, GraphEditor& editor, GraphScene& scene, GraphView& view);

  void add_to(QMenu& menu);
  // Imports an ONNX model, and starts from the weights of any other file.
  void take_file(const std::filesystem::path& file);

  // For the selected node, if it is a trained one.
  QAction* const choose_model;
  QAction* const report_weights;
  QAction* const clear_weights;

 signals:
  // A remark for the page's status line.
  void done(const QString& remark);

 private:
  using SourceAnswer = std::function<void(const std::filesystem::path& source)>;

  QAction* add(const char* name, const QString& text, const std::function<void()>& command);
  QMenu* add_sources(QMenu& menu, const QString& name, const QString& text,
                     const SourceAnswer& then);
  void update_enabled();
  void ask_source_file(const SourceAnswer& then);
  void ask_run_folder(const SourceAnswer& then);

  // Runs `work` on a worker, behind a bar. `then` gets the file's name within the project, and says
  // whether it has a use for it. Otherwise, or after Cancel, a new file is removed again.
  void bring(const QString& failure, const std::function<BorrowedFile()>& work,
             const std::function<bool(const std::string& name)>& then);
  void bring_model(const std::filesystem::path& source,
                   const std::function<bool(const std::string& name)>& then);

  void add_trained(const std::filesystem::path& source);
  void replace_trained(const std::filesystem::path& source);
  void load_weights(const std::filesystem::path& source);
  void show_report();
  void import_model(const std::filesystem::path& file);
  void export_graph(const std::filesystem::path& file);

  Document& document_;
  GraphEditor& editor_;
  GraphScene& scene_;
  GraphView& view_;
  QList<QAction*> needing_network_;
  QList<QAction*> needing_nodes_;
};

}  // namespace ansatz::gui
