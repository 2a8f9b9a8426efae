// Projects that wait to be trained, each as it was when it was added.
#pragma once

#include <QObject>

#include <deque>

#include "project/project.h"

namespace ansatz::gui {

class Document;
class Session;

// The next one starts whenever the session is free. A failure does not hold the queue; Stop does.
class RunQueue final : public QObject {
  Q_OBJECT

 public:
  struct Entry {
    project::Project project;
    std::filesystem::path folder;  // that its file names are relative to
    QString label;                 // what sets it apart from the one before
  };

  RunQueue(Document& document, Session& session);

  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool held() const { return held_; }

  // The document's project. It also ends a hold.
  void add();
  void remove(std::size_t index);
  void clear();
  void move_up(std::size_t index);
  void set_held(bool held);

 signals:
  void changed();

 private:
  void proceed();

  Document& document_;
  Session& session_;
  std::deque<Entry> entries_;
  bool held_ = false;
};

}  // namespace ansatz::gui
