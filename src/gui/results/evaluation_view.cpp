#include "gui/results/evaluation_view.h"

#include "gui/common/text.h"
#include "gui/data/samples.h"
#include "gui/runs/run_text.h"
#include "gui/shell/activity_view.h"
#include "ui_evaluation_view.h"

namespace ansatz::gui {
namespace {

constexpr QSize miss_picture_size(40, 40);

}  // namespace

EvaluationView::EvaluationView(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::EvaluationView>()) {
  ui_->setupUi(this);
  ui_->progress->insertWidget(0, new ActivityView(session, this), 1);
  ui_->results_stop->setIcon(icon("stop"));
  ui_->results_metrics->set_tone(Tone::text);
  ui_->results_picture_heading->set_tone(Tone::text);
  ui_->results_worst_heading->set_tone(Tone::text);
  ui_->results_panes->setSizes({5000, 5000});
  ui_->results_worst->setIconSize(miss_picture_size);
  ui_->results_worst->horizontalHeader()->setMaximumSectionSize(200);
  connect(ui_->results_stop, &QPushButton::clicked, &session, &Session::stop);
  connect(ui_->results_target, &QComboBox::currentIndexChanged, this, &EvaluationView::show_target);
  connect(ui_->results_confusion, &ConfusionView::pointer_moved, this,
          [this] { ui_->results_caption->setText(ui_->results_confusion->read_out()); });
  connect(&session, &Session::state_changed, this, &EvaluationView::refresh);
  connect(&session, &Session::run_changed, this, &EvaluationView::refresh);
  refresh();
}

EvaluationView::~EvaluationView() = default;

void EvaluationView::refresh() {
  const std::shared_ptr<const Evaluated> latest =
      session_.on_data() ? session_.evaluated() : nullptr;
  ui_->results_working->setVisible(session_.busy());
  ui_->results_stop->setEnabled(session_.state() != Session::State::stopping);
  ui_->results_metrics->setVisible(latest && !session_.busy());
  ui_->results_panes->setVisible(latest != nullptr);
  ui_->results_waiting->setVisible(latest == nullptr);
  ui_->results_waiting->setText(session_.busy() ? tr("The results appear here.")
                                                : tr("Choose a split or a file to evaluate on."));
  if (std::exchange(shown_, latest) != latest && shown_) {
    const QSignalBlocker quiet(ui_->results_target);
    const QString chosen = ui_->results_target->currentText();
    ui_->results_target->clear();
    for (const run::TargetEvaluation& target : shown_->evaluation.targets) {
      ui_->results_target->addItem(to_qt(target.name));
    }
    ui_->results_target->setCurrentIndex(std::max(ui_->results_target->findText(chosen), 0));
    show_target();
  }
  ui_->results_targets->setVisible(shown_ && ui_->results_target->count() > 1);
}

void EvaluationView::show_target() {
  const std::size_t index = ui_->results_target->currentIndex();
  const run::TargetEvaluation& target = shown_->evaluation.targets.at(index);
  if (target.classes.empty()) {
    ui_->results_picture_heading->setText(tr("Predicted against actual"));
    ui_->results_pictures->setCurrentWidget(ui_->results_parity);
    ui_->results_parity->show_target(target);
    const std::size_t lost = target.actual.size() - ui_->results_parity->drawn_pairs();
    ui_->results_caption->setText(lost > 0 ? tr("%1 predictions are not finite").arg(lost)
                                           : tr("Exact predictions lie on the dashed line"));
  } else {
    ui_->results_picture_heading->setText(tr("Confusion matrix"));
    ui_->results_pictures->setCurrentWidget(ui_->results_confusion);
    ui_->results_confusion->show_target(target);
  }
  show_metrics(target);
  show_worst(index);
}

void EvaluationView::show_metrics(const run::TargetEvaluation& target) {
  static const QRegularExpression split("^(train|validation|test)_");
  QStringList figures{samples_in_words(*shown_)};
  for (const auto& [name, value] : shown_->evaluation.metrics) {
    const std::size_t slash = name.find('/');
    const std::string quantity = to_std(to_qt(name.substr(0, slash)).remove(split));
    // The loss is that of all targets, as in the table of the worst samples.
    if (slash == std::string::npos ||
        (name.substr(slash + 1) == target.name && quantity != "loss")) {
      figures.append(tr("%1 %2").arg(metric_label(quantity), metric_digits(quantity, value)));
    }
  }
  ui_->results_metrics->setText(figures.join("   ·   "));
}

void EvaluationView::show_worst(std::size_t target) {
  const data::Encoding& encoding = *session_.job()->encoding;
  const std::vector<run::Miss>& misses = shown_->evaluation.worst;
  const SampleCells inputs(encoding, false);
  Thumbnails thumbnails(encoding);
  for (const run::Miss& miss : misses) {
    thumbnails.add(miss.inputs);
  }
  const std::vector<QImage> pictures = thumbnails.images();
  const bool worded = encoding.targets.at(target).size() == 1;
  const QStringList outcomes = worded ? QStringList{tr("Actual"), tr("Predicted")} : QStringList();
  const QStringList titles = outcomes + QStringList{tr("Loss"), tr("Place")} + inputs.names();

  QTableWidget& table = *ui_->results_worst;
  table.setRowCount(0);
  table.setRowCount(static_cast<int>(misses.size()));
  table.setColumnCount(static_cast<int>(titles.size()));
  table.setHorizontalHeaderLabels(titles);
  table.verticalHeader()->setDefaultSectionSize(pictures.empty() ? fontMetrics().height() + 7
                                                                 : miss_picture_size.height() + 4);
  for (int row = 0; row < table.rowCount(); ++row) {
    const run::Miss& miss = misses[row];
    QStringList texts;
    if (worded) {
      texts = {to_qt(miss.actual.at(target)), to_qt(miss.predicted.at(target))};
    }
    texts << QString::number(miss.loss, 'g', 3) << translated(miss.place)
          << inputs.texts(miss.inputs);
    for (int column = 0; column < texts.size(); ++column) {
      const bool is_place = column == outcomes.size() + 1;
      auto* cell = new QTableWidgetItem(is_place ? brief_place(texts[column]) : texts[column]);
      cell->setToolTip(plain_tooltip(texts[column]));
      table.setItem(row, column, cell);
    }
    if (!pictures.empty()) {
      table.item(row, 0)->setIcon(QPixmap::fromImage(pictures[row]));
    }
  }
  table.resizeColumnsToContents();
  table.scrollToTop();
}

}  // namespace ansatz::gui
