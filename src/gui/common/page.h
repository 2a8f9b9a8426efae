// One step of the work, shown in the middle of the window.
#pragma once

#include <QWidget>

#include <string>

namespace ansatz::gui {

class Page : public QWidget {
  Q_OBJECT

 public:
  using QWidget::QWidget;

  // The editor of the page's selection, which the window shows on the right; null for none.
  [[nodiscard]] virtual QWidget* inspector() { return nullptr; }

  // Selects and shows what a diagnostic's path points to.
  virtual void reveal(const std::string& /*path*/) {}
};

}  // namespace ansatz::gui
