#include "gui/shell/log_view.h"

#include <QEvent>
#include <QScrollBar>
#include <QTimer>

#include "gui/common/theme.h"
#include "gui/shell/log_buffer.h"
#include "ui_log_view.h"

namespace ansatz::gui {

LogView::LogView(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::LogView>()) {
  ui_->setupUi(this);
  ui_->log_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  ui_->log_text->setMaximumBlockCount(most_log_entries);
  ui_->log_level->setCurrentIndex(static_cast<int>(LogLevel::info));
  connect(ui_->log_level, &QComboBox::currentIndexChanged, this, &LogView::refill);
  connect(ui_->log_clear, &QAbstractButton::clicked, this, [this] {
    append_new();
    cleared_ = seen_;
    refill();
  });
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, &LogView::append_new);
  timer->start(std::chrono::milliseconds(200));
}

LogView::~LogView() = default;

void LogView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    QTimer::singleShot(0, this, &LogView::refill);
  }
  QWidget::changeEvent(event);
}

void LogView::refill() {
  ui_->log_text->clear();
  seen_ = cleared_;
  append_new();
}

void LogView::append_new() {
  const std::vector<LogEntry> entries = log_entries_after(seen_);
  if (entries.empty()) {
    return;
  }
  seen_ = entries.back().number;
  constexpr std::array tones{Tone::muted, Tone::text, Tone::warning, Tone::error};
  QScrollBar* bar = ui_->log_text->verticalScrollBar();
  const bool following = bar->value() == bar->maximum();
  QTextCursor end(ui_->log_text->document());
  const auto write = [&end](const QString& text, Tone tone) {
    QTextCharFormat format;
    format.setForeground(color(tone));
    end.insertText(text, format);
  };
  end.movePosition(QTextCursor::End);
  end.beginEditBlock();
  for (const LogEntry& entry : entries) {
    const int level = static_cast<int>(entry.level);
    if (level >= ui_->log_level->currentIndex()) {
      write((end.atStart() ? "" : "\n") + entry.time.toString("HH:mm:ss  "), Tone::muted);
      write(entry.text, tones.at(level));
    }
  }
  end.endEditBlock();
  if (following) {
    bar->setValue(bar->maximum());
  }
}

}  // namespace ansatz::gui
