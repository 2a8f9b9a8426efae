#include "gui/training/curve_plot.h"

#include <set>

#include "gui/common/theme.h"
#include "gui/plots/plot_colours.h"
#include "gui/plots/themed_plot.h"

namespace ansatz::gui {
namespace {

void shift_axis(QCPAxis& axis, double pixels) {
  const auto moved = [&](double end) { return axis.pixelToCoord(axis.coordToPixel(end) - pixels); };
  axis.setRange(moved(axis.range().lower), moved(axis.range().upper));
}

}  // namespace

class CurvePlot::Canvas final : public ThemedPlot {
 public:
  Canvas(const Curves& curves, CurvePlot* owner)
      : ThemedPlot(owner), curves_(curves), owner_(owner), lower_(new QCPAxisRect(this)) {
    plotLayout()->addElement(1, 0, lower_);
    plotLayout()->setRowSpacing(0);
    auto* const margins = new QCPMarginGroup(this);
    for (QCPAxisRect* rect : axisRects()) {
      rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins);
      rect->setMinimumMargins({44, 6, 16, 4});
      for (QCPAxis* axis : rect->axes()) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
      }
    }
    axis_of(Axis::unknowns).setLabel(CurvePlot::tr("unknowns"));
    lower_steps().setLabel(CurvePlot::tr("step"));
    set_scale(Axis::steps, false);
    set_scale(Axis::loss, true);
    set_scale(Axis::unknowns, false);
    connect(this, &QCustomPlot::beforeReplot, this, [this] { load(); });
    set_series({});
  }

  [[nodiscard]] QCPAxis& axis_of(Axis axis) const {
    if (axis == Axis::unknowns) {
      return *lower_->axis(QCPAxis::atLeft);
    }
    return axis == Axis::steps ? *xAxis : *yAxis;
  }

  void set_series(const std::vector<CurveSeries>& series) {
    series_ = series;
    yAxis->setLabel(of_metrics() ? CurvePlot::tr("metrics") : CurvePlot::tr("loss"));
    clearGraphs();
    bool unknowns = false;
    for (const CurveSeries& each : series_) {
      const bool below = axis_for(each) == Axis::unknowns;
      QCPGraph* const line = addGraph(below ? &lower_steps() : xAxis, &axis_of(axis_for(each)));
      line->setAdaptiveSampling(false);
      line->setVisible(each.shown);
      unknowns = unknowns || (below && each.shown);
    }
    // The total is drawn last, over the others.
    for (int index = graphCount() - 1; index >= 0; --index) {
      graph(index)->setLayer("main");
    }
    lower_->setVisible(unknowns);
    lower_->setAutoMargins(unknowns ? QCP::msAll : QCP::msNone);
    lower_->setMargins({});
    lower_->setMinimumSize(1, 1);
    plotLayout()->setRowStretchFactor(1, unknowns ? 0.7 : 1e-6);
    xAxis->setTickLabels(!unknowns);
    xAxis->setLabel(unknowns ? QString() : lower_steps().label());
    apply_theme();
  }

  void set_scale(Axis axis, bool logarithmic) {
    set_logarithmic(axis_of(axis), logarithmic);
    held_.erase(axis);
    if (axis != Axis::steps) {
      return;
    }
    set_logarithmic(lower_steps(), logarithmic);
    for (QCPAxis* steps : {xAxis, &lower_steps()}) {
      if (!logarithmic) {
        const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
        whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        steps->setTicker(whole);
      }
      steps->setNumberPrecision(12);
    }
  }

  void reset_view() {
    held_.clear();
    replot(rpQueuedReplot);
  }

  [[nodiscard]] const std::vector<double>& marked_steps() const { return marked_; }

  [[nodiscard]] std::optional<double> pointed_step() const {
    if (!pointer_ || pointer_->x() < axisRect()->left() || pointer_->x() > axisRect()->right()) {
      return std::nullopt;
    }
    return xAxis->pixelToCoord(pointer_->x());
  }

 private:
  static Axis axis_for(const CurveSeries& series) {
    return series.kind == CurveSeries::Kind::unknown ? Axis::unknowns : Axis::loss;
  }

  [[nodiscard]] bool of_metrics() const { return !series_.empty() && series_.front().is_metric(); }

  [[nodiscard]] QCPAxis& lower_steps() const { return *lower_->axis(QCPAxis::atBottom); }

  [[nodiscard]] Axis value_axis_at(const QPointF& point) const {
    return lower_->visible() && point.y() >= lower_->top() ? Axis::unknowns : Axis::loss;
  }

  void recolour() override {
    for (int index = 0; index < graphCount(); ++index) {
      // A wider pen would be four times slower.
      graph(index)->setPen(QPen(line_colour(index), 1));
    }
  }

  void fit_steps() {
    double last = 1;
    for (const Track* track : {&curves_.training, &curves_.validation}) {
      last = track->steps.empty() ? last : std::max(last, track->steps.back());
    }
    xAxis->setRange(is_logarithmic(*xAxis) ? 1 : 0, std::max(last, 10.0));
  }

  void fit_axis(Axis axis) {
    ValueExtent extent;
    for (const CurveSeries& series : series_) {
      const Pyramid* const values = series.values(curves_);
      if (values != nullptr && series.shown && axis_for(series) == axis) {
        extent.add(extent_between(series.track(curves_).steps, *values, xAxis->range().lower,
                                  xAxis->range().upper));
      }
    }
    // An untrained model's R² lies far below 0, and would flatten all that follows.
    if (of_metrics() && extent.max > 0) {
      extent.min = std::max(extent.min, 0.0);
    }
    fit_values(axis_of(axis), extent);
  }

  // Gives each graph the few points that its curve comes to at this size and zoom.
  void load() {
    if (!held_.contains(Axis::steps)) {
      fit_steps();
    }
    lower_steps().setRange(xAxis->range());
    for (const Axis axis : {Axis::loss, Axis::unknowns}) {
      if (!held_.contains(axis)) {
        fit_axis(axis);
      }
    }
    space_ticks(*xAxis, width(), 100);
    space_ticks(lower_steps(), width(), 100);
    space_ticks(*yAxis, height(), lower_->visible() ? 60 : 36);
    space_ticks(axis_of(Axis::unknowns), height(), 110);

    marked_.clear();
    const std::vector<double> edges = column_edges(*xAxis);
    for (int index = 0; index < graphCount(); ++index) {
      const CurveSeries& series = series_[index];
      const Pyramid* const values = series.values(curves_);
      const Outline outline =
          values != nullptr ? outline_of(series.track(curves_).steps, *values, edges) : Outline();
      // A condition has no value in a batch without its points, nor R² in a batch of one row, which
      // is no news.
      if (series.kind != CurveSeries::Kind::condition && !series.is_metric()) {
        marked_.insert(marked_.end(), outline.gaps.begin(), outline.gaps.end());
      }
      graph(index)->setData({outline.steps.begin(), outline.steps.end()},
                            {outline.values.begin(), outline.values.end()}, true);
      choose_antialiasing(*graph(index));
      const bool sparse = std::ssize(outline.steps) * 12 < width();
      graph(index)->setScatterStyle(
          {sparse ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 3});
    }
  }

  void draw_rule(QPainter& painter, double step) const {
    const double x = xAxis->coordToPixel(step);
    const int bottom = (lower_->visible() ? lower_ : axisRect())->bottom();
    painter.drawLine(QLineF(x, axisRect()->top(), x, bottom));
  }

  void draw_marks(QPainter& painter) const {
    painter.setPen(QPen(ink(palette(), 0.35), 1, Qt::DashLine));
    for (const double step : curves_.stage_starts) {
      if (xAxis->range().contains(step)) {
        draw_rule(painter, step);
      }
    }
    if (marked_.empty()) {
      return;
    }
    painter.setPen(color(Tone::error));
    for (const double step : marked_) {
      draw_rule(painter, step);
    }
    const QString label = CurvePlot::tr("NaN");
    const double x = xAxis->coordToPixel(std::ranges::min(marked_));
    const int before = fontMetrics().horizontalAdvance(label) + 4;
    painter.drawText(QPointF(x - before > axisRect()->left() ? x - before : x + 4,
                             axisRect()->top() + fontMetrics().ascent()),
                     label);
  }

  void draw_pointer(QPainter& painter, double step) const {
    painter.setPen(ink(palette(), 0.45));
    draw_rule(painter, step);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Base));
    for (int index = 0; index < graphCount(); ++index) {
      const Pyramid* const values = series_[index].values(curves_);
      if (values == nullptr || !series_[index].shown) {
        continue;
      }
      const Track& track = series_[index].track(curves_);
      const std::size_t record = track.nearest(step);
      if (xAxis->range().contains(track.steps[record]) &&
          graph(index)->valueAxis()->range().contains((*values)[record])) {
        painter.setBrush(graph(index)->pen().color());
        painter.drawEllipse(graph(index)->coordsToPixels(track.steps[record], (*values)[record]),
                            3.5, 3.5);
      }
    }
  }

  // Marks and the pointer go over the buffered plot, so moving the mouse replots nothing.
  void paintEvent(QPaintEvent* event) override {
    ThemedPlot::paintEvent(event);
    QPainter painter(this);
    draw_marks(painter);
    if (const auto step = pointed_step()) {
      draw_pointer(painter, *step);
    }
  }

  void wheelEvent(QWheelEvent* event) override {
    const QPointF point = event->position();
    const bool values =
        event->modifiers().testFlag(Qt::ControlModifier) || point.x() < axisRect()->left();
    const Axis zoomed = values ? value_axis_at(point) : Axis::steps;
    QCPAxis& axis = axis_of(zoomed);
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    if (values || factor > 1 || axis.range().size() > 4) {
      axis.scaleRange(factor, axis.pixelToCoord(values ? point.y() : point.x()));
      held_.insert(zoomed);
      replot(rpQueuedReplot);
    }
    event->accept();
  }

  void mousePressEvent(QMouseEvent* event) override { pointer_ = event->position(); }
  void mouseReleaseEvent(QMouseEvent* /*event*/) override { unsetCursor(); }
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { reset_view(); }

  void mouseMoveEvent(QMouseEvent* event) override {
    if (event->buttons().testFlag(Qt::LeftButton) && pointer_) {
      const QPointF moved = event->position() - *pointer_;
      shift_axis(*xAxis, moved.x());
      held_.insert(Axis::steps);
      if (const Axis values = value_axis_at(*pointer_); held_.contains(values)) {
        shift_axis(axis_of(values), moved.y());
      }
      setCursor(Qt::ClosedHandCursor);
      replot(rpQueuedReplot);
    }
    point_at(event->position());
  }

  void leaveEvent(QEvent* /*event*/) override { point_at(std::nullopt); }

  void point_at(const std::optional<QPointF>& point) {
    pointer_ = point;
    update();
    emit owner_->pointer_moved();
  }

  const Curves& curves_;
  CurvePlot* owner_;
  QCPAxisRect* lower_;
  std::vector<CurveSeries> series_;  // by graph
  std::set<Axis> held_;              // where the user has put them
  std::vector<double> marked_;
  std::optional<QPointF> pointer_;
};

CurvePlot::CurvePlot(const Curves& curves, QWidget* parent)
    : QWidget(parent), canvas_(new Canvas(curves, this)) {
  canvas_->setObjectName("curve_canvas");
  canvas_->fill(*this);
}

void CurvePlot::set_series(const std::vector<CurveSeries>& series) {
  canvas_->set_series(series);
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::set_logarithmic(Axis axis, bool logarithmic) {
  canvas_->set_scale(axis, logarithmic);
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::reset_view() {
  canvas_->reset_view();
}

void CurvePlot::redraw() {
  canvas_->replot(QCustomPlot::rpQueuedRefresh);
}

geometry::Interval CurvePlot::range(Axis axis) const {
  const QCPRange shown = canvas_->axis_of(axis).range();
  return {shown.lower, shown.upper};
}

const std::vector<double>& CurvePlot::marked_steps() const {
  return canvas_->marked_steps();
}

std::optional<double> CurvePlot::pointed_step() const {
  return canvas_->pointed_step();
}

}  // namespace ansatz::gui
