// The Model page: a palette of nodes, the canvas, the "layers × width" shortcut, and the choice
// between the automatic network and the project's own.
#pragma once

#include <QPointer>

#include <memory>

#include "gui/common/page.h"

namespace Ui {
class ModelPage;
}

namespace ansatz::run {
struct Recording;
}

namespace ansatz::gui {

class BlockCommands;
class Document;
class FileCommands;
class GraphActions;
class GraphEditor;
class GraphInspector;
class GraphScene;
class GraphView;

class ModelPage final : public Page {
  Q_OBJECT

 public:
  explicit ModelPage(Document& document, QWidget* parent = nullptr);
  ~ModelPage() override;

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

  // As FileCommands::take_file().
  void take_file(const std::filesystem::path& file);

  // What passed through each node in the latest Step. Null clears it.
  void show_recording(std::shared_ptr<const run::Recording> recording);

 private:
  void set_up_bar();
  void set_up_canvas();
  void set_up_sheets();
  void set_up_commands();
  void open_selection();
  void show_mode();
  void show_forward_mode();
  void show_backward_mode();
  void show_sheet();
  // These say why something was refused, or what was done, until the next edit or selection.
  void set_refusal(const QString& reason);
  void set_remark(const QString& remark);
  void show_status();

  std::unique_ptr<Ui::ModelPage> ui_;
  GraphEditor* editor_;
  GraphScene* scene_;
  GraphView* view_;
  GraphActions* commands_;
  BlockCommands* blocks_;
  FileCommands* files_;
  QString refusal_;
  QString remark_;
  QPointer<GraphInspector> inspector_;  // the window adopts it, and may be the first to delete it
};

}  // namespace ansatz::gui
