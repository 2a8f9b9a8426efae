#include "gui/formulas/typeset_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "gui/common/copying.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/formulas/typeset.h"

namespace ansatz::gui {
namespace {

constexpr double tallest_formula = 52;

}  // namespace

TypesetLabel::TypesetLabel(QWidget* parent) : QWidget(parent) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void TypesetLabel::set_formula(const std::string& text, std::shared_ptr<const expr::Scope> scope) {
  const bool same_names = scope_ && scope_->inputs == scope->inputs &&
                          scope_->fields == scope->fields &&
                          scope_->definitions == scope->definitions;
  scope_ = std::move(scope);
  if (std::exchange(text_, text) == text && same_names) {
    return;
  }
  std::optional<MathBox> box = typeset(text, *scope_, QFontInfo(font()).pixelSize() + 1);
  current_ = box.has_value();
  if (box || text.empty()) {
    box_ = std::move(box).value_or(MathBox());
  }
  setAccessibleName(to_qt(text));
  updateGeometry();
  update();
}

QSize TypesetLabel::sizeHint() const {
  return QSizeF(box_.width + 10, std::min(box_.height(), tallest_formula) + 2).toSize();
}

bool TypesetLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || !current_) {
    return QWidget::event(event);
  }
  const QImage picture = typeset_image(text_, *scope_);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                     QString("<img width=%1 src='data:image/png;base64,%2'>")
                         .arg(picture.width() * 2 / 3)
                         .arg(QByteArray::fromStdString(png_bytes(picture)).toBase64()),
                     this);
  return true;
}

void TypesetLabel::paintEvent(QPaintEvent* /*event*/) {
  if (box_.runs.empty()) {
    return;
  }
  const double scale =
      std::clamp(std::min((width() - 8) / box_.width, height() / box_.height()), 0.5, 1.0);
  QPainter painter(this);
  painter.setPen(palette().color(current_ ? QPalette::Active : QPalette::Disabled, QPalette::Text));
  painter.translate(6, (height() - scale * box_.height()) / 2 + scale * box_.ascent);
  painter.scale(scale, scale);
  box_.paint(painter);
}

}  // namespace ansatz::gui
