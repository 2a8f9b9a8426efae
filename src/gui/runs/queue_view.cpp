#include "gui/runs/queue_view.h"

#include "gui/runs/run_queue.h"
#include "ui_queue_view.h"

namespace ansatz::gui {

QueueView::QueueView(RunQueue& queue, QWidget* parent)
    : QWidget(parent), queue_(queue), ui_(std::make_unique<Ui::QueueView>()) {
  ui_->setupUi(this);
  QListWidget* list = ui_->queue_list;
  connect(ui_->queue_start, &QPushButton::clicked, this, [this] { queue_.set_held(false); });
  connect(ui_->queue_remove, &QPushButton::clicked, this,
          [this, list] { queue_.remove(list->currentRow()); });
  connect(ui_->queue_up, &QPushButton::clicked, this, [this, list] {
    const int row = list->currentRow();
    queue_.move_up(row);
    list->setCurrentRow(row - 1);
  });
  connect(list, &QListWidget::currentRowChanged, this, &QueueView::update_buttons);
  connect(&queue, &RunQueue::changed, this, &QueueView::refresh);
  refresh();
}

QueueView::~QueueView() = default;

void QueueView::refresh() {
  ui_->queue_list->clear();
  for (const RunQueue::Entry& entry : queue_.entries()) {
    ui_->queue_list->addItem(QString::number(ui_->queue_list->count() + 1) + ".  " + entry.label);
  }
  update_buttons();
}

void QueueView::update_buttons() {
  ui_->queue_start->setEnabled(queue_.held() && !queue_.entries().empty());
  ui_->queue_up->setEnabled(ui_->queue_list->currentRow() > 0);
  ui_->queue_remove->setEnabled(ui_->queue_list->currentRow() >= 0);
}

}  // namespace ansatz::gui
