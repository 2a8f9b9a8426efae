// The log as it is written, down to a chosen level.
#pragma once

#include <QWidget>

#include <memory>

namespace Ui {
class LogView;
}

namespace ansatz::gui {

class LogView final : public QWidget {
  Q_OBJECT

 public:
  explicit LogView(QWidget* parent = nullptr);
  ~LogView() override;

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void append_new();
  void refill();

  std::unique_ptr<Ui::LogView> ui_;
  std::uint64_t seen_ = 0;     // the number of the latest entry
  std::uint64_t cleared_ = 0;  // the same, when Clear was pressed
};

}  // namespace ansatz::gui
