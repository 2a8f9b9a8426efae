#include "gui/data/data_page.h"

#include "gui/common/document.h"
#include "gui/common/kind_button.h"
#include "gui/common/text.h"
#include "gui/data/array_list.h"
#include "gui/data/column_view.h"
#include "gui/data/data_inspector.h"
#include "gui/data/samples.h"
#include "gui/data/source_files.h"
#include "ui_data_page.h"

namespace ansatz::gui {

DataPage::DataPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(document),
      ui_(std::make_unique<Ui::DataPage>()),
      columns_(new ColumnView(document, this)),
      arrays_(new ArrayList(document, this)),
      inspector_(new DataInspector(document, this)) {
  ui_->setupUi(this);
  inspector_->hide();
  ui_->files->insertWidget(0, new KindButton(document, this));
  ui_->column->insertWidget(1, arrays_);
  ui_->data_views->addWidget(columns_);
  ui_->data_hint->setBackgroundRole(QPalette::Base);
  ui_->data_fault->set_tone(Tone::error);
  ui_->data_clear_test->setIcon(icon("remove"));
  ui_->data_numbers->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  QSizePolicy steady = ui_->data_reading->sizePolicy();
  steady.setRetainSizeWhenHidden(true);
  ui_->data_reading->setSizePolicy(steady);
  ui_->data_reading->hide();

  // Most edits are checked too quickly for a bar to be more than a flicker.
  bar_delay_.setSingleShot(true);
  bar_delay_.setInterval(300);
  connect(&bar_delay_, &QTimer::timeout, ui_->data_reading, &QWidget::show);
  connect(ui_->data_choose, &QPushButton::clicked, this, &DataPage::choose_file);
  connect(ui_->data_choose_test, &QPushButton::clicked, this, &DataPage::choose_test_file);
  connect(ui_->data_clear_test, &QToolButton::clicked, this,
          [this] { document_.set(tr("Remove the test file"), file_path(true), ""); });
  connect(arrays_, &ArrayList::selection_changed, this, &DataPage::show_files);
  connect(&document, &Document::replaced, this, &DataPage::forget);
  connect(&document, &Document::changed, this, &DataPage::follow_document);
  connect(&document, &Document::check_finished, this, &DataPage::read);
  follow_document();
}

DataPage::~DataPage() = default;

QWidget* DataPage::inspector() {
  return inspector_;
}

void DataPage::reveal(const std::string& path) {
  arrays_->select(path);
  if (path.empty() || path == "problem") {
    ui_->data_choose->setFocus();
  } else {
    inspector_->focus_on(path);
  }
}

bool DataPage::settled() const {
  return document_.check_is_current() && !table_.pending() && !overview_.pending();
}

// A file may have changed on disk meanwhile.
void DataPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  surveyed_.reset();
  read();
}

std::string DataPage::type() const {
  const data::Source* source = document_.project().source();
  return source == nullptr ? "" : source->type().name;
}

std::string DataPage::file_path(bool test) const {
  const std::string owner = type() == "arrays" ? arrays_->selection() : "problem";
  const std::string key = type() == "images" ? "folder" : "file";
  return owner.empty() ? "" : core::child(owner, test ? "test_" + key : key);
}

std::string DataPage::file_name(bool test) const {
  const core::Value& name = document_.value().at(file_path(test));
  return name.is<std::string>() ? name.as<std::string>() : "";
}

void DataPage::choose_file() {
  const QString text = tr("Choose the data");
  const auto take = [this, text](const std::filesystem::path& picked) {
    // One array among others. Only a first file is searched for what belongs to it.
    if (type() == "arrays" && !file_path(false).empty()) {
      document_.set(text, file_path(false), document_.name_for(picked));
      return;
    }
    find_source(this, document_.folder(), document_.name_for(picked), *document_.project().source(),
                [this, text](const data::Source& found) {
                  document_.edit(text, [&](project::Project& project) { project.problem = found; });
                });
  };
  ask_for_samples(this, type(), tr("Choose the Data"), samples_folder(document_), take);
}

void DataPage::choose_test_file() {
  ask_for_samples(this, type(), tr("Choose the Test Data"), samples_folder(document_),
                  [this](const std::filesystem::path& picked) {
                    document_.set(tr("Choose the test data"), file_path(true),
                                  document_.name_for(picked));
                  });
}

void DataPage::follow_document() {
  const bool has_table = type() == "table" && !file_name(false).empty();
  const std::filesystem::path table =
      has_table ? (document_.folder() / file_name(false)).lexically_normal() : "";
  if (type() != shown_type_ || table != table_file_) {
    shown_type_ = type();
    table_file_ = table;
    forget();
  }
  show_files();
  show_state();
}

void DataPage::forget() {
  table_.clear();
  overview_.clear();
  table_time_.reset();
  surveyed_.reset();
  show_table();
  show_overview();
}

template <class Value>
DataPage::Reading<Value> DataPage::reading_of(const std::function<Value()>& read) {
  Reading<Value> reading;
  reading.fault = fault_of([&] { reading.value = std::make_shared<const Value>(read()); });
  return reading;
}

