#include "gui/training/progress_view.h"

#include <QFontDatabase>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/plots/plot_colours.h"
#include "train/progress_text.h"

namespace ansatz::gui {
namespace {

constexpr int progress_margin = 4;
constexpr int progress_gap = 10;

}  // namespace

ProgressView::ProgressView(QWidget* parent)
    : QAbstractScrollArea(parent),
      figures_font_(QFontDatabase::systemFont(QFontDatabase::FixedFont)) {
  figures_font_.setStyleHint(QFont::Monospace);
  figures_font_.setPointSizeF(QFontInfo(font()).pointSizeF() * 0.92);
  setAccessibleName(tr("Progress"));
}

void ProgressView::show_progress(const train::ProgressState& state,
                                 const std::deque<train::Bar>& kept, std::size_t stages) {
  state_ = state;
  kept_ = kept;
  stages_ = stages;
  slots_.clear();
  first_live_ = 0;
  for (std::size_t index = 0; index < kept.size() + state.bars.size(); ++index) {
    slots_.push_back({index, false});
    if (!bar_at(index).metrics.empty()) {
      slots_.push_back({index, true});
    }
    if (index < kept.size()) {
      first_live_ = static_cast<int>(slots_.size());
    }
  }
  fit_scroll_bar();
  setAccessibleDescription(lines_in_view().join('\n'));
  viewport()->update();
}

void ProgressView::set_hint(const QString& hint) {
  hint_ = hint;
  viewport()->update();
}

const train::Bar& ProgressView::bar_at(std::size_t index) const {
  return index < kept_.size() ? kept_[index] : state_.bars[index - kept_.size()];
}

int ProgressView::line_height() const {
  return fontMetrics().height() + 4;
}

int ProgressView::list_capacity() const {
  const int lines = (viewport()->height() - 2 * progress_margin) / line_height();
  return std::max(lines - (state_.run ? 1 : 0), 1);
}

void ProgressView::fit_scroll_bar() {
  QScrollBar& scroll = *verticalScrollBar();
  const int beyond = scroll.value() - followed_;
  const int last = std::max(static_cast<int>(slots_.size()) - list_capacity(), 0);
  followed_ = std::min(first_live_, last);
  scroll.setRange(0, last);
  scroll.setPageStep(list_capacity());
  if (beyond >= 0) {
    scroll.setValue(followed_ + beyond);
  }
}

std::vector<ProgressView::Line> ProgressView::visible_lines() const {
  using State = train::Bar::State;
  std::vector<Line> lines;
  if (const auto& run = state_.run) {
    const QString elapsed = to_qt(train::duration_text(run->position.seconds));
    const bool over = state_.bars.empty();
    lines.push_back(
        {translated(train::run_label(*run, stages_)), run->position.fraction,
         over ? State::finished : State::running, run->position.seconds,
         over ? elapsed
              : tr("%1, %2 left").arg(elapsed, to_qt(train::duration_text(run->remaining)))});
  }
  const std::size_t first = verticalScrollBar()->value();
  const std::size_t last = std::min(first + list_capacity(), slots_.size());
  for (std::size_t index = first; index < last; ++index) {
    const train::Bar& bar = bar_at(slots_[index].bar);
    if (slots_[index].metrics && index == first) {
      continue;  // without their bar they would seem to belong to the whole run's
    }
    if (slots_[index].metrics) {
      lines.push_back({.state = bar.state, .figures = to_qt(train::metrics_text(bar.metrics))});
      continue;
    }
    const QString rate =
        bar.state == State::waiting ? tr("waiting") : to_qt(train::rate_text(bar.rate));
    lines.push_back({translated(train::bar_label(bar)), bar.fraction(), bar.state, bar.elapsed,
                     to_qt(train::times_text(bar.elapsed, bar.remaining)) + "  " +
                         rate.rightJustified(9) + "  " + to_qt(train::count_text(bar.pass))});
  }
  return lines;
}

QStringList ProgressView::lines_in_view() const {
  QStringList texts;
  for (const Line& line : visible_lines()) {
    const QString percent = to_qt(train::percent_text(line.fraction));
    texts.append(
        (line.label.isEmpty() ? line.figures : line.label + ": " + percent + " " + line.figures)
            .simplified());
  }
  return texts;
}

void ProgressView::draw_gauge(QPainter& painter, const Line& line, const QRectF& track) const {
  using State = train::Bar::State;
  const double radius = track.height() / 2;
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink(palette(), 0.12));
  painter.drawRoundedRect(track, radius, radius);
  QRectF filled = track;
  if (line.fraction) {
    filled.setWidth(track.width() * std::clamp(*line.fraction, 0.0, 1.0));
  } else if (line.state != State::finished) {
    // With no total, a short piece swings to and fro for as long as the clock runs.
    filled.setWidth(track.width() / 5);
    filled.translate((track.width() - filled.width()) * (1 - std::cos(2 * line.elapsed)) / 2, 0);
  }
  painter.setBrush(line.state == State::running   ? color(Tone::accent)
                   : line.state == State::waiting ? color(Tone::warning)
                   : line.fraction >= 1.0         ? color(Tone::success)
                                                  : ink(palette(), 0.4));
  painter.drawRoundedRect(filled, radius, radius);
}

