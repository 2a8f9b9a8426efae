#include "gui/results/results_page.h"

#include <QMenu>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/data/source_files.h"
#include "gui/labels/label_results_view.h"
#include "gui/results/evaluation_bar.h"
#include "gui/results/evaluation_view.h"
#include "gui/runs/run_report.h"
#include "gui/training/session.h"
#include "run/exports.h"
#include "ui_results_page.h"

namespace ansatz::gui {
namespace {

// A typed ending counts for more than the dialog's filter.
const run::ExportFormat& format_meant(const run::Job& job, const std::filesystem::path& file,
                                      int filter) {
  const std::vector<run::ExportFormat>& formats = run::export_formats(job);
  const std::string ending = to_std(to_qt(file.extension()).mid(1).toLower());
  const auto named = std::ranges::find(formats, ending, &run::ExportFormat::extension);
  return named != formats.end() ? *named : formats.at(filter);
}

}  // namespace

ResultsPage::ResultsPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::ResultsPage>()),
      report_(new RunReport(session, this)),
      splits_(new EvaluationBar(document, session, this)),
      evaluation_(new EvaluationView(session, this)),
      rankings_(new LabelResultsView(session, this)) {
  ui_->setupUi(this);
  ui_->commands->insertWidget(0, splits_);
  ui_->column->insertWidget(1, evaluation_, 1);
  ui_->column->insertWidget(1, rankings_, 1);
  ui_->results_export->setIcon(icon("export"));
  set_up_predict_menu();

  connect(ui_->results_validate, &QPushButton::clicked, &session, &Session::validate);
  connect(ui_->results_test, &QPushButton::clicked, &session, &Session::test);
  connect(ui_->results_export, &QPushButton::clicked, this, &ResultsPage::export_model);
  connect(&document, &Document::changed, this, &ResultsPage::refresh);
  connect(&session, &Session::run_changed, this, &ResultsPage::refresh);
  connect(&session, &Session::state_changed, this, &ResultsPage::refresh);
  connect(&session, &Session::finished, this, [this](Session::Task task) {
    if (task == Session::Task::predict && session_.prediction()) {
      emit written(prediction_file_);
    }
  });
  refresh();
}

ResultsPage::~ResultsPage() = default;

void ResultsPage::set_up_predict_menu() {
  const auto on = [this](const std::filesystem::path& input) { predict(input); };
  auto* sources = new QMenu(this);
  predict_file_ = sources->addAction(QString(), this, [this, on] {
    if (session_.on_data() || session_.on_labels()) {
      ask_for_samples(
          this, session_.on_labels() ? "multilabel" : session_.job()->project.source()->type().name,
          tr("Samples to Predict For"), samples_folder(document_), on);
    } else {
      ask_for_samples(this, "table", tr("Points to Predict At"),
                      document_.suggested_stem().parent_path(), on);
    }
  });
  predict_split_ = sources->addAction(tr("On the Predict &Split…"), this, [this] { predict({}); });
  predict_image_ = sources->addAction(tr("For One &Image…"), this, [this, on] {
    ask_for_image(this, tr("Image to Predict For"), samples_folder(document_), on);
  });
  ui_->results_predict->setMenu(sources);
}

void ResultsPage::refresh() {
  const bool ready = session_.can_evaluate();
  const auto has_points = [this](data::Part part) {
    return session_.summary() && session_.summary()->rows[part] > 0;
  };
  ui_->results_validate->setEnabled(ready && has_points(data::Part::validation));
  ui_->results_test->setEnabled(ready && has_points(data::Part::test));
  ui_->results_predict->setEnabled(ready);
  ui_->results_export->setEnabled(ready);
  predict_split_->setEnabled(has_points(data::Part::predict));

  // The run decides, since the project may have become one of another kind.
  const project::Project& project = session_.job() ? session_.job()->project : document_.project();
  const data::Source* source = project.source();
  const bool on_data = !project.on_equations();
  const bool on_images = source != nullptr && source->as<data::ImageSource>() != nullptr;
  predict_file_->setText(on_images ? tr("For a &Folder of Images…")
                         : on_data ? tr("For the Samples of a &File…")
                                   : tr("At the Points of a &Table…"));
  predict_image_->setVisible(on_images);
  ui_->results_validate->setVisible(!on_data);
  ui_->results_test->setVisible(!on_data);
  splits_->setVisible(on_data);

  const bool shown = session_.solution() && !session_.training();
  ui_->results_view->set_solution(shown && !on_data ? session_.solution() : nullptr);
  ui_->results_view->setVisible(shown && !on_data);
  evaluation_->setVisible(shown && source != nullptr);
  rankings_->setVisible(shown && session_.on_labels());
  ui_->results_hint->setVisible(!shown);
  ui_->results_hint->setText(session_.training()
                                 ? tr("Training is in progress. Its result appears here.")
                                 : tr("There is no trained model yet. Press Train."));
}

void ResultsPage::predict(const std::optional<std::filesystem::path>& input) {
  ask_file_to_save(this,
                   {.title = tr("Save Prediction"),
                    .filters = {session_.on_labels() ? tr("Text files") + " (*.txt)"
                                                     : tr("CSV tables") + " (*.csv)"},
                    .start = document_.suggested_stem() +=
                    session_.on_labels() ? "_prediction.txt" : "_prediction.csv"},
                   [this, input](const std::filesystem::path& output, int) {
                     prediction_file_ = output;
                     session_.predict(input, output);
                   });
}

void ResultsPage::export_model() {
  const std::vector<run::ExportFormat>& formats = run::export_formats(*session_.job());
  FileQuestion question{.title = tr("Export Model"),
                        .start = document_.suggested_stem() += "." + formats.front().extension};
  for (const run::ExportFormat& format : formats) {
    question.filters.append(translated(format.label) + " (*." + to_qt(format.extension) + ")");
  }
  ask_file_to_save(
      this, question,
      [this, solution = session_.solution()](const std::filesystem::path& file, int filter) {
        attempt_in_background(
            this, tr("The model could not be exported."),
            [=] { format_meant(*solution->job, file, filter).write(*solution, file); },
            [this, file](bool done) {
              if (done) {
                emit written(file);
              }
            });
      });
}

}  // namespace ansatz::gui
