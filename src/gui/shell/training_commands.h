// Train, Queue, Pause, Stop, Resume and Step: when each is possible, what it does, and what to say
// if it fails.
#pragma once

#include <QObject>

#include <functional>
#include <string>

class QAction;

namespace ansatz::gui {

class Document;
class RunQueue;
class Session;

class TrainingCommands final : public QObject {
  Q_OBJECT

 public:
  struct Actions {
    QAction* train;
    QAction* queue;
    QAction* pause;
    QAction* stop;
    QAction* resume;  // ends a pause, or else goes on from the current run's checkpoint
    QAction* step;
  };

  TrainingCommands(Document& document, Session& session, RunQueue& queue, const Actions& actions,
                   QWidget& window);

 signals:
  void started();
  // The project waits for its turn, as the last of so many.
  void queued(std::size_t count);
  // The session has the recording of a step.
  void stepped();
  void place_chosen(const std::string& path);

 private:
  // Calls `then` if the project has no fault, and else says why it cannot be trained.
  void check_for(std::function<void()> then);
  void train();
  void train_from_weights();
  void resume();
  void update_actions();
  [[nodiscard]] QString failure_heading() const;

  Document& document_;
  Session& session_;
  Actions actions_;
  QWidget& window_;
  QString step_help_;
  bool checking_ = false;
};

}  // namespace ansatz::gui
