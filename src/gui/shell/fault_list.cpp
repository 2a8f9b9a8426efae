#include "gui/shell/fault_list.h"

#include <QPainter>

#include "gui/common/text.h"
#include "gui/common/theme.h"

namespace ansatz::gui {

FaultList::FaultList(QWidget* parent) : QListWidget(parent) {
  setAccessibleName(tr("Problems"));
  setWordWrap(true);
  setSpacing(2);
  setIconSize({16, 16});
  setTextElideMode(Qt::ElideNone);
  setResizeMode(Adjust);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto choose = [this](const QListWidgetItem* item) {
    emit chosen(to_std(item->data(Qt::UserRole).toString()));
  };
  connect(this, &QListWidget::itemClicked, this, choose);
  connect(this, &QListWidget::itemActivated, this, choose);
}

void FaultList::show_faults(const core::Diagnostics& diagnostics) {
  constexpr std::size_t most_listed = 200;
  const QIcon error = icon("error", Tone::error);
  const QIcon warning = icon("warning", Tone::warning);
  clear();
  for (std::size_t index = 0; index < std::min(diagnostics.size(), most_listed); ++index) {
    const core::Diagnostic& fault = diagnostics[index];
    auto* item = new QListWidgetItem(fault.severity == core::Severity::error ? error : warning,
                                     translated(fault.text()), this);
    item->setData(Qt::UserRole, to_qt(fault.place.path));
  }
  if (diagnostics.size() > most_listed) {
    auto* rest = new QListWidgetItem(
        tr("More that are not listed: %1").arg(diagnostics.size() - most_listed), this);
    rest->setFlags(Qt::NoItemFlags);
  }
}

void FaultList::paintEvent(QPaintEvent* event) {
  QListWidget::paintEvent(event);
  if (count() == 0) {
    QPainter painter(viewport());
    painter.setPen(color(Tone::muted));
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems."));
  }
}

}  // namespace ansatz::gui
