// Autosave. While the project has unsaved work, a copy of it lies in the application's own folder,
// locked by this process. One that nobody locks is left from a crash.
#pragma once

#include <QObject>
#include <QTemporaryDir>
#include <QTimer>

#include <optional>

#include "io/folder_lock.h"

namespace ansatz::gui {

class Document;

class Recovery final : public QObject {
  Q_OBJECT

 public:
  Recovery(Document& document, QWidget& window);

  // Asks about one project that a crash has left, if there is one. False if there is none.
  bool offer();

 private:
  void keep_copy();
  void recover(const std::filesystem::path& left);

  Document& document_;
  QWidget& window_;
  QTimer delay_;
  std::optional<QTemporaryDir> folder_;
  std::optional<io::FolderLock> lock_;
};

}  // namespace ansatz::gui
