#include "gui/labels/label_results_view.h"

#include <numeric>

#include "gui/common/figure_table.h"
#include "gui/common/text.h"
#include "gui/runs/run_text.h"
#include "multilabel/metrics.h"
#include "multilabel/weights_file.h"
#include "ui_label_results_view.h"

namespace ansatz::gui {

LabelResultsView::LabelResultsView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      ui_(std::make_unique<Ui::LabelResultsView>()),
      features_([this] {
        ui_->labels_label_caption->setText(features_.result().caption);
        fill_figure_table(*ui_->labels_features, features_.result().rows);
      }) {
  ui_->setupUi(this);
  ui_->labels_caption->set_tone(Tone::text);
  const auto set_up = [](QTableWidget& table, const QStringList& titles) {
    style_figure_table(table);
    table.setColumnCount(static_cast<int>(titles.size()));
    table.setHorizontalHeaderLabels(titles);
  };
  set_up(*ui_->labels_metrics, {tr("Precision"), tr("Recall"), tr("nDCG"), tr("PS precision"),
                                tr("PS recall"), tr("PS nDCG"), tr("Coverage")});
  set_up(*ui_->labels_top, {tr("Label"), tr("Score"), tr("True")});
  set_up(*ui_->labels_features, {tr("Feature"), tr("Weight")});
  connect(ui_->labels_row, &QSpinBox::valueChanged, this, &LabelResultsView::show_row);
  connect(ui_->labels_label, &QSpinBox::valueChanged, this, &LabelResultsView::read_label);
  connect(ui_->labels_top, &QTableWidget::currentCellChanged, this, [this](int row) {
    if (const QTableWidgetItem* cell = ui_->labels_top->item(row, 0)) {
      ui_->labels_label->setValue(cell->text().toInt());
    }
  });
  connect(&session, &Session::state_changed, this, &LabelResultsView::refresh);
  connect(&session, &Session::run_changed, this, &LabelResultsView::refresh);
  show_metrics();
}

LabelResultsView::~LabelResultsView() = default;

LabelResultsView::Features LabelResultsView::features_of(const run::Solution& solution,
                                                         std::uint32_t label) {
  constexpr std::size_t most_features = 100;
  Features features{.caption = tr("It is not trained.")};
  const auto position = solution.labels->find(label);
  multilabel::Label read;
  const QString fault =
      fault_of([&] { read = position ? solution.labels->read(*position) : read; });
  if (!position || !fault.isEmpty()) {
    return position ? Features{fault} : features;
  }
  float bias = 0;
  if (!read.features.empty() && read.features.back() == solution.job->label_encoding->features) {
    bias = read.weights.back();
    read.features.pop_back();
  }
  std::vector<std::size_t> order(read.features.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t k) { return read.weights[k]; });
  order.resize(std::min(order.size(), most_features));
  for (const std::size_t k : order) {
    features.rows.push_back(
        {QString::number(read.features[k]), QString::number(read.weights[k], 'f', 4)});
  }
  features.caption = tr("%1 training rows, %2 weights, bias %3")
                         .arg(read.report.positives)
                         .arg(read.features.size())
                         .arg(bias, 0, 'f', 3);
  return features;
}

void LabelResultsView::refresh() {
  const bool ready = session_.on_labels() && session_.solution();
  const auto evaluated = ready ? session_.evaluated() : nullptr;
  if (std::exchange(solution_, ready ? session_.solution() : nullptr) != solution_ && solution_) {
    ui_->labels_label->setMaximum(static_cast<int>(solution_->labels->shape().labels) - 1);
    read_label();
  }
  if (std::exchange(shown_, evaluated) != evaluated) {
    ui_->labels_row->setRange(1, shown_ ? static_cast<int>(shown_->evaluation.rows) : 1);
    show_metrics();
    show_row();
  }
  ui_->labels_caption->setText(
      session_.evaluating() ? tr("Evaluating…")
      : shown_ ? tr("%1. In percent; PS is scored by propensity, so that rare labels count more.")
                     .arg(samples_in_words(*shown_))
               : tr("Choose a split or a file to evaluate on."));
}

void LabelResultsView::show_metrics() {
  const auto& depths = multilabel::metric_depths;
  std::vector<QStringList> rows(depths.size());
  QStringList titles;
  for (std::size_t index = 0; shown_ && index < shown_->evaluation.metrics.size(); ++index) {
    rows[index % depths.size()].append(
        QString::number(shown_->evaluation.metrics[index].second, 'f', 2));
  }
  for (const std::size_t depth : depths) {
    titles.append(tr("Top %1").arg(depth));
  }
  fill_figure_table(*ui_->labels_metrics, rows);
  ui_->labels_metrics->setVerticalHeaderLabels(titles);
  ui_->labels_metrics->setFixedHeight(whole_height(*ui_->labels_metrics));
}

void LabelResultsView::show_row() {
  constexpr std::size_t most_named = 20;
  std::vector<QStringList> rows;
  QStringList names;
  if (shown_) {
    const std::size_t row = ui_->labels_row->value() - 1;
    const multilabel::Matrix& ranking = shown_->evaluation.ranking;
    const std::span<const std::uint32_t> truth = shown_->evaluation.truth[row];
    for (std::size_t rank = 0; rank < ranking[row].size(); ++rank) {
      const std::uint32_t label = ranking[row][rank];
      rows.push_back({QString::number(label), QString::number(ranking.values_of(row)[rank], 'f', 4),
                      std::ranges::binary_search(truth, label) ? tr("Yes") : "–"});
    }
    for (std::size_t k = 0; k < std::min(truth.size(), most_named + 1); ++k) {
      names.append(k < most_named ? QString::number(truth[k]) : "…");
    }
  }
  ui_->labels_row_caption->setText(!shown_           ? QString()
                                   : names.isEmpty() ? tr("It has no labels.")
                                                     : tr("Its labels: %1").arg(names.join(", ")));
  fill_figure_table(*ui_->labels_top, rows);
  ui_->labels_top->setCurrentCell(-1, -1);
  ui_->labels_top->setCurrentCell(0, 0);
}

void LabelResultsView::read_label() {
  if (solution_) {
    features_.request([solution = solution_, label = ui_->labels_label->value()] {
      return features_of(*solution, label);
    });
  }
}

}  // namespace ansatz::gui
