#include "gui/runs/overlay_view.h"

#include "ui_overlay_view.h"

namespace ansatz::gui {
namespace {

// The same for the same curve of any run.
QString overlay_key(const CurveSeries& series) {
  return QString::number(static_cast<int>(series.kind)) + series.name;
}

QString overlay_title(const CurveSeries& series) {
  switch (series.kind) {
    case CurveSeries::Kind::total:
      return OverlayView::tr("training loss");
    case CurveSeries::Kind::validation:
      return OverlayView::tr("validation loss");
    case CurveSeries::Kind::condition:
      return OverlayView::tr("loss of %1").arg(series.name);
    default:
      return series.name;
  }
}

}  // namespace

OverlayView::OverlayView(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::OverlayView>()) {
  ui_->setupUi(this);
  ui_->overlay_pages->setBackgroundRole(QPalette::Base);
  connect(ui_->overlay_series, &QComboBox::currentIndexChanged, this, [this] {
    const int kind = ui_->overlay_series->currentData().toString().left(1).toInt();
    ui_->overlay_log_values->setChecked(kind <= static_cast<int>(CurveSeries::Kind::condition));
    draw();
  });
  connect(ui_->overlay_across, &QComboBox::currentIndexChanged, this, &OverlayView::draw);
  connect(ui_->overlay_log_values, &QCheckBox::clicked, this, &OverlayView::draw);
  connect(ui_->overlay_log_across, &QCheckBox::clicked, this, &OverlayView::draw);
  connect(ui_->overlay_smoothing, &QSlider::valueChanged, this, &OverlayView::draw);
  draw();
}

OverlayView::~OverlayView() = default;

void OverlayView::set_runs(std::vector<NamedRun> runs) {
  runs.resize(std::min(runs.size(), most_runs));
  loaded_.request([runs = std::move(runs), before = loaded_.result()] {
    std::vector<Loaded> all;
    for (const NamedRun& run : runs) {
      std::error_code absent;
      const std::uintmax_t bytes = std::filesystem::file_size(run.folder.history(), absent);
      const auto known = std::ranges::find_if(before, [&](const Loaded& other) {
        return other.run.folder.path == run.folder.path && other.bytes == bytes;
      });
      all.push_back(
          {run, bytes, known != before.end() ? known->curves : read_run_curves(run.folder)});
    }
    return all;
  });
}

void OverlayView::offer_series() {
  FormComboBox& box = *ui_->overlay_series;
  QStringList keys;
  QStringList titles;
  for (const Loaded& loaded : loaded_.result()) {
    for (const CurveSeries& series : loaded.curves->series) {
      if (!keys.contains(overlay_key(series))) {
        keys.append(overlay_key(series));
        titles.append(overlay_title(series));
      }
    }
  }
  // An open list is not pulled from under the pointer while a run grows.
  if (!keys.isEmpty() && box.property("keys") != keys) {
    const QSignalBlocker quiet(box);
    const QVariant before = box.currentData();
    box.setProperty("keys", keys);
    box.clear();
    for (qsizetype index = 0; index < keys.size(); ++index) {
      box.add_choice(titles[index], keys[index]);
    }
    box.setCurrentIndex(std::max(box.findData(before), 0));
  }
  draw();
}

void OverlayView::draw() {
  std::vector<OverlayLine> lines;
  for (const Loaded& loaded : loaded_.result()) {
    for (const CurveSeries& series : loaded.curves->series) {
      if (overlay_key(series) == ui_->overlay_series->currentData()) {
        lines.push_back({loaded.curves, series, loaded.run.label});
      }
    }
  }
  ui_->overlay_hint->setText(loaded_.result().empty()
                                 ? tr("Select runs above to see their curves. Ctrl+click adds one.")
                                 : tr("These runs have logged no steps."));
  ui_->overlay_pages->setCurrentIndex(lines.empty() ? 0 : 1);
  ui_->overlay_plot->show_lines(std::move(lines),
                                {.name = ui_->overlay_series->currentText(),
                                 .by_time = ui_->overlay_across->currentIndex() == 1,
                                 .log_values = ui_->overlay_log_values->isChecked(),
                                 .log_across = ui_->overlay_log_across->isChecked(),
                                 .smoothing = ui_->overlay_smoothing->value()});
}

}  // namespace ansatz::gui
