#include "gui/results/results_page.h"

#include <QDesktopServices>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>
#include <QUrl>

#include "gui/common/copying.h"
#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/data/source_files.h"
#include "gui/labels/label_results_view.h"
#include "gui/results/errors_panel.h"
#include "gui/results/evaluation_bar.h"
#include "gui/results/evaluation_view.h"
#include "gui/results/measure_panel.h"
#include "gui/results/picture_exports.h"
#include "gui/results/plot_panel.h"
#include "gui/results/report.h"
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
      inspector_(new QTabWidget(this)),
      report_(new RunReport(session)),
      errors_(new ErrorsPanel(document)),
      splits_(new EvaluationBar(document, session, this)),
      evaluation_(new EvaluationView(session, this)),
      rankings_(new LabelResultsView(session, this)) {
  ui_->setupUi(this);
  ui_->commands->insertWidget(0, splits_);
  ui_->column->insertWidget(1, evaluation_, 1);
  ui_->column->insertWidget(1, rankings_, 1);
  ui_->results_export->setIcon(icon("export"));
  set_up_inspector();
  set_up_exports();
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

QWidget* ResultsPage::inspector() {
  return inspector_;
}

void ResultsPage::set_up_inspector() {
  const auto scrolled = [](QWidget* panel) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    return area;
  };
  inspector_->setObjectName("results_tabs");
  inspector_->setAccessibleName(tr("Details of the result"));
  inspector_->setDocumentMode(true);
  inspector_->addTab(report_, tr("Run"));
  inspector_->addTab(scrolled(new PlotPanel(*ui_->results_view)), tr("Plot"));
  inspector_->addTab(new MeasurePanel(*ui_->results_view), tr("Measure"));
  inspector_->addTab(scrolled(errors_), tr("Errors"));
  connect(errors_, &ErrorsPanel::compared_changed, this,
          [this] { ui_->results_view->set_solution(errors_->compared()); });
}

void ResultsPage::set_up_exports() {
  auto* menu = new QMenu(this);
  ui_->results_save->setMenu(menu);
  ui_->results_save->setIcon(icon("results"));
  ui_->results_report->setIcon(icon("report"));
  connect(new PictureExports(document_, *ui_->results_view, *menu), &PictureExports::written, this,
          &ResultsPage::written);
  QAction* report = menu->addAction(tr("&Report as HTML…"), this, [this] {
    ask_file_to_save(
        this,
        {tr("Save Report"),
         {tr("Web pages") + " (*.html)"},
         document_.suggested_stem() += "_report.html"},
        [this](const std::filesystem::path& file, int) { write_report_to(file, false); });
  });
  report->setObjectName("export_report");
  connect(ui_->results_report, &QPushButton::clicked, this,
          [this] { write_report_to(session_.folder()->report(), true); });
}

void ResultsPage::write_report_to(const std::filesystem::path& file, bool open) {
  // A queue may have started the next run while the file was being chosen.
  if (!session_.summary() || !session_.job()) {
    return;
  }
  write_report(session_, *ui_->results_view, table_cells(report_->figures()), file,
               [this, file, open] {
                 emit written(file);
                 if (open) {
                   QDesktopServices::openUrl(QUrl::fromLocalFile(to_qt(file)));
                 }
               });
}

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
  ui_->results_report->setEnabled(ready);
  ui_->results_save->setEnabled(ready);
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

  const bool shown = session_.solution() && !session_.live();
  errors_->set_solution(shown && !on_data ? session_.solution() : nullptr);
  inspector_->tabBar()->setVisible(shown && !on_data);
  if (on_data || (!shown && !session_.busy())) {
    inspector_->setCurrentWidget(report_);
  }
  ui_->results_view->setVisible(shown && !on_data);
  evaluation_->setVisible(shown && source != nullptr);
  rankings_->setVisible(shown && session_.on_labels());
  ui_->results_hint->setVisible(!shown);
  ui_->results_hint->setText(session_.live()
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
