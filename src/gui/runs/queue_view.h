// The queue as a list, with the buttons that change it.
#pragma once

#include <QWidget>

namespace Ui {
class QueueView;
}

namespace ansatz::gui {

class RunQueue;

class QueueView final : public QWidget {
  Q_OBJECT

 public:
  explicit QueueView(RunQueue& queue, QWidget* parent = nullptr);
  ~QueueView() override;

 private:
  void refresh();
  void update_buttons();

  RunQueue& queue_;
  std::unique_ptr<Ui::QueueView> ui_;
};

}  // namespace ansatz::gui
