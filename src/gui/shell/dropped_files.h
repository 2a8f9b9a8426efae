// What a file that is dropped on the window is, and the choices of what to do with it.
#pragma once

#include <QObject>

#include <filesystem>

namespace ansatz::gui {

class Document;
class ProjectFiles;

// Where there are several things to do with a file, a menu offers them: "drop_measurements",
// "drop_reference", "drop_replace" and "drop_new".
class DroppedFiles final : public QObject {
  Q_OBJECT

 public:
  DroppedFiles(Document& document, ProjectFiles& files, QWidget& window);

  // Takes the files that are dropped on the window, whatever widget is under the pointer.
  bool eventFilter(QObject* watched, QEvent* event) override;

 signals:
  void model_dropped(const std::filesystem::path& file);
  void run_dropped(const std::filesystem::path& folder);
  void place_changed(const std::string& path);

 private:
  void take(const std::filesystem::path& file, const QPoint& place);
  void take_samples(const std::filesystem::path& file, const QPoint& place);
  void take_solid(const std::filesystem::path& file);
  void take_measurements(const std::filesystem::path& file);
  void replace_samples(const std::filesystem::path& file);

  Document& document_;
  ProjectFiles& files_;
  QWidget& window_;
};

}  // namespace ansatz::gui
