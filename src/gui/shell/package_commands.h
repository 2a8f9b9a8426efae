// Packs the project with its data and chosen runs as one zip file, and unpacks one.
#pragma once

#include <QObject>

#include <filesystem>
#include <vector>

namespace ansatz::gui {

class Document;
class ProjectFiles;

class PackageCommands final : public QObject {
  Q_OBJECT

 public:
  PackageCommands(Document& document, ProjectFiles& files, QWidget& window);

  // Saves the project, and asks for the runs in the list "pack_runs" and then for the file.
  void pack();
  // Asks for the file, and opens its project from a new folder beside it.
  void unpack();

 private:
  void choose_runs();
  void write(const std::vector<std::filesystem::path>& runs);

  Document& document_;
  ProjectFiles& files_;
  QWidget& window_;
};

}  // namespace ansatz::gui
