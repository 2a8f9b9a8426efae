#include "gui/model/summary_dialog.h"

#include <QClipboard>
#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>

#include "gui/common/cells.h"
#include "gui/common/copying.h"
#include "gui/common/text.h"
#include "gui/model/graph_editor.h"
#include "gui/model/graph_node_item.h"
#include "io/table.h"
#include "model/wiring.h"
#include "ui_summary_dialog.h"

namespace ansatz::gui {
namespace {

constexpr int first_count_column = 3;

}  // namespace

SummaryDialog::SummaryDialog(const GraphEditor& editor, QWidget* parent)
    : QDialog(parent), ui_(std::make_unique<Ui::SummaryDialog>()) {
  ui_->setupUi(this);
  offer_table_copies(*this);
  setAttribute(Qt::WA_DeleteOnClose);
  std::size_t parameters = 0;
  std::size_t frozen = 0;
  const model::Wiring wiring(editor.graph());
  for (const std::size_t index : wiring.order()) {
    const model::Node& node = editor.graph().nodes[index];
    const model::NodeSummary& summary = editor.summary(index);
    add_row({to_qt(node->id), translated(node.type().label),
             node_shape_text(summary, editor.on_data()), QString::number(summary.parameters),
             QString::number(summary.frozen)});
    parameters += summary.parameters;
    frozen += summary.frozen;
  }
  add_row({tr("Total"), {}, {}, QString::number(parameters), QString::number(frozen)});

  QTreeWidget& table = *ui_->summary_table;
  QFont bold = font();
  bold.setBold(true);
  for (int column = 0; column < table.columnCount(); ++column) {
    table.topLevelItem(table.topLevelItemCount() - 1)->setFont(column, bold);
    table.header()->setSectionResizeMode(
        column, column == 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    if (column >= first_count_column) {
      table.headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
  }
  ui_->summary_note->setText(
      editor.lowered().network
          ? tr("Training changes the parameters. Frozen weights keep their values.")
          : tr("The network has faults, so shapes and counts may be missing."));

  QPushButton* button = ui_->summary_buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
  button->setObjectName("summary_copy");
  connect(button, &QPushButton::clicked, this, &SummaryDialog::copy);
  connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, this,
          &SummaryDialog::copy);
  connect(ui_->summary_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

SummaryDialog::~SummaryDialog() = default;

void SummaryDialog::add_row(const QStringList& cells) {
  auto* row = new QTreeWidgetItem(ui_->summary_table, cells);
  for (int column = 0; column < cells.size(); ++column) {
    row->setSizeHint(column, roomy_cell(fontMetrics(), cells[column]));
    row->setTextAlignment(
        column, (column < first_count_column ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
  }
}

void SummaryDialog::copy() const {
  const QTreeWidget& table = *ui_->summary_table;
  const auto line = [&table](const QTreeWidgetItem& row) {
    QStringList cells;
    for (int column = 0; column < table.columnCount(); ++column) {
      cells << to_qt(io::csv_cell(to_std(row.text(column))));
    }
    return cells.join('\t') + '\n';
  };
  const bool all = table.selectedItems().isEmpty();
  QString text = line(*table.headerItem());
  for (int row = 0; row < table.topLevelItemCount(); ++row) {
    if (all || table.topLevelItem(row)->isSelected()) {
      text += line(*table.topLevelItem(row));
    }
  }
  QGuiApplication::clipboard()->setText(text);
}

}  // namespace ansatz::gui
