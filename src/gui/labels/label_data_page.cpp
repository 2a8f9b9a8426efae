#include "gui/labels/label_data_page.h"

#include <QMenu>

#include "core/descriptor.h"
#include "gui/common/document.h"
#include "gui/common/figure_table.h"
#include "gui/common/kind_button.h"
#include "gui/common/text.h"
#include "gui/data/source_files.h"
#include "gui/labels/log_scatter.h"
#include "gui/labels/settings_pane.h"
#include "gui/runs/run_text.h"
#include "multilabel/data_set.h"
#include "ui_label_data_page.h"

namespace ansatz::gui {
namespace {

QStringList row_figure_titles() {
  return {LabelDataPage::tr("Rows"),
          LabelDataPage::tr("Features"),
          LabelDataPage::tr("Features in a row"),
          LabelDataPage::tr("Share of non-zeros"),
          LabelDataPage::tr("Labels"),
          LabelDataPage::tr("Labels of a row"),
          LabelDataPage::tr("Rows without labels"),
          LabelDataPage::tr("Labels without rows")};
}

QStringList row_figures(const multilabel::Rows& rows, std::span<const std::uint32_t> chosen,
                        std::size_t labels) {
  double values = 0;
  double assigned = 0;
  std::size_t unlabelled = 0;
  std::vector<bool> seen(std::max(labels, rows.labels.columns));
  for (const std::uint32_t row : chosen) {
    values += rows.features[row].size();
    assigned += rows.labels[row].size();
    unlabelled += rows.labels[row].empty() ? 1 : 0;
    for (const std::uint32_t label : rows.labels[row]) {
      seen[label] = true;
    }
  }
  return {
      QString::number(chosen.size()),
      QString::number(rows.features.columns),
      QString::number(values / chosen.size(), 'f', 1),
      LabelDataPage::tr("%1%").arg(100 * values / chosen.size() / rows.features.columns, 0, 'g', 3),
      QString::number(seen.size()),
      QString::number(assigned / chosen.size(), 'f', 2),
      QString::number(unlabelled),
      QString::number(std::count(seen.begin(), seen.end(), false))};
}

}  // namespace

LabelDataPage::LabelDataPage(Document& document, QWidget* parent)
    : Page(parent),
      document_(document),
      ui_(std::make_unique<Ui::LabelDataPage>()),
      frequencies_(new LogScatter(tr("labels, the most frequent first"), tr("training rows"))),
      inspector_(new SettingsPane(document, this)) {
  ui_->setupUi(this);
  ui_->files->insertWidget(0, new KindButton(document, this));
  ui_->survey->addWidget(frequencies_, 1);
  frequencies_->setObjectName("labels_frequencies");
  style_figure_table(*ui_->labels_sizes);
  inspector_->hide();
  inspector_->add_section(tr("Features"), "problem",
                          {"transform", "hash_features", "tf_idf", "normalize_rows", "bias"});
  inspector_->add_section(tr("Split"), "training.split");
  inspector_->add_section(tr("Files"), "problem",
                          {"train", "test", "train_features", "test_features"});
  inspector_->add_section(tr("Project"), "", {"title", "description"});

  connect(ui_->labels_choose, &QPushButton::clicked, this,
          [this] { choose("train", tr("Choose the Data"), "multilabel"); });
  connect(ui_->labels_choose_test, &QPushButton::clicked, this,
          [this] { choose("test", tr("Choose the Test Data"), "multilabel"); });
  auto* const dense = new QMenu(this);
  dense->addAction(tr("Of the Training Rows…"), this,
                   [this] { choose("train_features", tr("Choose the Dense Features"), "arrays"); });
  dense->addAction(tr("Of the Test Rows…"), this,
                   [this] { choose("test_features", tr("Choose the Dense Features"), "arrays"); });
  ui_->labels_dense->setMenu(dense);
  connect(&document, &Document::check_finished, this, &LabelDataPage::read);
  connect(&document, &Document::replaced, this, [this] {
    survey_.clear();
    show_survey();
  });
  show_survey();
}

LabelDataPage::~LabelDataPage() = default;

QWidget* LabelDataPage::inspector() {
  return inspector_;
}

void LabelDataPage::reveal(const std::string& path) {
  inspector_->focus_on(path);
}

void LabelDataPage::showEvent(QShowEvent* event) {
  Page::showEvent(event);
  read();
}

LabelDataPage::Survey LabelDataPage::survey_of(const project::Project& project,
                                               const std::filesystem::path& folder) {
  Survey survey{.figures = std::vector<QStringList>(row_figure_titles().size())};
  survey.fault = fault_of([&] {
    multilabel::Problem problem = *project.labels();
    core::Diagnostics faults;
    core::check_limits(core::schema_of<project::Project>(), project::project_value(project), "",
                       faults);
    data::check_split(project.training.split, "training.split", faults);
    if (!faults.empty()) {
      throw core::InputError(faults);
    }
    problem.tf_idf = false;
    const multilabel::DataSet set =
        multilabel::load(problem, folder, project.training.split, project.training.seed);
    for (const data::Part part : data::all_parts) {
      if (set.parts[part].empty()) {
        continue;
      }
      survey.parts.append(part_label(part));
      const QStringList figures =
          row_figures(set.file_of(part), set.parts[part], set.encoding.labels());
      for (qsizetype row = 0; row < figures.size(); ++row) {
        survey.figures[row].append(figures[row]);
      }
    }
    survey.frequencies = set.encoding.label_rows;
    std::ranges::sort(survey.frequencies, std::greater());
  });
  return survey;
}

void LabelDataPage::choose(const std::string& key, const QString& title, const std::string& type) {
  ask_for_samples(this, type, title, samples_folder(document_),
                  [this, key](const std::filesystem::path& picked) {
                    document_.set(tr("Choose the data"), core::child("problem", key),
                                  document_.name_for(picked));
                  });
}

void LabelDataPage::read() {
  const multilabel::Problem* problem = document_.project().labels();
  if (!isVisible() || problem == nullptr || !document_.check_is_current()) {
    return;
  }
  if (problem->train.empty()) {
    survey_.clear();
    show_survey();
    return;
  }
  survey_.request([project = document_.project(), folder = document_.folder()] {
    return survey_of(project, folder);
  });
}

void LabelDataPage::show_survey() {
  const Survey& survey = survey_.result();
  const multilabel::Problem* problem = document_.project().labels();
  const bool chosen = problem != nullptr && !problem->train.empty();
  ui_->labels_hint->set_tone(survey.fault.isEmpty() ? Tone::muted : Tone::error);
  ui_->labels_hint->setText(!survey.fault.isEmpty() ? survey.fault
                            : chosen
                                ? tr("Reading…")
                                : tr("Choose a text file with a line for each row: its labels, and "
                                     "then its features, as in\n\n3,17 0:0.5 42:1.2"));
  ui_->labels_hint->setVisible(survey.parts.isEmpty());
  ui_->labels_survey->setVisible(!survey.parts.isEmpty());
  QTableWidget& sizes = *ui_->labels_sizes;
  sizes.setColumnCount(static_cast<int>(survey.parts.size()));
  sizes.setHorizontalHeaderLabels(survey.parts);
  fill_figure_table(sizes, survey.figures);
  sizes.setVerticalHeaderLabels(row_figure_titles());
  sizes.setFixedHeight(whole_height(sizes));
  frequencies_->clear();
  for (std::size_t rank = 0; rank < survey.frequencies.size(); ++rank) {
    frequencies_->add(rank + 1.0, survey.frequencies[rank]);
  }
  frequencies_->redraw();
}

}  // namespace ansatz::gui
