#include "gui/results/results_page.h"

#include <QMenu>

#include "gui/common/dialogs.h"
#include "gui/common/document.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/runs/run_report.h"
#include "gui/training/session.h"
#include "ui_results_page.h"

namespace ansatz::gui {

ResultsPage::ResultsPage(Document& document, Session& session, QWidget* parent)
    : Page(parent),
      document_(document),
      session_(session),
      ui_(std::make_unique<Ui::ResultsPage>()),
      report_(new RunReport(session, this)) {
  ui_->setupUi(this);
  ui_->results_export->setIcon(icon("export"));
  auto* sources = new QMenu(this);
  sources->addAction(tr("At the Points of a &Table…"), this, [this] {
    ask_file_to_open(
        this,
        {.title = tr("Points to Predict At"),
         .filters = {tr("Tables") + " (*.csv *.tsv *.txt *.dat)", tr("All files") + " (*)"},
         .start = document_.suggested_stem().parent_path()},
        [this](const std::filesystem::path& input, int) { predict(input); });
  });
  predict_split_ = sources->addAction(tr("On the Predict &Split…"), this, [this] { predict({}); });
  ui_->results_predict->setMenu(sources);

  connect(ui_->results_validate, &QPushButton::clicked, &session, &Session::validate);
  connect(ui_->results_test, &QPushButton::clicked, &session, &Session::test);
  connect(ui_->results_export, &QPushButton::clicked, this, &ResultsPage::export_model);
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

  const bool shown = session_.solution() && !session_.training();
  ui_->results_view->set_solution(shown ? session_.solution() : nullptr);
  ui_->results_view->setVisible(shown);
  ui_->results_hint->setVisible(!shown);
  ui_->results_hint->setText(session_.training()
                                 ? tr("Training is in progress. Its result appears here.")
                                 : tr("There is no trained model yet. Press Train."));
}

void ResultsPage::predict(const std::optional<std::filesystem::path>& input) {
  ask_file_to_save(this,
                   {.title = tr("Save Prediction"),
                    .filters = {tr("CSV tables") + " (*.csv)"},
                    .start = document_.suggested_stem() += "_prediction.csv"},
                   [this, input](const std::filesystem::path& output, int) {
                     prediction_file_ = output;
                     session_.predict(input, output);
                   });
}

void ResultsPage::export_model() {
  FileQuestion question{
      .title = tr("Export Weights"),
      .start = document_.suggested_stem() += "." + exchange::formats().front().extension};
  for (const exchange::Format& format : exchange::formats()) {
    question.filters.append(translated(format.label) + " (*." + to_qt(format.extension) + ")");
  }
  ask_file_to_save(
      this, question,
      [this, solution = session_.solution()](const std::filesystem::path& file, int filter) {
        attempt_in_background(
            this, tr("The weights could not be exported."),
            [=] { exchange::formats().at(filter).write(run::exportable(*solution), file); },
            [this, file](bool done) {
              if (done) {
                emit written(file);
              }
            });
      });
}

}  // namespace ansatz::gui
