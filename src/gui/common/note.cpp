#include "gui/common/note.h"

#include <QEvent>

namespace ansatz::gui {

Note::Note(QWidget* parent) : Note({}, Tone::muted, parent) {}

Note::Note(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), tone_(tone) {
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setText(text);
  set_tone(tone);
}

void Note::set_tone(Tone tone) {
  tone_ = tone;
  if (palette().color(QPalette::WindowText) != color(tone)) {
    QPalette toned;
    toned.setColor(QPalette::WindowText, color(tone));
    setPalette(toned);
  }
}

void Note::make_heading() {
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(1.15 * large.pointSizeF());
  setFont(large);
}

void Note::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    set_tone(tone_);
  }
  QLabel::changeEvent(event);
}

}  // namespace ansatz::gui
