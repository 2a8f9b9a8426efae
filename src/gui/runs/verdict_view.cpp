#include "gui/runs/verdict_view.h"

#include <QBoxLayout>
#include <QPainter>

#include "gui/common/note.h"
#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "gui/training/session.h"

namespace ansatz::gui {

VerdictView::VerdictView(Session& session, const QString& name, QWidget* parent)
    : QWidget(parent), session_(session), words_(new Note({}, Tone::text)) {
  words_->setObjectName(name);
  words_->setMinimumWidth(1);
  words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* const row = new QHBoxLayout(this);
  row->setContentsMargins(32, 5, 8, 5);
  row->addWidget(words_);
  connect(&session, &Session::run_changed, this, &VerdictView::refresh);
  connect(&session, &Session::state_changed, this, &VerdictView::refresh);
  refresh();
}

void VerdictView::refresh() {
  const std::optional<run::Summary>& summary = session_.summary();
  const bool judged = summary && summary->trusted.has_value() && !session_.training();
  trusted_ = !judged || *summary->trusted;
  words_->setText(judged ? translated(summary->verdict) : QString());
  setVisible(judged);
  update();
}

void VerdictView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QColor tint = color(trust_tone(trusted_));
  painter.setPen(trusted_ ? QPen(Qt::NoPen) : QPen(tint, 2));
  tint.setAlphaF(trusted_ ? 0.1F : 0.2F);
  painter.setBrush(tint);
  painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
  trust_icon(trusted_).paint(&painter, {8, (height() - 16) / 2, 16, 16});
}

}  // namespace ansatz::gui
