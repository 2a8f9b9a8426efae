// The commands that write what a SolutionView shows: figures, frames and values.
#pragma once

#include <QObject>

#include <filesystem>

class QAction;
class QMenu;

namespace ansatz::gui {

class Document;
class SolutionView;

// The actions are named "export_figure", "export_frames", "export_values", "export_cut" and
// "export_vtk".
class PictureExports final : public QObject {
  Q_OBJECT

 public:
  static constexpr int frame_count = 51;

  PictureExports(const Document& document, SolutionView& view, QMenu& menu);

 signals:
  void written(const std::filesystem::path& file);

 private:
  void update_actions();
  void write_values(const QString& filter, const std::string& ending,
                    const std::function<std::string()>& bytes);
  void write_table(bool cut);
  void write_frames(const std::filesystem::path& first);

  const Document& document_;
  SolutionView& view_;
  QList<QAction*> actions_;
  QAction* frames_ = nullptr;
  QAction* cut_ = nullptr;
};

}  // namespace ansatz::gui
