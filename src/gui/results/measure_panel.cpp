#include "gui/results/measure_panel.h"

#include "gui/common/figure_table.h"
#include "gui/common/text.h"
#include "gui/formulas/formula_assist.h"
#include "gui/results/solution_view.h"
#include "ui_measure_panel.h"

namespace ansatz::gui {

MeasurePanel::MeasurePanel(const SolutionView& view, QWidget* parent)
    : QWidget(parent), view_(view), ui_(std::make_unique<Ui::MeasurePanel>()) {
  ui_->setupUi(this);
  assist_ = new FormulaAssist(*ui_->measure_quantity);
  style_figure_table(*ui_->measure_table);
  ui_->measure_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  connect(&view, &SolutionView::picture_changed, this, &MeasurePanel::measure);
  connect(ui_->measure_quantity, &QLineEdit::textEdited, this, &MeasurePanel::measure);
  connect(ui_->measure_extent, &QComboBox::currentIndexChanged, this, &MeasurePanel::measure);
}

MeasurePanel::~MeasurePanel() = default;

void MeasurePanel::showEvent(QShowEvent* /*event*/) {
  measure();
}

void MeasurePanel::offer_extents() {
  const QSignalBlocker quiet(ui_->measure_extent);
  const QString before = ui_->measure_extent->currentText();
  const QStringList patterns{job_->system.geometry ? tr("the whole shape") : tr("the time span"),
                             tr("the whole boundary"), tr("domain %1"), tr("boundary of %1")};
  extents_ = post::extents_of(job_->system);
  ui_->measure_extent->clear();
  for (const post::Extent& extent : extents_) {
    const QString& pattern = patterns.at(static_cast<int>(extent.kind));
    ui_->measure_extent->add_choice(extent.name.empty() ? pattern : pattern.arg(to_qt(extent.name)),
                                    to_qt(extent.name));
  }
  ui_->measure_extent->setCurrentIndex(std::max(ui_->measure_extent->findText(before), 0));
  assist_->set_scope(editing_scope(job_->system.equations));
}

void MeasurePanel::measure() {
  const std::shared_ptr<const LabelledPicture>& shown = view_.picture();
  if (!isVisible() || !shown || shown->job != view_.solutions()->front().job) {
    outcome_.clear();
    ui_->measure_table->setRowCount(0);
    return;
  }
  if (std::exchange(job_, shown->job) != shown->job) {
    offer_extents();
  }
  ui_->measure_quantity->setPlaceholderText(shown->name);
  const std::string typed = to_std(ui_->measure_quantity->text().trimmed());
  std::vector<std::optional<double>> held(shown->request.at.begin(), shown->request.at.end());
  held[shown->request.across] = held[shown->request.up] = std::nullopt;
  outcome_.request([solutions = view_.solutions(), held,
                    quantity = typed.empty() ? shown->request.quantity : typed,
                    extent = extents_.at(ui_->measure_extent->currentIndex())] {
    Outcome outcome;
    outcome.fault = fault_of([&] {
      outcome.statistics = post::statistics_of(solutions->front(), quantity, extent, held);
    });
    return outcome;
  });
}

void MeasurePanel::show_outcome() {
  const auto& [statistics, fault] = outcome_.result();
  ui_->measure_note->set_tone(fault.isEmpty() ? Tone::muted : Tone::error);
  if (!fault.isEmpty()) {
    ui_->measure_note->setText(fault);
    ui_->measure_table->setRowCount(0);
    return;
  }
  const std::vector<std::string> inputs = job_->system.equations.inputs();
  const auto digits = [](double value) { return QString::number(value, 'g', 7); };
  const auto place = [](const post::Extreme& extreme) {
    QStringList numbers;
    for (const double coordinate : extreme.at) {
      numbers.append(QString::number(coordinate, 'g', 4));
    }
    return numbers.join(", ");
  };
  std::vector<QStringList> rows;
  if (statistics.integral && statistics.measure) {
    rows = {{tr("Integral"), digits(*statistics.integral)},
            {tr("Size"), digits(*statistics.measure)}};
  }
  const QString at = tr("at %1").arg(to_qt(core::join(inputs)));
  rows.insert(rows.end(), {{tr("Mean"), digits(statistics.mean)},
                           {tr("RMS"), digits(statistics.rms)},
                           {tr("Minimum"), digits(statistics.least.value)},
                           {at, place(statistics.least)},
                           {tr("Maximum"), digits(statistics.greatest.value)},
                           {at, place(statistics.greatest)}});
  fill_figure_table(*ui_->measure_table, rows);

  QStringList remarks;
  for (std::size_t input = job_->system.equations.space.size();
       statistics.measure && input < inputs.size(); ++input) {
    const auto held =
        std::ranges::find(statistics.held, inputs[input], &core::Named<double>::value_type::first);
    remarks.append(held == statistics.held.end()
                       ? tr("Over all %1.").arg(to_qt(inputs[input]))
                       : tr("At %1 = %2.").arg(to_qt(inputs[input]), digits(held->second)));
  }
  ui_->measure_note->setText(remarks.join(' '));
}

}  // namespace ansatz::gui
