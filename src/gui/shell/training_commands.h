// Train, Pause, Stop and Resume: when each is possible, what it does, and what to say if it fails.
#pragma once

#include <QObject>

#include <string>

class QAction;

namespace ansatz::gui {

class Document;
class Session;

class TrainingCommands final : public QObject {
  Q_OBJECT

 public:
  struct Actions {
    QAction* train;
    QAction* pause;
    QAction* stop;
    QAction* resume;  // ends a pause, or else goes on from the current run's checkpoint
  };

  TrainingCommands(Document& document, Session& session, const Actions& actions, QWidget& window);

 signals:
  void started();
  void place_chosen(const std::string& path);

 private:
  void train();
  void resume();
  void update_actions();
  [[nodiscard]] QString failure_heading() const;

  Document& document_;
  Session& session_;
  Actions actions_;
  QWidget& window_;
  bool checking_ = false;
};

}  // namespace ansatz::gui
