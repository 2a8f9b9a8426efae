#include "gui/runs/overlay_plot.h"

#include "gui/plots/themed_plot.h"
#include "run/history.h"

namespace ansatz::gui {

std::shared_ptr<const RunCurves> read_run_curves(const run::RunFolder& run) {
  const auto read = std::make_shared<RunCurves>();
  run::read_history(run, [&](const train::Record& record) { read->curves.append(record); });
  const train::Legend legend = run::read_legend(run);
  read->series = loss_series(legend, exists(run.encoding()));
  std::ranges::copy(metric_series(legend), std::back_inserter(read->series));
  std::erase_if(read->series,
                [&](const CurveSeries& series) { return series.values(read->curves) == nullptr; });
  return read;
}

class OverlayPlot::Canvas final : public ThemedPlot {
 public:
  explicit Canvas(QWidget* parent) : ThemedPlot(parent) {
    axisRect()->setMinimumMargins({44, 8, 16, 4});
    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeZoom(Qt::Horizontal);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    legend->setIconSize(18, 10);
    legend->setRowSpacing(0);
    legend->setMargins({4, 2, 4, 2});
    axisRect()->insetLayout()->setMargins({4, 4, 4, 4});
    connect(this, &QCustomPlot::beforeReplot, this, [this] { load(); });
    connect(this, &QCustomPlot::mouseWheel, this, [this] { held_ = true; });
    connect(this, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
      held_ = held_ || event->buttons().testFlag(Qt::LeftButton);
    });
    connect(this, &QCustomPlot::mouseDoubleClick, this, [this] {
      held_ = false;
      replot(rpQueuedReplot);
    });
    apply_theme();
  }

  void show_lines(std::vector<OverlayLine> lines, const OverlayOptions& options) {
    held_ =
        held_ && options.by_time == options_.by_time && options.log_across == options_.log_across;
    lines_ = std::move(lines);
    options_ = options;
    clearGraphs();
    // The raw curves come first, so that all lie behind the smoothed ones.
    for (std::size_t index = 0; index < 2 * lines_.size(); ++index) {
      addGraph()->setAdaptiveSampling(false);
    }
    for (int index = 0; index < std::ssize(lines_); ++index) {
      QCPGraph& named = graph_of(index, options.smoothing == 0);
      named.setName(fontMetrics().elidedText(lines_[index].label, Qt::ElideRight, 200));
      named.addToLegend();
    }
    legend->setVisible(!lines_.empty());
    axisRect()->insetLayout()->setInsetAlignment(
        0, Qt::AlignRight | (options.log_values ? Qt::AlignTop : Qt::AlignBottom));
    set_logarithmic(*xAxis, options.log_across);
    set_logarithmic(*yAxis, options.log_values);
    xAxis->setNumberPrecision(12);
    xAxis->setLabel(options.by_time ? OverlayPlot::tr("seconds") : OverlayPlot::tr("step"));
    yAxis->setLabel(options.name);
    recolour();
    replot(rpQueuedReplot);
  }

  [[nodiscard]] QCPGraph& graph_of(int line, bool raw) const {
    return *graph(raw ? line : line + static_cast<int>(lines_.size()));
  }

 private:
  [[nodiscard]] const GrowingNumbers& positions_of(const OverlayLine& line) const {
    const Track& track = line.series.track(line.run->curves);
    return options_.by_time ? track.seconds : track.steps;
  }

  void recolour() override {
    for (int index = 0; index < std::ssize(lines_); ++index) {
      QColor raw = line_colour(index);
      raw.setAlphaF(options_.smoothing > 0 ? 0.3F : 1.0F);
      graph_of(index, true).setPen(QPen(raw, 1));
      graph_of(index, false).setPen(QPen(line_colour(index), 1));
    }
  }

  void fit_across() {
    ValueExtent extent;
    for (const OverlayLine& line : lines_) {
      const GrowingNumbers& positions = positions_of(line);
      const auto positive = std::ranges::upper_bound(positions, 0.0);
      extent.add(positive == positions.end() ? 1 : *positive);
      extent.add(positions.back());
    }
    if (!extent.empty()) {
      xAxis->setRange(options_.log_across ? 0.9 * extent.min_positive : 0, extent.max);
    }
  }

  void load() {
    if (!held_) {
      fit_across();
    }
    const std::vector<double> edges = column_edges(*xAxis);
    ValueExtent extent;
    for (int index = 0; index < std::ssize(lines_); ++index) {
      const GrowingNumbers& positions = positions_of(lines_[index]);
      const Pyramid& values = *lines_[index].series.values(lines_[index].run->curves);
      extent.add(extent_between(positions, values, edges.front(), edges.back()));
      load_outline(graph_of(index, true), outline_of(positions, values, edges));
      load_outline(graph_of(index, false),
                   options_.smoothing == 0
                       ? Outline()
                       : smoothed_outline(positions, values, edges, options_.smoothing,
                                          options_.log_values));
    }
    fit_values(*yAxis, extent);
    for (int index = 0; index < graphCount(); ++index) {
      choose_antialiasing(*graph(index));
    }
    space_ticks(*xAxis, viewport().width(), 100);
    space_ticks(*yAxis, viewport().height(), 40);
  }

  static void load_outline(QCPGraph& graph, const Outline& outline) {
    graph.setData({outline.steps.begin(), outline.steps.end()},
                  {outline.values.begin(), outline.values.end()}, true);
  }

  std::vector<OverlayLine> lines_;
  OverlayOptions options_;
  bool held_ = false;  // the user has zoomed or panned
};

OverlayPlot::OverlayPlot(QWidget* parent) : QWidget(parent), canvas_(new Canvas(this)) {
  canvas_->setObjectName("overlay_canvas");
  canvas_->fill(*this);
}

void OverlayPlot::show_lines(std::vector<OverlayLine> lines, const OverlayOptions& options) {
  canvas_->show_lines(std::move(lines), options);
}

Outline OverlayPlot::drawn(int line, bool raw) const {
  Outline outline;
  if (2 * line < canvas_->graphCount()) {
    for (const QCPGraphData& point : *canvas_->graph_of(line, raw).data()) {
      outline.steps.push_back(point.key);
      outline.values.push_back(point.value);
    }
  }
  return outline;
}

}  // namespace ansatz::gui
