#include "gui/problem/column_mapping.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>
#include <QtConcurrentRun>

#include "core/descriptor.h"
#include "gui/common/document.h"
#include "gui/common/note.h"
#include "gui/common/simple_editors.h"
#include "gui/common/text.h"
#include "gui/problem/domain_edits.h"
#include "problem/declarations.h"
#include "problem/tables.h"

namespace ansatz::gui {
namespace {

constexpr int head_rows_shown = 4;
constexpr std::size_t head_columns_shown = 24;

}  // namespace

ColumnMapping::ColumnMapping(Document& document, std::optional<std::size_t> domain, QWidget* parent)
    : QWidget(parent), document_(document), domain_(domain), rows_(new QTableWidget(this)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(rows_);
  rows_->setObjectName(to_qt(core::child(path(), "rows")));
  rows_->setAccessibleName(tr("First rows of the table"));
  rows_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  rows_->setSelectionMode(QAbstractItemView::NoSelection);
  rows_->setTabKeyNavigation(false);
  rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  rows_->verticalHeader()->hide();
  rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
  rows_->horizontalHeader()->setStretchLastSection(true);
  hide();
  connect(&reading_, &QFutureWatcherBase::finished, this, [this] {
    head_ = reading_.result();
    show_head();
    // The panel of a removed domain lives on until its deletion.
    if (!domain_ || *domain_ < document_.project().equations().domains.size()) {
      show_boxes();
    }
  });
}

std::string ColumnMapping::path() const {
  return domain_ ? core::child(domain_path(*domain_), "columns") : "problem.reference_columns";
}

const core::Named<std::string>& ColumnMapping::mapping() const {
  const problem::Equations& problem = document_.project().equations();
  return domain_ ? problem.domains[*domain_].columns : problem.reference_columns;
}

void ColumnMapping::refresh() {
  const problem::Equations& problem = document_.project().equations();
  const std::filesystem::path file =
      document_.folder() / (domain_ ? problem.domains[*domain_].file : problem.reference);
  if (std::exchange(file_, file) != file) {
    reading_.setFuture(QtConcurrent::run([file] {
      try {
        const problem::TableFile table(file);
        return Head{table, table.head(head_columns_shown, head_rows_shown)};
      } catch (const std::exception&) {
        // The check of the document says why, under the file's name.
        return Head();
      }
    }));
  }
  show_boxes();
}

std::vector<std::string> ColumnMapping::symbols() const {
  const problem::Equations& problem = document_.project().equations();
  std::vector<std::string> names = problem.inputs();
  std::vector<std::string> further = problem.fields;
  if (domain_) {
    const problem::Domain& domain = problem.domains[*domain_];
    for (const auto& [held, value] : domain.at) {
      std::erase(names, held);
    }
    std::vector<std::string> equations;
    for (const problem::Condition& condition : problem.conditions) {
      if (condition.domain == domain.name) {
        equations.push_back(condition.equation);
      }
    }
    core::Diagnostics ignored;
    further = problem::within_limits(problem, ignored)
                  ? problem::undeclared_names(problem::declare(problem, ignored), equations)
                  : std::vector<std::string>();
  }
  for (const auto& [symbol, header] : mapping()) {
    further.push_back(symbol);
  }
  for (const std::string& name : further) {
    if (names.size() < problem::max_fields + expr::max_inputs &&
        std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  return names;
}

std::string ColumnMapping::header_of(const std::string& symbol,
                                     const core::Named<std::string>& mapping) const {
  const problem::Equations& problem = document_.project().equations();
  problem::TableFile table = *head_.table;
  table.set_mapping(mapping);
  try {
    const bool field = !domain_ && std::ranges::count(problem.fields, symbol) > 0;
    const auto column =
        field ? problem::reference_column(table, problem, symbol) : table.find(symbol);
    return column ? table.headers()[*column] : "";
  } catch (const core::InputError&) {
    return "";  // several match, so the user has to choose
  }
}

void ColumnMapping::show_head() {
  boxed_symbols_.reset();
  setVisible(head_.table.has_value());
  rows_->clear();
  rows_->setColumnCount(static_cast<int>(head_.columns.size()));
  rows_->setRowCount(0);
  for (int column = 0; column < rows_->columnCount(); ++column) {
    const std::vector<double>& values = head_.columns[column];
    rows_->setHorizontalHeaderItem(column,
                                   new QTableWidgetItem(to_qt(head_.table->headers()[column])));
    rows_->setRowCount(std::max(rows_->rowCount(), static_cast<int>(values.size())));
    for (int row = 0; row < std::ssize(values); ++row) {
      rows_->setItem(row, column, new QTableWidgetItem(QString::number(values[row], 'g', 5)));
    }
  }
  rows_->resizeColumnsToContents();
  rows_->setFixedHeight(rows_->horizontalHeader()->sizeHint().height() +
                        rows_->verticalHeader()->length() + 2 * rows_->frameWidth() +
                        rows_->horizontalScrollBar()->sizeHint().height());
}

void ColumnMapping::show_boxes() {
  if (!head_.table) {
    return;
  }
  const std::vector<std::string> names = symbols();
  if (std::exchange(boxed_symbols_, names) != names) {
    if (boxes_ != nullptr) {
      // One of its own boxes may be what asked for this.
      boxes_->setParent(nullptr);
      boxes_->deleteLater();
    }
    boxes_ = new QWidget(this);
    auto* form = new QFormLayout(boxes_);
    form->setContentsMargins({});
    for (const std::string& symbol : names) {
      auto* box = new FormComboBox(boxes_);
      box->setObjectName(to_qt(core::child(path(), symbol)));
      box->setAccessibleName(tr("Column of %1").arg(to_qt(symbol)));
      box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      box->addItem(tr("no column"), QString());
      for (const std::string& header : head_.table->headers()) {
        box->addItem(to_qt(header), to_qt(header));
      }
      connect(box, &QComboBox::activated, this,
              [this, box, symbol] { choose(symbol, to_std(box->currentData().toString())); });
      form->addRow(new Note(to_qt(symbol), Tone::text, boxes_), box);
    }
    layout()->addWidget(boxes_);
    boxes_->show();
  }
  const QList<FormComboBox*> boxes = boxes_->findChildren<FormComboBox*>();
  for (int index = 0; index < boxes.size(); ++index) {
    const QString header = to_qt(header_of(names[index], mapping()));
    boxes[index]->setCurrentIndex(std::max(0, boxes[index]->findData(header)));
  }
}

// The project keeps only what matching by name would not give.
void ColumnMapping::choose(const std::string& symbol, const std::string& header) {
  core::Named<std::string> chosen = mapping();
  std::erase_if(chosen, [&](const auto& entry) { return entry.first == symbol; });
  if (header_of(symbol, chosen) != header) {
    chosen.emplace_back(symbol, header);
  }
  document_.set(tr("Choose a column"), path(), core::to_value(chosen));
}

}  // namespace ansatz::gui
