#include "gui/shell/activity_view.h"

#include <QBoxLayout>
#include <QProgressBar>

#include "gui/common/note.h"
#include "gui/runs/run_text.h"
#include "gui/shell/log_buffer.h"
#include "gui/training/session.h"

namespace ansatz::gui {

ActivityView::ActivityView(const Session& session, QWidget* parent)
    : QWidget(parent), session_(session), line_(new Note(this)), bar_(new QProgressBar(this)) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  line_->setObjectName("activity");
  line_->setWordWrap(false);
  line_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  bar_->setAccessibleName(tr("Progress"));
  bar_->setTextVisible(false);
  bar_->setFixedSize(120, 10);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(8, 0, 8, 0);
  row->addWidget(line_, 1);
  row->addWidget(bar_);
  announcement_timer_.setSingleShot(true);
  connect(&announcement_timer_, &QTimer::timeout, this, &ActivityView::refresh);
  connect(&bar_timer_, &QTimer::timeout, this, &ActivityView::move_bar);
  connect(&session, &Session::state_changed, this, &ActivityView::refresh);
  connect(&session, &Session::run_changed, this, &ActivityView::refresh);
  refresh();
}

void ActivityView::announce(const QString& text) {
  write_log(LogLevel::info, text);
  line_->setText(text);
  announcement_timer_.start(std::chrono::seconds(5));
}

void ActivityView::refresh() {
  line_->setText(activity_text(session_));
  bar_->setVisible(session_.busy());
  bar_timer_.stop();
  if (session_.busy()) {
    bar_timer_.start(std::chrono::milliseconds(250));
    move_bar();
  }
}

void ActivityView::move_bar() {
  const train::ProgressState& progress = session_.progress();
  std::optional<double> fraction;
  if (progress.run) {
    fraction = progress.run->position.fraction;
  } else if (!progress.bars.empty()) {
    fraction = progress.bars.back().fraction();
  }
  const bool known = fraction && session_.state() != Session::State::preparing;
  bar_->setMaximum(known ? bar_->width() : 0);
  bar_->setValue(static_cast<int>(fraction.value_or(0) * bar_->maximum()));
}

}  // namespace ansatz::gui
