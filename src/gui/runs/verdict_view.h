// Whether the current run's result can be trusted. It is hidden while there is no verdict.
#pragma once

#include <QWidget>

namespace ansatz::gui {

class Note;
class Session;

class VerdictView final : public QWidget {
  Q_OBJECT

 public:
  VerdictView(Session& session, const QString& name, QWidget* parent);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void refresh();

  Session& session_;
  Note* words_;
  bool trusted_ = true;
};

}  // namespace ansatz::gui
