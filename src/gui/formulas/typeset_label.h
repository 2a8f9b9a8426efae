// Shows an equation typeset. One that is too wide is drawn smaller, and in full in its tooltip.
#pragma once

#include <QWidget>

#include "expr/parser.h"
#include "gui/formulas/math_box.h"

namespace ansatz::gui {

class TypesetLabel final : public QWidget {
  Q_OBJECT

 public:
  explicit TypesetLabel(QWidget* parent = nullptr);

  // While the text is incomplete, the last complete one stays, greyed.
  void set_formula(const std::string& text, std::shared_ptr<const expr::Scope> scope);
  [[nodiscard]] const MathBox& box() const { return box_; }
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  std::string text_;
  std::shared_ptr<const expr::Scope> scope_;
  MathBox box_;
  bool current_ = false;
};

}  // namespace ansatz::gui
