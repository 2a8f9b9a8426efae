// One line and a small bar that say, on every page, what the session is doing.
#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace ansatz::gui {

class Note;
class Session;

class ActivityView final : public QWidget {
  Q_OBJECT

 public:
  explicit ActivityView(const Session& session, QWidget* parent = nullptr);

  // Logs `text`, and shows it for a few seconds.
  void announce(const QString& text);

 private:
  void refresh();
  void move_bar();

  const Session& session_;
  Note* line_;
  QProgressBar* bar_;
  QTimer bar_timer_;
  QTimer announcement_timer_;
};

}  // namespace ansatz::gui