// The columns depend on the view's width alone, so nothing moves as the words change.
void ProgressView::draw_line(QPainter& painter, const Line& line, QRect row) const {
  const int digit = QFontMetrics(figures_font_).horizontalAdvance('0');
  const int label_width = std::min(27 * fontMetrics().horizontalAdvance('0'), width() / 4);
  const int gauge_width = std::max(width() - label_width - 48 * digit - 5 * progress_gap, 40);
  const auto write = [&](const QString& text, int room) {
    painter.setPen(color(line.state == train::Bar::State::running ? Tone::text : Tone::muted));
    painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room));
  };
  write(line.label, label_width);
  row.setLeft(row.left() + label_width + progress_gap);
  const double thickness = painter.font().bold() ? 10 : 6;
  painter.setFont(figures_font_);
  if (line.label.isEmpty()) {
    write(line.figures, row.width());
    return;
  }
  draw_gauge(
      painter, line,
      QRectF(row.left(), row.top() + (row.height() - thickness) / 2, gauge_width, thickness));
  row.setLeft(row.left() + gauge_width + progress_gap);
  write(to_qt(train::percent_text(line.fraction)) + "  " + line.figures, row.width());
}

void ProgressView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  const std::vector<Line> lines = visible_lines();
  if (lines.empty()) {
    painter.setPen(color(Tone::muted));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, hint_);
  }
  QRect row(progress_gap, progress_margin, viewport()->width() - 2 * progress_gap, line_height());
  for (const Line& line : lines) {
    QFont label_font = font();
    label_font.setBold(state_.run && &line == lines.data());
    painter.setFont(label_font);
    draw_line(painter, line, row);
    row.translate(0, line_height());
  }
}

void ProgressView::resizeEvent(QResizeEvent* event) {
  QAbstractScrollArea::resizeEvent(event);
  fit_scroll_bar();
}

// A tooltip gives the whole of a line that may have been cut short.
bool ProgressView::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) {
    return QAbstractScrollArea::viewportEvent(event);
  }
  const auto& help = static_cast<const QHelpEvent&>(*event);
  const QString line = lines_in_view().value((help.y() - progress_margin) / line_height());
  QToolTip::showText(help.globalPos(), line.isEmpty() ? line : plain_tooltip(line), this);
  return true;
}

QSize ProgressView::sizeHint() const {
  return {600, 6 * line_height() + 2 * (progress_margin + frameWidth())};
}

QSize ProgressView::minimumSizeHint() const {
  return {200, 3 * line_height() + 2 * (progress_margin + frameWidth())};
}

}  // namespace ansatz::gui
