#include "gui/results/confusion_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <numeric>

#include "gui/common/copying.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/plots/plot_colours.h"

namespace ansatz::gui {
namespace {

constexpr int confusion_gap = 6;
constexpr int longest_class_name = 84;  // pixels

}  // namespace

ConfusionView::ConfusionView(QWidget* parent) : QAbstractScrollArea(parent) {
  setAccessibleName(tr("Confusion matrix"));
  setMinimumSize(160, 120);
  viewport()->setMouseTracking(true);
  offer_picture_copy(*this);
}

void ConfusionView::show_target(const run::TargetEvaluation& target) {
  zoomed_ = zoomed_ && std::ssize(target.classes) == class_count();
  names_.clear();
  totals_.clear();
  counts_ = target.confusion;
  worst_.reset();
  pointed_.reset();
  name_width_ = 0;
  std::size_t most = 0;
  std::size_t most_mistaken = 0;
  for (int actual = 0; actual < std::ssize(counts_); ++actual) {
    const std::vector<std::size_t>& row = counts_[actual];
    names_.append(to_qt(target.classes.at(actual)).simplified());
    name_width_ = std::max(name_width_, fontMetrics().horizontalAdvance(names_.back()) + 2);
    totals_.push_back(std::accumulate(row.begin(), row.end(), std::size_t{0}));
    for (int predicted = 0; predicted < std::ssize(row); ++predicted) {
      most = std::max(most, row[predicted]);
      if (predicted != actual && row[predicted] > most_mistaken) {
        most_mistaken = row[predicted];
        worst_ = Cell{actual, predicted};
      }
    }
  }
  name_width_ = std::min(name_width_, longest_class_name);
  count_width_ = fontMetrics().horizontalAdvance(QString::number(most)) + 3;
  lay_out();
  emit pointer_moved();
}

void ConfusionView::lay_out() {
  constexpr QSizeF largest_cell(120, 80);
  const int line = fontMetrics().height();
  const int count = std::max(class_count(), 1);
  const QRectF room =
      QRectF(QPointF(), maximumViewportSize())
          .adjusted(line + confusion_gap, line + confusion_gap, -confusion_gap, -confusion_gap);
  const QRectF beside = room.adjusted(name_width_ + confusion_gap, 0, 0, 0);
  const QSizeF legible(std::max(count_width_, line), line);
  upright_ = std::max(beside.width() / count, legible.width()) >= name_width_ + 2;
  const QRectF labelled =
      beside.adjusted(0, upright_ ? line + 2 : name_width_ + confusion_gap, 0, 0);
  const QSizeF fitted = (labelled.size() / count).boundedTo(largest_cell);
  zoomable_ = fitted.width() < legible.width() || fitted.height() < legible.height();
  zoomed_ = zoomed_ && zoomable_;
  named_ = zoomed_ || std::min(fitted.width(), fitted.height()) >= 0.75 * line;
  if (zoomed_) {
    pitch_ = legible + QSizeF(confusion_gap, 4);
    grid_ = QRectF(labelled.topLeft(), QPointF(viewport()->width(), viewport()->height()));
  } else {
    pitch_ = named_ ? fitted : room.size() / count;
    grid_ = QRectF((named_ ? labelled : room).topLeft(), pitch_ * count);
  }
  const QSize beyond = zoomed_ ? (pitch_ * count - grid_.size()).toSize() : QSize(0, 0);
  horizontalScrollBar()->setRange(0, std::max(beyond.width(), 0));
  horizontalScrollBar()->setPageStep(static_cast<int>(grid_.width()));
  horizontalScrollBar()->setSingleStep(static_cast<int>(pitch_.width()));
  verticalScrollBar()->setRange(0, std::max(beyond.height(), 0));
  verticalScrollBar()->setPageStep(static_cast<int>(grid_.height()));
  verticalScrollBar()->setSingleStep(static_cast<int>(pitch_.height()));
  viewport()->setCursor(zoomable_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
  viewport()->update();
}

QRectF ConfusionView::cell_rect(int actual, int predicted) const {
  return {QPointF(grid_.left() + predicted * pitch_.width() - horizontalScrollBar()->value(),
                  grid_.top() + actual * pitch_.height() - verticalScrollBar()->value()),
          pitch_};
}

std::optional<ConfusionView::Cell> ConfusionView::cell_at(const QPointF& point) const {
  if (names_.isEmpty() || grid_.isEmpty() || !grid_.contains(point)) {
    return std::nullopt;
  }
  const QPointF within = point - cell_rect(0, 0).topLeft();
  return Cell{std::min(static_cast<int>(within.y() / pitch_.height()), class_count() - 1),
              std::min(static_cast<int>(within.x() / pitch_.width()), class_count() - 1)};
}

// By the cell's share of its row. The root lets a few mistakes show beside many hits.
QColor ConfusionView::cell_colour(Cell cell) const {
  const double share = static_cast<double>(counts_[cell.actual][cell.predicted]) /
                       static_cast<double>(totals_[cell.actual]);
  QColor colour = color(cell.actual == cell.predicted ? Tone::accent : Tone::error);
  // Text must stay readable on it, if there is any.
  colour.setAlphaF(static_cast<float>(named_ ? std::lerp(0.06, 0.55, std::sqrt(share))
                                             : std::lerp(0.3, 1.0, std::sqrt(share))));
  return colour;
}

void ConfusionView::draw_cells(QPainter& painter) const {
  const Cell first = cell_at(grid_.topLeft()).value_or(Cell());
  const Cell last = cell_at(grid_.bottomRight() - QPointF(0.01, 0.01)).value_or(Cell{-1, -1});
  const bool counted = zoomed_ || !zoomable_;
  painter.setClipRect(grid_.adjusted(0, 0, 1, 1));
  for (int actual = first.actual; actual <= last.actual; ++actual) {
    for (int predicted = first.predicted; predicted <= last.predicted; ++predicted) {
      const std::size_t count = counts_[actual][predicted];
      const QRectF cell = cell_rect(actual, predicted);
      if (named_) {
        painter.setPen(ink(palette(), 0.1));
        painter.drawRect(cell);
      }
      if (count > 0) {
        painter.fillRect(QRectF(cell.topLeft(), cell.size().expandedTo({1, 1})),
                         cell_colour({actual, predicted}));
      }
      if (counted && (count > 0 || actual == predicted)) {
        painter.setPen(color(Tone::text));
        painter.drawText(cell, Qt::AlignCenter, QString::number(count));
      }
    }
  }
  painter.setPen(ink(palette(), 0.3));
  painter.drawRect(cell_rect(0, 0).united(cell_rect(class_count() - 1, class_count() - 1)));
  if (pointed_) {
    painter.setPen(color(Tone::text));
    painter.drawRect(cell_rect(pointed_->actual, pointed_->predicted));
  }
  painter.setClipping(false);
}

void ConfusionView::draw_names(QPainter& painter) const {
  const int line = fontMetrics().height();
  // In this frame x runs upwards from the top of the grid, and y to the right.
  const QTransform turned = QTransform().translate(0, grid_.top()).rotate(-90);
  painter.setPen(color(Tone::muted));
  painter.drawText(QRectF(grid_.left(), 2, grid_.width(), line), Qt::AlignCenter, tr("Predicted"));
  painter.setTransform(turned);
  painter.drawText(QRectF(-grid_.height(), 2, grid_.height(), line), Qt::AlignCenter, tr("Actual"));
  painter.resetTransform();
  painter.setPen(color(Tone::text));
  constexpr int loose = Qt::TextDontClip | Qt::TextSingleLine | Qt::AlignVCenter;
  for (int index = 0; named_ && index < class_count(); ++index) {
    const QRectF cell = cell_rect(index, index);
    const QString name = fontMetrics().elidedText(names_[index], Qt::ElideRight, name_width_);
    if (cell.center().y() > grid_.top() && cell.top() < grid_.bottom()) {
      painter.drawText(QRectF(0, cell.top(), grid_.left() - confusion_gap, cell.height()),
                       loose | Qt::AlignRight, name);
    }
    if (cell.center().x() < grid_.left() || cell.left() > grid_.right()) {
      continue;
    }
    if (upright_) {
      painter.drawText(QRectF(cell.left(), grid_.top() - line - 2, cell.width(), line),
                       loose | Qt::AlignHCenter, name);
    } else {
      painter.setTransform(turned);
      painter.drawText(QRectF(4, cell.left(), name_width_, cell.width()), loose, name);
      painter.resetTransform();
    }
  }
}

void ConfusionView::paintEvent(QPaintEvent* /*event*/) {
  if (!names_.isEmpty()) {
    QPainter painter(viewport());
    draw_cells(painter);
    draw_names(painter);
  }
}

QString ConfusionView::cell_text(Cell cell) const {
  const QString count = QString::number(counts_[cell.actual][cell.predicted]);
  const QString total = QString::number(totals_[cell.actual]);
  return cell.actual == cell.predicted
             ? tr("%1: %2 of %3 recognised").arg(names_[cell.actual], count, total)
             : tr("%1 taken for %2: %3 of %4")
                   .arg(names_[cell.actual], names_[cell.predicted], count, total);
}

QString ConfusionView::read_out() const {
  if (pointed_) {
    return zoomable_ && !zoomed_ ? tr("%1. Click to enlarge.").arg(cell_text(*pointed_))
                                 : cell_text(*pointed_);
  }
  return worst_ ? tr("Most often, %1").arg(cell_text(*worst_)) : tr("No mistakes");
}

void ConfusionView::toggle_zoom(Cell centre) {
  zoomed_ = !zoomed_;
  pointed_.reset();
  lay_out();
  const QPoint away =
      (cell_rect(centre.actual, centre.predicted).center() - grid_.center()).toPoint();
  horizontalScrollBar()->setValue(horizontalScrollBar()->value() + away.x());
  verticalScrollBar()->setValue(verticalScrollBar()->value() + away.y());
  emit pointer_moved();
}

void ConfusionView::resizeEvent(QResizeEvent* /*event*/) {
  lay_out();
}

void ConfusionView::mouseMoveEvent(QMouseEvent* event) {
  pointed_ = cell_at(event->position());
  viewport()->update();
  emit pointer_moved();
}

void ConfusionView::mousePressEvent(QMouseEvent* event) {
  if (const std::optional<Cell> cell = cell_at(event->position()); cell && zoomable_) {
    toggle_zoom(*cell);
  }
}

void ConfusionView::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
    toggle_zoom(worst_.value_or(Cell()));
  } else {
    QAbstractScrollArea::keyPressEvent(event);
  }
}

void ConfusionView::leaveEvent(QEvent* /*event*/) {
  pointed_.reset();
  viewport()->update();
  emit pointer_moved();
}

}  // namespace ansatz::gui
