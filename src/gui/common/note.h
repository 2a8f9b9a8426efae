// A wrapped label of plain text, in one of the theme's tones: a hint, a fault, a status.
#pragma once

#include <QLabel>

#include "gui/common/theme.h"

namespace ansatz::gui {

class Note final : public QLabel {
  Q_OBJECT

 public:
  explicit Note(QWidget* parent = nullptr);
  Note(const QString& text, Tone tone, QWidget* parent = nullptr);

  void set_tone(Tone tone);
  // Bold and a little larger, as above a form.
  void make_heading();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  Tone tone_;
};

}  // namespace ansatz::gui
