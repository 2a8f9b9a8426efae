#include "gui/problem/fault_underline.h"

#include <QEvent>
#include <QLineEdit>
#include <QPainter>

#include "gui/common/text.h"
#include "gui/common/theme.h"

namespace ansatz::gui {

FaultUnderline::FaultUnderline(QLineEdit& line) : QWidget(&line), line_(line) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  resize(line.size());
  line.installEventFilter(this);
}

void FaultUnderline::mark(const core::Place& place) {
  const QString text = line_.text();
  const auto after = [&](qsizetype position, int characters) {
    for (; characters > 0 && position < text.size(); --characters) {
      position += text[position].isHighSurrogate() ? 2 : 1;
    }
    return position;
  };
  start_ = after(text.indexOf(text.trimmed()), place.column - 1);
  end_ = after(start_, place.length);
  setVisible(place.column > 0 && !text.isEmpty());
  update();
}

QString FaultUnderline::marked_text() const {
  return isHidden() ? QString() : line_.text().mid(start_, end_ - start_);
}

bool FaultUnderline::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) {
    resize(line_.size());
  }
  return false;
}

// The line edit knows its margins and how far it has scrolled, but only tells which gap between
// characters is nearest to a pixel. That changes in the middle of the character before the gap.
int FaultUnderline::left_of(qsizetype position) const {
  const qsizetype gap = std::max<qsizetype>(position, 1);
  int pixel = 0;
  while (pixel < width() && line_.cursorPositionAt({pixel, height() / 2}) < gap) {
    ++pixel;
  }
  const int half = line_.fontMetrics().horizontalAdvance(line_.text().mid(gap - 1, 1)) / 2;
  return pixel == 0 ? 0 : position == 0 ? pixel - half : pixel + half;
}

void FaultUnderline::paintEvent(QPaintEvent* /*event*/) {
  constexpr int least_width = 8;
  const int left = left_of(std::min(start_, line_.text().size()));
  const int right = left_of(std::min(end_, line_.text().size()));
  if (right == 0) {
    return;
  }
  const double level = (height() + line_.fontMetrics().height()) / 2.0;
  QPolygonF wave;
  for (int pixel = left; pixel <= std::max(right, left + least_width); pixel += 2) {
    wave.append(QPointF(pixel, level + (wave.size() % 2 == 0 ? 1 : -1)));
  }
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(color(Tone::error), 1.3));
  painter.drawPolyline(wave);
}

void underline_faults(const QWidget& root, const core::Diagnostics& diagnostics) {
  for (QLineEdit* line : root.findChildren<QLineEdit*>()) {
    const std::string path = to_std(line->objectName());
    const auto fault = std::ranges::find_if(diagnostics, [&](const core::Diagnostic& each) {
      return each.place.column > 0 && each.place.path == path;
    });
    auto* underline = line->findChild<FaultUnderline*>();
    if (fault != diagnostics.end()) {
      (underline != nullptr ? underline : new FaultUnderline(*line))->mark(fault->place);
    } else if (underline != nullptr) {
      underline->mark({});
    }
  }
}

}  // namespace ansatz::gui