void DataPage::read() {
  const project::Project& project = document_.project();
  if (!isVisible() || project.source() == nullptr || !document_.check_is_current()) {
    return;
  }
  std::error_code missing;
  const auto written = std::filesystem::last_write_time(table_file_, missing);
  if (!table_file_.empty() && std::exchange(table_time_, written) != written) {
    surveyed_.reset();
    table_.request([file = table_file_] {
      return reading_of<data::TablePreview>([&] { return data::preview_table(file); });
    });
  }
  project::Project essence{.problem = project.problem};
  essence.training.split = project.training.split;
  essence.training.seed = project.training.seed;
  if (std::exchange(surveyed_, essence) != essence) {
    overview_.request([essence, folder = document_.folder()] {
      return reading_of<DataOverview>([&] { return overview_of(essence, folder); });
    });
  }
  show_state();
}

void DataPage::show_files() {
  const bool folders = type() == "images";
  ui_->data_file_label->setText(folders ? tr("Folder") : tr("File"));
  ui_->data_test_label->setText(folders ? tr("Test folder") : tr("Test file"));
  for (QLineEdit* line : {ui_->data_file, ui_->data_test_file}) {
    const std::filesystem::path name = file_name(line == ui_->data_test_file);
    line->setText(to_qt(name.has_filename() ? name.filename() : name));
    line->setCursorPosition(0);
    line->setToolTip(plain_tooltip(to_qt(name)));
  }
  ui_->data_choose_test->setEnabled(!file_name(false).empty());
  ui_->data_clear_test->setEnabled(!file_name(true).empty());
}

void DataPage::show_table() {
  columns_->show_table(table_.result().value);
  show_state();
}

void DataPage::show_overview() {
  const std::shared_ptr<const DataOverview>& overview = overview_.result().value;
  ui_->data_splits->show_overview(overview);
  arrays_->show_encoding(overview ? std::optional(overview->encoding) : std::nullopt);
  show_samples(overview ? *overview : DataOverview());
  show_state();
}

void DataPage::show_samples(const DataOverview& overview) {
  const QStringList inputs = SampleCells(overview.encoding, false).names();
  const QStringList targets = SampleCells(overview.encoding, true).names();
  QTableWidget& numbers = *ui_->data_numbers;
  ui_->data_pictures->clear();
  numbers.setRowCount(0);
  numbers.setColumnCount(static_cast<int>(inputs.size() + targets.size()));
  numbers.setHorizontalHeaderLabels(targets + inputs);
  for (const SampleGlimpse& sample : overview.samples) {
    if (!sample.picture.isNull()) {
      const QString caption = sample.targets.join(", ");
      auto* card = new QListWidgetItem(QPixmap::fromImage(sample.picture), caption.simplified(),
                                       ui_->data_pictures);
      card->setToolTip(plain_tooltip((caption + '\n' + sample.place).trimmed()));
      continue;
    }
    const int row = numbers.rowCount();
    int column = 0;
    numbers.insertRow(row);
    numbers.setVerticalHeaderItem(row, new QTableWidgetItem(brief_place(sample.place)));
    numbers.verticalHeaderItem(row)->setToolTip(plain_tooltip(sample.place));
    for (const QString& text : sample.targets + sample.inputs) {
      auto* cell = new QTableWidgetItem(text);
      cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
      if (column < targets.size()) {
        cell->setForeground(color(Tone::accent));
      }
      numbers.setItem(row, column++, cell);
    }
  }
}

QString DataPage::invitation() const {
  if (type() == "table") {
    return tr("Choose a CSV or TSV table, with a row of names and then a row for each sample.");
  }
  return type() == "images"
             ? tr("Choose a folder that holds a folder of images for each class.")
             : tr("Choose an npy, npz or IDX file, with the samples along its first axis.");
}

void DataPage::show_state() {
  QWidget* view = ui_->data_hint;
  if (table_.result().value) {
    view = columns_;
  } else if (ui_->data_pictures->count() > 0) {
    view = ui_->data_pictures;
  } else if (ui_->data_numbers->rowCount() > 0) {
    view = ui_->data_numbers;
  }
  const bool chosen = !file_name(false).empty();
  const QString& fault =
      table_.result().fault.isEmpty() ? overview_.result().fault : table_.result().fault;
  const bool faulty = chosen && !fault.isEmpty();
  // The Problems list has them all.
  const QString first_faults = fault.section('\n', 0, 2);
  ui_->data_hint->setText(!chosen ? invitation() : faulty ? first_faults : tr("Reading…"));
  ui_->data_hint->set_tone(faulty ? Tone::error : Tone::muted);
  ui_->data_fault->setText(first_faults);
  ui_->data_fault->setVisible(faulty && view != ui_->data_hint);
  ui_->data_views->setCurrentWidget(view);
  ui_->data_splits->setVisible(overview_.result().value != nullptr);
  arrays_->setVisible(type() == "arrays");
  if (settled() || type().empty()) {
    bar_delay_.stop();
    ui_->data_reading->hide();
  } else if (!bar_delay_.isActive()) {
    bar_delay_.start();
  }
}

}  // namespace ansatz::gui
